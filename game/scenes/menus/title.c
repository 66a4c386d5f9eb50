#include "scenes/menus/title.h"

#include "content/content.h"
#include "scenes/dungeon/floor.h"
#include "scenes/dungeon/setup.h"
#include "scenes/maze/setup.h"
#include "scenes/menus/demo.h"
#include "scenes/menus/replays.h"
#include "scenes/menus/settings.h"
#include "scenes/play/start.h"
#include "scenes/shared/shell.h"
#include "view/ui.h"

#include <warren/page.h>

#include <stdio.h>

typedef struct {
    const char *label, *about;
    const WrScene *scene; /* NULL quits */
} Choice;

static const Choice choices[] = {
    {"Maze", "Find the way out, or watch a maze being made", &maze_setup_scene},
    {"Dungeon", "Five floors down, with a lantern", &dungeon_setup_scene},
    {"Minimap", "See a whole floor, and how it grows", &floor_scene},
    {"Replays", "Watch your latest and best games", &replays_scene},
    {"Settings", "Controls, display and sound", &settings_scene},
    {"Quit", "The warren will keep", NULL},
};

enum { CONTINUE = WR_COUNT(choices), MENU_X = 17, MENU_WIDTH = 116, MENU_BOTTOM = 256 };
enum { MENU_MIDDLE = MENU_X + MENU_WIDTH / 2, EXPLORER_STEP = 38, LOGO_Y = 45 };

/* The demo lies to the right of the menu, with the logo over its top wall. */
static const WrPoint demo_shift = {70, 12};

typedef struct {
    Demo demo;
    WrMenu menu;
    int selected;
    GameKind saved; /* the one that Continue resumes */
    char about[160];
} Title;

static GameKind other_kind(GameKind kind) {
    return kind == GAME_MAZE ? GAME_DUNGEON : GAME_MAZE;
}

static void add_continue(Title *title, Store *store) {
    SaveInfo save;
    if (!store_saved(store, title->saved, &save)) return;
    bool both = store_saved(store, other_kind(title->saved), NULL),
         maze = title->saved == GAME_MAZE;
    wr_menu_add(&title->menu, (WrMenuItem){.id = CONTINUE,
                                           .label = "Continue",
                                           .value = maze ? "maze" : "run",
                                           .adjustable = both});
    TimeText time = ui_time(save.ticks, false);
    if (maze)
        snprintf(title->about, sizeof title->about, "%s maze, after %s",
                 wg_algorithm_info(save.setup.maze.algorithm)->title, time.text);
    else
        snprintf(title->about, sizeof title->about, "Floor %d, after %s", save.depth, time.text);
}

static void fill_menu(Title *title, Store *store) {
    wr_menu_clear(&title->menu);
    add_continue(title, store);
    int count = WR_COUNT(choices) - wr_on_page(); /* the last is Quit */
    int rows = count + (title->about[0] != '\0');
    for (int i = 0; i < count; i++)
        wr_menu_add(&title->menu, (WrMenuItem){.id = i, .label = choices[i].label});
    title->menu.area = (WrRect){MENU_X, MENU_BOTTOM - rows * UI_ROW, MENU_WIDTH, rows * UI_ROW};
}

static void title_resume(WrApp *app, void *state) {
    (void)state;
    Shell *shell = shell_of(app);
    if (shell->choices.seed_fixed) return;
    for (int kind = 0; kind < GAME_KINDS; kind++) setup_set_seed(&shell->choices.setups[kind], "");
}

static void title_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    Title *title = state;
    Store *store = shell_of(app)->store;
    title->demo.options.shift = demo_shift;
    ui_menu_init(app, &title->menu, (WrRect){0});
    store_saved_last(store, &title->saved);
    fill_menu(title, store);
    title_resume(app, state);
}

static void title_leave(WrApp *app, void *state) {
    (void)app;
    demo_close(&((Title *)state)->demo);
}

static void title_tick(WrApp *app, void *state) {
    Title *title = state;
    demo_tick(&title->demo, app);
    WrMenuEvent event = wr_menu_tick(app, &title->menu);
    title->selected = event.id;

    if (event.id == CONTINUE && event.chosen) {
        play_continue(app, title->saved);
    } else if (event.id == CONTINUE && event.step) {
        title->saved = other_kind(title->saved);
        fill_menu(title, shell_of(app)->store);
    } else if (event.chosen && choices[event.id].scene) {
        wr_scene_push(app, choices[event.id].scene, NULL);
    } else if (event.chosen) {
        wr_app_quit(app);
    }
}

/* They stand on the menu, with the first in the middle. */
static void draw_explorers(WrApp *app, int ground) {
    static const int places[] = {0, -1, 1};
    for (int i = 0;
         i < WR_COUNT(places) && i < content_count(shell_of(app)->content, ENTRY_CHARACTER); i++)
        ui_portrait(app, shell_of(app)->content,
                    ((const Blurb *)content_at(shell_of(app)->content, ENTRY_CHARACTER, i))->name,
                    (WrPoint){MENU_MIDDLE + places[i] * EXPLORER_STEP, ground - 16},
                    (WrDrawStyle){.scale = 2});
}

static void title_draw(WrApp *app, void *state, float blend) {
    const Title *title = state;
    ui_screen(app, "");
    demo_draw(&title->demo, app, blend);
    ui_draw_animated(app, ui_sprite(app, "logo"),
                     (WrPoint){CANVAS_WIDTH / 2 + demo_shift.x, LOGO_Y}, 1);
    ui_menu_panel(app, &title->menu);
    draw_explorers(app, title->menu.area.y - 8);

    WrTextStyle about = ui_text(SAND, WR_ALIGN_CENTER), version = ui_text(SLATE, WR_ALIGN_RIGHT);
    about.wrap = MENU_WIDTH + 12;
    wr_draw_text(app, title->selected == CONTINUE ? title->about : choices[title->selected].about,
                 MENU_MIDDLE, MENU_BOTTOM + 16, &about);
    wr_draw_text(app, WR_VERSION, CANVAS_WIDTH - 6, UI_BOTTOM + 6, &version);
    ui_menu_prompts(app, NULL);
}

const WrScene title_scene = {
    .name = "title",
    .state_size = sizeof(Title),
    .enter = title_enter,
    .leave = title_leave,
    .resume = title_resume,
    .tick = title_tick,
    .draw = title_draw,
};
