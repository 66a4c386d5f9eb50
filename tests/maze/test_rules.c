/* The maze game, through the same calls that the scenes make. */
#include "mazes.h"

#include "sim/maze/plan.h"
#include "sim/maze/score.h"

#include <warren-gen/shape.h>
#include <warren-gen/solve.h>
#include <warren/rng.h>

#include <string.h>

enum { PLAYER, ENTRANCE, EXIT, TICKS_A_STEP = 12 };

/* Each grid, woven or not, with loops or none. */
static WgMazeDesc shaped(int seed) {
    WgGridKind grid = seed % WG_GRID_COUNT;
    return (WgMazeDesc){seed % 3 ? WG_BACKTRACKER : WG_KRUSKAL,
                        grid == WG_POLAR ? 9 : 16,
                        .seed = seed,
                        .braid = seed % 5 * 10,
                        .grid = grid,
                        .weave =
                            grid == WG_SQUARE || (grid != WG_TRIANGLE && seed % 8 > 3) ? 70 : 0};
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
    bool in_view = desc.seed % 2 == 0 && desc.width <= 20 && desc.height <= 13;
    assert_in_range(value_of(game, VALUE_PAR), path->steps,
                    in_view ? path->steps : 4 * maze->cell_count);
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

TEST(every_grid_is_walked_by_its_shortest_way_in_small_strides) {
    for (int seed = 0; seed < seeds_to_try(32); seed++) {
        Setup setup = maze_setup(shaped(seed));
        setup.fog = seed % 3 == 0;
        Game *game = game_of(&setup);
        WrPoint bound = maze_board_bound(&setup);
        assert_true(game_frame(game)->width <= bound.x && game_frame(game)->height <= bound.y);
        game_step(game, solo((Command){.buttons = BUTTON_HINT}));
        assert_int_equal(count_tiles(game_frame(game), MAZE_HINTED), 12);
        while (game_outcome(game) == OUTCOME_PLAYING) {
            Sprite before = game_frame(game)->sprites[PLAYER];
            autoplay(game, 1);
            const Sprite *now = &game_frame(game)->sprites[PLAYER];
            assert_in_range(wr_vec_length((WrVec){now->x - before.x, now->y - before.y}), 7, 17);
            assert_true(tile_of(game_frame(game), sprite_tile(game_frame(game), PLAYER)) &
                        MAZE_SEEN);
        }
        WgMaze *maze = maze_plan(&setup, NULL);
        WgMazeStats stats;
        assert_true(wg_maze_stats(maze, &stats, NULL));
        assert_int_equal(value_of(game, VALUE_STEPS), stats.solution);
        wg_maze_free(maze);
        game_free(game);
    }
}

TEST(in_fog_par_allows_for_wrong_turns_but_an_old_game_keeps_its_own) {
    int scouted = 0, shortest = 0;
    for (int seed = 0; seed < 10; seed++) {
        Setup setup = maze_setup((WgMazeDesc){WG_WILSON, 16, .seed = seed});
        setup.fog = true;
        Game *game = game_of(&setup);
        setup.shortest_par = true;
        Game *old = game_of(&setup);
        autoplay(old, 5000);
        assert_int_equal(value_of(old, VALUE_PAR), value_of(old, VALUE_STEPS));
        scouted += value_of(game, VALUE_PAR);
        shortest += value_of(old, VALUE_PAR);
        game_free(game);
        game_free(old);
    }
    assert_in_range(scouted, shortest * 13 / 10, shortest * 4);
}

static void press(Game *game, Command command, int ticks) {
    game_step(game, solo(command));
    command.buttons = 0;
    for (int i = 1; i < ticks; i++) game_step(game, solo(command));
}

TEST(chalk_marks_a_cell_and_wipes_it) {
    Game *game = maze_game((WgMazeDesc){WG_PRIM, .grid = WG_HEX}, false);
    press(game, (Command){.buttons = BUTTON_CHALK}, 1);
    assert_true(tile_of(game_frame(game), sprite_tile(game_frame(game), PLAYER)) & MAZE_CHALK);
    press(game, (Command){.buttons = BUTTON_CHALK}, 1);
    assert_int_equal(count_tiles(game_frame(game), MAZE_CHALK), 0);
    game_free(game);
}

static int ways_at_player(Game *game, const WgMaze *maze) {
    const Sprite *player = &game_frame(game)->sprites[PLAYER];
    WrPoint cell =
        wg_maze_cell_at(maze, (WrVec){WR_FIX(player->x - FRAME_UNIT / 2, 2 * FRAME_UNIT),
                                      WR_FIX(player->y - FRAME_UNIT / 2, 2 * FRAME_UNIT)});
    int ways = 0;
    for (int open = wg_maze_sides(maze, cell.x, cell.y); open; open >>= 1) ways += open & 1;
    return ways;
}

TEST(a_run_follows_every_bend_and_stops_at_the_next_junction) {
    for (int seed = 0; seed < seeds_to_try(16); seed++) {
        Setup setup = maze_setup(shaped(seed));
        WgMaze *maze = maze_plan(&setup, NULL);
        Game *game = game_of(&setup);
        while (game_outcome(game) == OUTCOME_PLAYING) {
            Command held = game_autoplay(game).seats[0];
            int steps = value_of(game, VALUE_STEPS);
            press(game, (Command){held.move_x, held.move_y, .buttons = BUTTON_RUN}, 1);
            while (game_frame(game)->sprites[PLAYER].pose != POSE_IDLE)
                press(game, seed % 2 ? held : (Command){0}, 1);
            assert_true(value_of(game, VALUE_STEPS) > steps);
            assert_true(game_outcome(game) == OUTCOME_WON || ways_at_player(game, maze) > 2);
        }
        game_free(game);
        wg_maze_free(maze);
    }
}

/* Nobody presses two keys, or lets them go, in the very same tick. */
TEST(a_run_begun_with_two_keys_goes_where_both_point) {
    int tried = 0;
    for (int seed = 0; seed < 40; seed++) {
        Game *game = maze_game((WgMazeDesc){WG_PRIM, .seed = seed, .grid = WG_HEX}, false);
        Game *exact = game_of(game_setup(game));
        autoplay(game, 48);
        autoplay(exact, 48);
        Command way = game_autoplay(game).seats[0];
        Command both = {way.move_x < 0 ? -89 : 89, way.move_y < 0 ? -89 : 89,
                        .buttons = BUTTON_RUN};
        if (way.move_y != 0) {
            press(game,
                  (Command){seed % 2 ? both.move_x : 0, seed % 2 ? 0 : both.move_y,
                            .buttons = BUTTON_RUN},
                  3);
            press(game, both, 3);
            press(game, (Command){both.move_x}, 3);
            press(exact, both, 1);
            press(game, (Command){0}, 400);
            press(exact, (Command){0}, 400);
            assert_int_equal(game_frame(game)->sprites[PLAYER].x,
                             game_frame(exact)->sprites[PLAYER].x);
            assert_int_equal(game_frame(game)->sprites[PLAYER].y,
                             game_frame(exact)->sprites[PLAYER].y);
            tried++;
        }
        game_free(game);
        game_free(exact);
    }
    assert_true(tried > 10);
}

static void click(Game *game, WrPoint tile) {
    WrPoint from = sprite_tile(game_frame(game), PLAYER);
    press(game, (Command){.aim_x = tile.x - from.x, .aim_y = tile.y - from.y, .buttons = BUTTON_GO},
          600);
}

TEST(a_click_walks_back_along_the_footprints_but_does_not_solve_the_maze) {
    for (int seed = 0; seed < seeds_to_try(12); seed++) {
        Game *game = maze_game(shaped(seed), false);
        click(game, sprite_tile(game_frame(game), EXIT));
        assert_in_range(value_of(game, VALUE_STEPS), 0, 6);
        autoplay(game, 151);
        click(game, sprite_tile(game_frame(game), ENTRANCE));
        assert_int_equal(game_frame(game)->sprites[PLAYER].x,
                         game_frame(game)->sprites[ENTRANCE].x);
        assert_int_equal(game_frame(game)->sprites[PLAYER].y,
                         game_frame(game)->sprites[ENTRANCE].y);
        game_free(game);
    }
}

TEST(a_race_is_won_by_whoever_is_out_first) {
    for (int winner = 0; winner <= DEAD_HEAT; winner++) {
        Setup setup = maze_setup(shaped(winner));
        setup.players = 2;
        Game *game = game_of(&setup);
        Commands first = game_autoplay(game);
        if (winner != DEAD_HEAT) first.seats[!winner] = (Command){0};
        game_step(game, first);
        autoplay(game, 9000);
        assert_int_equal(game_outcome(game), OUTCOME_WON);
        assert_int_equal(value_of(game, VALUE_WINNER), winner);
        game_free(game);
    }
}

TEST(a_mask_too_large_to_keep_gives_the_same_maze) {
    enum { SIDE = 400 };
    static uint8_t tiles[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) tiles[i] = i % SIDE > 250 && i / SIDE < 170;
    for (WgGridKind grid = WG_SQUARE; grid <= WG_POLAR; grid += WG_POLAR) {
        WgMazeDesc desc = {WG_PRIM, 23, .seed = 3, .grid = grid};
        Setup setup = maze_setup(desc);
        desc.mask = &(WrGrid){SIDE, SIDE, tiles};
        assert_true(maze_set_mask(&setup, desc.mask, "bite", NULL));
        WgMaze *wanted = wg_maze_new(&desc, NULL), *kept = maze_plan(&setup, NULL);
        for (int i = 0; i < wanted->width * wanted->height; i++)
            assert_int_equal(wg_maze_sides(kept, i % wanted->width, i / wanted->width),
                             wg_maze_sides(wanted, i % wanted->width, i / wanted->width));
        wg_maze_free(wanted);
        wg_maze_free(kept);
    }
}

static Game *load(const WrStream *saved, size_t size) {
    WrStream reader = wr_stream_reader(saved->data, size);
    return game_load(&reader, NULL, NULL);
}

TEST(a_resumed_game_goes_on_exactly_as_the_first_does) {
    for (int seed = 0; seed < seeds_to_try(66); seed++) {
        WgMazeDesc desc =
            seed % 3 ? shaped(seed)
                     : (WgMazeDesc){seed / 3 % WG_ALGORITHM_COUNT, 30, 17, seed, .braid = 30};
        Game *game = maze_game(desc, seed % 2);
        uint64_t hash_at_start = game_hash(game);
        WrRng rng = wr_rng_stream(seed, 0, 0);
        autoplay(game, 100 + seed);
        stumble(game, &rng, 150);
        assert_int_not_equal(game_hash(game), hash_at_start);

        assert_resumes(game, &rng);
        game_free(game);
    }
}

static void damage_save(const Setup *setup) {
    Game *game = game_of(setup);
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
        autoplay(game, 50000);
        assert_int_equal(game_outcome(game), OUTCOME_WON);
        game_free(game);
    }
    assert_true(refused > 0);
    wr_stream_free(&saved);
}

TEST(a_damaged_save_is_refused_or_can_still_be_won) {
    Setup setup = maze_setup((WgMazeDesc){WG_WILSON, 6, 5, .seed = 2});
    setup.fog = true;
    damage_save(&setup);
    setup.maze.grid = WG_HEX;
    setup.maze.braid = 50;
    setup.level = (Level){1, .twists = {.keys = 1, .lamps = 1, .flasks = 1, .drops = 1}};
    damage_save(&setup);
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
        cmocka_unit_test(every_grid_is_walked_by_its_shortest_way_in_small_strides),
        cmocka_unit_test(in_fog_par_allows_for_wrong_turns_but_an_old_game_keeps_its_own),
        cmocka_unit_test(chalk_marks_a_cell_and_wipes_it),
        cmocka_unit_test(a_run_follows_every_bend_and_stops_at_the_next_junction),
        cmocka_unit_test(a_run_begun_with_two_keys_goes_where_both_point),
        cmocka_unit_test(a_click_walks_back_along_the_footprints_but_does_not_solve_the_maze),
        cmocka_unit_test(a_race_is_won_by_whoever_is_out_first),
        cmocka_unit_test(a_mask_too_large_to_keep_gives_the_same_maze),
        cmocka_unit_test(a_resumed_game_goes_on_exactly_as_the_first_does),
        cmocka_unit_test(a_damaged_save_is_refused_or_can_still_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
