/* Par comes from scouts: walkers that know the rules, the passages that they have seen, and where
 * the exit, the keys and the lamps glimmer, but nothing of the way there. */
#ifndef SIM_MAZE_PAR_H
#define SIM_MAZE_PAR_H

#include "sim/maze/maze.h"

enum { SCOUTS = 9 };

/* Walks a maze with one scout's luck, and returns its steps, or -1 when memory is short. The first
 * `capacity` cells that it enters go to `trail`. */
int scout_walk(const Maze *maze, int number, int32_t *trail, int capacity);

/* Sets `par` and `par_ticks`. False when memory is short. */
bool par_set(Maze *maze, const Setup *setup);

#endif
