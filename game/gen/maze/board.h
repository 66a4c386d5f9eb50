/* A maze as a graph: numbered cells, each with numbered sides that lead to other cells.
 *
 * Cells are numbered row by row. Where a side leads off the grid it leads to a spare cell, so
 * nothing needs a bounds check:
 *
 *      0  1  2  3
 *     [4  5  6] 7      a square grid of 3 by 2
 *     [8  9 10]11
 *     12 13 14 15
 *
 * On square and hex grids each side's neighbour is a fixed step away. The others list their links.
 */
#ifndef GEN_BOARD_H
#define GEN_BOARD_H

#include <warren-gen/shape.h>

enum { WG_WORD = 64, WG_HEX_SIDES = 6 }; /* a word holds the bits of 64 cells */

typedef struct {
    int cell;
    int back; /* its side that leads back */
} WgLink;

/* What a mask makes of a cell. A hole is a gap with cells all round it. */
typedef enum { WG_BEYOND, WG_HOLE, WG_CELL } WgGround;

typedef struct {
    WgMaze maze;               /* first, so that the caller's WgMaze leads back here */
    const struct WgGrid *grid; /* NULL for a caller's graph */
    int origin, stride;        /* the first cell, and from one row to the next */
    int size;                  /* of an array with an element for each cell, spare ones included */

    int sides; /* of every cell, if there are fixed steps; otherwise 0 */
    int step[WG_HEX_SIDES];
    int *first_link; /* otherwise a cell's links run from here up to the next cell's first */
    WgLink *links;

    /* The passages. A square grid has two bits a cell, down and right; the others a set of sides.
     */
    uint64_t *bits[2];   /* a side's are bits[side % 2] */
    int owner[WG_SIDES]; /* the step to the cell that holds a side's bit */
    uint32_t *open;

    uint8_t *ground;  /* a WgGround for each cell; NULL for a whole grid */
    uint8_t *tunnels; /* the set of sides that a tunnel passes under; NULL without weaving */
    int *rings;       /* a polar grid's: how many cells each has */
    WrPoint *spokes;  /* and the directions from its centre */
} WgBoard;

/* All walls. `desc` has its defaults and is within the limits. NULL if it is in pieces or memory is
 * short. wg_maze_free frees it. */
WgBoard *wg_board_new(const WgMazeDesc *desc, WrError *error);

static inline const WgBoard *wg_board_of(const WgMaze *maze) {
    return (const WgBoard *)maze;
}

/* Sets of sides, and words of cells. */

static inline int wg_count_sides(int sides) {
    unsigned pairs = (unsigned)sides - ((unsigned)sides >> 1 & 0x55555555);
    unsigned fours = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333);
    return (int)(((fours + (fours >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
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

/* Runs the next statement with `side` set to each of a set of sides. */
#define WG_EACH_SIDE(side, sides)                                                                  \
    for (int side##s_left = (sides), (side) = 0;                                                   \
         side##s_left && ((side) = wg_lowest_bit((uint64_t)side##s_left), true);                   \
         side##s_left &= side##s_left - 1)

/* Cells. */

/* Every second row of hexes starts one number early, which makes the steps the same in all rows. */
static inline int wg_cell(const WgBoard *board, int x, int y) {
    return board->origin + y * board->stride + x - (board->sides == WG_HEX_SIDES ? y / 2 : 0);
}

static inline WrPoint wg_cell_point(const WgBoard *board, int cell) {
    int number = cell - board->origin, stride = board->stride;
    if (board->sides != WG_HEX_SIDES) return (WrPoint){number % stride, number / stride};
    int pair = number / (2 * stride - 1), rest = number % (2 * stride - 1);
    return (WrPoint){rest % stride, 2 * pair + rest / stride};
}

static inline int wg_row_length(const WgBoard *board, int y) {
    return board->rings ? board->rings[y] : board->maze.width;
}

/* Whether the grid has such a cell, before any mask. */
static inline bool wg_on_grid(const WgBoard *board, WrPoint at) {
    return at.y >= 0 && at.y < board->maze.height && at.x >= 0 && at.x < wg_row_length(board, at.y);
}

/* Sides. */

static inline int wg_side_count(const WgBoard *board, int cell) {
    return board->sides ? board->sides : board->first_link[cell + 1] - board->first_link[cell];
}

/* What lies on the other side of a wall. */
static inline WgLink wg_across(const WgBoard *board, int cell, int side) {
    if (!board->sides) return board->links[board->first_link[cell] + side];
    int half = board->sides / 2;
    return (WgLink){cell + board->step[side], side < half ? side + half : side - half};
}

/* The opposite side, of a cell that has an even number. */
static inline int wg_facing(const WgBoard *board, int cell, int side) {
    int count = wg_side_count(board, cell);
    return (side + count / 2) % count;
}

/* Where a side leads: across it, or on through a tunnel that begins there. */
static inline WgLink wg_through(const WgBoard *board, int cell, int side) {
    WgLink link = wg_across(board, cell, side);
    if (!board->tunnels || !(board->tunnels[link.cell] >> link.back & 1)) return link;
    return wg_across(board, link.cell, wg_facing(board, link.cell, link.back));
}

/* Passages on the square grid. */

static inline int wg_square_is_open(const WgBoard *board, int cell, int side) {
    unsigned bit = (unsigned)(cell + board->owner[side]);
    return (int)(board->bits[side & 1][bit / WG_WORD] >> bit % WG_WORD & 1);
}

static inline int wg_square_sides(const WgBoard *board, int cell) {
    return wg_square_is_open(board, cell, WG_UP) << WG_UP |
           wg_square_is_open(board, cell, WG_RIGHT) << WG_RIGHT |
           wg_square_is_open(board, cell, WG_DOWN) << WG_DOWN |
           wg_square_is_open(board, cell, WG_LEFT) << WG_LEFT;
}

static inline void wg_square_open(WgBoard *board, int cell, int side) {
    unsigned bit = (unsigned)(cell + board->owner[side]);
    board->bits[side & 1][bit / WG_WORD] |= UINT64_C(1) << bit % WG_WORD;
}

static inline void wg_square_close(WgBoard *board, int cell, int side) {
    unsigned bit = (unsigned)(cell + board->owner[side]);
    board->bits[side & 1][bit / WG_WORD] &= ~(UINT64_C(1) << bit % WG_WORD);
}

/* Opens WG_RIGHT or WG_DOWN of up to 64 cells at once: of `first` + i for each bit i of `cells`. */
static inline void wg_open_many(WgBoard *board, int first, WgSide side, uint64_t cells) {
    uint64_t *words = &board->bits[side % 2][(unsigned)first / WG_WORD];
    unsigned shift = (unsigned)first % WG_WORD;
    words[0] |= cells << shift;
    words[1] |= cells >> 1 >> (WG_WORD - 1 - shift); /* in two, as a shift by 64 is undefined */
}

/* Passages on any grid. */

/* The sides by which one can leave a cell. A tunnel under it is not among them. */
static inline int wg_open_sides(const WgBoard *board, int cell) {
    int sides = board->sides == WG_SIDES ? wg_square_sides(board, cell) : (int)board->open[cell];
    return board->tunnels ? sides & ~board->tunnels[cell] : sides;
}

void wg_set_passage(WgBoard *board, int cell, int side, bool open);

/* The set of a cell's sides that are on the outer border. */
int wg_border_sides(const WgBoard *board, int cell);

#endif
