/* Before a maze: choosing it, with a picture that follows every change. */
#ifndef SCENES_MAZE_SETUP_H
#define SCENES_MAZE_SETUP_H

#include <warren/scene.h>

extern const WrScene maze_setup_scene;

#endif
