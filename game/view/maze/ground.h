/* The walls and floor of a maze on any grid, painted patch by patch as they come into view. */
#ifndef VIEW_MAZE_GROUND_H
#define VIEW_MAZE_GROUND_H

#include "view/maze/look.h"

typedef struct Ground Ground;

/* `maze` must outlive it. NULL means that the app is ending. */
Ground *ground_new(WrApp *app, const WgMaze *maze, const MazeLook *look);
void ground_free(Ground *ground);

/* `seen` is in the board's pixels, as what is drawn is. */
void ground_draw(Ground *ground, WrApp *app, WrRect seen);

/* The lamps on the walls of what was drawn. Returns their number, which is at most `capacity`. */
int ground_lamps(const Ground *ground, WrRect seen, WrPoint *lamps, int capacity);

#endif
