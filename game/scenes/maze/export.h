/* Saving the maze on show as a picture. */
#ifndef SCENES_MAZE_EXPORT_H
#define SCENES_MAZE_EXPORT_H

#include "sim/game.h"

#include <warren/app.h>

/* Writes a PNG of the whole maze into the data folder, and tells the player where, or why not. */
void maze_export(WrApp *app, const Setup *setup, bool solved);

#endif
