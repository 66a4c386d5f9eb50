/* What is watched is what is made, in both directions; and a want of memory is an error. */
#include "shapes.h"
#include "unit.h"

#include <warren-gen/shape.h>
#include <warren-gen/trace.h>

#include <stdlib.h>
#include <string.h>

/* Returns the number of captions that hold `words`. */
static int check_steps(WgTrace *trace, const char *words) {
    int length = wg_trace_length(trace), found = 0;
    for (int i = 0; i < length; i++) {
        const WgStep *step = wg_trace_seek(trace, i);
        assert_int_equal(step->index, i);
        assert_int_equal(step->kind == WG_STEP_DONE, i == length - 1);
        assert_int_equal(step->caption[strlen(step->caption) - 1], '.'); /* so it was not cut */
        assert_true(step->line == WG_NONE || step->code->lines[step->line]);
        for (int line = 0; line < WG_CODE_LINES && step->code->lines[line]; line++) {
            assert_in_range(strlen(step->code->lines[line]), 1, WG_CODE_COLUMNS);
        }
        found += strstr(step->caption, words) != NULL;
    }
    return found;
}

static uint64_t hash_cells(const WgTrace *trace) {
    const WgMaze *maze = wg_trace_final_maze(trace);
    uint64_t hash = 0;
    for (int i = 0; i < maze->width * maze->height; i++) {
        WgTraceCell cell = wg_trace_cell(trace, i % maze->width, i / maze->width);
        hash = hash * 1000003 +
               (uint64_t)(cell.sides + 16 * (int)cell.mark + 128 * cell.arrow + 1024 * cell.set);
    }
    return hash;
}

static void check_rewind(WgTrace *trace) {
    int length = wg_trace_length(trace);
    uint64_t *hashes = calloc((size_t)length, sizeof *hashes);
    for (int i = 0; i < length; i++) {
        wg_trace_seek(trace, i);
        hashes[i] = hash_cells(trace);
    }
    for (int i = length - 1; i >= 0; i -= 1 + i % 7) {
        wg_trace_seek(trace, i);
        assert_int_equal(hash_cells(trace), hashes[i]);
    }
    free(hashes);
}

TEST(a_trace_ends_in_the_very_maze) {
    static const WrPoint shapes[] = {{1, 1}, {1, 5}, {6, 1}, {7, 5}, {66, 2}};
    for (int i = 0; i < WG_ALGORITHM_COUNT * WR_COUNT(shapes) * 2; i++) {
        WrPoint shape = shapes[i % WR_COUNT(shapes)];
        WgMazeDesc desc = {i % WG_ALGORITHM_COUNT, shape.x, shape.y, (uint64_t)i, i % 2 * 50};
        WgMaze *maze = wg_maze_new(&desc, NULL);
        WgTrace *trace = wg_trace_maze(&desc, NULL);
        assert_int_equal(wg_trace_cell(trace, 0, 0).sides, 0);
        assert_int_equal(check_steps(trace, "Done"), 1);
        for (int cell = 0; cell < shape.x * shape.y; cell++) {
            WgTraceCell last = wg_trace_cell(trace, cell % shape.x, cell / shape.x);
            assert_int_equal(last.sides, wg_maze_sides(maze, cell % shape.x, cell / shape.x));
            assert_true(last.mark == WG_MARK_DONE && last.arrow == WG_NONE);
            assert_int_equal(last.set, wg_trace_cell(trace, 0, 0).set);
        }
        assert_memory_equal(&wg_trace_final_maze(trace)->exit, &maze->exit, sizeof(WrPoint));
        check_rewind(trace);
        wg_trace_free(trace);
        wg_maze_free(maze);
    }
}

TEST(a_solver_marks_its_way) {
    for (int i = 0; i < 50 * WG_SOLVER_COUNT; i++) {
        WgMazeDesc desc = {WG_KRUSKAL, 1 + i % 9, 6, (uint64_t)i, i % 3 * 50};
        WgTrace *trace = wg_trace_solver(&desc, i % WG_SOLVER_COUNT, NULL);
        const WgMaze *maze = wg_trace_final_maze(trace);
        WgPath *path = wg_maze_solve(maze, i % WG_SOLVER_COUNT, NULL);
        assert_int_equal(wg_trace_cell(trace, 0, 0).sides, wg_maze_sides(maze, 0, 0));
        assert_int_equal(check_steps(trace, path ? "Solved" : "Full circle"), 1);
        int marked = 0;
        for (int cell = 0; cell < desc.width * desc.height; cell++) {
            marked +=
                wg_trace_cell(trace, cell % desc.width, cell / desc.width).mark == WG_MARK_PATH;
        }
        assert_int_equal(marked, path ? path->steps + 1 : 0);
        check_rewind(trace);
        wg_path_free(path);
        wg_trace_free(trace);
    }
}

static void check_final_cells(const WgTrace *trace, const WgMaze *maze) {
    for (int i = 0; i < maze->width * maze->height; i++) {
        WrPoint at = {i % maze->width, i / maze->width};
        WgTraceCell cell = wg_trace_cell(trace, at.x, at.y);
        assert_int_equal(cell.sides, wg_maze_sides(maze, at.x, at.y));
        assert_int_equal(cell.tunnel, wg_maze_has(maze, at) ? wg_maze_tunnel(maze, at) : 0);
    }
}

TEST(every_shape_can_be_watched) {
    for (int i = 0; i < 2 * SHAPE_COUNT * GRAPH_ALGORITHMS; i++) {
        WgMazeDesc desc = shaped_maze(i);
        desc.braid = i % 2 * 60;
        WgMaze *maze = wg_maze_new(&desc, NULL);
        WgTrace *making = wg_trace_maze(&desc, NULL);
        assert_int_equal(check_steps(making, "Done"), 1);
        check_final_cells(making, maze);
        assert_int_equal(wg_trace_cell(making, maze->exit.x, maze->exit.y).mark, WG_MARK_DONE);

        WgTrace *solving = wg_trace_solver(&desc, i % WG_SOLVER_COUNT, NULL);
        assert_int_equal(check_steps(solving, "Solved") + check_steps(solving, "Full circle"), 1);
        check_final_cells(solving, maze);
        check_rewind(solving);
        wg_trace_free(solving);
        wg_trace_free(making);
        wg_maze_free(maze);
    }
}

TEST(keys_and_locks_appear_in_order) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        WgFloorDesc desc = {seed % WG_STYLE_COUNT, seed, 4, .keys = 3, .specials = {{1}}};
        WgTrace *trace = wg_trace_floor(&desc, NULL);
        const WgFloor *floor = wg_trace_final_floor(trace);
        assert_int_equal(check_steps(trace, "can be reached before its lock"), 3);
        for (int i = 0; i < wg_trace_length(trace); i++) {
            const WgStep *step = wg_trace_seek(trace, i);
            int locks = 0, keys = 0;
            for (int door = 0; door < step->doors; door++) locks |= 1 << floor->doors[door].key;
            for (int room = 0; room < step->rooms; room++) keys |= 1 << floor->rooms[room].key;
            assert_true(step->locks == (locks & ~1) && (step->keys & ~keys) == 0);
            assert_true(step->kind != WG_STEP_DONE || step->keys == (1 << 1 | 1 << 2 | 1 << 3));
        }
        wg_trace_free(trace);
    }
}

TEST(a_trace_ends_in_the_very_floor) {
    static const char *const events[] = {"is taken", "second room", "coin flip",   "boxed in",
                                         "ran dry",  "now links",   "becomes wall"};
    int seen[WR_COUNT(events)] = {0};
    for (uint64_t seed = 0; seed < 120; seed++) {
        WgFloorDesc desc = {(WgFloorStyle)(seed % WG_STYLE_COUNT), seed, .depth = 4};
        WgFloor *floor = wg_floor_new(&desc, NULL);
        WgTrace *trace = wg_trace_floor(&desc, NULL);
        assert_int_equal(wg_trace_seek(trace, -5)->rooms, 0);
        assert_int_equal(wg_trace_room(trace, 0), WG_MARK_NONE);
        for (int i = 0; i < WR_COUNT(events); i++) seen[i] += check_steps(trace, events[i]);

        const WgStep *last = wg_trace_seek(trace, INT32_MAX);
        assert_true(last->rooms == floor->room_count && last->doors == floor->door_count &&
                    last->places == floor->place_count);
        assert_memory_equal(wg_trace_final_floor(trace)->doors, floor->doors,
                            (size_t)floor->door_count * sizeof(WgDoor));
        assert_int_equal(wg_trace_room(trace, floor->room_count - 1), WG_MARK_DONE);
        wg_trace_free(trace);
        wg_floor_free(floor);
    }
    for (int i = 0; i < WR_COUNT(events); i++) assert_true(seen[i] > 0);
}

TEST(too_much_to_watch_is_refused) {
    WrError error;
    assert_null(wg_trace_maze(&(WgMazeDesc){.width = 501}, &error));
    assert_contains(error.message, "250000 cells");
    assert_null(wg_trace_maze(&(WgMazeDesc){WG_ALDOUS_BRODER, 2500, 1}, &error));
    assert_contains(error.message, "2000000 steps");
}

#ifdef WRAPPED_ALLOCATION
/* The linker sends the library's allocations here, so that any one of them can be made to fail. */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), *__wrap_realloc(void *old, size_t size);

static int until_failure;

void *__wrap_malloc(size_t size) {
    return --until_failure == 0 ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return --until_failure == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size) {
    return --until_failure == 0 ? NULL : __real_realloc(old, size);
}

static WgTrace *run_job(int job, WrError *error) {
    if (job < WG_STYLE_COUNT) return wg_trace_floor(&(WgFloorDesc){job}, error);
    job -= WG_STYLE_COUNT;
    if (job < WG_SOLVER_COUNT) return wg_trace_solver(&(WgMazeDesc){.width = 5}, job, error);
    job -= WG_SOLVER_COUNT;
    if (job < WG_ALGORITHM_COUNT) return wg_trace_maze(&(WgMazeDesc){job, 5, .braid = 50}, error);
    WgMazeDesc shaped = shaped_maze(job);
    if (!shaped.graph) shaped.ends = WG_ENDS_BORDER;
    return wg_trace_maze(&shaped, error);
}

TEST(any_allocation_may_fail) {
    for (int job = 0; job < WG_STYLE_COUNT + WG_SOLVER_COUNT + WG_ALGORITHM_COUNT + SHAPE_COUNT;
         job++) {
        WgTrace *trace = NULL;
        for (int failing = 1; !trace; failing++) {
            WrError error = {""};
            until_failure = failing;
            trace = run_job(job, &error);
            assert_true(trace ? until_failure > 0 : strstr(error.message, "memory") != NULL);
        }
        until_failure = 0;
        wg_trace_free(trace);
    }
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trace_ends_in_the_very_maze),
        cmocka_unit_test(a_solver_marks_its_way),
        cmocka_unit_test(a_trace_ends_in_the_very_floor),
        cmocka_unit_test(every_shape_can_be_watched),
        cmocka_unit_test(keys_and_locks_appear_in_order),
        cmocka_unit_test(too_much_to_watch_is_refused),
#ifdef WRAPPED_ALLOCATION
        cmocka_unit_test(any_allocation_may_fail),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
