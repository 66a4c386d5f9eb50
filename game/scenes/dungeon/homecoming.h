/* The ending of a won run, before its figures. */
#ifndef SCENES_DUNGEON_HOMECOMING_H
#define SCENES_DUNGEON_HOMECOMING_H

#include <warren/scene.h>

extern const WrScene homecoming_scene;

#endif
