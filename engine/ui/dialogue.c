/* The dialogue box. */
#include "text/font.h"
#include "ui/style.h"

#include <warren/dialogue.h>

#include <string.h>

enum {
    MARGIN = 8,
    PADDING = 6,
    USUAL_LINES = 3,
    USUAL_SPEED = 60,
    VOICE_TICKS = 4,
    BOB_TICKS = 20
};

static const char *const MORE = "▼";

/* Where things go. Ticking and drawing work it out alike. */
typedef struct {
    WrRect box;
    WrTextStyle text;
    int padding, line_height, lines;
    const char *start, *end; /* of the page */
    const char *next;        /* NULL on the last page */
} Layout;

void wr_dialogue_say(WrDialogue *dialogue, const char *speaker, const char *words) {
    wr_utf8_copy(dialogue->speaker, sizeof dialogue->speaker, speaker ? speaker : "");
    wr_utf8_copy(dialogue->words, sizeof dialogue->words, words ? words : "");
    dialogue->page = (int)strspn(dialogue->words, " \r\n");
    dialogue->ticks = 0;
    dialogue->open = dialogue->words[dialogue->page] != '\0';
}

static void find_page(WrApp *app, Layout *layout) {
    const char *next = layout->end = layout->start;
    for (int i = 0; next && i < layout->lines; i++) {
        const char *line = next, *end;
        next = wr_text_first_line(app, line, &layout->text, &end);
        if (line + strspn(line, " ") >= end) break;
        layout->end = end;
    }
    if (next) next += strspn(next, " \r\n");
    layout->next = next && *next ? next : NULL;
}

static Layout lay_out(WrApp *app, const WrDialogue *dialogue) {
    const WrCanvas *canvas = wr_app_canvas(app);
    Layout layout = {dialogue->area, dialogue->text, .start = dialogue->words + dialogue->page};
    layout.text.scale = wr_max(layout.text.scale, 1);
    layout.text.align = WR_ALIGN_LEFT;
    layout.text.max_width = 0;
    layout.padding = PADDING * layout.text.scale;
    layout.line_height = wr_max(wr_text_size(app, "", &layout.text).y, 1);
    if (layout.box.w == 0 && layout.box.h == 0) {
        int height = USUAL_LINES * layout.line_height + 2 * layout.padding;
        layout.box =
            (WrRect){MARGIN, canvas->height - MARGIN - height, canvas->width - 2 * MARGIN, height};
    }
    layout.lines = wr_max((layout.box.h - 2 * layout.padding) / layout.line_height, 1);
    layout.text.wrap = wr_max(layout.box.w - 3 * layout.padding, 1);
    find_page(app, &layout);
    return layout;
}

/* How far the page has been spoken. */
static const char *spoken_end(const WrDialogue *dialogue, const Layout *layout) {
    if (dialogue->ticks < 0) return layout->end;
    int speed = dialogue->speed > 0 ? dialogue->speed : USUAL_SPEED;
    int64_t letters = (int64_t)dialogue->ticks * speed / WR_TICKS_PER_SECOND;
    const char *at = layout->start;
    while (letters-- > 0 && at < layout->end) wr_utf8_next(&at);
    return at;
}

/* `ticks` is below zero once the whole page shows. A press in the first tick is the one that opened
 * the box. */
bool wr_dialogue_tick(WrApp *app, WrDialogue *dialogue) {
    if (!dialogue->open) return false;
    Layout layout = lay_out(app, dialogue);
    bool pressed = wr_input_pressed(app, WR_CONFIRM) || wr_input_mouse(app).pressed;
    if (wr_input_pressed(app, WR_BACK) || (pressed && dialogue->ticks < 0 && !layout.next)) {
        dialogue->open = false;
    } else if (pressed && dialogue->ticks < 0) {
        dialogue->page = (int)(layout.next - dialogue->words);
        dialogue->ticks = 0;
    } else if (dialogue->ticks >= 0) {
        if (dialogue->ticks % VOICE_TICKS == 0) wr_audio_play(app, dialogue->voice, NULL);
        bool hurried = pressed && dialogue->ticks > 0;
        dialogue->ticks++;
        if (hurried || spoken_end(dialogue, &layout) == layout.end) dialogue->ticks = -1;
    }
    return true;
}

static void draw_panel(WrApp *app, WrRect box, int border, WrColor background, WrColor accent) {
    wr_draw_pill(app, box, background);
    for (int i = 1; i <= border; i++)
        wr_draw_outline(app, (WrRect){box.x + i, box.y + i, box.w - 2 * i, box.h - 2 * i}, accent);
}

/* Lines are broken as the whole page needs, so that a word does not jump as it grows. */
static void draw_words(WrApp *app, const Layout *layout, const char *spoken) {
    WrTextStyle unwrapped = layout->text;
    unwrapped.wrap = 0;
    int y = layout->box.y + layout->padding;
    for (const char *line = layout->start; line && line < spoken; y += layout->line_height) {
        const char *end, *next = wr_text_first_line(app, line, &layout->text, &end);
        char part[WR_DIALOGUE_TEXT];
        wr_utf8_copy(part, (size_t)((end < spoken ? end : spoken) - line) + 1, line);
        wr_draw_text(app, part, layout->box.x + layout->padding + layout->text.scale, y,
                     &unwrapped);
        line = next;
    }
}

static void draw_box(WrApp *app, const WrDialogue *dialogue) {
    Layout layout = lay_out(app, dialogue);
    WrRect box = layout.box;
    int scale = layout.text.scale;
    WrColor background = wr_color_or(dialogue->background, wr_rgb(0x161a30));
    WrTextStyle accent = layout.text;
    accent.color = wr_color_or(dialogue->accent, wr_rgb(0xf0c060));
    accent.wrap = 0;
    draw_panel(app, box, scale, background, accent.color);
    draw_words(app, &layout, spoken_end(dialogue, &layout));
    if (dialogue->speaker[0]) {
        int width = wr_text_size(app, dialogue->speaker, &accent).x + 2 * layout.padding;
        int height = layout.line_height + layout.padding;
        WrRect plate = {box.x + layout.padding, wr_max(box.y - height + 3 * scale, 0),
                        wr_min(width, box.w - 2 * layout.padding), height};
        draw_panel(app, plate, scale, background, accent.color);
        wr_draw_label(app, dialogue->speaker, plate, accent, WR_ALIGN_CENTER);
    }
    if (dialogue->ticks >= 0) return;
    int bob = (int)(wr_app_ticks(app) / BOB_TICKS % 2) * scale;
    accent.align = WR_ALIGN_RIGHT;
    wr_draw_text(app, MORE, box.x + box.w - layout.padding + 2 * scale,
                 box.y + box.h - layout.line_height - layout.padding / 2 + bob, &accent);
}

void wr_dialogue_draw(WrApp *app, const WrDialogue *dialogue) {
    if (!dialogue->open) return;
    WrCanvas *canvas = wr_app_canvas(app);
    WrCamera camera = canvas->target.camera;
    wr_draw_camera(app, NULL);
    draw_box(app, dialogue);
    canvas->target.camera = camera;
    wr_canvas_aim(canvas);
}
