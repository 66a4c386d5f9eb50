/* The minimap scene: a whole floor at a glance, to reroll, watch being made, or play. */
#ifndef SCENES_DUNGEON_FLOOR_H
#define SCENES_DUNGEON_FLOOR_H

#include <warren/scene.h>

/* Its argument, if it has one, is the number of keys in order. */
extern const WrScene floor_scene;

#endif
