#include "scenes/menus/title.h"

#include "content/content.h"
#include "scenes/dungeon/floor.h"
#include "scenes/dungeon/setup.h"
#include "scenes/maze/journey.h"
#include "scenes/menus/demo.h"
#include "scenes/menus/replays.h"
#include "scenes/menus/settings.h"
#include "scenes/play/start.h"
#include "scenes/shared/shell.h"
#include "view/maze/screens/words.h"
#include "view/ui.h"

#include <warren/page.h>

#include <stdio.h>

typedef struct {
    const char *label, *what, *about;
    const WrScene *scene; /* NULL quits */
} Choice;

static const Choice choices[] = {
    {"Maze", "Find the way out", "A journey of levels, the classic board, and how mazes are made",
     &journey_scene},
    {"Dungeon", "Fight your way down", "Five floors with a lantern, new each run, for one or two",
     &dungeon_setup_scene},
    {"Minimap", "See how floors grow", "A whole dungeon floor at a glance, and how it is laid out",
     &floor_scene},
    {"Replays", "Watch past games", "Your latest games, and your best", &replays_scene},
    {"Settings", "Controls and more", "Controls, display, sound and mods", &settings_scene},
    {"Quit", "", "The warren will keep", NULL},
};

enum { CONTINUE = WR_COUNT(choices), MENU_X = 13, MENU_WIDTH = 126, MENU_BOTTOM = 268, ROW = 27 };
enum { MENU_MIDDLE = MENU_X + MENU_WIDTH / 2, EXPLORER_STEP = 38, LOGO_Y = 44 };

/* The demo lies to the right of the menu and below the logo, whose roots go down behind it. */
static const WrPoint demo_shift = {74, 34};

typedef struct {
    Demo demo;
    WrMenu menu;
    int selected;
    GameKind saved; /* the one that Continue resumes */
    bool two_saves;
    char what[32], about[160];
} Title;

static GameKind other_kind(GameKind kind) {
    return kind == GAME_MAZE ? GAME_DUNGEON : GAME_MAZE;
}

static void add_continue(Title *title, Store *store) {
    SaveInfo save;
    if (!store_saved(store, title->saved, &save)) return;
    bool both = store_saved(store, other_kind(title->saved), NULL),
         maze = title->saved == GAME_MAZE;
    title->two_saves = both;
    wr_menu_add(&title->menu, (WrMenuItem){.id = CONTINUE,
                                           .label = "Continue",
                                           .value = maze ? "maze" : "run",
                                           .adjustable = both});
    snprintf(title->what, sizeof title->what, "%sYour %s%s", both ? "← " : "",
             maze ? "maze" : "run", both ? " →" : "");
    TimeText time = ui_time(save.ticks, false);
    if (maze)
        snprintf(title->about, sizeof title->about, "%.100s, after %s",
                 maze_name_words(&save.setup).text, time.text);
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
    title->menu.area = (WrRect){MENU_X, MENU_BOTTOM - rows * ROW, MENU_WIDTH, rows * ROW};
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
    title->menu.style.row_height = ROW;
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

/* Each row has a second line, which says what it is. */
static void draw_menu(WrApp *app, const Title *title) {
    WrRect area = title->menu.area;
    int rows = area.h / ROW, first = title->about[0] ? -1 : 0;
    ui_panel(app, (WrRect){area.x - 5, area.y - 5, area.w + 10, area.h + 10});
    for (int row = 0; row < rows; row++) {
        Choice choice = first + row < 0 ? (Choice){"Continue", title->what} : choices[first + row];
        bool chosen = row == title->menu.cursor;
        int y = area.y + row * ROW;
        if (chosen) wr_draw_rect(app, (WrRect){area.x, y, area.w, ROW}, wr_rgb(CLAY));
        WrTextStyle label = ui_text(chosen ? CREAM : GOLD, WR_ALIGN_LEFT);
        WrTextStyle what = ui_text(chosen ? SAND : MIST, WR_ALIGN_LEFT);
        wr_draw_text(app, choice.label, area.x + 6, y + (choice.what[0] ? 2 : 8), &label);
        wr_draw_text(app, choice.what, area.x + 6, y + 2 + UI_LINE, &what);
    }
}

static void title_draw(WrApp *app, void *state, float blend) {
    const Title *title = state;
    ui_screen(app, "");
    ui_draw_animated(app, ui_sprite(app, "logo"),
                     (WrPoint){CANVAS_WIDTH / 2 + demo_shift.x, LOGO_Y}, 1);
    demo_draw(&title->demo, app, blend);
    draw_menu(app, title);
    draw_explorers(app, title->menu.area.y - 5);

    WrTextStyle about = ui_text(SAND, WR_ALIGN_CENTER), version = ui_text(SLATE, WR_ALIGN_RIGHT);
    about.wrap = MENU_WIDTH + 12;
    wr_draw_text(app, title->selected == CONTINUE ? title->about : choices[title->selected].about,
                 MENU_MIDDLE, MENU_BOTTOM + 11, &about);
    wr_draw_text(app, WR_VERSION, CANVAS_WIDTH - 6, 54, &version);

    /* The rows are large enough to tap, and buttons on the left would cover them. */
    static const Prompt prompts[] = {{WR_CONFIRM, "Choose"}, {WR_RIGHT, "Other save"}};
    if (ui_touch_controls(app, prompts, 1 + title->two_saves)) return;
    ui_prompt(app, (Prompt){WR_UP, "Move", 2}, MENU_MIDDLE, UI_BOTTOM - 10, WR_ALIGN_CENTER);
    ui_prompt(app, prompts[0], MENU_MIDDLE, UI_BOTTOM + 6, WR_ALIGN_CENTER);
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
