/* The map of what has been seen, over a maze that waits. */
#ifndef SCENES_MAZE_MAP_H
#define SCENES_MAZE_MAP_H

#include <warren/scene.h>

extern const WrScene maze_map_scene;

#endif
