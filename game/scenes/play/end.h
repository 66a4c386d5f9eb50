/* The screen after a game is won or lost, and the way into the next. */
#ifndef SCENES_PLAY_END_H
#define SCENES_PLAY_END_H

#include <warren/scene.h>

/* Its argument is a Stage *, which it keeps moving. */
extern const WrScene end_scene;

#endif
