/* The pause menu, beside what the game is and what has been found in it. */
#ifndef SCENES_PLAY_PAUSE_H
#define SCENES_PLAY_PAUSE_H

#include <warren/scene.h>

extern const WrScene pause_scene;

#endif
