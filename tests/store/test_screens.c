/* The settings and replay screens, worked with a gamepad alone. With WARREN_SHOTS set to a folder,
 * each leaves a screenshot there. */
#include "store/desk.h"

#include "app/app.h"
#include "fake_clock.h"
#include "replay/replay_frame.h"
#include "scenes/menus/replay.h"
#include "scenes/menus/replays.h"
#include "scenes/menus/settings.h"
#include "scenes/shared/shell.h"
#include "sdl/virtual_pad.h"
#include "view/stage.h"
#include "view/ui.h"

#include <stdio.h>
#include <stdlib.h>
#include <warren/rng.h>

#define UP SDL_CONTROLLER_BUTTON_DPAD_UP
#define DOWN SDL_CONTROLLER_BUTTON_DPAD_DOWN
#define LEFT SDL_CONTROLLER_BUTTON_DPAD_LEFT
#define RIGHT SDL_CONTROLLER_BUTTON_DPAD_RIGHT
#define CONFIRM SDL_CONTROLLER_BUTTON_A
#define BACK SDL_CONTROLLER_BUTTON_B

typedef struct {
    Shell shell;
    WrApp *app;
    VirtualPad pad;
    uint64_t now; /* a clock on which each frame is one tick, and takes no time */
} Couch;

static void wait_ticks(Couch *couch, int ticks) {
    for (int i = 0; i < ticks; i++) assert_true(wr_app_frame(couch->app));
}

static void start(WrApp *app) {
    assert_true(shell_start(app));
}

static void sit_down(Couch *couch, Desk *desk, const WrScene *scene, const void *args) {
    *couch = (Couch){.shell = {.launch.ticks = NO_TICK_LIMIT, .store = desk->store}};
    couch->shell.content = (Content *)desk->content;
    couch->shell.preferences.view.content = desk->content;
    assert_true(settings_open(&couch->shell.preferences.settings, desk->store->storage));
    WrAppDesc desc = shell_app_desc(&couch->shell);
    desc.assets = getenv("WARREN_ASSETS");
    desc.first_scene = scene;
    desc.first_args = args;
    desc.start = start;
    desc.mute = true;
    desc.scale = 1;
    desc.renderer = WR_RENDERER_SOFTWARE;
    WrError error;
    couch->app = wr_app_open(&desc, &error);
    if (!couch->app) {
        fail_msg("%s", error.message);
        abort(); /* not reached */
    }
    couch->app->time = fake_clock(&couch->now);
    couch->app->window.refresh_rate = WR_TICKS_PER_SECOND;
    assert_true(virtual_pad_plug(&couch->pad));
    wait_ticks(couch, 2);
}

static void get_up(Couch *couch) {
    virtual_pad_unplug(&couch->pad);
    WrError error;
    if (!wr_app_close(couch->app, &error)) fail_msg("%s", error.message);
    settings_close(&couch->shell.preferences.settings);
}

static void tap(Couch *couch, SDL_GameControllerButton button, int times) {
    for (int i = 0; i < 2 * times; i++) {
        virtual_pad_button(&couch->pad, button, i % 2 == 0);
        wait_ticks(couch, 1);
    }
}

/* The row that is so many below the cursor. */
static void choose(Couch *couch, int below) {
    tap(couch, DOWN, below);
    tap(couch, CONFIRM, 1);
}

static void expect_screen(Couch *couch, const char *scene, const char *shot) {
    assert_string_equal(wr_scene_top(couch->app)->name, scene);
    if (!getenv("WARREN_SHOTS")) return;
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s.png", getenv("WARREN_SHOTS"), shot);
    assert_true(wr_app_screenshot(couch->app, path.text, NULL));
}

DESK_TEST(a_changed_setting_takes_effect_and_is_saved) {
    Couch couch;
    sit_down(&couch, desk, &settings_scene, NULL);
    choose(&couch, 0);
    tap(&couch, UP, 3);
    tap(&couch, RIGHT, 2);
    tap(&couch, BACK, 1);
    choose(&couch, 2);
    tap(&couch, DOWN, 2);
    tap(&couch, LEFT, 12);
    tap(&couch, BACK, 1);
    choose(&couch, 1);
    choose(&couch, 4);
    expect_screen(&couch, "settings", "settings");
    tap(&couch, BACK, 1);
    assert_false(couch.shell.preferences.view.shake);
    Settings saved = *desk_settings(desk);
    assert_int_equal(saved.dead_zone, 30);
    assert_int_equal(saved.music_volume, 0);
    assert_false(saved.shake);

    choose(&couch, 2);
    assert_false(desk_settings(desk)->shake); /* it asks first */
    tap(&couch, CONFIRM, 1);
    assert_true(desk_settings(desk)->shake);
    get_up(&couch);
}

static const char *saved_bomb_button(Desk *desk) {
    return bound(desk_settings(desk), ACTION_BOMB, WR_GAMEPAD);
}

DESK_TEST(a_pad_rebinds_cancels_and_resets) {
    Couch couch;
    sit_down(&couch, desk, &settings_scene, NULL);
    tap(&couch, CONFIRM, 3);
    tap(&couch, BACK, 1); /* while a key is awaited, the pad can back out */
    expect_screen(&couch, "bindings", "keyboard");
    tap(&couch, BACK, 1);
    tap(&couch, DOWN, 1);
    tap(&couch, CONFIRM, 1);
    tap(&couch, DOWN, ACTION_BOMB - WR_FIRST_ACTION);
    tap(&couch, CONFIRM, 1);
    expect_screen(&couch, "rebind", "rebind");
    wait_ticks(&couch, 5 * WR_TICKS_PER_SECOND);
    assert_string_equal(saved_bomb_button(desk), "rightshoulder");

    tap(&couch, CONFIRM, 1);
    tap(&couch, BACK, 1); /* now it is a button like any other */
    expect_screen(&couch, "bindings", "gamepad");
    assert_string_equal(saved_bomb_button(desk), "b");
    assert_string_equal(wr_input_prompt(couch.app, ACTION_BOMB), "B");

    tap(&couch, DOWN, ACTION_END - ACTION_BOMB - 1); /* one action is for keys alone */
    tap(&couch, CONFIRM, 1);
    assert_string_equal(saved_bomb_button(desk), "rightshoulder");
    get_up(&couch);
}

DESK_TEST(controller_mappings_are_loaded_from_the_data_folder) {
    static const char guid[] = "03000000feca0000efbe000000000000";
    char text[256];
    int size =
        snprintf(text, sizeof text, "%s,Homemade,a:b3,platform:%s,\n", guid, SDL_GetPlatform());
    desk_write(desk, "gamecontrollerdb.txt", text, size);
    Couch couch;
    sit_down(&couch, desk, &replays_scene, NULL);
    tap(&couch, DOWN, 1);
    expect_screen(&couch, "replays", "no-replays");
    char *mapping = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(guid));
    assert_contains(mapping ? mapping : "", "Homemade");
    SDL_free(mapping);
    get_up(&couch);
}

static int ticks_shown_in(Couch *couch, int ticks) {
    int before = couch->shell.current.playback.frame->tick;
    wait_ticks(couch, ticks);
    return couch->shell.current.playback.frame->tick - before;
}

DESK_TEST(a_listed_replay_pauses_speeds_up_and_seeks) {
    for (int side = 12; side < 28; side++)
        desk_play(desk, maze_of("a long seed of several words", side), TO_THE_END);
    Session *session = desk_start(desk, run_of("7"));
    play_to_lose(session);
    session_close(session);

    Couch couch;
    sit_down(&couch, desk, &replays_scene, NULL);
    expect_screen(&couch, "replays", "replays");
    tap(&couch, RIGHT, 1);
    tap(&couch, LEFT, 1);
    tap(&couch, CONFIRM, 1);
    assert_int_equal(ticks_shown_in(&couch, 8), 8);
    tap(&couch, UP, 2);
    assert_int_equal(ticks_shown_in(&couch, 8), 32);
    tap(&couch, DOWN, 4);
    assert_int_equal(ticks_shown_in(&couch, 8), 2);
    const Frame *frame = couch.shell.current.playback.frame;
    int before = frame->tick;
    tap(&couch, RIGHT, 3);
    assert_true(frame->tick >= before + 3 * WR_TICKS_PER_SECOND);

    tap(&couch, CONFIRM, 1);
    assert_int_equal(ticks_shown_in(&couch, 8), 0);
    before = frame->tick;
    tap(&couch, LEFT, 2);
    assert_int_equal(frame->tick, before - 2);
    expect_screen(&couch, "replay", "replay");
    tap(&couch, SDL_CONTROLLER_BUTTON_X, 1);
    assert_int_equal(frame->tick, 0);
    tap(&couch, BACK, 1);
    assert_null(couch.shell.current.playback.replay);
    get_up(&couch);
}

/* Mostly small numbers, which mean something in every column, and now and then any at all. */
static void scramble(ReplayFrame *packed, WrRng *rng) {
    for (Table *table = packed->tables; table < packed->tables + TABLE_COUNT; table++) {
        table->count = wr_rng_range(rng, 0, 70);
        for (int cell = 0; cell < table->count * COLUMNS; cell++) {
            static const int32_t extremes[] = {INT32_MIN, -1, 1000, INT32_MAX};
            int pick = wr_rng_range(rng, 0, 40);
            table->rows[cell / COLUMNS].cells[cell % COLUMNS] =
                pick < WR_COUNT(extremes) ? extremes[pick] : wr_rng_range(rng, 0, pick);
        }
    }
}

DESK_TEST(the_views_can_draw_whatever_a_replay_holds) {
    static const char *const known[] = {
        "wick",     "rat",  "shot",   "enemy-shot", "warning",
        "lit-bomb", "coin", "needle", "mole-king",  "of-a-later-release"};
    static Names names;
    static ReplayFrame packed;
    static Frame frame;
    static uint8_t tiles[CELL_WIDTH * CELL_HEIGHT];
    for (names.count = 0; names.count < WR_COUNT(known); names.count++)
        snprintf(names.texts[names.count], NAME_SIZE, "%s", known[names.count]);
    Couch couch;
    sit_down(&couch, desk, &replays_scene, NULL);
    WrRng rng = wr_rng_stream(3, 0, 0);
    Setup setups[] = {maze_of("7", CELL_WIDTH / 2), run_of("7")};
    setups[0].maze.height = CELL_HEIGHT / 2;
    for (const Setup *setup = setups; setup < setups + WR_COUNT(setups); setup++) {
        Stage stage = stage_open(couch.app, setup, &couch.shell.preferences.view);
        for (frame.tick = 0; frame.tick < 60; frame.tick++) {
            scramble(&packed, &rng);
            for (int i = 0; i < WR_COUNT(tiles); i++)
                tiles[i] = (uint8_t)wr_rng_below(&rng, setup->kind == GAME_MAZE ? 256 : TILE_COUNT);
            packed.tables[TABLE_BOARD] = (Table){1, {{{CELL_WIDTH, CELL_HEIGHT}}}};
            packed.tiles = tiles;
            replay_frame_unpack(&packed, &names, setup->kind, &frame);
            assert_true(frame_is_in_bounds(&frame, setup->kind));
            stage_tick(&stage, couch.app, &frame);
            stage_draw(&stage, couch.app, 0.5F);
        }
        stage_close(&stage);
    }
    get_up(&couch);
}

TEST(times_from_an_hour_on_read_as_hours) {
    enum { SECOND = WR_TICKS_PER_SECOND, HOUR = 3600 * SECOND };
    assert_string_equal(ui_time(HOUR - 1, true).text, "59:59.98");
    assert_string_equal(ui_time(HOUR, true).text, "1:00:00");
    assert_string_equal(ui_time((376 * 60 + 46) * SECOND, false).text, "6:16:46");
}

int run_screen_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(a_changed_setting_takes_effect_and_is_saved),
        cmocka_unit_test(times_from_an_hour_on_read_as_hours),
        DESK_CASE(a_pad_rebinds_cancels_and_resets),
        DESK_CASE(controller_mappings_are_loaded_from_the_data_folder),
        DESK_CASE(a_listed_replay_pauses_speeds_up_and_seeks),
        DESK_CASE(the_views_can_draw_whatever_a_replay_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
