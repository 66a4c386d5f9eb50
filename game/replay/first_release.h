/* Release 1's frames of a dungeon run, which said less than today's. */
#ifndef REPLAY_FIRST_RELEASE_H
#define REPLAY_FIRST_RELEASE_H

#include "sim/frame.h"

/* Fills in what such a frame only implied: the sprites' roles, the shots' effects, the player and
 * the kind of floor. It is known by having no players, since a run that was saved then and
 * continued now has both kinds in one file. Any other frame stays as it is. The frame must have
 * been clamped. */
void first_release_complete(Frame *frame);

#endif
