/* Choosing the entrance and the exit.
 *
 * In a tree, the cell farthest from any cell is one end of a longest path, and the cell farthest
 * from that is the other end. */
#include "maze/solvers/solvers.h"

enum { LINE_ENTRANCE, LINE_EXIT };

static const WgCode code = {"The ends",
                            NULL,
                            {
                                [LINE_ENTRANCE] = "entrance = farthest from a corner",
                                [LINE_EXIT] = "exit = farthest from the entrance",
                            }};

/* WG_NONE when memory is short. */
static int farthest_from(WgWork *work, int cell, const char *stage) {
    wg_begin_stage(work, stage);
    return wg_work_clear(work) ? wg_flood(work, cell, WG_NONE) : WG_NONE;
}

bool wg_choose_ends(WgWork *work, WgMaze *maze) {
    if (maze->desc.ends == WG_ENDS_CORNERS) {
        maze->exit = (WrPoint){maze->width - 1, maze->height - 1};
        return true;
    }
    if (work->trace) wg_record_code(work->trace, &code);

    int entrance = farthest_from(work, wg_cell(&work->board, 0, 0), "finding the entrance");
    if (entrance == WG_NONE) return false;
    WG_TELL(work, LINE_ENTRANCE, WG_STEP_LOOK, entrance,
            "This cell is the longest walk from the top left. It is the entrance.");

    int exit = farthest_from(work, entrance, "finding the exit");
    if (exit == WG_NONE) return false;
    WG_TELL(work, LINE_EXIT, WG_STEP_LOOK, exit,
            "This cell is the longest walk from the entrance. It is the exit.");

    maze->entrance = wg_cell_point(&work->board, entrance);
    maze->exit = wg_cell_point(&work->board, exit);
    return true;
}
