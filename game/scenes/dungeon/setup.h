/* Before a run: who goes down, into which kind of floors, from which seed. */
#ifndef SCENES_DUNGEON_SETUP_H
#define SCENES_DUNGEON_SETUP_H

#include <warren/scene.h>

extern const WrScene dungeon_setup_scene;

#endif
