/* Running a solver, and reading the way from the arrows that it leaves. */
#include "maze/check.h"
#include "maze/solvers/solvers.h"

#include <assert.h>
#include <stdlib.h>

static const WgMethod *const solvers[WG_SOLVER_COUNT] = {
    [WG_BREADTH_FIRST] = &wg_breadth_first,
    [WG_A_STAR] = &wg_a_star,
    [WG_WALL_FOLLOWER] = &wg_wall_follower,
    [WG_DEAD_END_FILLING] = &wg_dead_end_filling,
    [WG_TREMAUX] = &wg_tremaux,
};

const WgInfo *wg_solver_info(WgSolver solver) {
    return (unsigned)solver < WG_SOLVER_COUNT ? &solvers[solver]->info : NULL;
}

bool wg_solver_find(const char *name, WgSolver *solver) {
    for (WgSolver i = 0; i < WG_SOLVER_COUNT; i++) {
        if (!wg_name_matches(name, solvers[i]->info.name)) continue;
        *solver = i;
        return true;
    }
    return false;
}

int wg_step_back(const WgWork *work, int cell) {
    assert(work->state[cell] >= WG_ARROW && work->state[cell] < WG_ARROW + WG_MAX_CELL_SIDES);
    return wg_through(&work->board, cell, work->state[cell] - WG_ARROW).cell;
}

/* Each solver's pseudocode ends with the line that reads off the way. */
static int last_line(const WgCode *code) {
    int line = WG_CODE_LINES - 1;
    while (!code->lines[line]) line--;
    return line;
}

static WgPath *follow_arrows(WgWork *work, int line) {
    int entrance = wg_cell_at(work, work->board.maze.entrance);
    int exit = wg_cell_at(work, work->board.maze.exit);
    int steps = 0;
    for (int cell = exit; cell != entrance; cell = wg_step_back(work, cell)) steps++;

    WgPath *path = malloc(sizeof *path + ((size_t)steps + 1) * sizeof(WrPoint));
    if (!path) return NULL;
    WrPoint *cells = (WrPoint *)(path + 1);
    *path = (WgPath){steps, cells};
    for (int i = steps, cell = exit; i >= 0; i--) {
        cells[i] = wg_cell_point(&work->board, cell);
        wg_show_arrow(work, cell, WG_MARK_PATH, WG_NONE);
        WG_TELL(work, line, WG_STEP_LOOK, cell, "Trace the way back from the exit: %d to go.", i);
        if (i > 0) cell = wg_step_back(work, cell);
    }
    WG_TELL(work, WG_NONE, WG_STEP_DONE, WG_NONE, "Solved: the way is %d step%s from cell to cell.",
            steps, wg_plural(steps));
    return path;
}

/* False when memory is short. Otherwise `*path` is the way, or NULL if the solver found none. */
static bool solve(const WgMaze *maze, WgSolver solver, WgTrace *trace, WgPath **path) {
    assert((unsigned)solver < WG_SOLVER_COUNT);
    const WgMethod *method = solvers[solver];
    WgWork work = wg_work_begin(wg_board_of(maze), trace);
    if (trace) {
        wg_record_code(trace, &method->code);
        for (int cell = work.board.origin; cell < work.board.size; cell++) {
            WgSlot slot = {.sides = wg_open_sides(&work.board, cell), .arrow = WG_NONE};
            if (work.board.tunnels) slot.tunnel = work.board.tunnels[cell];
            wg_record_set(trace, cell, slot);
        }
    }
    WG_TELL(&work, WG_NONE, WG_STEP_LOOK, WG_NONE, "Find a way from the entrance to the exit.");

    *path = NULL;
    bool enough = wg_work_clear(&work) && method->run(&work);
    if (enough && work.state[wg_cell_at(&work, maze->exit)] == WG_NEW) {
        WG_TELL(&work, WG_NONE, WG_STEP_DONE, WG_NONE,
                "Full circle: this wall never touches the exit, so following it finds no way.");
    } else if (enough) {
        *path = follow_arrows(&work, last_line(&method->code));
        enough = *path != NULL;
    }
    wg_work_end(&work);
    return enough;
}

WgPath *wg_maze_solve(const WgMaze *maze, WgSolver solver, WrError *error) {
    WgPath *path;
    if (!solve(maze, solver, NULL, &path)) {
        wr_fail(error, "there is not enough memory to solve the maze");
    } else if (!path) {
        wr_fail(error, "the wall follower came full circle: its wall never touches the exit");
    }
    return path;
}

void wg_path_free(WgPath *path) {
    free(path);
}

WgTrace *wg_trace_solver(const WgMazeDesc *desc, WgSolver solver, WrError *error) {
    WgBoard *blank = wg_checked_board(desc, error); /* to refuse a huge maze before making it */
    if (!blank) return NULL;
    WgTrace *trace = wg_maze_recorder(blank, error);
    wg_maze_free(&blank->maze);
    if (!trace) return NULL;
    WgMaze *maze = wg_maze_new(desc, error);
    WgPath *path = NULL;
    if (maze && !solve(maze, solver, trace, &path)) wg_record_fail(trace);
    wg_path_free(path);
    return wg_record_finish(trace, maze, NULL, error);
}
