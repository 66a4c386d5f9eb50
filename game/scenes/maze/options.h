/* The rows of the set-up screen that describe a maze. */
#ifndef SCENES_MAZE_OPTIONS_H
#define SCENES_MAZE_OPTIONS_H

#include "sim/game.h"

#include <warren/menu.h>

typedef enum {
    OPTION_ALGORITHM,
    OPTION_PICK,
    OPTION_GRID,
    OPTION_SHAPE,
    OPTION_SIZE,
    OPTION_BRIDGES,
    OPTION_LOOPS,
    OPTION_ENDS,
    OPTION_FOG,
    OPTION_PLAYERS,
    OPTION_COUNT
} MazeOption;

/* Adds those that apply, each with its own number as its id. */
void maze_options_add(WrMenu *menu, const Setup *setup);

/* Moves one to its next (1) or last (-1) value, and the others as far as they must to suit it. */
void maze_option_step(Setup *setup, const Content *content, MazeOption option, int step);

const char *maze_option_help(const Setup *setup, MazeOption option);

#endif
