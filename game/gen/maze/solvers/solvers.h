/* The five solvers. Each starts with every cell WG_NEW, and leaves a chain of arrows that leads
 * from the exit back to the entrance. One that finds no way leaves the exit WG_NEW. */
#ifndef GEN_SOLVERS_H
#define GEN_SOLVERS_H

#include "maze/work.h"

extern const WgMethod wg_breadth_first, wg_a_star, wg_wall_follower, wg_dead_end_filling,
    wg_tremaux;

/* Searches breadth-first through the WG_NEW cells until it comes to `goal`, which may be WG_NONE.
 * Returns the last cell that it came to, or WG_NONE when memory is short. `steps`, unless NULL,
 * takes each cell's distance. It adds nothing to a trace. */
int wg_flood(WgWork *work, int from, int goal, int32_t *steps);

/* Where a cell's arrow leads. */
int wg_step_back(const WgWork *work, int cell);

/* The set of sides on which a cell has a passage to a WG_NEW cell. */
static inline int wg_ways_on(const WgWork *work, int cell) {
    int ways = wg_open_sides(&work->board, cell);
    if (!work->board.tunnels) return ways & wg_new_sides(work, cell);
    WG_EACH_SIDE (side, ways) {
        if (work->state[wg_through(&work->board, cell, side).cell] != WG_NEW) ways &= ~(1 << side);
    }
    return ways;
}

#endif
