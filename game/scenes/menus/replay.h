/* Watching a replay: its frames go to the same view as a game's, and no rules run. */
#ifndef SCENES_MENUS_REPLAY_H
#define SCENES_MENUS_REPLAY_H

#include "replay/replay.h"

#include <warren/scene.h>

typedef struct {
    Replay *replay; /* the scene closes it */
    int quit_at;    /* unless 0, the app quits at this tick, or sooner if the replay ends */
} ReplayArgs;

extern const WrScene replay_scene;

#endif
