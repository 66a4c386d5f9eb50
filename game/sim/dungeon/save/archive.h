/* The small parts that a saved run is made of. */
#ifndef SIM_DUNGEON_SAVE_ARCHIVE_H
#define SIM_DUNGEON_SAVE_ARCHIVE_H

#include "sim/dungeon/run.h"

enum {
    MOST_TICKS = 100 * SECOND, /* of any timer */
    FASTEST = WR_FIX_ONE,      /* a tick */
    HARDEST_PUSH = TILES(300), /* also bounds a heading and a strike's radius */
};

typedef struct {
    WrStream *stream;
    Run *run;
    bool reading;
    bool old; /* of format 1: one player, and none of what came with two */
} Archive;

/* A writer is held to it too, so that what it saves will load. */
void archive_require(Archive *archive, bool condition);

void archive_int(Archive *archive, int *value, int low, int high);
void archive_bool(Archive *archive, bool *value);
void archive_ticks(Archive *archive, int *ticks);
void archive_seat(Archive *archive, int *seat);
void archive_effects(Archive *archive, int *effects);
void archive_vec(Archive *archive, WrVec *vec, WrFix most);
void archive_position(Archive *archive, WrVec *at, int room);

typedef struct {
    char text[2 * ENTRY_NAME_SIZE];
} SavedName;

/* Writes `name`, which may be NULL, or reads one. */
SavedName archive_name(Archive *archive, const char *name);

/* An entry of a kind from `first` to `last`. A reader that finds none fails, and gives the first of
 * the `first` kind, or NULL if there is not even that. */
const void *archive_entry(Archive *archive, const void *entry, EntryKind first, EntryKind last);

/* The same, for one that may be NULL. */
const void *archive_optional(Archive *archive, const void *entry, EntryKind first, EntryKind last);

/* players.c and things.c */
void archive_players(Archive *archive);
void archive_things(Archive *archive);

#endif
