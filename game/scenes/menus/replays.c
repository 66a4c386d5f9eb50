#include "scenes/menus/replays.h"

#include "content/content.h"
#include "saves/replay_library.h"
#include "scenes/menus/replay.h"
#include "scenes/shared/shell.h"
#include "view/maze/screens/words.h"
#include "view/ui.h"

#include <warren/page.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    PAGE_ROWS = 14, /* and one that leads back */
    ROW_BACK = -2,
    LIST_LEFT = 28,
    LIST_WIDTH = CANVAS_WIDTH - 2 * LIST_LEFT,
    LIST_TOP = UI_TOP + 28,
};

typedef enum { GAME, SEED, RESULT, TIME, DATE, COLUMN_COUNT } Column;

static const struct {
    const char *heading;
    int x, width;
    WrAlign align;
} columns[COLUMN_COUNT] = {
    {"Game", 24, 184},
    {"Seed", 216, 96},
    {"Result", 322, 92},
    {"Time", 466, 50, WR_ALIGN_RIGHT},
    {"Played", LIST_WIDTH - 6, 104, WR_ALIGN_RIGHT},
};

typedef struct {
    ReplayLibrary list;
    int page;
    WrMenu menu; /* its rows are blank, and the columns are drawn over them */
} Replays;

static int page_count(const Replays *replays) {
    return (replays->list.count + PAGE_ROWS - 1) / PAGE_ROWS;
}

static int rows_on_page(const Replays *replays) {
    return wr_min(PAGE_ROWS, replays->list.count - replays->page * PAGE_ROWS);
}

static void fill(Replays *replays) {
    wr_menu_clear(&replays->menu);
    for (int row = 0; row < rows_on_page(replays); row++)
        wr_menu_add(&replays->menu, (WrMenuItem){.id = replays->page * PAGE_ROWS + row});
    wr_menu_add(&replays->menu, (WrMenuItem){.id = ROW_BACK, .label = "Back"});
    replays->menu.cursor = wr_min(replays->menu.cursor, rows_on_page(replays));
}

static void replays_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    Replays *replays = state;
    replays->list = replay_library_list(store_storage(shell_of(app)->store));
    ui_menu_init(app, &replays->menu,
                 (WrRect){LIST_LEFT, LIST_TOP, LIST_WIDTH, (PAGE_ROWS + 1) * UI_ROW});
    fill(replays);
}

static void replays_leave(WrApp *app, void *state) {
    (void)app;
    free(((Replays *)state)->list.entries);
}

static void watch(WrApp *app, const LibraryEntry *entry) {
    WrError error;
    ReplayArgs args = {.replay =
                           replay_library_open(store_storage(shell_of(app)->store), entry, &error)};
    if (args.replay)
        wr_scene_push(app, &replay_scene, &args);
    else
        shell_notify(app, "%s", error.message);
}

static void download(WrApp *app, const LibraryEntry *entry) {
    char path[4096];
    const char *folder = wr_storage_folder(store_storage(shell_of(app)->store));
    snprintf(path, sizeof path, "%s/%s", folder, entry->name);
    if (wr_page_download(path)) shell_notify(app, "Downloaded. Drop it on the game to watch it");
}

static int page_turn(const WrApp *app, const Replays *replays) {
    WrMouse mouse = wr_input_mouse(app);
    int below = replays->menu.area.y + replays->menu.area.h;
    if (mouse.pressed && mouse.at.y >= below) return mouse.at.x < CANVAS_WIDTH / 2 ? -1 : 1;
    return wr_input_step(app, WR_LEFT, WR_RIGHT);
}

static void replays_tick(WrApp *app, void *state) {
    Replays *replays = state;
    WrMenuEvent event = wr_menu_tick(app, &replays->menu);
    bool dismissed = replays->list.count == 0 && wr_input_mouse(app).pressed;
    if (wr_input_pressed(app, WR_BACK) || (event.chosen && event.id == ROW_BACK) || dismissed) {
        wr_scene_pop(app);
    } else if (event.chosen) {
        watch(app, &replays->list.entries[event.id]);
    } else if (wr_input_pressed(app, ACTION_PICTURE) && event.id != ROW_BACK) {
        download(app, &replays->list.entries[event.id]);
    } else if (page_count(replays) > 1) {
        replays->page = ui_cycle(replays->page, page_turn(app, replays), page_count(replays));
        fill(replays);
    }
}

typedef struct {
    char text[COLUMN_COUNT][2 * SEED_TEXT];
} Cells;

static Cells describe(const Content *content, const ReplayInfo *info) {
    Cells cells = {0};
    size_t size = sizeof cells.text[0];
    const Setup *setup = &info->setup;
    bool maze = setup->kind == GAME_MAZE;
    if (maze)
        snprintf(cells.text[GAME], size, "%s%.60s%s",
                 setup->level.number ? "" : "Maze: ", maze_name_words(setup).text,
                 setup->players > 1                   ? ", race"
                 : setup->fog && !setup->level.number ? ", fog"
                                                      : "");
    else
        snprintf(cells.text[GAME], size, "Dungeon: %s",
                 content_describe(content, setup->character).title);
    snprintf(cells.text[SEED], size, "%s", setup->seed_text);
    if (info->outcome == OUTCOME_LOST)
        snprintf(cells.text[RESULT], size, "Fell on floor %d", info->depth);
    else
        snprintf(cells.text[RESULT], size, "%s",
                 info->outcome == OUTCOME_PLAYING ? "Unfinished"
                 : maze                           ? "Solved"
                                                  : "Won");
    snprintf(cells.text[TIME], size, "%s", ui_time(info->ticks, maze).text);

    time_t date = (time_t)info->date;
    const struct tm *local = localtime(&date);
    if (local) strftime(cells.text[DATE], size, "%Y-%m-%d %H:%M", local);
    return cells;
}

static void draw_cell(WrApp *app, Column column, const char *text, int y, uint32_t rgb) {
    WrTextStyle style = ui_text(rgb, columns[column].align);
    style.max_width = columns[column].width;
    wr_draw_text(app, text, LIST_LEFT + columns[column].x, y + 2, &style);
}

static void draw_star(WrApp *app, int x, int y) {
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_LEFT);
    wr_draw_text(app, "★", x, y + 2, &style);
}

static void draw_list(WrApp *app, const Replays *replays) {
    int bottom = LIST_TOP + (PAGE_ROWS + 1) * UI_ROW;
    ui_panel(app,
             (WrRect){LIST_LEFT - 8, UI_TOP + 4, LIST_WIDTH + 16, bottom + UI_ROW + 2 - UI_TOP});
    for (int column = 0; column < COLUMN_COUNT; column++)
        draw_cell(app, column, columns[column].heading, LIST_TOP - UI_ROW - 2, SAND);
    wr_draw_rect(app, (WrRect){LIST_LEFT, LIST_TOP - 3, LIST_WIDTH, 1}, wr_rgb(SOIL));
    wr_menu_draw(app, &replays->menu);

    for (int row = 0; row < rows_on_page(replays); row++) {
        const LibraryEntry *entry = &replays->list.entries[replays->page * PAGE_ROWS + row];
        Cells cells = describe(shell_of(app)->content, &entry->info);
        int y = LIST_TOP + row * UI_ROW;
        uint32_t rgb = row == replays->menu.cursor ? CREAM : MIST;
        for (int column = 0; column < COLUMN_COUNT; column++)
            draw_cell(app, column, cells.text[column], y,
                      column == RESULT && entry->info.outcome == OUTCOME_WON ? LIME : rgb);
        if (entry->best) draw_star(app, LIST_LEFT + 8, y);
        if (!entry->info.marks) continue;
        WrTextStyle marked = ui_text(SAND, WR_ALIGN_LEFT);
        wr_draw_text(app, "*", LIST_LEFT + 9, y + 2, &marked);
        marked.align = WR_ALIGN_RIGHT;
        if (row == replays->menu.cursor)
            wr_draw_textf(app, LIST_LEFT + LIST_WIDTH - 6, bottom + 2, &marked, "* %s: no record",
                          marks_title(entry->info.marks));
    }
    draw_star(app, LIST_LEFT + 8, bottom);
    draw_cell(app, GAME, "The best of its kind", bottom, STONE);
    WrTextStyle style = ui_text(MIST, WR_ALIGN_CENTER);
    if (page_count(replays) > 1)
        wr_draw_textf(app, CANVAS_WIDTH / 2, bottom + 2, &style, "◀  %d of %d  ▶",
                      replays->page + 1, page_count(replays));
}

static void draw_empty(WrApp *app) {
    ui_panel(app, (WrRect){170, 120, 300, 110});
    ui_portrait(app, shell_of(app)->content,
                ((const Blurb *)content_at(shell_of(app)->content, ENTRY_CHARACTER, 0))->name,
                (WrPoint){CANVAS_WIDTH / 2, 150}, (WrDrawStyle){.scale = 2});
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_CENTER);
    wr_draw_text(app, "Nothing to watch yet", CANVAS_WIDTH / 2, 174, &style);
    style.color = wr_rgb(MIST);
    wr_draw_text(app, "Finish a maze or a run, and it is kept here.\nSo are your best ones.",
                 CANVAS_WIDTH / 2, 192, &style);
}

static void replays_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const Replays *replays = state;
    ui_screen(app, "Replays");
    if (replays->list.count == 0) {
        draw_empty(app);
        ui_prompts(app, &(Prompt){WR_BACK, "Back"}, 1);
        return;
    }
    draw_list(app, replays);
    Prompt prompts[5] = {{WR_UP, "Move", 2}, {WR_CONFIRM, "Watch"}, {WR_BACK, "Back"}};
    int count = 3;
    if (wr_on_page()) prompts[count++] = (Prompt){ACTION_PICTURE, "Download"};
    if (page_count(replays) > 1) prompts[count++] = (Prompt){WR_LEFT, "Page", 2};
    ui_prompts(app, prompts, count);
}

const WrScene replays_scene = {
    .name = "replays",
    .state_size = sizeof(Replays),
    .enter = replays_enter,
    .leave = replays_leave,
    .tick = replays_tick,
    .draw = replays_draw,
};
