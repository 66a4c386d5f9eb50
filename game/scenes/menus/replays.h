/* The list of replays, a page at a time. */
#ifndef SCENES_MENUS_REPLAYS_H
#define SCENES_MENUS_REPLAYS_H

#include <warren/scene.h>

extern const WrScene replays_scene;

#endif
