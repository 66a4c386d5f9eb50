/* Mazes on every grid, judged against neighbours that are worked out here, from the formulas. */
#include "seeds.h"
#include "shapes.h"
#include "unit.h"

#include <warren-gen/shape.h>
#include <warren-gen/trace.h>

static WgMaze *maze_of(WgMazeDesc desc) {
    WrError error;
    WgMaze *maze = wg_maze_new(&desc, &error);
    if (!maze) fail_msg("%s", error.message);
    return maze;
}

static int ring_size(int y) {
    static const int sizes[] = {1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96};
    assert_in_range(y, 0, WR_COUNT(sizes) - 1);
    return sizes[y];
}

/* Each pair is stated one way round only. */
static bool joins(WgGridKind grid, WrPoint a, WrPoint b) {
    bool right = b.y == a.y && b.x == a.x + 1, below = b.y == a.y + 1;
    switch (grid) {
    case WG_HEX: return right || (below && (b.x == a.x - 1 + a.y % 2 || b.x == a.x + a.y % 2));
    case WG_TRIANGLE: return right || (below && b.x == a.x && (a.x + a.y) % 2 == 0);
    case WG_POLAR:
        return (b.y == a.y && a.y > 0 && b.x == (a.x + 1) % ring_size(a.y)) ||
               (below && a.x == b.x * ring_size(a.y) / ring_size(b.y));
    default: return right || (below && b.x == a.x);
    }
}

static bool are_neighbours(WgGridKind grid, WrPoint a, WrPoint b) {
    return joins(grid, a, b) || joins(grid, b, a);
}

static bool same(WrPoint a, WrPoint b) {
    return a.x == b.x && a.y == b.y;
}

static int index_of(const WgMaze *maze, WrPoint cell) {
    return cell.y * maze->width + cell.x;
}

static void check_passage(const WgMaze *maze, WrPoint cell, int side, WgNeighbour next) {
    assert_true(wg_maze_has(maze, next.cell));
    assert_true(wg_maze_sides(maze, next.cell.x, next.cell.y) >> next.back & 1);
    WgNeighbour back = wg_maze_neighbour(maze, next.cell, next.back);
    assert_true(same(back.cell, cell) && back.back == side && back.tunnel == next.tunnel);
    if (maze->desc.graph) return;
    WrPoint over = next.tunnel ? wg_maze_cell_at(maze, wg_maze_way(maze, cell, side).middle) : cell;
    assert_true(are_neighbours(maze->desc.grid, over, next.cell));
    assert_true(!next.tunnel ||
                (are_neighbours(maze->desc.grid, cell, over) && wg_maze_tunnel(maze, over)));
}

/* What a search of the test's own finds. */
typedef struct {
    int reached, passages, dead_ends, tunnels, farthest;
    int32_t steps[4000];
} Survey;

static Survey survey_from(const WgMaze *maze, WrPoint from) {
    Survey survey = {1};
    WrPoint queue[WR_COUNT(survey.steps)] = {from};
    assert_true(maze->width * maze->height <= WR_COUNT(queue));
    for (int i = 0; i < maze->width * maze->height; i++) survey.steps[i] = WG_NONE;
    survey.steps[index_of(maze, from)] = 0;
    for (int head = 0; head < survey.reached; head++) {
        WrPoint cell = queue[head];
        int sides = wg_maze_sides(maze, cell.x, cell.y);
        survey.farthest = survey.steps[index_of(maze, cell)];
        survey.dead_ends += sides && !(sides & (sides - 1));
        for (int side = 0; side < wg_maze_side_count(maze, cell); side++) {
            if (!(sides >> side & 1)) continue;
            WgNeighbour next = wg_maze_neighbour(maze, cell, side);
            check_passage(maze, cell, side, next);
            survey.passages += index_of(maze, next.cell) > index_of(maze, cell);
            survey.tunnels += next.tunnel && index_of(maze, next.cell) > index_of(maze, cell);
            if (survey.steps[index_of(maze, next.cell)] != WG_NONE) continue;
            survey.steps[index_of(maze, next.cell)] = survey.farthest + 1;
            queue[survey.reached++] = next.cell;
        }
    }
    return survey;
}

TEST(every_algorithm_makes_a_spanning_tree_of_every_shape) {
    int crossings = 0;
    for (int i = 0; i < seed_count(100) * SHAPE_COUNT * GRAPH_ALGORITHMS; i++) {
        WgMaze *maze = maze_of(shaped_maze(i));
        Survey survey = survey_from(maze, maze->entrance);
        int cells = 0;
        for (int at = 0; at < maze->width * maze->height; at++) {
            cells += wg_maze_has(maze, (WrPoint){at % maze->width, at / maze->width});
        }
        assert_true(cells == maze->cell_count && survey.reached == cells);
        assert_int_equal(survey.passages, cells - 1);
        assert_int_equal(survey.steps[index_of(maze, maze->exit)], survey.farthest);
        assert_int_equal(survey_from(maze, maze->exit).farthest, survey.farthest);
        crossings += survey.tunnels;
        wg_maze_free(maze);
    }
    assert_true(crossings > 0);
}

TEST(a_maze_of_rows_can_be_woven) {
    for (WgAlgorithm algorithm = 0; algorithm < WG_ALGORITHM_COUNT; algorithm++) {
        int tunnels[2];
        for (int i = 0; i < 2; i++) {
            WgMaze *maze = maze_of((WgMazeDesc){algorithm, 40, .weave = i ? 100 : 20});
            Survey survey = survey_from(maze, maze->entrance);
            assert_true(survey.reached == 1600 && survey.passages == 1599);
            tunnels[i] = survey.tunnels;
            wg_maze_free(maze);
        }
        assert_true(tunnels[0] > 10 && tunnels[1] > 2 * tunnels[0]);
    }
}

static void check_solvers(const WgMaze *maze, const Survey *survey) {
    for (WgSolver solver = 0; solver < WG_SOLVER_COUNT; solver++) {
        WgPath *path = wg_maze_solve(maze, solver, NULL);
        bool may_stray = maze->desc.braid && (solver == WG_WALL_FOLLOWER || solver == WG_TREMAUX);
        assert_true(path || (may_stray && solver == WG_WALL_FOLLOWER));
        if (!path) continue;
        assert_true(same(path->cells[0], maze->entrance) &&
                    same(path->cells[path->steps], maze->exit));
        assert_true(may_stray || path->steps == survey->steps[index_of(maze, maze->exit)]);
        for (int i = 0; i < path->steps; i++) {
            WrPoint cell = path->cells[i];
            bool open = false;
            for (int side = 0; side < wg_maze_side_count(maze, cell); side++) {
                open |= wg_maze_sides(maze, cell.x, cell.y) >> side & 1 &&
                        same(wg_maze_neighbour(maze, cell, side).cell, path->cells[i + 1]);
            }
            assert_true(open);
        }
        wg_path_free(path);
    }
}

TEST(braids_ends_solvers_and_statistics_suit_every_shape) {
    int loops = 0;
    for (int i = 0; i < seed_count(30) * SHAPE_COUNT * GRAPH_ALGORITHMS; i++) {
        WgMazeDesc desc = shaped_maze(i);
        desc.braid = i / 7 % 3 * 50;
        desc.ends = desc.graph ? WG_ENDS_CORNERS : (WgEnds)(i / 11 % 4);
        WgMaze *maze = maze_of(desc);
        Survey survey = survey_from(maze, maze->entrance);
        check_solvers(maze, &survey);

        WgMazeStats stats;
        int32_t steps[WR_COUNT(survey.steps)];
        assert_true(wg_maze_stats(maze, &stats, NULL) && survey.reached == maze->cell_count);
        assert_true(stats.dead_ends == survey.dead_ends && stats.crossings == survey.tunnels);
        assert_int_equal(stats.loops, survey.passages - maze->cell_count + 1);
        assert_true(wg_maze_distances(maze, maze->entrance, steps, NULL));
        assert_memory_equal(steps, survey.steps,
                            (size_t)(maze->width * maze->height) * sizeof *steps);
        if (desc.ends == WG_ENDS_BORDER) {
            assert_true(wg_maze_border(maze, maze->entrance) && wg_maze_border(maze, maze->exit));
        }
        bool all_can_go = !desc.mask && !desc.weave && !desc.graph && desc.grid != WG_TRIANGLE &&
                          maze->cell_count > 9;
        assert_true(desc.braid < 100 || !all_can_go || stats.dead_ends == 0);
        loops += stats.loops;
        wg_maze_free(maze);
    }
    assert_true(loops > 0);
}

/* The passages as bits: one for each side that leads to a later cell. */
static int code_of(const WgMaze *maze) {
    int code = 0;
    for (int i = 0; i < maze->width * maze->height; i++) {
        WrPoint cell = {i % maze->width, i / maze->width};
        for (int side = 0; wg_maze_has(maze, cell) && side < wg_maze_side_count(maze, cell);
             side++) {
            if (index_of(maze, wg_maze_neighbour(maze, cell, side).cell) < i) continue;
            code = 2 * code + (wg_maze_sides(maze, cell.x, cell.y) >> side & 1);
        }
    }
    return code;
}

TEST(the_random_walks_are_uniform_on_every_grid) {
    enum { EACH = 30, CODES = 1 << 19 };
    const WrGrid notched = {3, 3, (uint8_t[9]){1}};
    const struct {
        WgMazeDesc desc;
        int trees, chi_squared; /* which a fair draw exceeds once in a thousand times */
    } cases[] = {
        {{.grid = WG_HEX, .width = 2}, 8, 24},
        {{.grid = WG_HEX, .width = 3, .height = 2}, 55, 91},
        {{.grid = WG_HEX, .width = 3}, 2071, 2274},
        {{.grid = WG_TRIANGLE, .width = 5, .height = 2}, 35, 65},
        {{.grid = WG_TRIANGLE, .width = 5, .height = 3}, 196, 261},
        {{.grid = WG_POLAR, .width = 2}, 320, 402},
        {{.mask = &notched}, 56, 93},
    };
    for (int i = 0; i < 2 * WR_COUNT(cases); i++) {
        WgMazeDesc desc = cases[i / 2].desc;
        desc.algorithm = i % 2 ? WG_WILSON : WG_ALDOUS_BRODER;
        desc.ends = WG_ENDS_CORNERS;
        int *seen = calloc(CODES, sizeof *seen), different = 0, squares = 0;
        for (int seed = 0; seed < EACH * cases[i / 2].trees; seed++) {
            desc.seed = (uint64_t)seed;
            WgMaze *maze = maze_of(desc);
            different += seen[code_of(maze)]++ == 0;
            wg_maze_free(maze);
        }
        for (int code = 0; code < CODES; code++) {
            if (seen[code]) squares += (seen[code] - EACH) * (seen[code] - EACH);
        }
        free(seen);
        assert_int_equal(different, cases[i / 2].trees);
        assert_in_range(squares / EACH, 0, cases[i / 2].chi_squared);
    }
}

/* In hundredths of a percent, over some seeds. */
static int dead_end_share(WgMazeDesc desc) {
    int64_t dead_ends = 0, cells = 0;
    desc.ends = WG_ENDS_CORNERS;
    for (desc.seed = 0; desc.seed < 20; desc.seed++) {
        WgMaze *maze = maze_of(desc);
        WgMazeStats stats;
        assert_true(wg_maze_stats(maze, &stats, NULL));
        dead_ends += stats.dead_ends;
        cells += maze->cell_count;
        wg_maze_free(maze);
    }
    return (int)(10000 * dead_ends / cells);
}

TEST(dead_ends_come_in_the_known_shares) {
    assert_in_range(dead_end_share((WgMazeDesc){WG_WILSON, 100, .grid = WG_HEX}), 3199, 3239);
    assert_in_range(dead_end_share((WgMazeDesc){WG_WILSON, 100, .grid = WG_TRIANGLE}), 2472, 2512);
    assert_in_range(dead_end_share((WgMazeDesc){WG_WILSON, 50, .grid = WG_POLAR}), 2927, 2967);
}

TEST(the_growing_trees_pick_sets_its_texture) {
    WgMazeDesc desc = {WG_GROWING_TREE, 100, .pick = WG_PICK_NEWEST};
    assert_in_range(dead_end_share(desc), 980, 1040); /* the backtracker's */
    desc.pick = WG_PICK_MIXED;
    assert_in_range(dead_end_share(desc), 1500, 2400);

    /* The oldest is a breadth-first search: no cell is farther from the root than on open ground.
     */
    WgTrace *trace =
        wg_trace_maze(&(WgMazeDesc){WG_GROWING_TREE, 30, .pick = WG_PICK_OLDEST}, NULL);
    WrRect root = wg_trace_seek(trace, 1)->area;
    Survey survey = survey_from(wg_trace_final_maze(trace), (WrPoint){root.x, root.y});
    for (int i = 0; i < 30 * 30; i++) {
        assert_int_equal(survey.steps[i], abs(i % 30 - root.x) + abs(i / 30 - root.y));
    }
    wg_trace_free(trace);
}

/* A mask that leaves out nothing sends the square grid through the plain code. */
TEST(the_fast_paths_equal_the_plain_code) {
    const WrGrid whole = {1, 1, (uint8_t[1]){0}};
    for (int i = 0; i < GRAPH_ALGORITHMS * seed_count(200); i++) {
        WgMazeDesc desc = {graph_algorithm(i), 1 + i % 67, 1 + i % 29, (uint64_t)i, i % 3 * 40};
        WgMaze *fast = maze_of(desc);
        desc.mask = &whole;
        WgMaze *plain = maze_of(desc);
        for (int cell = 0; cell < fast->cell_count; cell++) {
            int x = cell % desc.width, y = cell / desc.width;
            assert_int_equal(wg_maze_sides(fast, x, y), wg_maze_sides(plain, x, y));
        }
        assert_true(same(fast->entrance, plain->entrance) && same(fast->exit, plain->exit));
        wg_maze_free(fast);
        wg_maze_free(plain);
    }
}

TEST(a_million_cells_are_no_trouble) {
    enum { SIDE = 1001 };
    WrGrid comb = {SIDE, SIDE, calloc(SIDE, SIDE)}; /* teeth that point up: the worst for a hunt */
    for (int i = 0; i < SIDE * (SIDE - 1); i++) comb.tiles[i] = i % SIDE % 4 == 3;
    const WgMazeDesc descs[] = {
        {WG_BACKTRACKER, SIDE, .grid = WG_HEX},
        {WG_PRIM, SIDE, .grid = WG_TRIANGLE},
        {WG_GROWING_TREE, 580, .grid = WG_POLAR},
        {WG_HUNT_AND_KILL, 1200, .mask = &comb},
    };
    for (int i = 0; i < seed_count(WR_COUNT(descs)); i++) {
        WgMaze *maze = maze_of(descs[i]);
        WgMazeStats stats;
        assert_true(wg_maze_stats(maze, &stats, NULL));
        assert_true(maze->cell_count >= 1000000 && stats.loops == 0 && stats.solution > 1000);
        wg_maze_free(maze);
    }
    free(comb.tiles);
}

static void check_outline(const WgMaze *maze, WrPoint cell) {
    enum { CLOSE = WR_FIX_ONE / 1000 };
    WrVec centre = wg_maze_centre(maze, cell), extent = wg_maze_extent(maze);
    int count = wg_maze_side_count(maze, cell);
    for (int side = 0; side < count; side++) {
        WgCurve wall = wg_maze_wall(maze, cell, side), way = wg_maze_way(maze, cell, side);
        WgNeighbour next = wg_maze_neighbour(maze, cell, side);
        assert_true(wr_vec_near(wall.to, wg_maze_wall(maze, cell, (side + 1) % count).from, CLOSE));
        assert_true(wr_rect_contains((WrRect){0, 0, extent.x + 1, extent.y + 1},
                                     (WrPoint){wall.from.x, wall.from.y}));
        assert_true(wr_vec_near(wg_curve_at(wall, WR_FIX_ONE / 2), wall.middle, CLOSE));
        assert_true(wr_vec_near(wg_curve_at(way, 0), centre, CLOSE));

        WrVec inward = wr_vec_scale(wr_vec_sub(centre, wall.from), WR_FIX(1, 10));
        assert_true(same(wg_maze_cell_at(maze, wr_vec_add(wall.from, inward)), cell));
        assert_true(same(wg_maze_cell_at(maze, wg_curve_at(way, WR_FIX_ONE)), next.cell));
        if (next.back == WG_NONE || next.tunnel || wg_maze_tunnel(maze, cell)) continue;
        assert_true(wr_vec_near(wall.from, wg_maze_wall(maze, next.cell, next.back).to, CLOSE));
        assert_in_range(wr_vec_length(wr_vec_sub(way.to, centre)), WR_FIX(7, 10), WR_FIX(8, 5));
    }
}

TEST(outlines_close_and_meet_their_neighbours) {
    for (int i = 0; i <= SHAPE_COUNT; i++) {
        WgMaze *maze = maze_of(i < SHAPE_COUNT ? shaped_maze(i)
                                               : (WgMazeDesc){WG_PRIM, 100, .grid = WG_POLAR});
        for (int at = 0; !maze->desc.graph && at < maze->width * maze->height; at++) {
            WrPoint cell = {at % maze->width, at / maze->width};
            if (wg_maze_has(maze, cell)) check_outline(maze, cell);
        }
        wg_maze_free(maze);
    }
}

TEST(a_holes_edge_is_not_the_border) {
    WgMaze *maze = maze_of((WgMazeDesc){WG_PRIM, .mask = &ring_mask});
    assert_int_equal(wg_maze_border(maze, (WrPoint){3, 1}), 0);
    assert_int_equal(wg_maze_border(maze, (WrPoint){1, 0}), 1 << WG_UP | 1 << WG_LEFT);
    assert_int_equal(wg_maze_tile(maze, 7, 5), WG_TILE_WALL);
    wg_maze_free(maze);
}

TEST(bad_shapes_say_what_and_where) {
    const WrGrid parted = {4, 2, (uint8_t[]){0, 0, 1, 1, 0, 0, 1, 0}};
    const WrGrid empty = {2, 1, (uint8_t[]){1, 9}};
    static const WgEdge edges[] = {{0, 1}, {1, 2}, {2, 2}};
    static const WgGraph apart = {4, 2, edges}, looped = {3, 3, edges}, beyond = {2, 2, edges};
    WgEdge spokes[31];
    for (int i = 0; i < 31; i++) spokes[i] = (WgEdge){0, i + 1};
    const struct {
        WgMazeDesc desc;
        const char *words;
    } cases[] = {
        {{WG_PRIM, .mask = &parted},
         "2 pieces on a square grid: cell (3, 1) is cut off from cell (0, 0)"},
        {{WG_PRIM, .mask = &empty}, "the mask is empty"},
        {{WG_PRIM, .graph = &apart}, "no edges lead from cell 3 to cell 0"},
        {{WG_PRIM, .graph = &looped}, "edge 2 joins 2 and 2"},
        {{WG_PRIM, .graph = &beyond}, "edge 1 joins 1 and 2"},
        {{WG_PRIM, .graph = &(WgGraph){32, 31, spokes}},
         "cell 0 of the graph is past the limit of 30"},
        {{WG_PRIM, .graph = &(WgGraph){2, 2, (WgEdge[]){{0, 1}, {1, 0}}}}, "cells 1 and 0 again"},
        {{WG_PRIM, .graph = &(WgGraph){0}}, "0 cells"},
        {{WG_ELLER, .grid = WG_HEX}, "eller needs whole rows"},
        {{.mask = &parted}, "binary-tree needs whole rows"},
        {{WG_PRIM, .grid = WG_TRIANGLE, .weave = 1}, "no straight corridors"},
        {{WG_PRIM, 1, 3, .grid = WG_TRIANGLE}, "in pieces"},
        {{WG_PRIM, 5, 4, .grid = WG_POLAR}, "one number"},
        {{WG_PRIM, 3000, .grid = WG_POLAR}, "16000000 cells"},
        {{WG_PRIM, 10001, 1, .grid = WG_HEX}, "10000 cells a side"},
        {{WG_PRIM, .grid = WG_GRID_COUNT}, "grid"},
        {{WG_PRIM, .pick = WG_PICK_COUNT}, "pick"},
        {{WG_PRIM, .weave = 101}, "0 to 100"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrError error;
        assert_false(wg_maze_check(&cases[i].desc, NULL));
        assert_null(wg_maze_new(&cases[i].desc, &error));
        assert_contains(error.message, cases[i].words);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_makes_a_spanning_tree_of_every_shape),
        cmocka_unit_test(a_maze_of_rows_can_be_woven),
        cmocka_unit_test(braids_ends_solvers_and_statistics_suit_every_shape),
        cmocka_unit_test(the_random_walks_are_uniform_on_every_grid),
        cmocka_unit_test(dead_ends_come_in_the_known_shares),
        cmocka_unit_test(the_growing_trees_pick_sets_its_texture),
        cmocka_unit_test(the_fast_paths_equal_the_plain_code),
        cmocka_unit_test(a_million_cells_are_no_trouble),
        cmocka_unit_test(outlines_close_and_meet_their_neighbours),
        cmocka_unit_test(a_holes_edge_is_not_the_border),
        cmocka_unit_test(bad_shapes_say_what_and_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
