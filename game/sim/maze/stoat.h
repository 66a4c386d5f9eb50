/* The chaser. It takes the shortest way to the nearest racer, and carries one that it catches back
 * to the entrance. It is the slower, so a loop always shakes it off. */
#ifndef SIM_MAZE_STOAT_H
#define SIM_MAZE_STOAT_H

#include "sim/maze/maze.h"

/* Puts it to sleep in its den. */
void stoat_rest(Maze *maze);

/* Returns the seat of the racer that it has caught, or NOBODY. */
int stoat_step(Maze *maze);

/* Finds its way to every cell that these keys open. The next then tells how soon it can be there.
 */
void stoat_measure(const Maze *maze, const Pack *pack);
int stoat_ticks_to(const Maze *maze, int cell);

#endif
