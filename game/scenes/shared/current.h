/* What is on: the game in progress, or the replay that is being watched. */
#ifndef SCENES_SHARED_CURRENT_H
#define SCENES_SHARED_CURRENT_H

#include "replay/replay.h"
#include "saves/session.h"

/* All zero when no replay is being watched. */
typedef struct {
    Replay *replay;
    const Frame *frame; /* the one on show */
} Playback;

typedef struct {
    Session *session; /* NULL when no game is in progress */
    Playback playback;
    int ticks;              /* of every game since the launch */
    WrError record_failure; /* empty unless a replay that was asked for could not be written */
} Current;

/* A game must be in progress. */
Game *current_game(const Current *current);

/* Ends the game in progress, if there is one: saves it, and writes its replay to `record` unless
 * that is NULL. */
void current_end_game(Current *current, const char *record);

#endif
