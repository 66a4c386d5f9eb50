/* The settings in force, and all that follows them: the window, input, sound and views. */
#ifndef SCENES_SHARED_PREFERENCES_H
#define SCENES_SHARED_PREFERENCES_H

#include "settings/settings.h"
#include "view/view.h"

typedef struct {
    Settings settings;
    ViewOptions view;
    int window_scale; /* the last one applied, so that a window sized by hand stays so */
    bool hands_off;   /* the autoplayer plays, so no pad rumbles */
} Preferences;

/* Puts the settings into effect in an app whose window was opened by them. */
void preferences_start(Preferences *preferences, WrApp *app);

/* Puts the settings into effect after a change, and saves them. */
void preferences_changed(Preferences *preferences, WrApp *app);

/* Saves what the player has done to the window itself. */
void preferences_follow_window(Preferences *preferences, const WrApp *app);

#endif
