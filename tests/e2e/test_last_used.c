/* What one launch remembers of the one before. */
#include "e2e/player.h"

#include "app/app.h"

static Setup *setup_of(Player *player, GameKind kind) {
    return &player->program.shell.choices.setups[kind];
}

static int window_width(Player *player) {
    player_wait(player, 2);
    return player->program.app->window.viewport.points.x;
}

static void set_scale(Player *player, int scale) {
    Preferences *preferences = &player->program.shell.preferences;
    preferences->settings.window_scale = scale;
    preferences_changed(preferences, player->program.app);
}

TEST(the_window_keeps_the_size_that_it_was_given_until_a_scale_is_chosen) {
    Player *player = player_launch("");
    int automatic = window_width(player);
    SDL_SetWindowSize(player->program.app->window.handle, 801, 502);
    assert_int_equal(window_width(player), 801);
    player_relaunch(player, "");
    assert_int_equal(window_width(player), 801);
    assert_int_equal(player->program.app->window.viewport.points.y, 502);

    set_scale(player, 1);
    assert_int_equal(window_width(player), 640);
    set_scale(player, 0);
    player_relaunch(player, "");
    assert_int_equal(window_width(player), automatic);
    player_quit(player);
}

TEST(choices_are_remembered_but_not_seeds_or_the_starting_floor) {
    Player *player = player_launch("--seed 7");
    setup_of(player, GAME_MAZE)->maze = (WgMazeDesc){WG_WILSON, 30, 20, .braid = 25};
    setup_of(player, GAME_MAZE)->fog = true;
    setup_of(player, GAME_DUNGEON)->style = WG_BRANCH;
    setup_of(player, GAME_DUNGEON)->depth = 3;
    player_relaunch(player, "--seed 8");
    const Setup *maze = setup_of(player, GAME_MAZE), *run = setup_of(player, GAME_DUNGEON);
    assert_int_equal(maze->maze.algorithm, WG_WILSON);
    assert_int_equal(maze->maze.height, 20);
    assert_int_equal(maze->maze.braid, 25);
    assert_true(maze->fog);
    assert_int_equal(maze->seed, 8);
    assert_int_equal(run->style, WG_BRANCH);
    assert_int_equal(run->depth, 1);
    player_quit(player);
}

TEST(options_neither_take_nor_replace_what_is_remembered) {
    Player *player = player_launch("");
    const WgMazeDesc *maze = &setup_of(player, GAME_MAZE)->maze;
    setup_of(player, GAME_MAZE)->maze.algorithm = WG_PRIM;
    player_relaunch(player, "--scene maze");
    assert_int_equal(maze->algorithm, WG_BINARY_TREE);
    player_relaunch(player, "--algo eller");
    assert_int_equal(maze->algorithm, WG_ELLER);
    player_relaunch(player, "");
    assert_int_equal(maze->algorithm, WG_PRIM);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_keeps_the_size_that_it_was_given_until_a_scale_is_chosen),
        cmocka_unit_test(choices_are_remembered_but_not_seeds_or_the_starting_floor),
        cmocka_unit_test(options_neither_take_nor_replace_what_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
