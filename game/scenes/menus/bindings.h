/* The bindings of one device. Choosing an action waits for the next key or button. */
#ifndef SCENES_MENUS_BINDINGS_H
#define SCENES_MENUS_BINDINGS_H

#include <warren/scene.h>

/* Its argument is a WrDevice. */
extern const WrScene bindings_scene;

#endif
