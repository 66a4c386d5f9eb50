/* The replays that are kept by themselves: the latest games, the best run, and the best time in
 * each class of maze. */
#ifndef SAVES_REPLAY_LIBRARY_H
#define SAVES_REPLAY_LIBRARY_H

#include "replay/replay.h"

enum {
    LIBRARY_LATEST = 10, /* of each kind of game */
    LIBRARY_BEST_MAZES = 60,
    LIBRARY_BUDGET = 64 * MEGABYTE,
    LIBRARY_NAME = 300,
};

/* Starts to write the replay of a game that is over, and takes over the contents' head. */
void replay_library_add(WrStorage *storage, const ReplayInfo *info, Contents replay);

typedef struct {
    char name[LIBRARY_NAME]; /* within the storage's folder */
    ReplayInfo info;
    uint64_t id;
    bool best;
} LibraryEntry;

typedef struct {
    int count;
    LibraryEntry *entries; /* for free() */
} ReplayLibrary;

/* Every replay in the folder, the player's own files too, newest first. A game that is there both
 * as the latest and as the best comes once. */
ReplayLibrary replay_library_list(WrStorage *storage);

Replay *replay_library_open(const WrStorage *storage, const LibraryEntry *entry, WrError *error);

#endif
