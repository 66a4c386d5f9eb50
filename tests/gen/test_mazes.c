/* The algorithms and solvers, judged through the tiles alone by the engine's own search. */
#include "seeds.h"
#include "unit.h"

#include <warren-gen/solve.h>

#include <string.h>

typedef struct {
    WgMaze *maze;
    WrGrid grid;
    int32_t *steps; /* in tiles, from the entrance */
    int floors, reached, farthest;
} Survey;

static int steps_to(const Survey *survey, WrPoint cell) {
    WrPoint tile = wg_cell_tile(cell);
    return survey->steps[tile.y * survey->grid.width + tile.x] / 2;
}

static void measure_from(Survey *survey, WrPoint cell) {
    WrPathfinder *finder = wr_pathfinder_new(survey->grid.width, survey->grid.height);
    wr_grid_distances(&survey->grid, 1, wg_cell_tile(cell), finder, survey->steps);
    wr_pathfinder_free(finder);
    survey->floors = survey->reached = survey->farthest = 0;
    for (int i = 0; i < survey->grid.width * survey->grid.height; i++) {
        survey->floors += !survey->grid.tiles[i];
        survey->reached += survey->steps[i] != WR_NO_PATH;
        survey->farthest = wr_max(survey->farthest, survey->steps[i] / 2);
    }
}

static Survey survey_of(WgMazeDesc desc) {
    Survey survey = {wg_maze_new(&desc, NULL)};
    assert_non_null(survey.maze);
    WrPoint size = wg_maze_tiles(survey.maze);
    survey.grid = (WrGrid){size.x, size.y, malloc((size_t)size.x * (size_t)size.y)};
    survey.steps = malloc((size_t)size.x * (size_t)size.y * sizeof(int32_t));
    wg_maze_fill(survey.maze, &survey.grid, 1, 0);
    measure_from(&survey, survey.maze->entrance);
    return survey;
}

static void survey_free(Survey *survey) {
    wg_maze_free(survey->maze);
    free(survey->grid.tiles);
    free(survey->steps);
}

static WgMazeStats stats_of(WgMazeDesc desc) {
    WgMaze *maze = wg_maze_new(&desc, NULL);
    WgMazeStats stats;
    assert_true(wg_maze_stats(maze, &stats, NULL));
    wg_maze_free(maze);
    return stats;
}

TEST(every_algorithm_makes_a_spanning_tree) {
    static const WrPoint shapes[] = {{1, 1},  {1, 2},  {2, 1},   {2, 2},  {1, 70},
                                     {70, 1}, {3, 40}, {12, 12}, {63, 3}, {64, 2},
                                     {65, 3}, {66, 2}, {129, 4}, {31, 17}};
    for (WgAlgorithm algorithm = 0; algorithm < WG_ALGORITHM_COUNT; algorithm++) {
        for (int i = 0; i < WR_COUNT(shapes) * seed_count(100); i++) {
            WrPoint shape = shapes[i % WR_COUNT(shapes)];
            Survey survey = survey_of((WgMazeDesc){algorithm, shape.x, shape.y, (uint64_t)i});
            assert_int_equal(survey.floors, 2 * shape.x * shape.y - 1);
            assert_int_equal(survey.reached, survey.floors);
            survey_free(&survey);
        }
    }
}

TEST(long_corridors_need_no_deep_recursion) {
    for (WgAlgorithm algorithm = 0; algorithm < WG_ALGORITHM_COUNT; algorithm++) {
        bool walks = algorithm == WG_WILSON || algorithm == WG_ALDOUS_BRODER;
        int length = seed_count(walks ? 1000 : WG_MAX_MAZE_SIDE);
        assert_int_equal(stats_of((WgMazeDesc){algorithm, 1, length}).solution, length - 1);
        assert_int_equal(stats_of((WgMazeDesc){algorithm, length, 1}).solution, length - 1);
    }
}

TEST(the_classic_board_is_as_designed) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Survey survey = survey_of((WgMazeDesc){.seed = seed});
        const WgMaze *maze = survey.maze;
        assert_true(survey.grid.width == 25 && survey.grid.height == 25);
        assert_true(maze->entrance.x + maze->entrance.y == 0 && maze->exit.x + maze->exit.y == 22);
        assert_int_equal(steps_to(&survey, maze->exit), 22);
        for (int i = 0; i < 27 * 27; i++) {
            int x = i % 27 - 1, y = i / 27 - 1;
            WgTile inside = wr_grid_blocked(&survey.grid, 1, x, y) ? WG_TILE_WALL : WG_TILE_FLOOR;
            assert_int_equal(wg_maze_tile(maze, x, y),
                             wr_grid_contains(&survey.grid, x, y) ? inside : WG_TILE_NONE);
        }
        for (int i = 0; i < 12 * 12 - 1; i++) {
            int sides = wg_maze_sides(maze, i % 12, i / 12);
            assert_int_equal((sides >> WG_RIGHT & 1) + (sides >> WG_DOWN & 1), 1);
        }
        assert_int_equal(wg_maze_sides(maze, 12, 0) | wg_maze_sides(maze, 0, -1), 0);
        survey_free(&survey);
    }
}

TEST(dead_ends_come_in_the_known_shares) {
    /* In hundredths of a percent, for 100x100 cells. */
    static const int shares[WG_ALGORITHM_COUNT] = {
        [WG_BINARY_TREE] = 2500,  [WG_SIDEWINDER] = 2770,    [WG_BACKTRACKER] = 1010,
        [WG_HUNT_AND_KILL] = 940, [WG_KRUSKAL] = 3060,       [WG_PRIM] = 3560,
        [WG_WILSON] = 2935,       [WG_ALDOUS_BRODER] = 2935, [WG_GROWING_TREE] = 2760,
        [WG_DIVISION] = 2700,
    };
    int count = seed_count(100);
    for (WgAlgorithm algorithm = 0; algorithm < WG_ALGORITHM_COUNT; algorithm++) {
        if (shares[algorithm] == 0) continue; /* Eller's depends on its coins' weights */
        int total = 0;
        for (int seed = 0; seed < count; seed++) {
            WgMazeDesc desc = {algorithm, 100, 100, (uint64_t)seed, .ends = WG_ENDS_CORNERS};
            total += stats_of(desc).dead_ends;
        }
        assert_in_range(total / count, shares[algorithm] - 30, shares[algorithm] + 30);
    }
}

enum { TREES = 192, EACH = 100 };

/* Returns how many different 3x3 mazes came up, and their chi-squared against a fair draw. */
static int draw_small_mazes(WgAlgorithm algorithm, int *chi_squared) {
    int *seen = calloc(1 << 18, sizeof *seen), different = 0, squares = 0;
    for (int seed = 0; seed < TREES * EACH; seed++) {
        WgMazeDesc desc = {algorithm, 3, 3, (uint64_t)seed, .ends = WG_ENDS_CORNERS};
        WgMaze *maze = wg_maze_new(&desc, NULL);
        int code = 0;
        for (int i = 0; i < 9; i++) code = code << 2 | (wg_maze_sides(maze, i % 3, i / 3) >> 1 & 3);
        seen[code]++;
        wg_maze_free(maze);
    }
    for (int i = 0; i < 1 << 18; i++) {
        different += seen[i] > 0;
        if (seen[i]) squares += (seen[i] - EACH) * (seen[i] - EACH);
    }
    free(seen);
    *chi_squared = squares / EACH;
    return different;
}

TEST(the_random_walks_are_uniform_and_others_are_not) {
    int chi_squared;
    for (WgAlgorithm algorithm = WG_WILSON; algorithm <= WG_ALDOUS_BRODER; algorithm++) {
        assert_int_equal(draw_small_mazes(algorithm, &chi_squared), TREES);
        assert_in_range(chi_squared, 0, 256);
    }
    assert_int_equal(draw_small_mazes(WG_BINARY_TREE, &chi_squared), 16);
    assert_int_equal(draw_small_mazes(WG_KRUSKAL, &chi_squared), TREES);
    assert_true(chi_squared > 256);
}

TEST(the_farthest_ends_are_farthest) {
    for (int i = 0; i < 3 * WG_ALGORITHM_COUNT; i++) {
        Survey survey = survey_of((WgMazeDesc){i % WG_ALGORITHM_COUNT, 9, 7, (uint64_t)i});
        int solution = steps_to(&survey, survey.maze->exit);
        for (int cell = 0; cell < 9 * 7; cell++) {
            measure_from(&survey, (WrPoint){cell % 9, cell / 9});
            assert_true(survey.farthest <= solution);
        }
        survey_free(&survey);
    }
}

TEST(braiding_removes_that_share_of_dead_ends) {
    for (int i = 0; i < seed_count(1100); i++) {
        WgMazeDesc desc = {i % WG_ALGORITHM_COUNT, 2 + i % 23, 15, (uint64_t)i};
        int before = stats_of(desc).dead_ends;
        desc.braid = i % 3 ? i % 101 : 100;
        WgMazeStats after = stats_of(desc);
        int wanted = (before * desc.braid + 50) / 100;
        assert_in_range(before - after.dead_ends, wanted, wanted + 1);
        assert_in_range(after.loops, wanted / 2, wanted);

        Survey survey = survey_of(desc);
        assert_int_equal(survey.reached, 2 * desc.width * desc.height - 1 + after.loops);
        survey_free(&survey);
    }
}

static void check_path(const WgMaze *maze, const WgPath *path) {
    assert_memory_equal(&path->cells[0], &maze->entrance, sizeof(WrPoint));
    assert_memory_equal(&path->cells[path->steps], &maze->exit, sizeof(WrPoint));
    for (int i = 0; i < path->steps; i++) {
        WrPoint from = path->cells[i], to = path->cells[i + 1];
        assert_int_equal(abs(from.x - to.x) + abs(from.y - to.y), 1);
        assert_int_equal(wg_maze_tile(maze, from.x + to.x + 1, from.y + to.y + 1), WG_TILE_FLOOR);
    }
}

TEST(solvers_find_the_way) {
    int trapped = 0;
    for (int i = 0; i < seed_count(3000); i++) {
        WgMazeDesc desc = {i % WG_ALGORITHM_COUNT,
                           1 + i % 17,
                           1 + i % 13,
                           (uint64_t)i,
                           i % 3 * 50,
                           i % 2 ? WG_ENDS_CORNERS : WG_ENDS_FARTHEST};
        Survey survey = survey_of(desc);
        for (WgSolver solver = 0; solver < WG_SOLVER_COUNT; solver++) {
            WrError error;
            WgPath *path = wg_maze_solve(survey.maze, solver, &error);
            bool may_stray = (solver == WG_WALL_FOLLOWER || solver == WG_TREMAUX) && desc.braid > 0;
            if (!path) {
                assert_true(may_stray && solver != WG_TREMAUX && desc.ends == WG_ENDS_FARTHEST);
                assert_contains(error.message, "full circle");
                trapped++;
                continue;
            }
            check_path(survey.maze, path);
            assert_true(may_stray || path->steps == steps_to(&survey, survey.maze->exit));
            wg_path_free(path);
        }
        survey_free(&survey);
    }
    assert_true(trapped > 0);
}

TEST(bad_requests_name_the_limit) {
    static const struct {
        WgMazeDesc desc;
        const char *words;
    } cases[] = {
        {{.width = -1}, "-1x-1"},
        {{.width = INT32_MAX}, "1000000 cells a side"},
        {{.width = 1000000}, "225000000 cells"},
        {{WG_WILSON, 1, 10001}, "10000 cells a side"},
        {{WG_ALDOUS_BRODER, 2001}, "4000000 cells"},
        {{.braid = 101}, "0 to 100"},
        {{.algorithm = WG_ALGORITHM_COUNT}, "algorithm"},
        {{.ends = (WgEnds)9}, "ends"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrError error;
        assert_null(wg_maze_new(&cases[i].desc, &error));
        assert_contains(error.message, cases[i].words);
    }
}

TEST(names_ignore_case_and_separators) {
    WgAlgorithm algorithm = WG_PRIM;
    assert_false(wg_algorithm_find("hunt", &algorithm) || wg_algorithm_find("", &algorithm));
    assert_int_equal(algorithm, WG_PRIM);
    assert_true(wg_algorithm_find("Hunt and_KILL", &algorithm) && algorithm == WG_HUNT_AND_KILL);
    WgSolver solver;
    assert_true(wg_solver_find("A_Star", &solver) && solver == WG_A_STAR);
    assert_null(wg_solver_info(WG_SOLVER_COUNT));
}

static void note_progress(void *user, const char *stage, int percent) {
    assert_in_range(percent, 0, 100);
    *(int *)user += strcmp(stage, "carving") == 0;
}

TEST(large_mazes_report_progress) {
    for (WgAlgorithm algorithm = 0; algorithm < WG_ALGORITHM_COUNT; algorithm++) {
        if (algorithm == WG_ALDOUS_BRODER) continue; /* too slow at this size */
        int calls = 0;
        WgMazeDesc desc = {algorithm, 520, .ends = WG_ENDS_CORNERS};
        wg_maze_free(wg_maze_new_reporting(&desc, note_progress, &calls, NULL));
        assert_int_equal(calls, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_makes_a_spanning_tree),
        cmocka_unit_test(long_corridors_need_no_deep_recursion),
        cmocka_unit_test(the_classic_board_is_as_designed),
        cmocka_unit_test(dead_ends_come_in_the_known_shares),
        cmocka_unit_test(the_random_walks_are_uniform_and_others_are_not),
        cmocka_unit_test(the_farthest_ends_are_farthest),
        cmocka_unit_test(braiding_removes_that_share_of_dead_ends),
        cmocka_unit_test(solvers_find_the_way),
        cmocka_unit_test(bad_requests_name_the_limit),
        cmocka_unit_test(names_ignore_case_and_separators),
        cmocka_unit_test(large_mazes_report_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
