/* The game's scenes, and what they share. */
#ifndef SCENES_SCENES_H
#define SCENES_SCENES_H

#include "actions.h"
#include "store/replay.h"
#include "store/session.h"
#include "store/settings.h"
#include "view/view.h"

#include <warren/app.h>

/* The replay that is being watched; all zero when there is none. */
typedef struct {
    Replay *replay;
    const Frame *frame; /* the one on show */
} Playback;

/* The app's user data. */
typedef struct {
    Store *store;
    Settings settings;
    ViewOptions view_options; /* follows the settings */
    LayoutSet layouts;
    Session *session;         /* the game in progress, or NULL */
    Setup setups[GAME_KINDS]; /* what the set-up screens show */
    bool seed_fixed;          /* the player chose the seed, so the next game keeps it */
    Playback playback;
} Shell;

static inline Shell *shell_of(const WrApp *app) {
    return wr_app_user(app);
}

/* Shows a message over whatever scene is on, for a few seconds. */
void shell_notify(WrApp *app, const char *format, ...) WR_PRINTF(2, 3);

/* Makes the window, input, sound and views follow shell->settings. */
void shell_apply_settings(WrApp *app);

/* Starts a game in place of all the scenes, asking first if it would replace a saved run. */
void play_start(WrApp *app, const Setup *setup);

/* Asks for a seed in an overlay, and puts it in `setup`, which lies in the Shell. */
void seed_ask(WrApp *app, Setup *setup);

extern const WrScene title_scene;

/* The title pushes each of these, and each pops itself on WR_BACK. */
extern const WrScene maze_setup_scene;    /* edits setups[GAME_MAZE] */
extern const WrScene dungeon_setup_scene; /* edits setups[GAME_DUNGEON] */
extern const WrScene floor_scene;         /* "minimap": the whole floor of setups[GAME_DUNGEON] */
extern const WrScene replays_scene;
extern const WrScene unlocks_scene;
extern const WrScene settings_scene; /* the pause menu pushes it too */

typedef struct {
    Replay *replay; /* the scene closes it */
    int quit_at; /* unless 0, the app quits at this tick, or at the replay's end if that is sooner
                  */
} ReplayArgs;

/* Plays a replay, and pops itself on WR_BACK. */
extern const WrScene replay_scene;

#endif
