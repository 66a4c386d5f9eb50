/* The ways into a game, and out of it. Each takes the place of all the scenes. */
#ifndef SCENES_PLAY_START_H
#define SCENES_PLAY_START_H

#include "sim/game.h"

#include <warren/app.h>

/* Asks first, if the new game would replace one of worth. */
void play_start(WrApp *app, const Setup *setup);
void play_start_now(WrApp *app, const Setup *setup);

/* Resumes the saved game of a kind. */
void play_continue(WrApp *app, GameKind kind);

/* Starts a game like the one in progress, from the same seed or a fresh one. */
void play_again(WrApp *app, bool same_seed);

void play_leave_to_title(WrApp *app);

#endif
