/* Triangles, in rows. They point up and down by turns, and each overlaps half of the next. */
#include "common/names.h"
#include "maze/grids/grids.h"

enum { HALF_BASE = WR_FIX(866025, 1000000), HEIGHT = WR_FIX(3, 2), SIDES = 3 };

static bool points_up(WrPoint cell) {
    return (cell.x + cell.y) % 2 == 0;
}

static WgSide direction(WrPoint cell, int side) {
    static const WgSide sides[2][SIDES] = {{WG_UP, WG_RIGHT, WG_LEFT},
                                           {WG_RIGHT, WG_DOWN, WG_LEFT}};
    return sides[points_up(cell)][side];
}

static int side_count(const WgBoard *board, WrPoint cell) {
    (void)board, (void)cell;
    return SIDES;
}

static WrPoint beside(const WgBoard *board, WrPoint cell, int side) {
    (void)board;
    return wg_beside(cell, direction(cell, side));
}

static const char *side_name(const WgBoard *board, WrPoint cell, int side) {
    (void)board;
    return wg_side_name(direction(cell, side));
}

static WrVec extent(const WgBoard *board) {
    return (WrVec){(board->maze.width + 1) * HALF_BASE, board->maze.height * HEIGHT};
}

static WrVec centre(const WgBoard *board, WrPoint cell) {
    (void)board;
    return (WrVec){(cell.x + 1) * HALF_BASE, cell.y * HEIGHT + (1 + points_up(cell)) * HEIGHT / 3};
}

static WrVec corner(WrPoint cell, int index) {
    static const WrPoint corners[2][SIDES] = {{{0, 0}, {2, 0}, {1, 1}}, {{1, 0}, {2, 1}, {0, 1}}};
    WrPoint from_cell = corners[points_up(cell)][index % SIDES];
    return (WrVec){(cell.x + from_cell.x) * HALF_BASE, (cell.y + from_cell.y) * HEIGHT};
}

static WgCurve wall(const WgBoard *board, WrPoint cell, int side) {
    (void)board;
    return wg_line(corner(cell, side), corner(cell, side + 1));
}

/* Column x holds the left half of cell x, and over its slanting side the right half of cell x - 1.
 */
static WrPoint cell_at(const WgBoard *board, WrVec at) {
    (void)board;
    WrPoint cell = {at.x / HALF_BASE, at.y / HEIGHT};
    WrFix across = wr_fix_div(at.x % HALF_BASE, HALF_BASE),
          down = wr_fix_div(at.y % HEIGHT, HEIGHT);
    if (across < (points_up(cell) ? WR_FIX_ONE - down : down)) cell.x--;
    return cell;
}

const WgGrid wg_triangle = {
    .info = {"triangle", "Triangle", "Triangles have three neighbours, so every way zigzags."},
    .side_count = side_count,
    .beside = beside,
    .side_name = side_name,
    .least_steps = wg_steps_by_rows,
    .extent = extent,
    .centre = centre,
    .wall = wall,
    .cell_at = cell_at,
};
