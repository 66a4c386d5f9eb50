/* Making a maze: check the request, then carve, braid and choose the ends. */
#include "maze/algorithms/algorithms.h"

enum {
    STREAM_CARVE = 0x57470101, /* far from the small numbers that a game gives its own streams */
    STREAM_BRAID,
    MAX_WALK_SIDE = 10000, /* a random walk needs about side * side steps to cross a maze */
    MAX_ALDOUS_BRODER_CELLS = 4000000,
};

static const struct {
    const WgMethod *method;
    int max_side, max_cells;
} algorithms[WG_ALGORITHM_COUNT] = {
    [WG_BINARY_TREE] = {&wg_binary_tree, WG_MAX_MAZE_SIDE, WG_MAX_MAZE_CELLS},
    [WG_SIDEWINDER] = {&wg_sidewinder, WG_MAX_MAZE_SIDE, WG_MAX_MAZE_CELLS},
    [WG_BACKTRACKER] = {&wg_backtracker, WG_MAX_MAZE_SIDE, WG_MAX_MAZE_CELLS},
    [WG_HUNT_AND_KILL] = {&wg_hunt_and_kill, WG_MAX_MAZE_SIDE, WG_MAX_MAZE_CELLS},
    [WG_KRUSKAL] = {&wg_kruskal, WG_MAX_MAZE_SIDE, WG_MAX_MAZE_CELLS},
    [WG_PRIM] = {&wg_prim, WG_MAX_MAZE_SIDE, WG_MAX_MAZE_CELLS},
    [WG_WILSON] = {&wg_wilson, MAX_WALK_SIDE, WG_MAX_MAZE_CELLS},
    [WG_ALDOUS_BRODER] = {&wg_aldous_broder, MAX_WALK_SIDE, MAX_ALDOUS_BRODER_CELLS},
    [WG_ELLER] = {&wg_eller, WG_MAX_MAZE_SIDE, WG_MAX_MAZE_CELLS},
    [WG_GROWING_TREE] = {&wg_growing_tree, WG_MAX_MAZE_SIDE, WG_MAX_MAZE_CELLS},
    [WG_DIVISION] = {&wg_division, WG_MAX_MAZE_SIDE, WG_MAX_MAZE_CELLS},
};

const WgInfo *wg_algorithm_info(WgAlgorithm algorithm) {
    return (unsigned)algorithm < WG_ALGORITHM_COUNT ? &algorithms[algorithm].method->info : NULL;
}

bool wg_algorithm_find(const char *name, WgAlgorithm *algorithm) {
    for (WgAlgorithm i = 0; i < WG_ALGORITHM_COUNT; i++) {
        if (!wg_name_matches(name, wg_algorithm_info(i)->name)) continue;
        *algorithm = i;
        return true;
    }
    return false;
}

WgMazeDesc wg_maze_with_defaults(WgMazeDesc desc) {
    if (desc.width == 0) desc.width = WG_CLASSIC_SIDE;
    if (desc.height == 0) desc.height = desc.width;
    bool classic = desc.algorithm == WG_BINARY_TREE && desc.braid == 0 &&
                   desc.width == WG_CLASSIC_SIDE && desc.height == WG_CLASSIC_SIDE;
    if (desc.ends == WG_ENDS_DEFAULT) desc.ends = classic ? WG_ENDS_CORNERS : WG_ENDS_FARTHEST;
    return desc;
}

bool wg_maze_check(const WgMazeDesc *desc, WrError *error) {
    WgMazeDesc full = wg_maze_with_defaults(*desc);
    const WgInfo *info = wg_algorithm_info(full.algorithm);
    if (!info) return wr_fail(error, "there is no algorithm number %d", (int)full.algorithm);
    if ((unsigned)full.ends > WG_ENDS_FARTHEST) {
        return wr_fail(error, "there is no kind of ends number %d", (int)full.ends);
    }
    if (full.braid < 0 || full.braid > 100) {
        return wr_fail(error, "the braid is 0 to 100 percent, not %d", full.braid);
    }
    if (full.width < 0 || full.height < 0) {
        return wr_fail(error, "a maze cannot be %dx%d cells", full.width, full.height);
    }
    int max_side = algorithms[full.algorithm].max_side;
    int max_cells = algorithms[full.algorithm].max_cells;
    if (wr_max(full.width, full.height) > max_side) {
        return wr_fail(error, "%dx%d is past the limit for %s of %d cells a side", full.width,
                       full.height, info->name, max_side);
    }
    if ((int64_t)full.width * full.height > max_cells) {
        return wr_fail(error, "%dx%d is past the limit for %s of %d cells in all", full.width,
                       full.height, info->name, max_cells);
    }
    return true;
}

static bool run_stages(WgWork *work, WgMaze *maze) {
    const WgMazeDesc *desc = &maze->desc;
    const WgMethod *method = algorithms[desc->algorithm].method;
    if (work->trace) wg_record_code(work->trace, &method->code);
    WG_TELL(work, WG_NONE, WG_STEP_LOOK, WG_NONE, "Every cell starts with all four walls.");

    wg_begin_stage(work, "carving");
    work->rng = wr_rng_stream(desc->seed, STREAM_CARVE, 0);
    if (!method->run(work)) return false;
    wg_show_mark(work, wg_cell(&work->board, 0, 0), WG_MARK_DONE); /* a lone cell is never carved */

    work->rng = wr_rng_stream(desc->seed, STREAM_BRAID, 0);
    if (!wg_braid(work, desc->braid) || !wg_choose_ends(work, maze)) return false;

    if (work->trace) wg_record_code(work->trace, &method->code);
    WG_TELL(work, WG_NONE, WG_STEP_DONE, WG_NONE, "Done: every cell can be reached%s.",
            desc->braid ? "" : ", by exactly one way");
    return true;
}

static WgMaze *make_maze(const WgMazeDesc *desc, WgTrace *trace, WgProgress *progress, void *user,
                         WrError *error) {
    if (!wg_maze_check(desc, error)) return NULL;
    WgMazeDesc full = wg_maze_with_defaults(*desc);
    WgBoard *board = wg_board_new(&full);
    if (board) {
        WgWork work = wg_work_begin(board, trace);
        work.progress = progress;
        work.user = user;
        bool made = run_stages(&work, &board->maze);
        wg_work_end(&work);
        if (made) return &board->maze;
        wg_maze_free(&board->maze);
    }
    wr_fail(error, "there is not enough memory for a maze of %dx%d", full.width, full.height);
    return NULL;
}

WgMaze *wg_maze_new(const WgMazeDesc *desc, WrError *error) {
    return make_maze(desc, NULL, NULL, NULL, error);
}

WgMaze *wg_maze_new_reporting(const WgMazeDesc *desc, WgProgress *progress, void *user,
                              WrError *error) {
    return make_maze(desc, NULL, progress, user, error);
}

WgTrace *wg_maze_recorder(const WgMazeDesc *desc, WrError *error) {
    if (!wg_maze_check(desc, error)) return NULL;
    WgMazeDesc full = wg_maze_with_defaults(*desc);
    if (full.width * full.height > WG_TRACE_MAX_CELLS) {
        wr_fail(error, "%dx%d is over %d cells, too many to watch", full.width, full.height,
                WG_TRACE_MAX_CELLS);
        return NULL;
    }
    return wg_record_new(wg_board_size(full.width, full.height), error);
}

WgTrace *wg_trace_maze(const WgMazeDesc *desc, WrError *error) {
    WgTrace *trace = wg_maze_recorder(desc, error);
    if (!trace) return NULL;
    return wg_record_finish(trace, make_maze(desc, trace, NULL, NULL, error), NULL, error);
}
