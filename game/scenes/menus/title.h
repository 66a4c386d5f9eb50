/* The title menu, beside a run that plays itself. */
#ifndef SCENES_MENUS_TITLE_H
#define SCENES_MENUS_TITLE_H

#include <warren/scene.h>

extern const WrScene title_scene;

#endif
