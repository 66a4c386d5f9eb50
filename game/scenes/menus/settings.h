/* The settings screen. */
#ifndef SCENES_MENUS_SETTINGS_H
#define SCENES_MENUS_SETTINGS_H

#include <warren/scene.h>

extern const WrScene settings_scene;

#endif
