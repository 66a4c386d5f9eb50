/* Choosing the entrance and the exit.
 *
 * In a tree, the cell farthest from any cell is one end of a longest path, and the cell farthest
 * from that is the other end. */
#include "maze/fast/fast.h"
#include "maze/grids/grids.h"
#include "maze/solvers/solvers.h"

#include <stdlib.h>

enum { LINE_ENTRANCE, LINE_EXIT };

static const WgCode code = {"The ends",
                            NULL,
                            {
                                [LINE_ENTRANCE] = "entrance = farthest from cell one",
                                [LINE_EXIT] = "exit = farthest from the entrance",
                            }};

/* How far apart two cells lie on the page, squared, in no particular unit. */
static int64_t apart(const WgBoard *board, int cell, int other) {
    WrPoint a = wg_cell_point(board, cell), b = wg_cell_point(board, other);
    WrVec way = {a.x - b.x, a.y - b.y};
    if (board->grid != &wg_square) {
        way = wr_vec_sub(board->grid->centre(board, a), board->grid->centre(board, b));
    }
    return (int64_t)way.x * way.x + (int64_t)way.y * way.y;
}

/* The longest walk often ends next door to where it began, which on paper invites a cheat round the
 * outside. So only the part of the border that lies across the maze counts. */
static int farthest_on_border(WgWork *work, int from) {
    const WgBoard *board = &work->board;
    WgList border = {0};
    int64_t widest = 0;
    for (int cell = 0; cell < board->size; cell++) {
        if (work->state[cell] == WG_OUTSIDE || !wg_border_sides(board, cell)) continue;
        wg_list_push(&border, cell);
        if (apart(board, from, cell) > widest) widest = apart(board, from, cell);
    }
    int32_t *steps = calloc((size_t)board->size, sizeof *steps);
    bool measured = steps && wg_flood(work, from, WG_NONE, steps) != WG_NONE;
    int farthest = WG_NONE;
    for (int i = 0; measured && i < border.count; i++) {
        int cell = wg_list_get(&border, i);
        if (2 * apart(board, from, cell) < widest) continue;
        if (farthest == WG_NONE || steps[cell] > steps[farthest]) farthest = cell;
    }
    free(steps);
    return wg_list_finish(&border) ? farthest : WG_NONE;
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
        const char *among = maze->desc.ends == WG_ENDS_BORDER ? "On the far border, this" : "This";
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
