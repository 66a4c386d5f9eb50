/* Finding the way for someone: the hint, the autoplayer, a run and a click. */
#ifndef SIM_MAZE_GUIDE_H
#define SIM_MAZE_GUIDE_H

#include "sim/maze/maze.h"

/* Leaves in the search's `route` the first cells of the way from a cell to the nearest key, lamp or
 * open exit, and returns their number: all, or at least `wanted`. */
int guide_route(const Maze *maze, const Pack *pack, int from, int wanted);

Command guide_autoplay(const Maze *maze, const Racer *racer);

/* What a racer does in this tick: its command, or else the run or the walk that it has begun. */
Command guide_steer(const Maze *maze, Racer *racer, Command command);

#endif
