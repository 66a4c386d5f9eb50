/* Walking: every way of pressing a turn takes it, and no input leads into a wall. */
#include "mazes.h"

#include "sim/maze/walker.h"

#include <warren/rng.h>

enum { FULL = COMMAND_FULL, JUNCTION = 2 };

/*  0 1 2 3
 *      |
 *  4 5 6 7  */
typedef struct {
    Paths paths;
    Walker walker;
} Yard;

static bool is_yard(const WgMaze *maze) {
    enum { ACROSS = 1 << WG_LEFT | 1 << WG_RIGHT };
    return wg_maze_sides(maze, 1, 0) == ACROSS && wg_maze_sides(maze, 1, 1) == ACROSS &&
           wg_maze_sides(maze, 2, 0) == (ACROSS | 1 << WG_DOWN) &&
           wg_maze_sides(maze, 2, 1) == (ACROSS | 1 << WG_UP);
}

static Paths yard_paths;

static void open_yard(Yard *yard, int strides_from_junction) {
    for (uint64_t seed = 0; !yard_paths.plan; seed++) {
        WgMaze *maze = wg_maze_new(&(WgMazeDesc){WG_WILSON, 4, 2, seed}, NULL);
        if (is_yard(maze))
            assert_true(paths_open(&yard_paths, maze));
        else
            wg_maze_free(maze);
    }
    int along = JUNCTION * CELL_STRIDES + strides_from_junction, cell = along / CELL_STRIDES;
    yard->paths = yard_paths;
    yard->walker = (Walker){
        .cell = cell, .strides = along % CELL_STRIDES, .facing = FACING_RIGHT, .push = {1, 0}};
    if (yard->walker.strides > 0) yard->walker.link = paths_link(&yard_paths, cell, cell + 1);
}

static void hold(Yard *yard, int x, int y, int ticks) {
    for (int i = 0; i < ticks; i++)
        walker_step(&yard->walker, &yard->paths, (Command){.move_x = x, .move_y = y}, 0);
}

static void assert_on_tile(const Yard *yard, int x, int y) {
    assert_int_equal(walker_tile(&yard->walker, &yard->paths).x, x);
    assert_int_equal(walker_tile(&yard->walker, &yard->paths).y, y);
}

TEST(a_held_diagonal_takes_the_next_opening_without_losing_a_tick) {
    Yard yard;
    open_yard(&yard, -2 * CELL_STRIDES);
    hold(&yard, FULL, FULL, 4 * CELL_STRIDES);
    assert_on_tile(&yard, 7, 3);
    assert_null(yard.walker.link);
}

TEST(a_turn_alone_is_eased_in_from_a_tile_and_a_half_away) {
    for (int offset = -9; offset <= 9; offset++) {
        Yard yard;
        open_yard(&yard, offset);
        hold(&yard, 0, FULL, abs(offset) + CELL_STRIDES);
        assert_on_tile(&yard, 5, 3);
    }
}

TEST(a_turn_far_from_any_opening_does_nothing) {
    Yard yard;
    open_yard(&yard, -CELL_STRIDES - 3);
    hold(&yard, 0, FULL, 30);
    assert_int_equal(yard.walker.strides, CELL_STRIDES - 3);
    assert_false(yard.walker.moving);
    assert_int_equal(yard.walker.facing, FACING_DOWN);
}

TEST(a_runner_goes_back_for_a_turn_that_was_just_missed) {
    for (int past = 1; past <= 5; past++) {
        Yard yard;
        open_yard(&yard, past);
        hold(&yard, FULL, FULL, 40);
        assert_on_tile(&yard, 7, past <= 4 ? 3 : 1);
    }
}

TEST(a_stick_held_roughly_straight_passes_openings) {
    Yard yard;
    open_yard(&yard, -CELL_STRIDES);
    hold(&yard, 115, 50, 40);
    assert_on_tile(&yard, 7, 1);
}

static void wander(const Paths *paths, const WrGrid *grid, WrRng *rng) {
    Walker walker = {0};
    WrPoint push = {0, 0};
    for (int tick = 0; tick < 3000; tick++) {
        if (wr_rng_chance(rng, 12)) push.x = wr_rng_range(rng, -1, 1);
        if (wr_rng_chance(rng, 12)) push.y = wr_rng_range(rng, -1, 1);
        WrPoint tile = walker_tile(&walker, paths), before = walker_place(&walker, paths);
        bool has_way =
            (push.x != 0 && !wr_grid_blocked(grid, MAZE_WALL, tile.x + push.x, tile.y)) ||
            (push.y != 0 && !wr_grid_blocked(grid, MAZE_WALL, tile.x, tile.y + push.y));
        walker_step(&walker, paths, (Command){.move_x = push.x * FULL, .move_y = push.y * FULL}, 0);

        WrPoint at = walker_place(&walker, paths);
        assert_in_range(abs(at.x - before.x) + abs(at.y - before.y), has_way,
                        FRAME_UNIT / TILE_STRIDES + 1);
        WrBody body = {
            {WR_FIX(at.x, FRAME_UNIT), WR_FIX(at.y, FRAME_UNIT)}, WR_FIX(49, 100), MAZE_WALL};
        assert_true(wr_grid_fits(grid, &body));
    }
}

TEST(random_keys_never_snag_and_never_touch_a_wall) {
    for (int seed = 0; seed < seeds_to_try(88); seed++) {
        WgMazeDesc desc = {seed % WG_ALGORITHM_COUNT, 7, 6, .seed = seed, .braid = seed % 3 * 50};
        Paths paths;
        assert_true(paths_open(&paths, wg_maze_new(&desc, NULL)));
        uint8_t tiles[15 * 13];
        WrGrid grid = {15, 13, tiles};
        wg_maze_fill(paths.plan, &grid, MAZE_WALL, 0);
        WrRng rng = wr_rng_stream(seed, 0, 0);
        wander(&paths, &grid, &rng);
        paths_close(&paths);
    }
}

/* Whether one of the eight ways that keys can point, held all along it, leads through a passage. */
static bool keys_take(const Paths *paths, int cell, const Link *link, Facing facing) {
    for (int keys = 0; keys < 9; keys++) {
        Walker walker = {.cell = cell, .facing = facing};
        Command held = {(keys % 3 - 1) * 89, (keys / 3 - 1) * 89};
        for (int i = 0; i < link->strides; i++) walker_step(&walker, paths, held, 0);
        if (walker.cell == link->to && !walker.link) return true;
    }
    return false;
}

TEST(on_every_grid_keys_can_take_each_passage) {
    for (int seed = 0; seed < seeds_to_try(16); seed++) {
        WgGridKind grid = seed % WG_GRID_COUNT;
        WgMazeDesc desc = {WG_PRIM,      30,           .seed = seed,
                           .braid = 100, .grid = grid, .weave = grid == WG_TRIANGLE ? 0 : 50};
        Paths paths;
        assert_true(paths_open(&paths, wg_maze_new(&desc, NULL)));
        for (int cell = 0; cell < paths.count; cell++) {
            EACH_LINK(link, &paths, cell)
            assert_true(keys_take(&paths, cell, link, cell % FACING_COUNT));
        }
        paths_close(&paths);
    }
}

/* As version 1 holds a place: in strides from the centre of the first tile. */
static bool loads(int x, int y) {
    Yard yard;
    open_yard(&yard, 0);
    WrStream writer = wr_stream_writer(16);
    for (int i = 0; i < 7; i++) wr_stream_value(&writer, i == 0 ? x : i == 1 ? y : 0, 0, 99);
    WrStream reader = wr_stream_reader(writer.data, writer.size);
    reader.version = 1;
    walker_stream(&yard.walker, &yard.paths, &reader);
    wr_stream_free(&writer);
    return !reader.failed;
}

TEST(a_walker_off_the_rails_is_not_loaded) {
    assert_true(loads(5 * TILE_STRIDES, TILE_STRIDES + 5));
    assert_false(loads(TILE_STRIDES, TILE_STRIDES + 5));
    assert_false(loads(5 * TILE_STRIDES + 1, TILE_STRIDES + 1));
    assert_false(loads(9 * TILE_STRIDES, TILE_STRIDES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_diagonal_takes_the_next_opening_without_losing_a_tick),
        cmocka_unit_test(a_turn_alone_is_eased_in_from_a_tile_and_a_half_away),
        cmocka_unit_test(a_turn_far_from_any_opening_does_nothing),
        cmocka_unit_test(a_runner_goes_back_for_a_turn_that_was_just_missed),
        cmocka_unit_test(a_stick_held_roughly_straight_passes_openings),
        cmocka_unit_test(random_keys_never_snag_and_never_touch_a_wall),
        cmocka_unit_test(on_every_grid_keys_can_take_each_passage),
        cmocka_unit_test(a_walker_off_the_rails_is_not_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
