/* Playing a maze or a dungeon run: each tick one command goes to the game, and its frame to the
 * view. */
#ifndef SCENES_PLAY_PLAY_H
#define SCENES_PLAY_PLAY_H

#include "scenes/shared/shell.h"
#include "view/stage.h"

/* With no arguments the scene plays the game in progress. It ends the game on leaving. */
typedef struct {
    bool resume; /* the saved game of setup.kind, not a new one */
    Setup setup;
} PlayArgs;

/* Starts or resumes a game, when none is in progress. */
bool play_open_session(Shell *shell, const PlayArgs *args, WrError *error);

/* Counts one tick of the game toward --ticks. */
void play_count_tick(WrApp *app);

/* The scene's state and callbacks, from which each PlayMode makes a scene of its own name. */
typedef struct {
    Stage stage;
    int ticks_over;
    bool waiting; /* the game has yet to start, and takes no steps */
} Play;

void play_enter(WrApp *app, void *state, const void *args);
void play_leave(WrApp *app, void *state);
void play_resume(WrApp *app, void *state);
void play_tick(WrApp *app, void *state);
void play_draw(WrApp *app, void *state, float blend);

#define PLAY_SCENE(scene_name)                                                                     \
    {                                                                                              \
        .name = (scene_name), .state_size = sizeof(Play), .args_size = sizeof(PlayArgs),           \
        .enter = play_enter, .leave = play_leave, .resume = play_resume, .tick = play_tick,        \
        .draw = play_draw,                                                                         \
    }

#endif
