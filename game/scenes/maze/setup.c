#include "scenes/maze/setup.h"

#include "scenes/maze/export.h"
#include "scenes/maze/options.h"
#include "scenes/play/start.h"
#include "scenes/shared/seed.h"
#include "scenes/shared/shell.h"
#include "scenes/watch/choose.h"
#include "scenes/watch/watch.h"
#include "view/maze/screens/preview.h"
#include "view/ui.h"

enum { PLAY = OPTION_COUNT, WATCH, SOLVE, COMPARE, SEED, BACK, ROWS };
enum { ROW_HEIGHT = 14 };

/* A large maze takes a moment to make, so its picture waits until the choosing has stopped. */
enum { LARGE_CELLS = 9000, SETTLE_TICKS = 20 };

typedef struct {
    WrMenu menu;
    Preview preview;
    int row;      /* the id of the one under the cursor */
    int settling; /* ticks until the picture is made again */
} MazeSetup;

static Setup *setup_of(const WrApp *app) {
    return &shell_of(app)->choices.setups[GAME_MAZE];
}

/* Rows come and go only below the one that is being changed, so the cursor stays on it. */
static void fill_menu(WrMenu *menu, const Setup *setup) {
    wr_menu_clear(menu);
    wr_menu_add(menu, (WrMenuItem){PLAY, "Play"});
    wr_menu_add(menu, (WrMenuItem){WATCH, "Watch it made"});
    wr_menu_add(menu, (WrMenuItem){SOLVE, "Watch it solved"});
    wr_menu_add(menu, (WrMenuItem){COMPARE, "Compare"});
    maze_options_add(menu, setup);
    wr_menu_add(menu, (WrMenuItem){SEED, "Seed", setup->seed_text});
    wr_menu_add(menu, (WrMenuItem){BACK, "Back"});
}

static void show_preview(WrApp *app, MazeSetup *scene) {
    preview_show(&scene->preview, setup_of(app), shell_of(app)->preferences.view.high_contrast);
}

static void refresh(WrApp *app, void *state) {
    MazeSetup *scene = state;
    const Setup *setup = setup_of(app);
    fill_menu(&scene->menu, setup);
    WrPoint size = setup_maze_cells(setup);
    scene->settling = size.x * size.y > LARGE_CELLS ? SETTLE_TICKS : 0;
    if (scene->settling == 0) show_preview(app, scene);
}

static void setup_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    MazeSetup *scene = state;
    ui_menu_init(app, &scene->menu, (WrRect){28, 48, 244, ROWS * ROW_HEIGHT});
    scene->menu.style.row_height = ROW_HEIGHT;
    scene->row = PLAY;
    preview_open(&scene->preview, app, (WrRect){288, 40, 332, 294});
    refresh(app, state);
}

static void setup_leave(WrApp *app, void *state) {
    (void)app;
    preview_close(&((MazeSetup *)state)->preview);
}

static void choose(WrApp *app, int row) {
    switch (row) {
    case PLAY: play_start(app, setup_of(app)); break;
    case WATCH: watch_start(app, (Syllabus){TOPIC_MAKING}); break;
    case SOLVE: watch_start(app, (Syllabus){TOPIC_SOLVING}); break;
    case COMPARE: wr_scene_push(app, &compare_choice_scene, NULL); break;
    case SEED: seed_ask(app, setup_of(app)); break;
    default: wr_scene_pop(app); break;
    }
}

static void setup_tick(WrApp *app, void *state) {
    MazeSetup *scene = state;
    if (scene->settling > 0 && --scene->settling == 0) show_preview(app, scene);
    WrMenuEvent event = wr_menu_tick(app, &scene->menu);
    scene->row = event.id;

    if (event.step != 0) {
        maze_option_step(setup_of(app), shell_of(app)->content, event.id, event.step);
        refresh(app, state);
    } else if (wr_input_pressed(app, ACTION_REROLL)) {
        seed_reroll(app, setup_of(app));
        refresh(app, state);
    } else if (wr_input_pressed(app, ACTION_PICTURE)) {
        maze_export(app, setup_of(app), false);
    } else if (event.chosen || wr_input_pressed(app, WR_BACK)) {
        choose(app, event.chosen ? event.id : BACK);
    }
}

static void draw_help(WrApp *app, int row, const Setup *setup) {
    static const char *const help[ROWS] = {
        [PLAY] =
            "Find the way to the blue exit. Your best time through a maze comes back as a ghost.",
        [WATCH] = "Step by step, beside its pseudocode.",
        [SOLVE] = "Five solvers each look for the exit.",
        [COMPARE] = "Two to four algorithms or solvers, side by side and in step.",
        [SEED] = "The same seed gives the same maze.",
        [BACK] = "Back to the journey.",
    };
    ui_panel(app, (WrRect){20, 285, 260, 49});
    WrTextStyle style = ui_text(SAND, WR_ALIGN_LEFT);
    style.wrap = 246;
    wr_draw_text(app, row < OPTION_COUNT ? maze_option_help(setup, row) : help[row], 28, 291,
                 &style);
}

static void setup_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    static const Prompt prompts[] = {
        {WR_UP, "Move", 2},          {WR_LEFT, "Change", 2},           {WR_CONFIRM, "Choose"},
        {ACTION_REROLL, "New seed"}, {ACTION_PICTURE, "Save picture"}, {WR_BACK, "Back"}};
    const MazeSetup *scene = state;
    const Setup *setup = setup_of(app);
    ui_screen(app, "Free play");
    ui_menu_panel(app, &scene->menu);
    draw_help(app, scene->row, setup);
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
