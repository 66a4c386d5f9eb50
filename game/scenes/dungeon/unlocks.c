#include "scenes/dungeon/unlocks.h"

#include "scenes/shared/shell.h"
#include "view/rewards.h"
#include "view/ui.h"

#include <stdio.h>

enum { COLUMNS = 2, ROWS = 6, PAGE = COLUMNS * ROWS, COLUMN_WIDTH = 298, ROW_HEIGHT = 43 };

static int page_count(WrApp *app) {
    return (content_count(shell_of(app)->content, ENTRY_MILESTONE) + PAGE - 1) / PAGE;
}

static void unlocks_tick(WrApp *app, void *state) {
    int *page = state;
    *page = ui_cycle(*page, wr_input_pressed(app, WR_RIGHT) - wr_input_pressed(app, WR_LEFT),
                     page_count(app));
    WrMouse mouse = wr_input_mouse(app);
    bool clicked_past = mouse.pressed && *page + 1 >= page_count(app);
    if (mouse.pressed && !clicked_past) ++*page;
    if (wr_input_pressed(app, WR_BACK) || wr_input_pressed(app, WR_CONFIRM) || clicked_past)
        wr_scene_pop(app);
}

static void unlocks_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const Store *store = shell_of(app)->store;
    const Tally *totals = store_totals(store);
    const Content *content = shell_of(app)->content;
    Unlocks unlocks = store_unlocks(store, content);
    ui_screen(app, "Unlocks");
    ui_panel(app, (WrRect){16, 44, 608, 270});

    int first = *(int *)state * PAGE;
    for (int i = 0; i < PAGE && first + i < content_count(content, ENTRY_MILESTONE); i++) {
        WrRect area = {26 + i / ROWS * COLUMN_WIDTH, 52 + i % ROWS * ROW_HEIGHT, COLUMN_WIDTH - 10,
                       REWARD_HEIGHT};
        rewards_draw_milestone(app, content, first + i, totals, &unlocks, area);
    }

    const int *counts = totals->counts;
    WrTextStyle style = ui_text(SAND, WR_ALIGN_CENTER);
    wr_draw_textf(app, CANVAS_WIDTH / 2, 322, &style,
                  "Runs %d  ·  Wins %d  ·  Deepest floor %d  ·  Creatures beaten %d  ·  Mazes %d",
                  counts[STAT_RUNS], counts[STAT_WINS], counts[STAT_DEEPEST], counts[STAT_KILLS],
                  counts[STAT_MAZES]);
    char page[48];
    snprintf(page, sizeof page, "Page %d of %d", *(int *)state + 1, page_count(app));
    const Prompt prompts[] = {{WR_BACK, "Back"}, {WR_LEFT, page, 2}};
    ui_prompts(app, prompts, page_count(app) > 1 ? 2 : 1);
}

const WrScene unlocks_scene = {
    .name = "unlocks",
    .state_size = sizeof(int),
    .tick = unlocks_tick,
    .draw = unlocks_draw,
};
