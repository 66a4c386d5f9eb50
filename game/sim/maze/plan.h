/* From a setup to the maze that the generator makes of it. */
#ifndef SIM_MAZE_PLAN_H
#define SIM_MAZE_PLAN_H

#include "sim/game.h"

/* A descriptor, with the space that its mask needs. */
typedef struct {
    WgMazeDesc desc;
    WrGrid mask;
    uint8_t tiles[MASK_CELLS];
} MazeOrder;

/* Fills `order`, and returns its descriptor. */
const WgMazeDesc *maze_order(MazeOrder *order, const Setup *setup);

/* A ring counts on both sides of the centre. A replay could not hold the board of a larger maze. */
static inline int maze_largest_side(WgGridKind grid) {
    return grid == WG_POLAR ? MAZE_MAX_SIDE / 2 : MAZE_MAX_SIDE;
}

/* NULL, and why, if it cannot be made or is too large to play. */
WgMaze *maze_plan(const Setup *setup, WrError *error);

/* Gives a setup, whose grid and size are chosen, a mask of any size. One that is too large to keep
 * is replaced by a smaller one that gives the same maze. */
bool maze_set_mask(Setup *setup, const WrGrid *mask, const char *name, WrError *error);

/* Whether an algorithm can make a maze of this grid and mask; and the next (1) or last (-1) that
 * can. */
bool maze_suits(const Setup *setup, WgAlgorithm algorithm);
WgAlgorithm maze_next_algorithm(const Setup *setup, WgAlgorithm from, int step);

/* A whole square grid in free play: its walls are tiles, as on the classic board. */
static inline bool maze_is_tiled(const Setup *setup) {
    return !wg_maze_is_shaped(&setup->maze) && setup->mask.width == 0 && setup->level.number == 0;
}

/* On every grid, a frame has two tiles to a cell's width. This is a place of shape.h in those. */
static inline WrVec maze_in_tiles(WrVec at) {
    return (WrVec){2 * at.x + WR_FIX_ONE / 2, 2 * at.y + WR_FIX_ONE / 2};
}

WrPoint maze_board(const WgMaze *plan);

/* No less than maze_board, without making the maze. */
WrPoint maze_board_bound(const Setup *setup);

/* The maze's part of setup_stream. */
void maze_setup_stream(Setup *setup, WrStream *stream);

#endif
