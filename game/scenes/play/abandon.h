/* The question before a new game replaces an unfinished one. */
#ifndef SCENES_PLAY_ABANDON_H
#define SCENES_PLAY_ABANDON_H

#include "saves/store.h"

#include <warren/scene.h>

typedef struct {
    Setup setup;  /* of the new game */
    SaveInfo old; /* the one that it would replace */
} AbandonArgs;

extern const WrScene abandon_scene;

#endif
