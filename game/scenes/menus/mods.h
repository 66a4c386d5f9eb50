/* The screen on which mods are switched on and off. */
#ifndef SCENES_MENUS_MODS_H
#define SCENES_MENUS_MODS_H

#include <warren/scene.h>

/* Switching replaces the content, so this takes the place of every scene, and leads back to the
 * settings at the title. During a game it lies over the others, and only shows the list. */
void mods_show(WrApp *app);

#endif
