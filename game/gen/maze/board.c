/* A maze's storage, and reading it as cells or as tiles. */
#include "maze/board.h"

#include <assert.h>
#include <stdlib.h>

WgBoard *wg_board_new(const WgMazeDesc *desc) {
    assert(desc->width > 0 && desc->height > 0);
    int size = wg_board_size(desc->width, desc->height), stride = desc->width + 1;
    size_t words = (size_t)size / WG_WORD + 2; /* wg_open_many touches the word after */
    WgBoard *board = malloc(sizeof *board);
    uint64_t *bits = calloc(2 * words, sizeof *bits);
    if (!board || !bits) {
        free(board);
        free(bits);
        return NULL;
    }
    *board = (WgBoard){
        .maze = {.desc = *desc, .width = desc->width, .height = desc->height},
        .stride = stride,
        .size = size,
        .step = {[WG_UP] = -stride, [WG_RIGHT] = 1, [WG_DOWN] = stride, [WG_LEFT] = -1},
        .owner = {[WG_UP] = -stride, [WG_LEFT] = -1},
        .bits = {bits, bits + words},
    };
    return board;
}

void wg_maze_free(WgMaze *maze) {
    if (!maze) return;
    free(wg_board_of(maze)->bits[0]);
    free(maze);
}

int wg_maze_sides(const WgMaze *maze, int x, int y) {
    if (x < 0 || y < 0 || x >= maze->width || y >= maze->height) return 0;
    const WgBoard *board = wg_board_of(maze);
    return wg_open_sides(board, wg_cell(board, x, y));
}

WgTile wg_maze_tile(const WgMaze *maze, int x, int y) {
    if (x < 0 || y < 0 || x > 2 * maze->width || y > 2 * maze->height) return WG_TILE_NONE;
    if (x % 2 == y % 2) return x % 2 ? WG_TILE_FLOOR : WG_TILE_WALL;

    /* A tile between two cells. The one after it is a spare cell at the far edges, and closed. */
    const WgBoard *board = wg_board_of(maze);
    bool open = wg_is_open(board, wg_cell(board, x / 2, y / 2), x % 2 ? WG_UP : WG_LEFT);
    return open ? WG_TILE_FLOOR : WG_TILE_WALL;
}

void wg_maze_fill_row(const WgMaze *maze, int y, uint8_t *row, uint8_t wall, uint8_t floor) {
    assert(y >= 0 && y <= 2 * maze->height);
    const WgBoard board = *wg_board_of(maze); /* a copy, which writing to `row` cannot change */
    const uint8_t tiles[2] = {wall, floor};
    int first = wg_cell(&board, 0, y / 2), end = first + maze->width;
    if (y % 2) {
        for (int cell = first; cell < end; cell++) {
            *row++ = tiles[wg_is_open(&board, cell, WG_LEFT)];
            *row++ = floor;
        }
    } else {
        for (int cell = first; cell < end; cell++) {
            *row++ = wall;
            *row++ = tiles[wg_is_open(&board, cell, WG_UP)];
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
