/* Squares. */
#include "common/names.h"
#include "maze/grids/grids.h"

#include <stdlib.h>

static const char *side_name(const WgBoard *board, WrPoint cell, int side) {
    (void)board, (void)cell;
    return wg_side_name((WgSide)side);
}

int wg_steps_by_rows(WrPoint from, WrPoint to) {
    return abs(to.x - from.x) + abs(to.y - from.y);
}

static WrVec extent(const WgBoard *board) {
    return (WrVec){board->maze.width * WR_FIX_ONE, board->maze.height * WR_FIX_ONE};
}

static WrVec centre(const WgBoard *board, WrPoint cell) {
    (void)board;
    return wr_tile_center(cell);
}

static WrVec corner(WrPoint cell, int index) {
    static const WrPoint corners[WG_SIDES + 1] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    return (WrVec){(cell.x + corners[index].x) * WR_FIX_ONE,
                   (cell.y + corners[index].y) * WR_FIX_ONE};
}

static WgCurve wall(const WgBoard *board, WrPoint cell, int side) {
    (void)board;
    return wg_line(corner(cell, side), corner(cell, side + 1));
}

static WrPoint cell_at(const WgBoard *board, WrVec at) {
    (void)board;
    return wr_tile_at(at);
}

const WgGrid wg_square = {
    .info = {"square", "Square", "Rows of squares, each with four neighbours."},
    .side_name = side_name,
    .least_steps = wg_steps_by_rows,
    .extent = extent,
    .centre = centre,
    .wall = wall,
    .cell_at = cell_at,
};
