/* Before a run: who goes down, into which kind of floors, from which seed. */
#ifndef SCENES_DUNGEON_SETUP_H
#define SCENES_DUNGEON_SETUP_H

#include "saves/store.h"

#include <warren/scene.h>

extern const WrScene dungeon_setup_scene;

/* "3 wins, the best at tier 2" */
typedef struct {
    char text[64];
} WinsText;

WinsText setup_wins_text(const Store *store, const char *explorer);

#endif
