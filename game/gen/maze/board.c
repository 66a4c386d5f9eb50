#include "maze/board.h"

#include <assert.h>
#include <stdlib.h>

WgBoard *wg_board_new(const WgMazeDesc *desc) {
    size_t row = ((size_t)desc->width + 63) / 64, plane = row * ((size_t)desc->height + 1);
    WgBoard *board = calloc(1, sizeof *board + 2 * plane * sizeof(uint64_t));
    if (!board) return NULL;
    board->maze = (WgMaze){*desc, desc->width, desc->height};
    board->stride = row * 64;
    board->right = (uint64_t *)(board + 1) + row;
    board->down = board->right + plane;
    return board;
}

void wg_maze_free(WgMaze *maze) {
    free(maze);
}

int wg_maze_sides(const WgMaze *maze, int x, int y) {
    if (x < 0 || y < 0 || x >= maze->width || y >= maze->height) return 0;
    return wg_board_sides(wg_board_of(maze), (WrPoint){x, y});
}

WgTile wg_maze_tile(const WgMaze *maze, int x, int y) {
    WrPoint size = wg_maze_tiles(maze);
    if (x < 0 || y < 0 || x >= size.x || y >= size.y) return WG_TILE_NONE;
    if (x % 2 == y % 2) return x % 2 ? WG_TILE_FLOOR : WG_TILE_WALL;
    WgSide side = x % 2 ? WG_UP : WG_LEFT;
    return wg_maze_sides(maze, x / 2, y / 2) >> side & 1 ? WG_TILE_FLOOR : WG_TILE_WALL;
}

void wg_maze_fill_row(const WgMaze *maze, int y, uint8_t *row, uint8_t wall, uint8_t floor) {
    assert(y >= 0 && y <= 2 * maze->height);
    const WgBoard *board = wg_board_of(maze);
    const uint8_t tiles[2] = {wall, floor};
    const uint64_t *above = board->down - board->stride / 64;
    size_t first = wg_bit_of(board, (WrPoint){0, y / 2});
    *row++ = wall;
    for (size_t bit = first; bit < first + (size_t)maze->width; bit++) {
        *row++ = y % 2 ? floor : tiles[wg_bit(above, bit)];
        *row++ = y % 2 ? tiles[wg_bit(board->right, bit)] : wall;
    }
}

void wg_maze_fill(const WgMaze *maze, WrGrid *grid, uint8_t wall, uint8_t floor) {
    assert(grid->width == wg_maze_tiles(maze).x && grid->height == wg_maze_tiles(maze).y);
    for (int y = 0; y < grid->height; y++)
        wg_maze_fill_row(maze, y, grid->tiles + (size_t)y * (size_t)grid->width, wall, floor);
}
