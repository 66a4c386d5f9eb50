/* The text field and its on-screen keyboard.
 *
 * On a keyboard the cursor rests on Done, so that typing and then Enter does what it always does.
 * On a gamepad it starts on a letter, and there are short cuts: west deletes, north is a space and
 * Start is Done. */
#include "core/utf8.h"
#include "input/input.h"
#include "ui/style.h"

#include <string.h>

enum { COLUMNS = 10, ROWS = 5, KEYS = COLUMNS * ROWS, GAP = 2, PADDING = 6, BLINK_TICKS = 30 };

/* One character for each cell. A wide key is the same character several times. */
enum { SHIFT = '^', SPACE = ' ', ERASE = '<', CANCEL = '!', DONE = '>' };
static const char cells[KEYS + 1] = "1234567890"
                                    "qwertyuiop"
                                    "asdfghjkl-"
                                    "^^zxcvbnm."
                                    "!!    <<>>";
enum { FIRST_LETTER = COLUMNS, DONE_KEY = KEYS - 1 };

static const char *name_of(char key) {
    switch (key) {
    case SHIFT: return "Shift";
    case SPACE: return "Space";
    case ERASE: return "Delete";
    case CANCEL: return "Cancel";
    case DONE: return "Done";
    default: return NULL;
    }
}

static char letter_of(const WrEntry *entry, char key) {
    return entry->capitals && key >= 'a' && key <= 'z' ? (char)(key - 'a' + 'A') : key;
}

/* The last cell of the key that `cell` belongs to, going by `step`. */
static int edge_of(int cell, int step) {
    while (cell + step >= 0 && cells[cell + step] == cells[cell]) cell += step;
    return cell;
}

static WrRect field_rect(const WrEntry *entry) {
    WrRect area = entry->area;
    int width = (area.w + GAP) / COLUMNS * COLUMNS - GAP;
    return (WrRect){area.x + (area.w - width) / 2, area.y, width, area.h / (ROWS + 1)};
}

static WrRect key_rect(const WrEntry *entry, int cell) {
    WrRect field = field_rect(entry);
    int top = field.y + field.h + 3 * GAP;
    int width = (field.w + GAP) / COLUMNS;
    int height = (entry->area.y + entry->area.h + GAP - top) / ROWS;
    int first = edge_of(cell, -1), span = edge_of(cell, 1) - first + 1;
    return (WrRect){field.x + first % COLUMNS * width, top + cell / COLUMNS * height,
                    span * width - GAP, height - GAP};
}

static int cursor_of(const WrApp *app, const WrEntry *entry) {
    if (entry->steered) return entry->key;
    return wr_input_device(app) == WR_GAMEPAD ? FIRST_LETTER : DONE_KEY;
}

static void erase(WrEntry *entry) {
    const char *last = entry->text;
    for (const char *at = entry->text; *at; wr_utf8_next(&at)) last = at;
    entry->text[last - entry->text] = '\0';
}

/* Leaves out control characters, invalid bytes and whatever does not fit. */
static void type(WrEntry *entry, const char *text) {
    while (*text) {
        const char *start = text;
        uint32_t character = wr_utf8_next(&text);
        size_t length = (size_t)(text - start);
        bool printable = character >= ' ' && character != 0x7f && character != WR_NOT_A_CHARACTER;
        if (character == '\b') erase(entry);
        if (printable && strlen(entry->text) + length < sizeof entry->text)
            strncat(entry->text, start, length);
    }
}

static int steer(const WrApp *app, int cell) {
    int across = wr_input_step(app, WR_LEFT, WR_RIGHT), down = wr_input_step(app, WR_UP, WR_DOWN);
    if (across) cell = edge_of(cell, across);
    int column = (cell % COLUMNS + across + COLUMNS) % COLUMNS;
    return (cell / COLUMNS + down + ROWS) % ROWS * COLUMNS + column;
}

static int cell_at(const WrEntry *entry, WrPoint point) {
    for (int cell = 0; cell < KEYS; cell++)
        if (wr_rect_contains(key_rect(entry, cell), point)) return cell;
    return -1;
}

/* The key that this tick strikes, or 0. */
static char key_struck(const WrApp *app, int cursor, bool clicked) {
    static const struct {
        const char *button;
        char key;
    } short_cuts[] = {{"x", ERASE}, {"y", SPACE}, {"start", DONE}, {"leftstick", SHIFT}};

    if (wr_input_pressed(app, WR_BACK)) return CANCEL;
    if (clicked || wr_input_pressed(app, WR_CONFIRM)) return cells[cursor];
    if (cells[cursor] == ERASE && wr_input_repeated(app, WR_CONFIRM)) return ERASE;
    const char *button = wr_input_any(app, WR_GAMEPAD);
    for (int i = 0; button && i < WR_COUNT(short_cuts); i++)
        if (strcmp(button, short_cuts[i].button) == 0) return short_cuts[i].key;
    return 0;
}

static WrEntryState strike(WrEntry *entry, char key) {
    switch (key) {
    case DONE: return WR_ENTRY_DONE;
    case CANCEL: return WR_ENTRY_CANCELLED;
    case SHIFT: entry->capitals = !entry->capitals; break;
    case ERASE: erase(entry); break;
    default: type(entry, (char[]){letter_of(entry, key), '\0'}); break;
    }
    return WR_ENTRY_EDITING;
}

WrEntryState wr_entry_tick(WrApp *app, WrEntry *entry) {
    entry->text[sizeof entry->text - 1] = '\0';
    const char *typed = wr_keyboard_typed(app);
    type(entry, typed);
    if (*typed) entry->steered = false;

    WrMouse mouse = wr_input_mouse(app);
    int pointed = mouse.moved || mouse.pressed ? cell_at(entry, mouse.at) : -1;
    int before = cursor_of(app, entry), cursor = pointed >= 0 ? pointed : steer(app, before);
    if (cursor != before) {
        entry->key = cursor;
        entry->steered = true;
    }

    char key = key_struck(app, cursor, mouse.pressed && pointed >= 0);
    if (key == DONE)
        wr_audio_play(app, entry->style.choose_sound, NULL);
    else if (key || *typed || cells[cursor] != cells[before])
        wr_audio_play(app, entry->style.move_sound, NULL);
    return key ? strike(entry, key) : WR_ENTRY_EDITING;
}

/* Text that is too long for the field shows its end, where the typing happens. */
static void draw_field(WrApp *app, const WrEntry *entry, const WrMenuStyle *style) {
    WrRect field = field_rect(entry);
    wr_draw_pill(app, field, style->disabled);
    wr_draw_rect(app, (WrRect){field.x + 1, field.y + 1, field.w - 2, field.h - 2},
                 wr_rgba(0, 216));

    WrTextStyle text = style->text;
    text.color = style->selected;
    WrRect box = {field.x + PADDING, field.y, field.w - 2 * PADDING, field.h};
    const char *shown = entry->text;
    while (*shown && wr_text_size(app, shown, &text).x > box.w) wr_utf8_next(&shown);
    wr_draw_label(app, shown, box, text, WR_ALIGN_LEFT);

    WrPoint size = wr_text_size(app, shown, &text);
    WrRect caret = {box.x + size.x, box.y + (box.h - size.y) / 2, text.scale, size.y};
    if (wr_app_ticks(app) / BLINK_TICKS % 2 == 0) wr_draw_rect(app, caret, text.color);
}

static void draw_key(WrApp *app, const WrEntry *entry, const WrMenuStyle *style, int cell) {
    char key = cells[cell];
    bool selected = key == cells[cursor_of(app, entry)];
    WrRect rect = key_rect(entry, cell), face = {rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2};
    WrColor cap = style->text.color;
    cap.a = name_of(key) ? 28 : 48;
    wr_draw_pill(app, rect, selected ? style->selected : cap);
    if (selected) {
        wr_draw_rect(app, face, wr_rgb(0));
        wr_draw_rect(app, face, style->highlight);
    } else {
        wr_draw_rect(app, (WrRect){face.x, face.y + face.h, face.w, 1}, wr_rgba(0, 128));
    }

    WrTextStyle text = style->text;
    if (selected || (key == SHIFT && entry->capitals)) text.color = style->selected;
    char letter[] = {letter_of(entry, key), '\0'};
    wr_draw_label(app, name_of(key) ? name_of(key) : letter, rect, text, WR_ALIGN_CENTER);
}

void wr_entry_draw(WrApp *app, const WrEntry *entry) {
    WrMenuStyle style = wr_menu_style_complete(app, entry->style);
    draw_field(app, entry, &style);
    for (int cell = 0; cell < KEYS; cell = edge_of(cell, 1) + 1) draw_key(app, entry, &style, cell);
}
