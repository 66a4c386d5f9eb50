/* The scene in which a game is played, and the overlays that cover it. */
#ifndef SCENES_PLAY_H
#define SCENES_PLAY_H

#include "scenes/scenes.h"
#include "view/stage.h"

/* With no arguments the scene plays shell->session as it finds it. It ends the game on leaving. */
typedef struct {
    bool resume; /* the saved game of setup.kind, not a new one */
    Setup setup;
} PlayArgs;

/* Starts or resumes a game as shell->session. */
bool play_open_session(Shell *shell, const PlayArgs *args, WrError *error);

/* "maze" or "dungeon". */
const WrScene *play_scene(GameKind kind);

/* As play_start, without asking. */
void play_start_now(WrApp *app, const Setup *setup);

/* Starts a game like the one in progress, from the same seed or a fresh one. */
void play_again(WrApp *app, bool same_seed);

void play_leave_to_title(WrApp *app);

/* Counts one tick of the game toward --ticks. */
void play_count_tick(WrApp *app);

/* The command that the keys, pads and mouse give. `player` is where the player is drawn. */
Command controls_command(const WrApp *app, GameKind kind, WrPoint player);

extern const WrScene pause_scene;
extern const WrScene end_scene; /* takes a Stage *, and keeps it moving */

/* "minimap": what has been seen of the floor, or of the maze. */
const WrScene *map_scene(GameKind kind);

typedef struct {
    Setup setup;  /* of the new game */
    SaveInfo old; /* the one that it would replace */
} AbandonArgs;

extern const WrScene abandon_scene;

#endif
