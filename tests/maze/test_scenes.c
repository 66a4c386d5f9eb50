/* The set-up screen, the minimap and watch mode, worked by keyboard, gamepad and mouse. */
#include "desk.h"

#include "sdl/virtual_pad.h"
#include "view/watch/compare.h"

#include <stdio.h>
#include <string.h>

enum { FADE_TICKS = 30 };

/* Keys, one letter each: the arrows are ^ v < >, Enter is ! and Escape is ~. */
static const char letters[] = "^v<>!~hrpt";
static const SDL_Scancode keys[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                    SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
                                    SDL_SCANCODE_H,     SDL_SCANCODE_R,      SDL_SCANCODE_P,
                                    SDL_SCANCODE_TAB};
static const SDL_GameControllerButton buttons[] = {
    SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_Y,         SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_START,     SDL_CONTROLLER_BUTTON_BACK};

/* Taps keys, or with a `pad` the buttons that do the same. */
static void tap(Desk *desk, VirtualPad *pad, const char *script) {
    for (; *script; script++) {
        ptrdiff_t index = strchr(letters, *script) - letters;
        for (int down = 1; down >= 0; down--) {
            SDL_Event event = {
                .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = keys[index]}};
            if (pad)
                virtual_pad_button(pad, buttons[index], down);
            else
                SDL_PushEvent(&event);
            desk_wait(desk, 1);
        }
    }
}

static void assert_scene(const Desk *desk, const char *name) {
    assert_string_equal(wr_scene_top(desk->app)->name, name);
}

static const Setup *setup_played(Desk *desk, const char *scene) {
    desk_wait(desk, FADE_TICKS);
    assert_scene(desk, scene);
    return game_setup(current_game(&desk->shell.current));
}

/* How much of the picture in watch mode is of one colour. */
static int watched(Desk *desk, uint32_t rgb) {
    desk_look(desk);
    return desk_count(desk, (WrRect){12, 42, 388, 245}, rgb);
}

TEST(one_confirm_plays_the_classic_board) {
    Desk *desk = desk_open(&maze_setup_scene, NULL);
    tap(desk, NULL, "!");
    const Setup *setup = setup_played(desk, "maze");
    assert_int_equal(setup->maze.algorithm, WG_BINARY_TREE);
    assert_int_equal(setup->maze.width, WG_CLASSIC_SIDE);
    assert_int_equal(setup->seed, 7);
    desk_close(desk);
}

static void choose_watch_and_play(Desk *desk, VirtualPad *pad) {
    tap(desk, pad, "vvvv>vvv>vv>>v<<v>^^^^^^^^^^!");
    assert_scene(desk, "watch");

    tap(desk, pad, "trhh"); /* the next algorithm, a new seed, and back to its start */
    assert_int_equal(watched(desk, POPPY), 0);
    tap(desk, pad, ">>>");
    int early = watched(desk, POPPY);
    assert_true(early > 0);
    tap(desk, pad, ">>><<<");
    assert_int_equal(watched(desk, POPPY), early);

    tap(desk, pad, "^^^^^^^^^^!");
    desk_wait(desk, 5);
    assert_true(watched(desk, WHITE) > 20 * early); /* the walls over the heat map */
    assert_true(watched(desk, CREAM) < 50);
    tap(desk, pad, "!"); /* on to solving it */
    desk_wait(desk, 5);
    assert_true(watched(desk, CREAM) > 500);

    uint64_t seed = desk->shell.choices.setups[GAME_MAZE].seed;
    tap(desk, pad, "p");
    const Setup *setup = setup_played(desk, "maze");
    assert_int_equal(setup->maze.algorithm, WG_BACKTRACKER);
    assert_int_equal(setup->maze.width, 20);
    assert_int_equal(setup->maze.braid, 25);
    assert_int_equal(setup->maze.ends, WG_ENDS_FARTHEST);
    assert_true(setup->fog);
    assert_int_equal(setup->seed, seed);
    assert_int_not_equal(seed, 7);
}

TEST(keys_choose_a_maze_watch_it_and_play_it) {
    Desk *desk = desk_open(&maze_setup_scene, NULL);
    choose_watch_and_play(desk, NULL);
    desk_close(desk);
}

TEST(a_pad_alone_does_the_same) {
    Desk *desk = desk_open(&maze_setup_scene, NULL);
    VirtualPad pad = {0};
    assert_true(virtual_pad_plug(&pad));
    desk_wait(desk, 2);
    choose_watch_and_play(desk, &pad);
    virtual_pad_unplug(&pad);
    desk_close(desk);
}

TEST(the_mouse_winds_a_trace_and_leaves_it) {
    Desk *desk = desk_open(&maze_setup_scene, NULL);
    desk_click(desk, 100, 68); /* Watch it made */
    assert_scene(desk, "watch");
    desk_click(desk, 242, 330); /* the middle of the progress bar */
    int halfway = watched(desk, FERN);
    desk_click(desk, 380, 330);
    assert_in_range(watched(desk, FERN), halfway * 17 / 10, halfway * 23 / 10);
    desk_click(desk, 430, 247); /* the next algorithm */
    desk_click(desk, 430, 278); /* Back */
    assert_scene(desk, "maze-setup");
    assert_int_equal(desk->shell.choices.setups[GAME_MAZE].maze.algorithm, WG_SIDEWINDER);
    desk_close(desk);
}

TEST(a_size_from_the_command_line_steps_to_its_neighbours_in_the_list) {
    Desk *desk = desk_open(&maze_setup_scene, NULL);
    WgMazeDesc *maze = &desk->shell.choices.setups[GAME_MAZE].maze;
    *maze = (WgMazeDesc){.width = 10, .height = 9};
    tap(desk, NULL, "vvvvvvv>");
    assert_int_equal(maze->width, 12);
    *maze = (WgMazeDesc){.width = 10, .height = 9};
    tap(desk, NULL, "<");
    assert_int_equal(maze->width, 8);
    tap(desk, NULL, "<<^^^^^^!~"); /* round to the largest, which watching must not cut for good */
    assert_int_equal(maze->width, MAZE_MAX_SIDE);
    desk_close(desk);
}

TEST(a_shape_is_chosen_and_played_with_an_algorithm_that_suits_it) {
    Desk *desk = desk_open(&maze_setup_scene, NULL);
    tap(desk, NULL, "vvvvv>v>>>vv>>^^^^^^^^!");
    const Setup *setup = setup_played(desk, "maze");
    assert_int_equal(setup->maze.grid, WG_HEX);
    assert_int_equal(setup->maze.algorithm, WG_BACKTRACKER);
    assert_string_equal(setup->mask.name, "heart");
    assert_int_equal(setup->maze.weave, 25);
    desk_close(desk);
}

TEST(solvers_are_chosen_and_compared) {
    Desk *desk = desk_open(&maze_setup_scene, NULL);
    tap(desk, NULL, "vvv!!");
    assert_scene(desk, "watch");
    tap(desk, NULL, "t");
    assert_scene(desk, "compare");
    tap(desk, NULL, "v>^!^^^^^^^^^^^^");
    desk_wait(desk, FADE_TICKS);
    desk_look(desk);
    for (int i = 0; i < MOST_TRACKS; i++)
        assert_true(desk_count(desk, compare_picture_area(MOST_TRACKS, i), CREAM) > 200);
    tap(desk, NULL, "~");
    assert_scene(desk, "maze-setup");
    desk_close(desk);
}

TEST(a_finished_maze_loses_its_sets_and_shows_its_texture) {
    Desk *desk = desk_open(&maze_setup_scene, NULL);
    desk->shell.choices.setups[GAME_MAZE].maze.algorithm = WG_ELLER;
    tap(desk, NULL, "v!");
    desk_wait(desk, FADE_TICKS);
    desk_click(desk, 300, 330);
    assert_true(watched(desk, BONE) > 50); /* the sets' numbers */
    desk_click(desk, 387, 330);
    assert_int_equal(watched(desk, BONE), 0);
    assert_true(watched(desk, RED) > 0 && watched(desk, NIGHT) > 0);
    desk_close(desk);
}

TEST(a_click_in_the_maze_walks_there) {
    Desk *desk = desk_open(&maze_setup_scene, NULL);
    tap(desk, NULL, "!");
    setup_played(desk, "maze");
    desk_click(desk, 250, 170);
    desk_wait(desk, 90);
    assert_int_equal(value_of(current_game(&desk->shell.current), VALUE_STEPS), 6);
    desk_close(desk);
}

TEST(the_floor_on_the_minimap_is_the_one_that_is_watched_and_played) {
    Desk *desk = desk_open(&floor_scene, NULL);
    tap(desk, NULL, "vvv>v>>^^!");
    assert_scene(desk, "watch");
    assert_int_equal(watched(desk, BRICK), 0);
    tap(desk, NULL, "^^^^^^^^^^^");
    assert_true(watched(desk, BRICK) > 0); /* the boss's room */
    tap(desk, NULL, "p");
    setup_played(desk, "dungeon");

    WgFloor *floor = wg_floor_new(&(WgFloorDesc){.style = WG_BRANCH, .seed = 7, .depth = 3}, NULL);
    const Chart *chart = &game_frame(current_game(&desk->shell.current))->chart;
    assert_int_equal(chart->room_count, floor->room_count);
    for (int i = 0; i < floor->room_count; i++) {
        assert_int_equal(chart->rooms[i].x, floor->rooms[i].x);
        assert_int_equal(chart->rooms[i].y, floor->rooms[i].y);
    }
    wg_floor_free(floor);
    desk_close(desk);
}

int run_scene_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_confirm_plays_the_classic_board),
        cmocka_unit_test(keys_choose_a_maze_watch_it_and_play_it),
        cmocka_unit_test(a_pad_alone_does_the_same),
        cmocka_unit_test(the_mouse_winds_a_trace_and_leaves_it),
        cmocka_unit_test(a_size_from_the_command_line_steps_to_its_neighbours_in_the_list),
        cmocka_unit_test(a_shape_is_chosen_and_played_with_an_algorithm_that_suits_it),
        cmocka_unit_test(solvers_are_chosen_and_compared),
        cmocka_unit_test(a_finished_maze_loses_its_sets_and_shows_its_texture),
        cmocka_unit_test(a_click_in_the_maze_walks_there),
        cmocka_unit_test(the_floor_on_the_minimap_is_the_one_that_is_watched_and_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
