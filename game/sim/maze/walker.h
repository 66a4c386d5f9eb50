/* Walking in a maze. The walker runs on rails from cell to cell, so no corner can catch it. */
#ifndef SIM_MAZE_WALKER_H
#define SIM_MAZE_WALKER_H

#include "sim/game.h"

#include <warren/grid.h>

/* The walker takes one stride a tick: ten tiles a second. */
enum { TILE_STRIDES = 6, CELL_STRIDES = 2 * TILE_STRIDES };

typedef struct {
    WrPoint at; /* in strides from the centre of tile (0, 0) */
    Facing facing;
    WrPoint push; /* the last tick's input; each axis is -1, 0 or 1 */
    bool late;    /* going back to an opening that was just missed */
    bool moving;
} Walker;

Walker walker_at(WrPoint tile);

/* The tile that the walker is nearest to. */
WrPoint walker_tile(const Walker *walker);

/* Whether the walker is at the very centre of a cell. */
bool walker_in_cell(const Walker *walker);

/* Takes a stride, if the command leads anywhere. */
void walker_step(Walker *walker, const WrGrid *grid, Command command);

/* The command that takes the walker to the centre of a tile in line with it. */
Command walker_command_to(const Walker *walker, WrPoint tile);

/* A reader fails on a walker that is off the rails. */
void walker_stream(Walker *walker, const WrGrid *grid, WrStream *stream);

#endif
