/* The settings in force, and all that follows them: the window, input, sound and views. */
#ifndef SCENES_SHARED_PREFERENCES_H
#define SCENES_SHARED_PREFERENCES_H

#include "settings/settings.h"
#include "view/view.h"

typedef struct {
    Settings settings;
    ViewOptions view;
    bool hands_off; /* the autoplayer plays, so no pad rumbles */
} Preferences;

/* Puts the settings into effect in an app whose window was opened by them. */
void preferences_start(Preferences *preferences, WrApp *app);

/* Puts changed settings into effect, and saves them. */
void preferences_change(Preferences *preferences, WrApp *app, Store *store,
                        const Settings *changed);

/* Saves what the player has done to the window itself. */
void preferences_follow_window(Preferences *preferences, const WrApp *app, Store *store);

#endif
