/* What outlasts a game: totals, unlocks and best maze times. Everything goes by name, and names
 * that this release does not know are carried along. */
#ifndef SAVES_PROFILE_H
#define SAVES_PROFILE_H

#include "sim/game.h"

enum { PROFILE_VERSION = 1, LEDGER_ENTRIES = 1024, LEDGER_NAME = 64 };

/* Numbers by name. */
typedef struct {
    int count;
    struct LedgerEntry {
        char name[LEDGER_NAME];
        int value;
    } entries[LEDGER_ENTRIES];
} Ledger;

/* Starts as all zero. */
typedef struct {
    Ledger totals, unlocks, best_ticks;

    /* The id of the game of each kind that ended last. Writing it is what ends that game's save,
     * in the same step that counts it. */
    uint64_t ended[GAME_KINDS];
} Profile;

void profile_stream(Profile *profile, WrStream *stream);

Tally profile_totals(const Profile *profile);

/* Those that the totals earn, and those that were ever earned. */
Unlocks profile_unlocks(const Profile *profile, const Content *content);

/* Names the mazes whose times compare: "wilson-20x10-loops0-farthest-fog". */
typedef struct {
    char text[LEDGER_NAME];
} MazeClass;

MazeClass maze_class(const Setup *setup);

int profile_best_ticks(const Profile *profile, const Setup *setup);

/* Counts a game that has ended. One with marks sets no best time. */
void profile_add(Profile *profile, const Content *content, const Game *game, uint64_t id,
                 int marks);

#endif
