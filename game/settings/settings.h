/* The player's settings, kept in a settings.ini that people may edit (see docs/files.md). */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "actions.h"
#include "saves/store.h"

#include <warren/app.h>

enum {
    GAME_ACTIONS = ACTION_END - WR_FIRST_ACTION,
    DEVICES = WR_GAMEPAD + 1,
    MAX_DEAD_ZONE = 90,
    MAX_WINDOW_SCALE = 8,
    MIN_GAME_SPEED = 50,
};

/* Names parted by commas, as wr_input_bind takes them. */
typedef struct {
    char text[128];
} Binding;

typedef struct {
    Binding bindings[DEVICES][GAME_ACTIONS]; /* from WR_FIRST_ACTION on, with hands unswapped */
    bool swap_hands;                         /* moving and firing trade keys and sticks */
    int dead_zone;                           /* percent, like the volumes and the speed */

    bool fullscreen;
    int window_scale; /* 0 leaves it to the engine */
    int renderer;     /* a WrRenderer */

    int master_volume, effects_volume, music_volume;

    bool shake, flashes, rumble;
    int game_speed;
} Settings;

Settings settings_default(void);

/* The defaults, changed by the store's settings.ini, which is made if it is missing. Each bad line
 * becomes a notice. */
Settings settings_load(Store *store);

/* Writes the values that differ between the two, and leaves the rest of the file as it is. So an
 * option that was given for one launch does not stick. */
void settings_save(Store *store, const Settings *before, const Settings *after);

/* Gives the app the game's bindings and the dead zone. The engine's menu actions stay as they are,
 * so the menus work whatever is bound. */
void settings_bind(const Settings *settings, WrApp *app);

/* Loads the store's gamecontrollerdb.txt, if there is one. */
void settings_load_mappings(Store *store, WrApp *app);

#endif
