/* What outlasts a game: totals, unlocks, the book and records. Everything goes by name, and names
 * that this release does not know are carried along. */
#ifndef SAVES_PROFILE_H
#define SAVES_PROFILE_H

#include "sim/game.h"

enum { PROFILE_VERSION = 2, LEDGER_ENTRIES = 1024, LEDGER_NAME = 64 };

/* Numbers by name. */
typedef struct {
    int count;
    struct LedgerEntry {
        char name[LEDGER_NAME];
        int value;
    } entries[LEDGER_ENTRIES];
} Ledger;

/* 0 for a name that it does not have. */
int ledger_get(const Ledger *ledger, const char *name);

enum { DAILY_WON = LAST_DEPTH + 1 };

/* Starts as all zero. */
typedef struct {
    Ledger totals, unlocks, best_ticks;
    Ledger met;         /* the book: 1 for each entry of the content that a run has met */
    Ledger wins, tiers; /* by explorer: how many, and one more than the highest tier won */
    Ledger dailies;     /* by date: the deepest floor, or DAILY_WON */
    Ledger stars;       /* of each level of the journey, as maze_stars gives them */

    /* The id of the game of each kind that ended last. Writing it is what ends that game's save,
     * in the same step that counts it. */
    uint64_t ended[GAME_KINDS];
} Profile;

void profile_stream(Profile *profile, WrStream *stream);

Tally profile_totals(const Profile *profile);

/* Those that the totals earn, and those that were ever earned. */
Unlocks profile_unlocks(const Profile *profile, const Content *content);

/* Names the mazes whose times compare: "wilson-20x10-loops0-farthest-fog", or "level-two-gates". A
 * shape or a level adds a hash of itself. */
typedef struct {
    char text[LEDGER_NAME];
} MazeClass;

MazeClass maze_class(const Setup *setup);

int profile_best_ticks(const Profile *profile, const Setup *setup);

/* Counts a game that has ended. One with marks sets no record. */
void profile_add(Profile *profile, const Content *content, Game *game, uint64_t id, int marks);

#endif
