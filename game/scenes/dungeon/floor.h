/* The minimap scene: a whole floor at a glance, to reroll, watch being made, or play. */
#ifndef SCENES_DUNGEON_FLOOR_H
#define SCENES_DUNGEON_FLOOR_H

#include <warren/scene.h>

extern const WrScene floor_scene;

#endif
