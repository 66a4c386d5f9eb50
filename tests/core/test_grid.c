/* Collision, paths and field of view, on drawn and on random grids. */
#include "unit.h"

#include <warren/grid.h>
#include <warren/rng.h>

#include <stdlib.h>
#include <string.h>

enum { WALL = 1, WATER = 2, SIDE = 17, TILES = SIDE * SIDE };

static WrGrid drawn(uint8_t *tiles, int width, const char *picture) {
    int count = (int)strlen(picture);
    for (int i = 0; i < count; i++)
        tiles[i] = picture[i] == '#' ? WALL : picture[i] == '~' ? WATER : 0;
    return (WrGrid){width, count / width, tiles};
}

static WrGrid scattered(uint8_t *tiles, WrRng *rng) {
    for (int i = 0; i < TILES; i++) tiles[i] = wr_rng_chance(rng, 25) ? WALL : 0;
    return (WrGrid){SIDE, SIDE, tiles};
}

static WrPoint open_tile(const WrGrid *grid, WrRng *rng) {
    for (;;) {
        int index = wr_rng_range(rng, 0, TILES - 1);
        if (!grid->tiles[index]) return (WrPoint){index % SIDE, index / SIDE};
    }
}

static WrBody body_at(int x_tenths, int y_tenths) {
    return (WrBody){
        {WR_FIX(x_tenths, 10), WR_FIX(y_tenths, 10)}, WR_FIX(3, 8), WALL, WR_FIX(3, 10)};
}

TEST(a_body_slides_along_a_wall_and_crosses_what_its_mask_allows) {
    uint8_t tiles[8];
    WrGrid grid = drawn(tiles, 4, "####.~~.");
    WrBody body = body_at(5, 15);
    assert_int_equal(wr_grid_move(&grid, &body, (WrVec){WR_FIX(2, 1), -WR_FIX(2, 1)}), WR_HIT_Y);
    assert_int_equal(body.at.x, WR_FIX(25, 10));
    assert_int_equal(body.at.y, WR_FIX_ONE + body.half);
}

TEST(no_speed_passes_through_a_wall) {
    uint8_t tiles[5];
    WrGrid grid = drawn(tiles, 5, "..#..");
    WrBody body = body_at(5, 5);
    assert_int_equal(wr_grid_move(&grid, &body, (WrVec){WR_FIX(900, 1), 0}), WR_HIT_X);
    assert_int_equal(body.at.x, WR_FIX(2, 1) - body.half);
}

TEST(a_body_rounds_a_corner_only_within_its_slide) {
    uint8_t tiles[9];
    WrGrid grid = drawn(tiles, 3, ".##....##");
    static const struct {
        int y_tenths;
        bool passes;
    } cases[] = {{11, true}, {19, true}, {10, false}, {20, false}};
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrBody body = body_at(5, cases[i].y_tenths);
        for (int tick = 0; tick < 30; tick++) wr_grid_move(&grid, &body, (WrVec){WR_FIX(1, 10), 0});
        assert_int_equal(body.at.x > WR_FIX(2, 1), cases[i].passes);
    }
}

TEST(a_body_never_ends_up_in_a_wall) {
    WrRng rng = wr_rng_stream(1, 0, 0);
    for (int round = 0; round < 200; round++) {
        uint8_t tiles[TILES];
        WrGrid grid = scattered(tiles, &rng);
        WrBody body = body_at(0, 0);
        body.at = wr_tile_center(open_tile(&grid, &rng));
        body.half = wr_rng_range(&rng, 1, WR_FIX(1, 2));
        for (int move = 0; move < 300; move++) {
            WrFix speed = wr_rng_range(&rng, 0, WR_FIX_ONE << move % 3 >> 1);
            wr_grid_move(&grid, &body,
                         wr_vec_turn((WrVec){speed, 0}, wr_rng_range(&rng, 0, 23) * 15));
            assert_true(wr_grid_fits(&grid, &body));
        }
    }
}

TEST(a_line_is_stopped_by_the_tiles_that_it_crosses) {
    uint8_t tiles[15];
    WrGrid grid = drawn(tiles, 5, ".......#.......");
    WrVec from = wr_tile_center((WrPoint){0, 0});
    assert_true(wr_grid_line_clear(&grid, WALL, from, wr_tile_center((WrPoint){4, 0})));
    assert_true(wr_grid_line_clear(&grid, WALL, from, wr_tile_center((WrPoint){1, 2})));
    assert_false(wr_grid_line_clear(&grid, WALL, from, wr_tile_center((WrPoint){4, 2})));
    assert_false(wr_grid_line_clear(&grid, WALL, from, (WrVec){-5, 0}));
}

/* Distances the slow way: relax every tile until nothing changes. */
static void relax(const WrGrid *grid, WrPoint from, int32_t *steps) {
    for (int i = 0; i < TILES; i++) steps[i] = WR_NO_PATH;
    steps[from.y * SIDE + from.x] = 0;
    for (int distance = 0; distance < TILES / 2; distance++)
        for (int i = 0; i < TILES; i++) {
            int x = i % SIDE, y = i / SIDE;
            if (steps[i] == WR_NO_PATH && !grid->tiles[i] &&
                ((x > 0 && steps[i - 1] == distance) || (y > 0 && steps[i - SIDE] == distance) ||
                 (x < SIDE - 1 && steps[i + 1] == distance) ||
                 (y < SIDE - 1 && steps[i + SIDE] == distance)))
                steps[i] = distance + 1;
        }
}

static void expect_walk(const WrGrid *grid, WrPoint at, const WrPoint *path, int steps,
                        WrPoint to) {
    for (int i = 0; i < steps; i++) {
        assert_int_equal(abs(path[i].x - at.x) + abs(path[i].y - at.y), 1);
        at = path[i];
        assert_false(wr_grid_blocked(grid, WALL, at.x, at.y));
    }
    assert_true(at.x == to.x && at.y == to.y);
}

TEST(paths_and_distances_are_shortest) {
    WrRng rng = wr_rng_stream(2, 0, 0);
    WrPathfinder *finder = wr_pathfinder_new(SIDE, SIDE);
    for (int round = 0; round < 60; round++) {
        uint8_t tiles[TILES];
        int32_t expected[TILES], steps[TILES];
        WrGrid grid = scattered(tiles, &rng);
        WrPoint from = open_tile(&grid, &rng), path[TILES];
        relax(&grid, from, expected);
        wr_grid_distances(&grid, WALL, from, finder, steps);
        assert_memory_equal(steps, expected, sizeof steps);

        for (int i = 0; i < TILES; i++) {
            WrPoint to = {i % SIDE, i / SIDE};
            int length = wr_grid_path(&grid, WALL, from, to, finder, path, TILES);
            assert_int_equal(length, expected[i]);
            if (length != WR_NO_PATH) expect_walk(&grid, from, path, length, to);
        }
    }
    wr_pathfinder_free(finder);
}

TEST(sight_is_symmetric) {
    WrRng rng = wr_rng_stream(3, 0, 0);
    static uint8_t seen[TILES][TILES];
    for (int round = 0; round < 20; round++) {
        uint8_t tiles[TILES];
        WrGrid grid = scattered(tiles, &rng);
        memset(seen, 0, sizeof seen);
        for (int i = 0; i < TILES; i++)
            wr_grid_see(&grid, WALL, (WrPoint){i % SIDE, i / SIDE}, 4 + round, seen[i], 1);
        for (int a = 0; a < TILES; a++)
            for (int b = 0; b < a; b++)
                if (!tiles[a] && !tiles[b]) assert_int_equal(seen[a][b], seen[b][a]);
    }
}

TEST(sight_shows_a_whole_room_and_nothing_behind_it) {
    uint8_t tiles[35], seen[35] = {0};
    WrGrid grid = drawn(tiles, 7,
                        "#####.."
                        "#...#.."
                        "#...#.."
                        "#...#.."
                        "#####..");
    wr_grid_see(&grid, WALL, (WrPoint){1, 1}, 20, seen, 4);
    for (int i = 0; i < 35; i++) assert_int_equal(seen[i], i % 7 < 5 ? 4 : 0);
}

TEST(sight_ends_in_a_circle) {
    uint8_t tiles[TILES] = {0};
    WrGrid grid = {SIDE, SIDE, tiles};
    wr_grid_see(&grid, WALL, (WrPoint){8, 8}, 5, tiles, 4);
    for (int i = 0; i < TILES; i++) {
        int x = i % SIDE - 8, y = i / SIDE - 8;
        assert_int_equal(tiles[i], x * x + y * y < 5.5 * 5.5 ? 4 : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_slides_along_a_wall_and_crosses_what_its_mask_allows),
        cmocka_unit_test(no_speed_passes_through_a_wall),
        cmocka_unit_test(a_body_rounds_a_corner_only_within_its_slide),
        cmocka_unit_test(a_body_never_ends_up_in_a_wall),
        cmocka_unit_test(a_line_is_stopped_by_the_tiles_that_it_crosses),
        cmocka_unit_test(paths_and_distances_are_shortest),
        cmocka_unit_test(sight_is_symmetric),
        cmocka_unit_test(sight_shows_a_whole_room_and_nothing_behind_it),
        cmocka_unit_test(sight_ends_in_a_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
