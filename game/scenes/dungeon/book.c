#include "scenes/dungeon/book.h"

#include "scenes/dungeon/setup.h"
#include "scenes/shared/shell.h"
#include "view/book_page.h"
#include "view/sounds.h"
#include "view/ui.h"

#include <stdio.h>

static const struct Chapter {
    const char *title;
    int kinds; /* a bit for each EntryKind */
    int columns, scale;
} chapters[] = {
    {"Items", 1 << ENTRY_ITEM, 12, 2},
    {"Gear", 1 << ENTRY_WEAPON | 1 << ENTRY_TOOL | 1 << ENTRY_BLESSING, 7, 3},
    {"Pairs", 1 << ENTRY_PAIR, 5, 2},
    {"Creatures", 1 << ENTRY_ENEMY, 7, 2},
    {"Bosses", 1 << ENTRY_BOSS, 5, 2},
    {"Floors", 1 << ENTRY_FLOOR, 5, 4},
    {"Explorers", 1 << ENTRY_CHARACTER, 5, 3},
};

enum { CHAPTERS = WR_COUNT(chapters), ON_TABS = -1 };

static const WrRect tabs = {12, 40, 616, 20}, grid = {18, 72, 408, 243};

typedef struct {
    int chapter;
    int cursor; /* an entry's place in the chapter, or ON_TABS */
    int first_row;
} Book;

/* NULL past the last. */
static const Blurb *entry_at(const Content *content, const Book *book, int place) {
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++) {
        if (!(chapters[book->chapter].kinds >> kind & 1)) continue;
        if (place < content_count(content, kind)) return content_at(content, kind, place);
        place -= content_count(content, kind);
    }
    return NULL;
}

static int entry_count(const Content *content, const Book *book) {
    int count = 0;
    while (entry_at(content, book, count)) count++;
    return count;
}

static bool is_known(const Shell *shell, const Blurb *entry) {
    return ledger_get(&store_profile(shell->store)->met, entry->name) ||
           (entry->kind == ENTRY_CHARACTER &&
            store_allows(shell->store, shell->content, entry->name));
}

static WrRect tab_of(int chapter) {
    return (WrRect){tabs.x + chapter * tabs.w / CHAPTERS, tabs.y, tabs.w / CHAPTERS - 2, tabs.h};
}

static int rows_shown(const Book *book) {
    return grid.h / (grid.w / chapters[book->chapter].columns);
}

static WrRect cell_of(const Book *book, int place) {
    int columns = chapters[book->chapter].columns, side = grid.w / columns;
    return (WrRect){grid.x + place % columns * side,
                    grid.y + (place / columns - book->first_row) * side, side, side};
}

static bool is_shown(const Book *book, int place) {
    int row = place / chapters[book->chapter].columns - book->first_row;
    return row >= 0 && row < rows_shown(book);
}

static void turn_to(Book *book, int chapter) {
    *book = (Book){.chapter = chapter, .cursor = ON_TABS};
}

static void follow_keys(const WrApp *app, Book *book, int count) {
    int columns = chapters[book->chapter].columns;
    int across = wr_input_step(app, WR_LEFT, WR_RIGHT), down = wr_input_step(app, WR_UP, WR_DOWN);
    if (wr_input_pressed(app, ACTION_NEXT_MODE)) {
        turn_to(book, ui_cycle(book->chapter, 1, CHAPTERS));
    } else if (book->cursor != ON_TABS) {
        book->cursor = down < 0 && book->cursor < columns
                           ? ON_TABS
                           : wr_clamp(book->cursor + across + down * columns, 0, count - 1);
    } else if (across) {
        turn_to(book, ui_cycle(book->chapter, across, CHAPTERS));
    } else if (count > 0 && (down > 0 || wr_input_pressed(app, WR_CONFIRM))) {
        book->cursor = 0;
    }
}

static void follow_mouse(WrMouse mouse, Book *book, int count) {
    int columns = chapters[book->chapter].columns;
    if (mouse.wheel && count > 0)
        book->cursor = wr_clamp(book->cursor - mouse.wheel * columns, 0, count - 1);
    for (int i = 0; i < count && (mouse.moved || mouse.pressed); i++)
        if (is_shown(book, i) && wr_rect_contains(cell_of(book, i), mouse.at)) book->cursor = i;
    for (int i = 0; i < CHAPTERS && mouse.pressed; i++)
        if (wr_rect_contains(tab_of(i), mouse.at)) turn_to(book, i);
}

static void book_enter(WrApp *app, void *state, const void *args) {
    (void)app, (void)args;
    turn_to(state, 0);
}

static void book_tick(WrApp *app, void *state) {
    Book *book = state, before = *book;
    const Content *content = shell_of(app)->content;
    WrMouse mouse = wr_input_mouse(app);
    follow_keys(app, book, entry_count(content, book));
    follow_mouse(mouse, book, entry_count(content, book));
    int row = wr_max(book->cursor, 0) / chapters[book->chapter].columns;
    book->first_row = wr_clamp(book->first_row, row - rows_shown(book) + 1, row);
    if (book->chapter != before.chapter || book->cursor != before.cursor)
        wr_audio_play(app, sounds_ui(app, SOUND_MENU_MOVE), NULL);
    if (wr_input_pressed(app, WR_BACK) || (mouse.pressed && mouse.at.y >= UI_BOTTOM))
        wr_scene_pop(app);
}

static void draw_tabs(WrApp *app, const Book *book) {
    for (int i = 0; i < CHAPTERS; i++) {
        bool open = i == book->chapter;
        WrRect tab = tab_of(i);
        wr_draw_rect(app, tab, wr_rgb(!open ? NIGHT : book->cursor == ON_TABS ? CLAY : SOIL));
        wr_draw_outline(app, tab, wr_rgb(open ? SAND : SOIL));
        WrTextStyle style = ui_text(open ? CREAM : MIST, WR_ALIGN_CENTER);
        wr_draw_text(app, chapters[i].title, ui_middle(tab).x, tab.y + 4, &style);
    }
}

static void draw_grid(WrApp *app, const Book *book) {
    const Shell *shell = shell_of(app);
    ui_panel(app, (WrRect){grid.x - 6, grid.y - 6, grid.w + 12, grid.h + 24});
    int count = entry_count(shell->content, book), known = 0;
    for (int i = 0; i < count; i++) {
        const Blurb *entry = entry_at(shell->content, book, i);
        known += is_known(shell, entry);
        if (!is_shown(book, i)) continue;
        WrRect cell = cell_of(book, i);
        cell = (WrRect){cell.x + 1, cell.y + 1, cell.w - 2, cell.h - 2};
        wr_draw_rect(app, cell,
                     wr_rgb(i == book->cursor        ? SOIL
                            : is_known(shell, entry) ? DUSK
                                                     : INK));
        if (i == book->cursor) wr_draw_outline(app, cell, wr_rgb(GOLD));
        book_draw_picture(app, shell->content, entry, is_known(shell, entry), cell,
                          chapters[book->chapter].scale);
    }
    WrTextStyle style = ui_text(SAND, WR_ALIGN_CENTER);
    wr_draw_textf(app, ui_middle(grid).x, grid.y + grid.h + 1, &style, "%d of %d%s", known, count,
                  count > 0 && !is_shown(book, count - 1) ? "  ·  more below" : "");
}

static void draw_entry(WrApp *app, const Blurb *entry) {
    const Shell *shell = shell_of(app);
    const Blurb *milestone = content_find(shell->content, ENTRY_MILESTONE, entry->name);
    char note[256] = "";
    if (!store_allows(shell->store, shell->content, entry->name) && milestone)
        snprintf(note, sizeof note, "To unlock: %s", milestone->text);
    else if (entry->kind == ENTRY_CHARACTER)
        snprintf(note, sizeof note, "%s", setup_wins_text(shell->store, entry->name).text);
    book_draw_page(app, shell->content, entry, is_known(shell, entry), note,
                   (WrRect){440, grid.y - 6, 188, grid.h + 24});
}

static void book_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    static const Prompt prompts[] = {
        {WR_UP, "Move", 4}, {ACTION_NEXT_MODE, "Next chapter"}, {WR_BACK, "Back"}};
    const Book *book = state;
    ui_screen(app, "The book");
    draw_tabs(app, book);
    draw_grid(app, book);
    const Blurb *entry = entry_at(shell_of(app)->content, book, wr_max(book->cursor, 0));
    if (entry) draw_entry(app, entry);
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

const WrScene book_scene = {
    .name = "book",
    .state_size = sizeof(Book),
    .enter = book_enter,
    .tick = book_tick,
    .draw = book_draw,
};
