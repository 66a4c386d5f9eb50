/* A maze's walls: for each cell, one bit for a passage to the right and one for a passage down. The
 * two kinds lie in separate planes, whose rows begin on whole words, so that 64 cells can be set or
 * counted at once. */
#ifndef GEN_MAZE_BOARD_H
#define GEN_MAZE_BOARD_H

#include <warren-gen/maze.h>

typedef struct {
    WgMaze maze; /* first, so that a WgMaze leads back to its board */
    size_t stride; /* the bits from one row to the next */
    uint64_t *right, *down;
} WgBoard;

static inline const WgBoard *wg_board_of(const WgMaze *maze) {
    return (const WgBoard *)maze;
}

static inline size_t wg_bit_of(const WgBoard *board, WrPoint cell) {
    return (size_t)cell.y * board->stride + (size_t)cell.x;
}

static inline bool wg_bit(const uint64_t *plane, size_t bit) {
    return plane[bit / 64] >> bit % 64 & 1;
}

static inline void wg_set_bit(uint64_t *plane, size_t bit) {
    plane[bit / 64] |= (uint64_t)1 << bit % 64;
}

static inline void wg_clear_bit(uint64_t *plane, size_t bit) {
    plane[bit / 64] &= ~((uint64_t)1 << bit % 64);
}

/* The set of sides on which a cell has a neighbour. */
static inline int wg_board_inner_sides(const WgBoard *board, WrPoint cell) {
    return (cell.y > 0) << WG_UP | (cell.x < board->maze.width - 1) << WG_RIGHT |
           (cell.y < board->maze.height - 1) << WG_DOWN | (cell.x > 0) << WG_LEFT;
}

/* The set of a cell's open sides. Each plane has an empty row before its first, and the last cell
 * of a row is never open to the right, so the edges need no test. */
static inline int wg_board_sides(const WgBoard *board, WrPoint cell) {
    size_t bit = wg_bit_of(board, cell), row = board->stride / 64;
    return wg_bit(board->down - row, bit) << WG_UP | wg_bit(board->right, bit) << WG_RIGHT |
           wg_bit(board->down, bit) << WG_DOWN | wg_bit(board->right - 1, bit + 63) << WG_LEFT;
}

static inline void wg_board_open(WgBoard *board, WrPoint cell, WgSide side) {
    cell.x -= side == WG_LEFT;
    cell.y -= side == WG_UP;
    wg_set_bit(side % 2 ? board->right : board->down, wg_bit_of(board, cell));
}

static inline int wg_side_count(int sides) {
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[sides];
}

/* All walls. `desc` has its defaults filled in. NULL when memory is short. */
WgBoard *wg_board_new(const WgMazeDesc *desc);

#endif
