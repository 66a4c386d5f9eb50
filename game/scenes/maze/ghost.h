/* The ghost of the best time through the very maze that is being played. */
#ifndef SCENES_MAZE_GHOST_H
#define SCENES_MAZE_GHOST_H

#include "replay/replay.h"

/* The quickest of the replays kept that won this maze alone, at full speed; NULL if there is none.
 */
Replay *ghost_find(WrStorage *storage, const Setup *setup);

/* Where it was at a tick. NULL once it has left by the exit, or with no ghost. */
const Sprite *ghost_at(Replay *ghost, int tick);

#endif
