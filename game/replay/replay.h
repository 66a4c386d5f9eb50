/* A recorded game. It holds each tick's frame, so watching it needs no rules, and each tick's
 * command, so the rules can be checked against it. */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "sim/game.h"

typedef struct Replay Replay;

typedef struct {
    Setup setup;
    int ticks; /* its frames run from tick 0 to this one */
    Outcome outcome;
    int depth, kills; /* at the end */
    uint64_t date;    /* of the end, in seconds since 1970 */
} ReplayInfo;

Replay *replay_open(const char *path, WrError *error);
void replay_close(Replay *replay); /* accepts NULL */

const ReplayInfo *replay_info(const Replay *replay);

/* The frame of a tick, which is clamped to the replay's length. It is good until the next call, and
 * its names until the replay is closed. The following tick is the quickest to get. NULL if that
 * part of the file is damaged. */
const Frame *replay_frame(Replay *replay, int tick, WrError *error);

/* What game_hash gave at the frame got last. */
uint64_t replay_hash(const Replay *replay);

/* Simulates the commands again, and returns whether every tick comes out as recorded. Either way
 * `verdict` says what was found: the first tick that differs, and whether the rules or the rooms
 * are other than those of the recording. */
bool replay_verify(Replay *replay, const LayoutSet *layouts, WrError *verdict);

#endif
