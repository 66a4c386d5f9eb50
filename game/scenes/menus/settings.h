/* The settings screen, and what it shares with the screen of bindings. */
#ifndef SCENES_MENUS_SETTINGS_H
#define SCENES_MENUS_SETTINGS_H

#include "settings/settings.h"

#include <warren/menu.h>

extern const WrScene settings_scene;

/* Puts changed settings into effect, and saves them. */
void settings_change(WrApp *app, const Settings *changed);

void settings_menu_init(WrApp *app, WrMenu *menu, int rows);

/* The menu, and beside it a word on the row under the cursor, and the controls. */
void settings_draw_panels(WrApp *app, const WrMenu *menu, const char *title, const char *text,
                          uint32_t rgb);

#endif
