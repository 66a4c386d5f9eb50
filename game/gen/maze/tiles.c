/* Reading a square maze as tiles. */
#include "maze/board.h"

#include <assert.h>

WgTile wg_maze_tile(const WgMaze *maze, int x, int y) {
    const WgBoard *board = wg_board_of(maze);
    assert(board->sides == WG_SIDES);
    if (x < 0 || y < 0 || x > 2 * maze->width || y > 2 * maze->height) return WG_TILE_NONE;
    if (x % 2 == y % 2) {
        return x % 2 && wg_maze_has(maze, (WrPoint){x / 2, y / 2}) ? WG_TILE_FLOOR : WG_TILE_WALL;
    }

    /* A tile between two cells. The one after it is a spare cell at the far edges, and closed. */
    bool open = wg_square_is_open(board, wg_cell(board, x / 2, y / 2), x % 2 ? WG_UP : WG_LEFT);
    return open ? WG_TILE_FLOOR : WG_TILE_WALL;
}

void wg_maze_fill_row(const WgMaze *maze, int y, uint8_t *row, uint8_t wall, uint8_t floor) {
    const WgBoard board = *wg_board_of(maze); /* a copy, which writing to `row` cannot change */
    assert(board.sides == WG_SIDES && y >= 0 && y <= 2 * maze->height);
    const uint8_t tiles[2] = {wall, floor};
    int first = wg_cell(&board, 0, y / 2), end = first + maze->width;
    if (y % 2) {
        for (int cell = first; cell < end; cell++) {
            *row++ = tiles[wg_square_is_open(&board, cell, WG_LEFT)];
            *row++ = !board.ground || board.ground[cell] == WG_CELL ? floor : wall;
        }
    } else {
        for (int cell = first; cell < end; cell++) {
            *row++ = wall;
            *row++ = tiles[wg_square_is_open(&board, cell, WG_UP)];
        }
    }
    *row = wall;
}

void wg_maze_fill(const WgMaze *maze, WrGrid *grid, uint8_t wall, uint8_t floor) {
    assert(grid->width == wg_maze_tiles(maze).x && grid->height == wg_maze_tiles(maze).y);
    for (int y = 0; y < grid->height; y++) {
        wg_maze_fill_row(maze, y, grid->tiles + (size_t)y * (size_t)grid->width, wall, floor);
    }
}
