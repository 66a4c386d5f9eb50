/* How a maze is stored: for each cell, one bit for the passage down and one for the passage right.
 *
 * Cells are numbered row by row, with a spare row above and below and a spare cell after each row:
 *
 *      0  1  2  3
 *     [4  5  6] 7      a maze of 3 by 2
 *     [8  9 10]11
 *     12 13 14 15
 *
 * So every real cell has four neighbours, a fixed step away, and nothing needs a bounds check. */
#ifndef GEN_BOARD_H
#define GEN_BOARD_H

#include <warren-gen/maze.h>

enum { WG_WORD = 64 }; /* cells whose bits share a word */

typedef struct {
    WgMaze maze; /* first, so that the caller's WgMaze leads back here */
    int stride;  /* from one row to the next */
    int size;    /* of an array with an element for each cell, spare ones included */
    int step[WG_SIDES];
    int owner[WG_SIDES]; /* the step to the cell that holds a side's bit */
    uint64_t *bits[2];   /* down, right: a side's are bits[side % 2] */
} WgBoard;

/* All walls, or NULL. wg_maze_free frees it. */
WgBoard *wg_board_new(const WgMazeDesc *desc);

static inline const WgBoard *wg_board_of(const WgMaze *maze) {
    return (const WgBoard *)maze;
}

static inline int wg_board_size(int width, int height) {
    return (width + 1) * (height + 2);
}

static inline int wg_cell(const WgBoard *board, int x, int y) {
    return (y + 1) * board->stride + x;
}

static inline WrPoint wg_cell_point(const WgBoard *board, int cell) {
    return (WrPoint){cell % board->stride, cell / board->stride - 1};
}

static inline int wg_is_open(const WgBoard *board, int cell, WgSide side) {
    unsigned bit = (unsigned)(cell + board->owner[side]);
    return (int)(board->bits[side % 2][bit / WG_WORD] >> bit % WG_WORD & 1);
}

static inline int wg_open_sides(const WgBoard *board, int cell) {
    return wg_is_open(board, cell, WG_UP) << WG_UP | wg_is_open(board, cell, WG_RIGHT) << WG_RIGHT |
           wg_is_open(board, cell, WG_DOWN) << WG_DOWN |
           wg_is_open(board, cell, WG_LEFT) << WG_LEFT;
}

static inline void wg_open(WgBoard *board, int cell, WgSide side) {
    unsigned bit = (unsigned)(cell + board->owner[side]);
    board->bits[side % 2][bit / WG_WORD] |= UINT64_C(1) << bit % WG_WORD;
}

static inline void wg_close(WgBoard *board, int cell, WgSide side) {
    unsigned bit = (unsigned)(cell + board->owner[side]);
    board->bits[side % 2][bit / WG_WORD] &= ~(UINT64_C(1) << bit % WG_WORD);
}

/* Opens WG_RIGHT or WG_DOWN of up to 64 cells at once: of `first` + i for each bit i of `cells`. */
static inline void wg_open_many(WgBoard *board, int first, WgSide side, uint64_t cells) {
    uint64_t *words = &board->bits[side % 2][(unsigned)first / WG_WORD];
    unsigned shift = (unsigned)first % WG_WORD;
    words[0] |= cells << shift;
    words[1] |= cells >> 1 >> (WG_WORD - 1 - shift); /* in two, as a shift by 64 is undefined */
}

/* A word with its lowest `count` bits set, or all of them. `count` is at least 1. */
static inline uint64_t wg_low_bits(int count) {
    return UINT64_MAX >> (WG_WORD - wr_min(count, WG_WORD));
}

/* The position of the lowest set bit. There must be one. */
static inline int wg_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    int position = 0;
    while (!(bits >> position & 1)) position++;
    return position;
#endif
}

static inline int wg_count_sides(int sides) {
    static const uint8_t counts[1 << WG_SIDES] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[sides];
}

#endif
