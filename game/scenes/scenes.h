/* The game's scenes, and what they share. */
#ifndef SCENES_SCENES_H
#define SCENES_SCENES_H

#include "actions.h"
#include "replay/replay.h"
#include "saves/session.h"
#include "settings/settings.h"
#include "view/notices.h"
#include "view/view.h"

#include <warren/app.h>

/* The replay that is being watched; all zero when there is none. */
typedef struct {
    Replay *replay;
    const Frame *frame; /* the one on show */
} Playback;

/* What the command line asked of this launch. */
typedef struct {
    bool autoplay;
    bool headless;      /* quit as soon as the game is won or lost */
    bool unseen;        /* nothing will be drawn, so a game needs no view */
    bool unattended;    /* losing the focus does not pause */
    const char *record; /* where each game's replay goes, or NULL */
    int ticks;          /* quit after this many, unless it is NO_TICK_LIMIT */
} Launch;

enum { NO_TICK_LIMIT = -1 };

/* The app's user data. */
typedef struct {
    Launch launch;
    int game_ticks, menu_ticks; /* counted toward launch.ticks */
    Notices notices;
    const WrScene *top; /* as of the last tick */
    int fade_ticks;     /* left of its fading in */
    WrError failure;    /* a write that the command line asked for failed; empty if none did */

    Store *store;
    Settings settings;
    ViewOptions view_options; /* follows the settings */
    int window_scale;         /* the last one applied, so that a window sized by hand stays so */
    LayoutSet layouts;
    Session *session;         /* the game in progress, or NULL */
    Setup setups[GAME_KINDS]; /* what the set-up screens show */
    bool seed_fixed;          /* the player chose the seed, so the next game keeps it */
    Playback playback;
} Shell;

static inline Shell *shell_of(const WrApp *app) {
    return wr_app_user(app);
}

/* All of the app but its first scene and what only the command line knows. */
WrAppDesc shell_app_desc(Shell *shell);

/* For the app's `start`: loads the assets and applies the settings. False if the app has failed. */
bool shell_start(WrApp *app);

/* Ends the game in progress, if there is one: saves it, and writes its replay if asked to. */
void shell_end_game(Shell *shell);

/* Shows a message on the screen and on standard error. */
void shell_warn(Shell *shell, const char *message);

/* The same for all that the store has to say. */
void shell_take_notices(Shell *shell);

/* Shows a message over whatever scene is on, for a few seconds. */
void shell_notify(WrApp *app, const char *format, ...) WR_PRINTF(2, 3);

/* Makes the window, input, sound and views follow shell->settings. */
void shell_apply_settings(WrApp *app);

/* Starts a game in place of all the scenes, asking first if it would replace one of worth. */
void play_start(WrApp *app, const Setup *setup);

/* The same for the saved game of a kind. */
void play_continue(WrApp *app, GameKind kind);

/* Asks for a seed in an overlay, and puts it in `setup`, which lies in the Shell. */
void seed_ask(WrApp *app, Setup *setup);

/* Gives a setup a fresh seed, which the next visit to the title need not keep. */
void seed_reroll(WrApp *app, Setup *setup);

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
    int quit_at;    /* unless 0, the app quits at this tick, or sooner if the replay ends */
} ReplayArgs;

/* Plays a replay, and pops itself on WR_BACK. */
extern const WrScene replay_scene;

#endif
