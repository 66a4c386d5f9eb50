/* The book of all that has been met in the dungeon. */
#ifndef SCENES_DUNGEON_BOOK_H
#define SCENES_DUNGEON_BOOK_H

#include <warren/scene.h>

extern const WrScene book_scene;

#endif
