/* What the controls of both games share. */
#ifndef SCENES_PLAY_CONTROLS_H
#define SCENES_PLAY_CONTROLS_H

#include "sim/game.h"

#include <warren/app.h>

/* From directions of length 1 at most. */
Command controls_command(WrVec move, WrVec aim, int buttons);

/* The tick of a map that lies over a game: almost any button closes it. */
void controls_close_map(WrApp *app, void *state);

#endif
