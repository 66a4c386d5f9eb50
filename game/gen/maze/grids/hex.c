/* Hexagons, point upward. Odd rows are shifted half a cell to the right. */
#include "maze/grids/grids.h"

#include <stdlib.h>

/* Every corner lies a whole number of these from the top left: half a cell, and half a side. */
enum { ACROSS = WR_FIX_ONE / 2, DOWN = WR_FIX(288675, 1000000) + 1, ROW = 3 * DOWN };

static const char *side_name(const WgBoard *board, WrPoint cell, int side) {
    static const char *const names[WG_HEX_SIDES] = {"up right",  "right", "down right",
                                                    "down left", "left",  "up left"};
    (void)board, (void)cell;
    return names[side];
}

/* Each step to another row also goes half a cell sideways, for free. */
static int least_steps(WrPoint from, WrPoint to) {
    int rows = abs(to.y - from.y), halves = abs(2 * (to.x - from.x) + to.y % 2 - from.y % 2);
    return rows + wr_max(0, halves - rows) / 2;
}

static WrVec extent(const WgBoard *board) {
    const WgMaze *maze = &board->maze;
    return (WrVec){(2 * maze->width + (maze->height > 1)) * ACROSS, maze->height * ROW + DOWN};
}

static WrVec centre(const WgBoard *board, WrPoint cell) {
    (void)board;
    return (WrVec){(2 * cell.x + 1 + (cell.y & 1)) * ACROSS, cell.y * ROW + 2 * DOWN};
}

static WgCurve wall(const WgBoard *board, WrPoint cell, int side) {
    static const WrVec corners[WG_HEX_SIDES + 1] = {
        {0, -2 * DOWN},  {ACROSS, -DOWN},  {ACROSS, DOWN}, {0, 2 * DOWN},
        {-ACROSS, DOWN}, {-ACROSS, -DOWN}, {0, -2 * DOWN},
    };
    WrVec middle = centre(board, cell);
    return wg_line(wr_vec_add(middle, corners[side]), wr_vec_add(middle, corners[side + 1]));
}

static WrPoint cell_in_row(WrVec at, int y) {
    return (WrPoint){wr_fix_floor(at.x - (y & 1) * ACROSS), y};
}

static int64_t squared_distance(const WgBoard *board, WrPoint cell, WrVec at) {
    WrVec way = wr_vec_sub(at, centre(board, cell));
    return (int64_t)way.x * way.x + (int64_t)way.y * way.y;
}

/* The nearest centre, which is in the row above the position or in the one below. */
static WrPoint cell_at(const WgBoard *board, WrVec at) {
    int y = (at.y + DOWN) / ROW;
    WrPoint above = cell_in_row(at, y - 1), below = cell_in_row(at, y);
    return squared_distance(board, above, at) < squared_distance(board, below, at) ? above : below;
}

const WgGrid wg_hex = {
    .info = {"hex", "Hex", "A honeycomb: six neighbours give each cell more ways to turn."},
    .side_name = side_name,
    .least_steps = least_steps,
    .extent = extent,
    .centre = centre,
    .wall = wall,
    .cell_at = cell_at,
};
