/* What carries over from run to run: totals, and the milestones that they unlock. */
#ifndef SIM_PROGRESS_H
#define SIM_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    STAT_RUNS,
    STAT_WINS,
    STAT_DEEPEST,
    STAT_KILLS,
    STAT_BOSSES,
    STAT_ROOMS,
    STAT_SECRETS,
    STAT_ITEMS,
    STAT_COINS,
    STAT_PURCHASES,
    STAT_ROCKS,
    STAT_MAZES,
    STAT_SECONDS,
    STAT_COUNT
} Stat;

typedef struct {
    int counts[STAT_COUNT];
} Tally;

/* The name that files know a figure by. */
const char *stat_name(Stat stat);

/* Adds one game's figures to the totals. Records such as STAT_DEEPEST keep the greater. */
void tally_add(Tally *totals, const Tally *game);

typedef struct {
    const char *reward; /* the name of an item or a character; files know the milestone by it */
    const char *task;   /* "Find 3 secret rooms" */
    Stat stat;
    int goal;
} Milestone;

extern const Milestone milestones[];
extern const int milestone_count;

/* The index of the milestone that gives this reward, or -1. */
int milestone_find(const char *reward);

/* Bit i stands for milestones[i]. */
typedef uint64_t Unlocks;

Unlocks unlocks_earned(const Tally *totals);

/* Whether an item or a character can be had. Those that no milestone names always can. */
bool unlocks_allow(Unlocks unlocks, const char *name);

#endif
