/* The maze game, through the same calls that the scenes make. */
#include "mazes.h"

#include <warren-gen/solve.h>
#include <warren/rng.h>

#include <string.h>

enum { PLAYER, ENTRANCE, EXIT, TICKS_A_STEP = 12 };

static int value_of(Game *game, Value value) {
    return game_frame(game)->values[value];
}

static int count_tiles(const Frame *frame, uint8_t flag) {
    int count = 0;
    for (int i = 0; i < frame->width * frame->height; i++) count += (frame->tiles[i] & flag) != 0;
    return count;
}

static void autoplay(Game *game, int ticks) {
    for (int i = 0; i < ticks && game_outcome(game) == OUTCOME_PLAYING; i++)
        game_step(game, game_autoplay(game));
}

static void stumble(Game *game, WrRng *rng, int ticks) {
    Command command = {0};
    for (int i = 0; i < ticks; i++) {
        if (wr_rng_chance(rng, 10)) command.move_x = (int8_t)wr_rng_range(rng, -128, 127);
        if (wr_rng_chance(rng, 10)) command.move_y = (int8_t)wr_rng_range(rng, -128, 127);
        command.buttons = wr_rng_chance(rng, 1) ? BUTTON_HINT : 0;
        game_step(game, solo(command));
    }
}

TEST(right_and_down_cross_the_classic_board_in_22_steps) {
    for (int seed = 0; seed < seeds_to_try(40); seed++) {
        Game *game = maze_game((WgMazeDesc){.seed = seed}, false);
        const Frame *frame = game_frame(game);
        assert_int_equal(frame->width, 25);
        assert_int_equal(frame->sprites[PLAYER].x, FRAME_UNIT * 3 / 2);
        for (int i = 0; i < 22 * TICKS_A_STEP; i++) {
            assert_int_equal(game_outcome(game), OUTCOME_PLAYING);
            game_step(game, solo((Command){.move_x = COMMAND_FULL, .move_y = COMMAND_FULL}));
        }
        frame = game_frame(game);
        assert_int_equal(game_outcome(game), OUTCOME_WON);
        assert_int_equal(frame->events[frame->event_count - 1].kind, EVENT_WON);
        assert_int_equal(frame->sprites[PLAYER].y, FRAME_UNIT * 47 / 2);
        assert_int_equal(frame->values[VALUE_STEPS], 22);
        assert_int_equal(frame->values[VALUE_PAR], 22);
        assert_int_equal(count_tiles(frame, MAZE_TRODDEN), 45);
        assert_int_equal(game_tally(game).counts[STAT_MAZES], 1);
        game_free(game);
    }
}

static void check_autoplayer(WgMazeDesc desc) {
    WgMaze *maze = wg_maze_new(&desc, NULL);
    WgPath *path = wg_maze_solve(maze, WG_BREADTH_FIRST, NULL);
    Game *game = maze_game(desc, desc.seed % 2);
    autoplay(game, wr_max(path->steps * TICKS_A_STEP, 1));

    assert_int_equal(game_outcome(game), OUTCOME_WON);
    assert_int_equal(value_of(game, VALUE_PAR), path->steps);
    assert_int_equal(value_of(game, VALUE_STEPS), path->steps);
    assert_true(game_ticks(game) < value_of(game, VALUE_PAR_TICKS));
    assert_int_equal(sprite_tile(game_frame(game), PLAYER).x, wg_cell_tile(maze->exit).x);
    assert_int_equal(sprite_tile(game_frame(game), PLAYER).y, wg_cell_tile(maze->exit).y);
    game_free(game);
    wg_path_free(path);
    wg_maze_free(maze);
}

TEST(the_autoplayer_makes_par_on_every_algorithm_and_shape) {
    static const WrPoint shapes[] = {{1, 1}, {1, 2}, {9, 1}, {1, 17}, {2, 2}, {3, 11}, {23, 7}};
    for (WgAlgorithm algorithm = 0; algorithm < WG_ALGORITHM_COUNT; algorithm++) {
        for (int i = 0; i < WR_COUNT(shapes) * seeds_to_try(4); i++) {
            WrPoint shape = shapes[i % WR_COUNT(shapes)];
            check_autoplayer((WgMazeDesc){algorithm, shape.x, shape.y, i, .braid = i % 3 * 40});
        }
    }
}

TEST(the_autoplayer_takes_over_from_anywhere) {
    for (int seed = 0; seed < seeds_to_try(100); seed++) {
        Game *game = maze_game((WgMazeDesc){WG_KRUSKAL, 9, 9, seed, .braid = 50}, true);
        WrRng rng = wr_rng_stream(seed, 0, 0);
        stumble(game, &rng, 200 + seed);
        autoplay(game, 81 * TICKS_A_STEP);
        assert_int_equal(game_outcome(game), OUTCOME_WON);
        game_free(game);
    }
}

TEST(the_largest_maze_plays_and_a_larger_one_is_refused) {
    check_autoplayer((WgMazeDesc){WG_SIDEWINDER, MAZE_MAX_SIDE, MAZE_MAX_SIDE, .seed = 1});
    Setup setup = maze_setup((WgMazeDesc){.width = 3, .height = MAZE_MAX_SIDE + 1});
    WrError error;
    assert_null(game_new(&setup, NULL, &error));
    assert_contains(error.message, "500");
}

TEST(the_lantern_lights_what_is_in_view_and_remembers_it) {
    enum { SIDE = 31 };
    Game *game = maze_game((WgMazeDesc){WG_PRIM, SIDE / 2, SIDE / 2, .seed = 3}, true);
    uint8_t ever[SIDE * SIDE] = {0};
    for (; game_outcome(game) == OUTCOME_PLAYING; autoplay(game, 1)) {
        const Frame *frame = game_frame(game);
        uint8_t tiles[SIDE * SIDE], now[SIDE * SIDE] = {0};
        memcpy(tiles, frame->tiles, sizeof tiles);
        wr_grid_see(&(WrGrid){SIDE, SIDE, tiles}, MAZE_WALL, sprite_tile(frame, PLAYER),
                    frame->values[VALUE_LIGHT] / FRAME_UNIT, now, MAZE_LIT | MAZE_SEEN);
        for (int i = 0; i < SIDE * SIDE; i++) {
            ever[i] |= now[i] & MAZE_SEEN;
            assert_int_equal(tiles[i] & (MAZE_LIT | MAZE_SEEN), now[i] | ever[i]);
        }
    }
    assert_in_range(count_tiles(game_frame(game), MAZE_SEEN), 100, SIDE * SIDE - 100);
    game_free(game);
}

TEST(without_fog_a_screenful_is_seen) {
    Game *game = maze_game((WgMazeDesc){.seed = 1}, false);
    assert_int_equal(value_of(game, VALUE_LIGHT), 0);
    assert_int_equal(count_tiles(game_frame(game), MAZE_SEEN), 25 * 25);
    game_free(game);

    game = maze_game((WgMazeDesc){.width = 100, .seed = 1}, false);
    assert_in_range(count_tiles(game_frame(game), MAZE_SEEN), 1000, 1500);
    game_free(game);
}

TEST(a_hint_shows_the_way_ahead_for_a_while_and_is_counted) {
    static const Command ask = {.buttons = BUTTON_HINT};
    Game *game = maze_game((WgMazeDesc){WG_BACKTRACKER, .seed = 5}, true);
    game_step(game, solo(ask));
    assert_int_equal(game_frame(game)->events[0].kind, EVENT_HINT);
    assert_int_equal(count_tiles(game_frame(game), MAZE_HINTED), 24);
    game_step(game, solo(ask));
    assert_int_equal(value_of(game, VALUE_HINTS), 1);

    autoplay(game, TICKS_A_STEP / 2);
    for (int tile = 0; tile < 24; tile++, autoplay(game, TICKS_A_STEP / 2)) {
        const Frame *frame = game_frame(game);
        assert_true(tile_of(frame, sprite_tile(frame, PLAYER)) & MAZE_HINTED);
    }
    game_step(game, solo(ask));
    assert_int_equal(value_of(game, VALUE_HINTS), 2);
    assert_int_equal(count_tiles(game_frame(game), MAZE_HINTED), 24);
    for (int i = 0; i < 240; i++) game_step(game, (Commands){0});
    assert_int_equal(count_tiles(game_frame(game), MAZE_HINTED), 0);
    game_free(game);
}

static Game *load(const WrStream *saved, size_t size) {
    WrStream reader = wr_stream_reader(saved->data, size);
    return game_load(&reader, NULL, NULL);
}

static void assert_same_games(Game *a, Game *b) {
    assert_int_equal(game_hash(a), game_hash(b));
    const Frame *first = game_frame(a), *second = game_frame(b);
    assert_memory_equal(first->tiles, second->tiles, (size_t)(first->width * first->height));
    assert_memory_equal(first->values, second->values, sizeof first->values);
    assert_int_equal(first->sprites[PLAYER].x, second->sprites[PLAYER].x);
    assert_int_equal(first->sprites[PLAYER].y, second->sprites[PLAYER].y);
}

TEST(a_resumed_game_goes_on_exactly_as_the_first_does) {
    for (int seed = 0; seed < seeds_to_try(66); seed++) {
        WgMazeDesc desc = {seed % WG_ALGORITHM_COUNT, 30, 17, seed, .braid = 30};
        Game *game = maze_game(desc, seed % 2);
        uint64_t hash_at_start = game_hash(game);
        WrRng rng = wr_rng_stream(seed, 0, 0);
        autoplay(game, 100 + seed);
        stumble(game, &rng, 150);
        assert_int_not_equal(game_hash(game), hash_at_start);

        WrStream saved = wr_stream_writer(64);
        game_save(game, &saved);
        Game *resumed = load(&saved, saved.size);
        assert_non_null(resumed);
        assert_same_games(game, resumed);

        WrRng same_rng = rng;
        stumble(game, &rng, 300);
        stumble(resumed, &same_rng, 300);
        assert_same_games(game, resumed);
        wr_stream_free(&saved);
        game_free(game);
        game_free(resumed);
    }
}

TEST(a_damaged_save_is_refused_or_can_still_be_won) {
    Game *game = maze_game((WgMazeDesc){WG_WILSON, 6, 5, .seed = 2}, true);
    autoplay(game, 53);
    game_step(game, solo((Command){.buttons = BUTTON_HINT}));
    WrStream saved = wr_stream_writer(64);
    game_save(game, &saved);
    game_free(game);

    int refused = 0;
    for (size_t bit = 0; bit < 8 * saved.size; bit++) {
        if (bit % 8 == 0) assert_null(load(&saved, bit / 8));
        saved.data[bit / 8] ^= 1U << bit % 8;
        game = load(&saved, saved.size);
        saved.data[bit / 8] ^= 1U << bit % 8;
        refused += game == NULL;
        if (!game) continue;
        autoplay(game, 5000);
        assert_int_equal(game_outcome(game), OUTCOME_WON);
        game_free(game);
    }
    assert_true(refused > 0);
    wr_stream_free(&saved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_and_down_cross_the_classic_board_in_22_steps),
        cmocka_unit_test(the_autoplayer_makes_par_on_every_algorithm_and_shape),
        cmocka_unit_test(the_autoplayer_takes_over_from_anywhere),
        cmocka_unit_test(the_largest_maze_plays_and_a_larger_one_is_refused),
        cmocka_unit_test(the_lantern_lights_what_is_in_view_and_remembers_it),
        cmocka_unit_test(without_fog_a_screenful_is_seen),
        cmocka_unit_test(a_hint_shows_the_way_ahead_for_a_while_and_is_counted),
        cmocka_unit_test(a_resumed_game_goes_on_exactly_as_the_first_does),
        cmocka_unit_test(a_damaged_save_is_refused_or_can_still_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
