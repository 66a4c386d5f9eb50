#include "scenes/maze/setup.h"

#include "scenes/play/start.h"
#include "scenes/shared/seed.h"
#include "scenes/shared/shell.h"
#include "scenes/watch/watch.h"
#include "view/maze/preview.h"
#include "view/ui.h"

#include <stdio.h>

enum { PLAY, WATCH, SOLVE, ALGORITHM, SIZE, LOOPS, ENDS, FOG, SEED, BACK, ROWS };

/* A large maze takes a moment to make, so its picture waits until the choosing has stopped. */
enum { LARGE_CELLS = 10000, SETTLE_TICKS = 20 };

static const WrPoint sizes[] = {{5, 5},
                                {8, 8},
                                {12, 12},
                                {20, 13},
                                {30, 20},
                                {45, 30},
                                {60, 40},
                                {90, 60},
                                {120, 80},
                                {200, 200},
                                {MAZE_MAX_SIDE, MAZE_MAX_SIDE}};
static const int braids[] = {0, 10, 25, 50, 75, 100};

typedef struct {
    WrMenu menu;
    Preview preview;
    int settling; /* ticks until the picture is made again */
} MazeSetup;

static Setup *setup_of(const WrApp *app) {
    return &shell_of(app)->choices.setups[GAME_MAZE];
}

static void fill_menu(WrMenu *menu, const Setup *setup) {
    static const char *const ends[] = {[WG_ENDS_DEFAULT] = "Usual",
                                       [WG_ENDS_CORNERS] = "Corners",
                                       [WG_ENDS_FARTHEST] = "Farthest"};
    const WgMazeDesc *maze = &setup->maze;
    WrPoint cells = setup_maze_cells(setup);
    char size[32], loops[16];
    snprintf(size, sizeof size, "%d × %d", cells.x, cells.y);
    snprintf(loops, sizeof loops, "%d%%", maze->braid);
    const WrMenuItem items[ROWS] = {
        {PLAY, "Play"},
        {WATCH, "Watch it made"},
        {SOLVE, "Watch it solved"},
        {ALGORITHM, "Algorithm", wg_algorithm_info(maze->algorithm)->title, .adjustable = true},
        {SIZE, "Size", size, .adjustable = true},
        {LOOPS, "Loops", maze->braid > 0 ? loops : "None", .adjustable = true},
        {ENDS, "Ends", ends[maze->ends], .adjustable = true},
        {FOG, "Fog", setup->fog ? "On" : "Off", .adjustable = true},
        {SEED, "Seed", setup->seed_text},
        {BACK, "Back"},
    };
    wr_menu_clear(menu);
    for (int i = 0; i < ROWS; i++) wr_menu_add(menu, items[i]);
}

static void show_preview(MazeSetup *scene, const Setup *setup) {
    WgMazeDesc desc = setup_maze(setup);
    preview_show(&scene->preview, &desc);
}

static void refresh(WrApp *app, void *state) {
    MazeSetup *scene = state;
    const Setup *setup = setup_of(app);
    fill_menu(&scene->menu, setup);
    WrPoint size = setup_maze_cells(setup);
    scene->settling = size.x * size.y > LARGE_CELLS ? SETTLE_TICKS : 0;
    if (scene->settling == 0) show_preview(scene, setup);
}

static void setup_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    MazeSetup *scene = state;
    ui_menu_init(app, &scene->menu, (WrRect){28, 50, 244, ROWS * UI_ROW});
    preview_open(&scene->preview, app, (WrRect){288, 42, 332, 290});
    refresh(app, state);
}

static void setup_leave(WrApp *app, void *state) {
    (void)app;
    preview_close(&((MazeSetup *)state)->preview);
}

/* The command line may have set a value that lies between two of a list's. `below` and `above`
 * count the entries on either side of it. */
static int next_entry(int below, int above, int count, int step) {
    return step > 0 ? (count - above) % count : (below + count - 1) % count;
}

static void step_size(Setup *setup, int step) {
    WrPoint now = setup_maze_cells(setup);
    int cells = now.x * now.y, below = 0, above = 0;
    for (int i = 0; i < WR_COUNT(sizes); i++) {
        below += sizes[i].x * sizes[i].y < cells;
        above += sizes[i].x * sizes[i].y > cells;
    }
    WrPoint size = sizes[next_entry(below, above, WR_COUNT(sizes), step)];
    setup->maze.width = size.x;
    setup->maze.height = size.y;
}

static void step_braid(WgMazeDesc *maze, int step) {
    int below = 0, above = 0;
    for (int i = 0; i < WR_COUNT(braids); i++) {
        below += braids[i] < maze->braid;
        above += braids[i] > maze->braid;
    }
    maze->braid = braids[next_entry(below, above, WR_COUNT(braids), step)];
}

static void adjust(Setup *setup, int row, int step) {
    WgMazeDesc *maze = &setup->maze;
    switch (row) {
    case ALGORITHM: maze->algorithm = ui_cycle(maze->algorithm, step, WG_ALGORITHM_COUNT); break;
    case SIZE: step_size(setup, step); break;
    case LOOPS: step_braid(maze, step); break;
    case ENDS: maze->ends = ui_cycle(maze->ends, step, WG_ENDS_FARTHEST + 1); break;
    default: setup->fog = !setup->fog; break;
    }
}

static void choose(WrApp *app, int row) {
    switch (row) {
    case PLAY: play_start(app, setup_of(app)); break;
    case WATCH: watch_start(app, TOPIC_MAKING); break;
    case SOLVE: watch_start(app, TOPIC_SOLVING); break;
    case SEED: seed_ask(app, setup_of(app)); break;
    default: wr_scene_pop(app); break;
    }
}

static void setup_tick(WrApp *app, void *state) {
    MazeSetup *scene = state;
    if (scene->settling > 0 && --scene->settling == 0) show_preview(scene, setup_of(app));
    WrMenuEvent event = wr_menu_tick(app, &scene->menu);

    if (event.step != 0) {
        adjust(setup_of(app), event.id, event.step);
        refresh(app, state);
    } else if (wr_input_pressed(app, ACTION_REROLL)) {
        seed_reroll(app, setup_of(app));
        refresh(app, state);
    } else if (event.chosen || wr_input_pressed(app, WR_BACK)) {
        choose(app, event.chosen ? event.id : BACK);
    }
}

static void draw_help(WrApp *app, int row, const Setup *setup) {
    static const char *const help[ROWS] = {
        [PLAY] = "Find the way to the blue exit.",
        [WATCH] = "Step by step, beside its pseudocode.",
        [SOLVE] = "Four solvers each look for the exit.",
        [ALGORITHM] = "Each leaves a texture of its own.",
        [SIZE] = "In cells. Beyond 20 × 13 it scrolls.",
        [LOOPS] = "The share of dead ends that are opened.",
        [ENDS] = "Usual: farthest apart, but the corners on the classic board.",
        [FOG] = "You see only what your lantern lights.",
        [SEED] = "The same seed gives the same maze.",
        [BACK] = "Back to the title.",
    };
    const WgInfo *algorithm = wg_algorithm_info(setup->maze.algorithm);
    ui_panel(app, (WrRect){20, 224, 260, 108});
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_LEFT);
    style.wrap = 240;
    wr_draw_text(app, algorithm->title, 30, 230, &style);
    style.color = wr_rgb(SAND);
    wr_draw_text(app, algorithm->about, 30, 244, &style);
    wr_draw_rect(app, (WrRect){30, 298, 240, 1}, wr_rgb(DUSK));
    style.color = wr_rgb(MIST);
    wr_draw_text(app, help[wr_clamp(row, 0, ROWS - 1)], 30, 302, &style);
}

static void setup_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    static const Prompt prompts[] = {{WR_UP, "Move", 2},
                                     {WR_LEFT, "Change", 2},
                                     {WR_CONFIRM, "Choose"},
                                     {ACTION_REROLL, "New seed"},
                                     {WR_BACK, "Back"}};
    const MazeSetup *scene = state;
    const Setup *setup = setup_of(app);
    ui_screen(app, "Maze");
    ui_menu_panel(app, &scene->menu);
    draw_help(app, scene->menu.cursor, setup);
    preview_draw(&scene->preview, app, store_best_ticks(shell_of(app)->store, setup),
                 scene->settling > 0);
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

const WrScene maze_setup_scene = {
    .name = "maze-setup",
    .state_size = sizeof(MazeSetup),
    .enter = setup_enter,
    .leave = setup_leave,
    .resume = refresh,
    .tick = setup_tick,
    .draw = setup_draw,
};
