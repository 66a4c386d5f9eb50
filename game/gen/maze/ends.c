/* Choosing the entrance and the exit.
 *
 * In a tree, the cell farthest from any cell is one end of a longest path, and the cell farthest
 * from that is the other end. */
#include "maze/fast/fast.h"
#include "maze/solvers/solvers.h"

#include <stdlib.h>

enum { LINE_ENTRANCE, LINE_EXIT };

static const WgCode code = {"The ends",
                            NULL,
                            {
                                [LINE_ENTRANCE] = "entrance = farthest from cell one",
                                [LINE_EXIT] = "exit = farthest from the entrance",
                            }};

static int farthest_on_border(WgWork *work, int from) {
    int32_t *steps = calloc((size_t)work->board.size, sizeof *steps);
    int farthest = WG_NONE;
    bool measured = steps && wg_flood(work, from, WG_NONE, steps) != WG_NONE;
    for (int cell = 0; measured && cell < work->board.size; cell++) {
        if (work->state[cell] == WG_OUTSIDE) continue;
        if (farthest != WG_NONE && steps[cell] <= steps[farthest]) continue;
        if (wg_border_sides(&work->board, cell)) farthest = cell;
    }
    free(steps);
    return farthest;
}

/* WG_NONE when memory is short. */
static int farthest_from(WgWork *work, int cell, const char *stage) {
    wg_begin_stage(work, stage);
    if (!wg_work_clear(work)) return WG_NONE;
    if (work->board.maze.desc.ends == WG_ENDS_BORDER) return farthest_on_border(work, cell);
    return wg_may_go_fast(work) ? wg_fast_farthest(work, cell)
                                : wg_flood(work, cell, WG_NONE, NULL);
}

bool wg_choose_ends(WgWork *work, WgMaze *maze) {
    int entrance = wg_first_cell(work), exit = wg_last_cell(work);
    if (maze->desc.ends != WG_ENDS_CORNERS) {
        const char *among = maze->desc.ends == WG_ENDS_BORDER ? "Of the border, this" : "This";
        wg_show_code(work, &code);
        entrance = farthest_from(work, entrance, "finding the entrance");
        if (entrance == WG_NONE) return false;
        WG_TELL(work, LINE_ENTRANCE, WG_STEP_LOOK, entrance,
                "%s cell is the longest walk from the first. It is the entrance.", among);

        exit = farthest_from(work, entrance, "finding the exit");
        if (exit == WG_NONE) return false;
        WG_TELL(work, LINE_EXIT, WG_STEP_LOOK, exit,
                "%s cell is the longest walk from the entrance. It is the exit.", among);
    }
    maze->entrance = wg_cell_point(&work->board, entrance);
    maze->exit = wg_cell_point(&work->board, exit);
    return true;
}
