/* Records a game, tick by tick, in memory. */
#ifndef REPLAY_RECORDER_H
#define REPLAY_RECORDER_H

#include "replay/replay_file.h"

typedef struct Recorder Recorder;

/* Starts with the frame of a game that has not been stepped. NULL when memory is short. */
Recorder *recorder_new(Game *game, const LayoutSet *layouts, uint64_t id);

/* Goes on from the replay of a game so far. */
Recorder *recorder_resume(const Replay *replay, const Game *game, const LayoutSet *layouts);

void recorder_free(Recorder *recorder);

/* Adds the tick that the game has just made. A replay that has outgrown its limit, after many
 * hours, stays as it is. This allocates nothing. */
void recorder_add(Recorder *recorder, Game *game, Command command);

/* Appends the replay so far to `contents`, at a cost that does not grow with its length. The tail
 * is good until the recorder is freed. */
void recorder_lend(Recorder *recorder, Contents *contents);

const ReplayInfo *recorder_info(const Recorder *recorder);

#endif
