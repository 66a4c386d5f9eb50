#include "scenes/dungeon/floor.h"

#include "scenes/play/start.h"
#include "scenes/shared/seed.h"
#include "scenes/shared/shell.h"
#include "scenes/watch/watch.h"
#include "sim/chart.h"
#include "view/minimap.h"
#include "view/ui.h"
#include "view/watch/locks.h"

#include <stdio.h>

enum { PLAY, REROLL, WATCH, STYLE, DEPTH, KEYS, SEED, BACK, ROWS };

typedef struct {
    WrMenu menu;
    WgFloor *floor; /* NULL when it could not be made; `error` says why */
    Chart chart;
    WgFloorStats stats;
    int depth_before;
    WrError error;
    int keys; /* numbered ones, which only this screen and watch mode show */
} Floor;

static Setup *setup_of(const WrApp *app) {
    return &shell_of(app)->choices.setups[GAME_DUNGEON];
}

static void fill_menu(WrMenu *menu, const Setup *setup, int keys) {
    char depth[16], key_count[16];
    snprintf(key_count, sizeof key_count, "%d", keys);
    snprintf(depth, sizeof depth, "%d", setup->depth);
    const WrMenuItem items[ROWS] = {
        {PLAY, "Play this floor", .disabled = keys > 0},
        {REROLL, "New seed"},
        {WATCH, "Watch it made"},
        {STYLE, "Style", wg_style_info(setup->style)->title, .adjustable = true},
        {DEPTH, "Depth", depth, .adjustable = true},
        {KEYS, "Keys in order", keys > 0 ? key_count : "No", .adjustable = true},
        {SEED, "Seed", setup->seed_text},
        {BACK, "Back"},
    };
    wr_menu_clear(menu);
    for (int i = 0; i < ROWS; i++) wr_menu_add(menu, items[i]);
}

static void refresh(WrApp *app, void *state) {
    Floor *scene = state;
    fill_menu(&scene->menu, setup_of(app), scene->keys);
    WgFloorDesc desc = lesson_floor(setup_of(app), scene->keys);
    wg_floor_free(scene->floor);
    scene->floor = wg_floor_new(&desc, &scene->error);
    if (!scene->floor) return;
    chart_of_floor(scene->floor, &scene->chart);
    scene->stats = wg_floor_stats(scene->floor);
}

static void floor_enter(WrApp *app, void *state, const void *args) {
    Floor *scene = state;
    scene->keys = args ? *(const int *)args : 0;
    scene->depth_before = setup_of(app)->depth;
    ui_menu_init(app, &scene->menu, (WrRect){20, 50, 152, ROWS * UI_ROW});
    refresh(app, state);
}

/* A look at a deeper floor must not make the next run start there. */
static void floor_leave(WrApp *app, void *state) {
    setup_of(app)->depth = ((Floor *)state)->depth_before;
    wg_floor_free(((Floor *)state)->floor);
}

static void floor_tick(WrApp *app, void *state) {
    Floor *scene = state;
    Setup *setup = setup_of(app);
    WrMenuEvent event = wr_menu_tick(app, &scene->menu);
    if (wr_input_pressed(app, ACTION_REROLL)) event = (WrMenuEvent){REROLL, true};
    if (wr_input_pressed(app, ACTION_PLAY_THIS) && scene->keys == 0)
        event = (WrMenuEvent){PLAY, true};
    if (wr_input_pressed(app, WR_BACK)) event = (WrMenuEvent){BACK, true};
    if (!event.chosen && event.step == 0) return;

    switch (event.id) {
    case PLAY: play_start(app, setup); break;
    case REROLL: seed_reroll(app, setup); break;
    case WATCH: watch_start(app, (Syllabus){TOPIC_FLOOR, .keys = scene->keys}); break;
    case STYLE: setup->style = ui_cycle(setup->style, event.step, WG_STYLE_COUNT); break;
    case DEPTH: setup->depth = 1 + ui_cycle(setup->depth - 1, event.step, LAST_DEPTH); break;
    case KEYS: scene->keys = ui_cycle(scene->keys, event.step, WG_MAX_KEYS + 1); break;
    case SEED: seed_ask(app, setup); break;
    default: wr_scene_pop(app); break;
    }
    refresh(app, state);
}

static void draw_floor(WrApp *app, const Floor *scene, WrRect panel) {
    int middle = panel.x + panel.w / 2, bottom = panel.y + panel.h;
    WrTextStyle style = ui_text(CREAM, WR_ALIGN_CENTER);
    style.wrap = panel.w - 20;
    ui_panel(app, panel);
    if (!scene->floor) {
        wr_draw_text(app, scene->error.message, middle, panel.y + panel.h / 2, &style);
        return;
    }
    WrRect area = {panel.x + 8, panel.y + 8, panel.w - 16, panel.h - 60};
    minimap_draw_full(app, &scene->chart, -1, area);
    locks_draw(app, scene->floor, minimap_fit(scene->floor->bounds, area), ~0, ~0);
    const WgFloorStats *stats = &scene->stats;
    wr_draw_textf(app, middle, bottom - 47, &style,
                  "Rooms %d     Loops %d     Dead ends %d     Doors to the boss %d", stats->rooms,
                  stats->loops, stats->dead_ends, stats->boss_distance);
    style.color = wr_rgb(MIST);
    const char *keyed = "Each key lies behind the lock before its own, and the boss behind the "
                        "last. A run's own floors have no such locks.";
    wr_draw_text(app, scene->keys > 0 ? keyed : wg_style_info(setup_of(app)->style)->about, middle,
                 bottom - 32, &style);
}

static void floor_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    static const Prompt prompts[] = {{WR_UP, "Move", 2},     {WR_LEFT, "Change", 2},
                                     {WR_CONFIRM, "Choose"}, {ACTION_REROLL, "New seed"},
                                     {WR_BACK, "Back"},      {ACTION_PLAY_THIS, "Play"}};
    const Floor *scene = state;
    ui_screen(app, "Minimap");
    ui_menu_panel(app, &scene->menu);
    ui_panel(app, (WrRect){12, 192, 168, 140});
    minimap_draw_key(app, (WrRect){28, 203, 140, 120});
    draw_floor(app, scene, (WrRect){188, 42, 440, 290});
    ui_prompts(app, prompts, WR_COUNT(prompts) - (scene->keys > 0));
}

const WrScene floor_scene = {
    .name = "minimap",
    .state_size = sizeof(Floor),
    .args_size = sizeof(int),
    .enter = floor_enter,
    .leave = floor_leave,
    .resume = refresh,
    .tick = floor_tick,
    .draw = floor_draw,
};
