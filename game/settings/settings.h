/* The player's settings and bindings, kept in a settings.ini (see docs/files.md). */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "actions.h"

#include <warren/app.h>
#include <warren/settings.h>

typedef struct {
    WrSettings *file; /* which has the bindings, and points at the values below */

    bool swap_hands; /* moving and firing trade keys and sticks */
    int dead_zone;   /* percent, like the volumes and the speed */
    bool aim_assist, auto_fire;

    bool fullscreen;
    int scaling;      /* a WrScaling */
    int window_scale; /* 0 leaves it to the engine */
    int renderer;     /* a WrRenderer */

    int master_volume, effects_volume, music_volume;

    bool shake, flashes, rumble, high_contrast;
    int game_speed;

    char mods[WR_SETTING_TEXT_SIZE]; /* those of the data folder that are on, parted by commas */
} Settings;

enum { GAME_ACTIONS = ACTION_END - WR_FIRST_ACTION };

/* In the order of Action. */
extern const WrActionInfo game_actions[GAME_ACTIONS];

/* The defaults, changed by the storage's settings.ini. They must stay where they are until they are
 * closed. False when memory is short. */
bool settings_open(Settings *settings, WrStorage *storage);
void settings_close(Settings *settings);

/* Gives the app the game's bindings and the dead zone. The engine's menu actions stay as they are,
 * so the menus work whatever is bound. */
void settings_bind(const Settings *settings, WrApp *app);

/* Loads the storage's gamecontrollerdb.txt, if there is one. */
void settings_load_mappings(WrStorage *storage, WrApp *app);

#endif
