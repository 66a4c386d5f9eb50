/* The four solvers. Each starts with every cell WG_NEW, and leaves a chain of arrows that leads
 * from the exit back to the entrance. One that finds no way leaves the exit WG_NEW. */
#ifndef GEN_SOLVERS_H
#define GEN_SOLVERS_H

#include "maze/work.h"

extern const WgMethod wg_breadth_first, wg_a_star, wg_wall_follower, wg_dead_end_filling;

/* Searches breadth-first through the WG_NEW cells until it comes to `goal`, which may be WG_NONE.
 * Returns the last cell that it came to, or WG_NONE when memory is short. It adds nothing to
 * a trace. */
int wg_flood(WgWork *work, int from, int goal);

/* The set of sides on which a cell has a passage to a WG_NEW cell. */
static inline int wg_ways_on(const WgWork *work, int cell) {
    return wg_open_sides(&work->board, cell) & wg_new_sides(work, cell);
}

#endif
