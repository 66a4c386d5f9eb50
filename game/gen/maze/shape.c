/* Reading a maze as cells, on any grid: their neighbours, and where they lie. */
#include "maze/grids/grids.h"

#include <assert.h>

static const WrPoint nowhere = {WG_NONE, WG_NONE};

bool wg_maze_has(const WgMaze *maze, WrPoint cell) {
    const WgBoard *board = wg_board_of(maze);
    return wg_on_grid(board, cell) &&
           (!board->ground || board->ground[wg_cell(board, cell.x, cell.y)] == WG_CELL);
}

int wg_maze_sides(const WgMaze *maze, int x, int y) {
    const WgBoard *board = wg_board_of(maze);
    return wg_on_grid(board, (WrPoint){x, y}) ? wg_open_sides(board, wg_cell(board, x, y)) : 0;
}

static int number_of(const WgMaze *maze, WrPoint cell) {
    assert(wg_maze_has(maze, cell));
    return wg_cell(wg_board_of(maze), cell.x, cell.y);
}

int wg_maze_side_count(const WgMaze *maze, WrPoint cell) {
    return wg_side_count(wg_board_of(maze), number_of(maze, cell));
}

WgNeighbour wg_maze_neighbour(const WgMaze *maze, WrPoint cell, int side) {
    const WgBoard *board = wg_board_of(maze);
    int number = number_of(maze, cell);
    assert(side >= 0 && side < wg_side_count(board, number));
    WgLink link = wg_through(board, number, side);
    WrPoint there = wg_cell_point(board, link.cell);
    if (!wg_maze_has(maze, there)) return (WgNeighbour){nowhere, WG_NONE};
    return (WgNeighbour){there, link.back, link.cell != wg_across(board, number, side).cell};
}

int wg_maze_tunnel(const WgMaze *maze, WrPoint cell) {
    const WgBoard *board = wg_board_of(maze);
    return board->tunnels ? board->tunnels[number_of(maze, cell)] : 0;
}

int wg_maze_border(const WgMaze *maze, WrPoint cell) {
    return wg_border_sides(wg_board_of(maze), number_of(maze, cell));
}

static const WgGrid *grid_of(const WgMaze *maze) {
    const WgGrid *grid = wg_board_of(maze)->grid;
    assert(grid && wr_max(maze->desc.width, maze->desc.height) <= WG_MAX_SHAPED_SIDE);
    return grid;
}

WrVec wg_maze_extent(const WgMaze *maze) {
    return grid_of(maze)->extent(wg_board_of(maze));
}

WrVec wg_maze_centre(const WgMaze *maze, WrPoint cell) {
    assert(wg_maze_has(maze, cell));
    return grid_of(maze)->centre(wg_board_of(maze), cell);
}

WrPoint wg_maze_cell_at(const WgMaze *maze, WrVec at) {
    WrVec extent = wg_maze_extent(maze);
    if (at.x < 0 || at.y < 0 || at.x >= extent.x || at.y >= extent.y) return nowhere;
    WrPoint cell = grid_of(maze)->cell_at(wg_board_of(maze), at);
    return wg_maze_has(maze, cell) ? cell : nowhere;
}

WgCurve wg_maze_wall(const WgMaze *maze, WrPoint cell, int side) {
    assert(side >= 0 && side < wg_maze_side_count(maze, cell));
    return grid_of(maze)->wall(wg_board_of(maze), cell, side);
}

WgCurve wg_maze_way(const WgMaze *maze, WrPoint cell, int side) {
    const WgBoard *board = wg_board_of(maze);
    WgNeighbour next = wg_maze_neighbour(maze, cell, side);
    WrVec from = wg_maze_centre(maze, cell), middle = wg_maze_wall(maze, cell, side).middle;
    if (next.back == WG_NONE) return wg_line(from, wr_vec_add(middle, wr_vec_sub(middle, from)));
    if (next.tunnel) {
        int crossing = wg_across(board, number_of(maze, cell), side).cell;
        middle = wg_maze_centre(maze, wg_cell_point(board, crossing));
    }
    return (WgCurve){from, middle, wg_maze_centre(maze, next.cell), .straight = !board->rings};
}

/* The chord, and a bulge that is at its greatest half way. */
static WrFix coordinate_at(WrFix from, WrFix middle, WrFix to, WrFix along) {
    WrFix bulge = middle - from - (to - from) / 2;
    return from + wr_fix_mul(to - from, along) +
           wr_fix_mul(bulge, wr_fix_mul(4 * along, WR_FIX_ONE - along));
}

WrVec wg_curve_at(WgCurve curve, WrFix along) {
    assert(along >= 0 && along <= WR_FIX_ONE);
    return (WrVec){coordinate_at(curve.from.x, curve.middle.x, curve.to.x, along),
                   coordinate_at(curve.from.y, curve.middle.y, curve.to.y, along)};
}
