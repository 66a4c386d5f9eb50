/* Walking: every way of pressing a turn takes it, and no input leads into a wall. */
#include "mazes.h"

#include "sim/maze/walker.h"

#include <warren/rng.h>

enum { WIDTH = 9, HEIGHT = 5, FULL = COMMAND_FULL, JUNCTION = 5 * TILE_STRIDES };

typedef struct {
    uint8_t tiles[WIDTH * HEIGHT];
    WrGrid grid;
    Walker walker;
} Yard;

static void open_yard(Yard *yard, int strides_from_junction) {
    static const char plan[] = "#########"
                               "#.......#"
                               "#####.###"
                               "#.......#"
                               "#########";
    for (int i = 0; i < WIDTH * HEIGHT; i++) yard->tiles[i] = plan[i] == '#' ? MAZE_WALL : 0;
    yard->grid = (WrGrid){WIDTH, HEIGHT, yard->tiles};
    yard->walker = (Walker){.at = {JUNCTION + strides_from_junction, TILE_STRIDES},
                            .facing = FACING_RIGHT,
                            .push = {1, 0}};
}

static void hold(Yard *yard, int x, int y, int ticks) {
    for (int i = 0; i < ticks; i++)
        walker_step(&yard->walker, &yard->grid, (Command){.move_x = x, .move_y = y});
}

static void assert_on_tile(const Yard *yard, int x, int y) {
    assert_int_equal(walker_tile(&yard->walker).x, x);
    assert_int_equal(walker_tile(&yard->walker).y, y);
}

TEST(a_held_diagonal_takes_the_next_opening_without_losing_a_tick) {
    Yard yard;
    open_yard(&yard, -2 * CELL_STRIDES);
    hold(&yard, FULL, FULL, 4 * CELL_STRIDES);
    assert_on_tile(&yard, 7, 3);
    assert_true(walker_in_cell(&yard.walker));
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
    assert_int_equal(yard.walker.at.x, JUNCTION - CELL_STRIDES - 3);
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

/* Whether the cell that the walker stands in is open toward what the keys say. */
static bool has_way(const Walker *walker, const WrGrid *grid, WrPoint push) {
    WrPoint tile = walker_tile(walker);
    return (push.x != 0 && !wr_grid_blocked(grid, MAZE_WALL, tile.x + push.x, tile.y)) ||
           (push.y != 0 && !wr_grid_blocked(grid, MAZE_WALL, tile.x, tile.y + push.y));
}

static void wander(const WrGrid *grid, WrRng *rng) {
    Walker walker = walker_at((WrPoint){1, 1});
    WrPoint push = {0, 0};
    for (int tick = 0; tick < 3000; tick++) {
        if (wr_rng_chance(rng, 12)) push.x = wr_rng_range(rng, -1, 1);
        if (wr_rng_chance(rng, 12)) push.y = wr_rng_range(rng, -1, 1);
        Walker before = walker;
        walker_step(&walker, grid, (Command){.move_x = push.x * FULL, .move_y = push.y * FULL});

        int strides = abs(walker.at.x - before.at.x) + abs(walker.at.y - before.at.y);
        assert_in_range(strides, has_way(&before, grid, push), 1);
        WrBody body = {.at = {WR_FIX(2 * walker.at.x + TILE_STRIDES, 2 * TILE_STRIDES),
                              WR_FIX(2 * walker.at.y + TILE_STRIDES, 2 * TILE_STRIDES)},
                       .half = WR_FIX(49, 100),
                       .mask = MAZE_WALL};
        assert_true(wr_grid_fits(grid, &body));
    }
}

TEST(random_keys_never_snag_and_never_touch_a_wall) {
    for (int seed = 0; seed < seeds_to_try(88); seed++) {
        WgMazeDesc desc = {seed % WG_ALGORITHM_COUNT, 7, 6, .seed = seed, .braid = seed % 3 * 50};
        WgMaze *maze = wg_maze_new(&desc, NULL);
        uint8_t tiles[15 * 13];
        WrGrid grid = {15, 13, tiles};
        wg_maze_fill(maze, &grid, MAZE_WALL, 0);
        wg_maze_free(maze);
        WrRng rng = wr_rng_stream(seed, 0, 0);
        wander(&grid, &rng);
    }
}

static bool loads(WrPoint at) {
    Yard yard;
    open_yard(&yard, 0);
    WrStream writer = wr_stream_writer(16);
    yard.walker.at = at;
    walker_stream(&yard.walker, &yard.grid, &writer);
    WrStream reader = wr_stream_reader(writer.data, writer.size);
    walker_stream(&yard.walker, &yard.grid, &reader);
    wr_stream_free(&writer);
    return !reader.failed;
}

TEST(a_walker_off_the_rails_is_not_loaded) {
    assert_true(loads((WrPoint){JUNCTION, TILE_STRIDES + 5}));
    assert_false(loads((WrPoint){TILE_STRIDES, TILE_STRIDES + 5}));
    assert_false(loads((WrPoint){JUNCTION + 1, TILE_STRIDES + 1}));
    assert_false(loads((WrPoint){WIDTH * TILE_STRIDES, TILE_STRIDES}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_diagonal_takes_the_next_opening_without_losing_a_tick),
        cmocka_unit_test(a_turn_alone_is_eased_in_from_a_tile_and_a_half_away),
        cmocka_unit_test(a_turn_far_from_any_opening_does_nothing),
        cmocka_unit_test(a_runner_goes_back_for_a_turn_that_was_just_missed),
        cmocka_unit_test(a_stick_held_roughly_straight_passes_openings),
        cmocka_unit_test(random_keys_never_snag_and_never_touch_a_wall),
        cmocka_unit_test(a_walker_off_the_rails_is_not_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
