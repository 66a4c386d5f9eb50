/* The replays that are kept by themselves: the latest games, the best run, and the best time in
 * each class of maze. */
#ifndef SAVES_REPLAY_LIBRARY_H
#define SAVES_REPLAY_LIBRARY_H

#include "replay/replay.h"
#include "saves/folder.h"
#include "saves/store.h"

enum {
    SHELF_LATEST = 10, /* of each kind of game */
    SHELF_BEST_MAZES = 30,
    SHELF_BUDGET = 64 * MEGABYTE,
};

/* Starts to write the replay of a game that is over, and takes over the contents' head. */
void shelf_add(Store *store, const ReplayInfo *info, Contents replay);

typedef struct {
    char name[MAX_FILE_NAME]; /* within the store's folder */
    ReplayInfo info;
    uint64_t id;
    bool best;
} ShelfEntry;

typedef struct {
    int count;
    ShelfEntry *entries; /* for free() */
} ShelfList;

/* Every replay in the folder, the player's own files too, newest first. A game that is there both
 * as the latest and as the best comes once. */
ShelfList shelf_list(Store *store);

Replay *shelf_open(const Store *store, const ShelfEntry *entry, WrError *error);

#endif
