/* Making a maze: carve a tree, weave it, braid it, and choose the ends. */
#include "maze/algorithms/algorithms.h"
#include "maze/check.h"
#include "maze/fast/fast.h"

enum {
    STREAM_CARVE = 0x57470101, /* far from the small numbers that a game gives its own streams */
    STREAM_BRAID,
    STREAM_WEAVE,
};

static const struct {
    const WgMethod *method;
    bool (*fast)(WgWork *work);
} algorithms[WG_ALGORITHM_COUNT] = {
    [WG_BINARY_TREE] = {&wg_binary_tree},
    [WG_SIDEWINDER] = {&wg_sidewinder},
    [WG_BACKTRACKER] = {&wg_backtracker, wg_fast_backtracker},
    [WG_HUNT_AND_KILL] = {&wg_hunt_and_kill},
    [WG_KRUSKAL] = {&wg_kruskal, wg_fast_kruskal},
    [WG_PRIM] = {&wg_prim, wg_fast_prim},
    [WG_WILSON] = {&wg_wilson, wg_fast_wilson},
    [WG_ALDOUS_BRODER] = {&wg_aldous_broder, wg_fast_aldous_broder},
    [WG_ELLER] = {&wg_eller},
    [WG_GROWING_TREE] = {&wg_growing_tree, wg_fast_growing_tree},
    [WG_DIVISION] = {&wg_division},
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

static bool run_stages(WgWork *work, WgMaze *maze) {
    const WgMazeDesc *desc = &maze->desc;
    const WgMethod *method = algorithms[desc->algorithm].method;
    const WgCode *code = method == &wg_growing_tree ? wg_pick_code(desc->pick) : &method->code;
    wg_show_code(work, code);
    WG_TELL(work, WG_NONE, WG_STEP_LOOK, WG_NONE, "Every cell starts with all its walls.");

    wg_begin_stage(work, "carving");
    work->rng = wr_rng_stream(desc->seed, STREAM_CARVE, 0);
    bool fast = algorithms[desc->algorithm].fast && wg_may_go_fast(work);
    if (!(fast ? algorithms[desc->algorithm].fast : method->run)(work)) return false;
    wg_show_mark(work, wg_first_cell(work), WG_MARK_DONE); /* a lone cell is never carved */

    work->rng = wr_rng_stream(desc->seed, STREAM_WEAVE, 0);
    if (!wg_weave(work, desc->weave)) return false;
    work->rng = wr_rng_stream(desc->seed, STREAM_BRAID, 0);
    if (!wg_braid(work, desc->braid) || !wg_choose_ends(work, maze)) return false;

    wg_show_code(work, code);
    WG_TELL(work, WG_NONE, WG_STEP_DONE, WG_NONE, "Done: every cell can be reached%s.",
            desc->braid ? "" : ", by exactly one way");
    return true;
}

/* Frees the board if it fails. */
static WgMaze *make_maze(WgBoard *board, WgTrace *trace, WgProgress *progress, void *user,
                         WrError *error) {
    WgMaze *maze = &board->maze;
    WgWork work = wg_work_begin(board, trace);
    work.progress = progress;
    work.user = user;
    bool made = run_stages(&work, maze);
    wg_work_end(&work);
    if (made) return maze;
    wr_fail(error, "there is not enough memory for a maze of %dx%d", maze->desc.width,
            maze->desc.height);
    wg_maze_free(maze);
    return NULL;
}

WgMaze *wg_maze_new_reporting(const WgMazeDesc *desc, WgProgress *progress, void *user,
                              WrError *error) {
    WgBoard *board = wg_checked_board(desc, error);
    return board ? make_maze(board, NULL, progress, user, error) : NULL;
}

WgMaze *wg_maze_new(const WgMazeDesc *desc, WrError *error) {
    return wg_maze_new_reporting(desc, NULL, NULL, error);
}

WgTrace *wg_trace_maze(const WgMazeDesc *desc, WrError *error) {
    WgBoard *board = wg_checked_board(desc, error);
    if (!board) return NULL;
    WgTrace *trace = wg_maze_recorder(board, error);
    if (trace)
        return wg_record_finish(trace, make_maze(board, trace, NULL, NULL, error), NULL, error);
    wg_maze_free(&board->maze);
    return NULL;
}
