/* Every milestone: what is unlocked, and how near the rest are. */
#ifndef SCENES_DUNGEON_UNLOCKS_H
#define SCENES_DUNGEON_UNLOCKS_H

#include <warren/scene.h>

extern const WrScene unlocks_scene;

#endif
