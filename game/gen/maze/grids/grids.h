/* The four grids. Each says which cells are neighbours and where they lie, and nothing of mazes. */
#ifndef GEN_GRIDS_H
#define GEN_GRIDS_H

#include "maze/board.h"

typedef struct WgGrid {
    WgInfo info;

    /* For the grids whose links are listed. What lies beside a cell may be off the grid. */
    int (*side_count)(const WgBoard *board, WrPoint cell);
    WrPoint (*beside)(const WgBoard *board, WrPoint cell, int side);

    const char *(*side_name)(const WgBoard *board, WrPoint cell, int side);

    /* No way between two cells has fewer steps. One step changes it by one at most. */
    int (*least_steps)(WrPoint from, WrPoint to);

    WrVec (*extent)(const WgBoard *board);
    WrVec (*centre)(const WgBoard *board, WrPoint cell);
    WgCurve (*wall)(const WgBoard *board, WrPoint cell, int side);
    WrPoint (*cell_at)(const WgBoard *board, WrVec at); /* which is within the extent */
} WgGrid;

extern const WgGrid wg_square, wg_hex, wg_triangle, wg_polar;

static inline const WgGrid *wg_grid(WgGridKind kind) {
    const WgGrid *const grids[WG_GRID_COUNT] = {&wg_square, &wg_hex, &wg_triangle, &wg_polar};
    return grids[kind];
}

static inline WgCurve wg_line(WrVec from, WrVec to) {
    WrVec middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    return (WgCurve){from, middle, to, .straight = true};
}

/* The steps between two cells, if each changes either x or y by one. */
int wg_steps_by_rows(WrPoint from, WrPoint to);

int64_t wg_polar_cell_count(int rings);

/* Works out the rings, and from them the maze's width and count. False when memory is short. */
bool wg_polar_start(WgBoard *board);

/* Lays the mask, if any, over the board, and counts the cells. Fails unless they are in one piece.
 */
bool wg_survey(WgBoard *board, WrError *error);

#endif
