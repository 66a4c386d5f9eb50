/* What carries over from run to run: totals, and what their milestones unlock. */
#ifndef SIM_PROGRESS_H
#define SIM_PROGRESS_H

#include "content/stats.h"

#include <warren/stream.h>

typedef struct Content Content;

typedef struct {
    int counts[STAT_COUNT];
} Tally;

/* Adds one game's figures to the totals. Records such as STAT_DEEPEST keep the greater. */
void tally_add(Tally *totals, const Tally *game);

/* The highest tier that these totals have opened: one above the highest won. */
int tally_open_tier(const Tally *totals, const Content *content);

enum { MOST_UNLOCKS = 1024 };

/* A set of milestones, by name, so it means the same whatever mods are on. Zero is the empty set.
 */
typedef struct {
    bool all;
    int count;
    uint32_t keys[MOST_UNLOCKS]; /* hashes of the names */
} Unlocks;

void unlocks_add(Unlocks *unlocks, const char *name);
bool unlocks_have(const Unlocks *unlocks, const char *name);

/* Adds each milestone whose goal the totals reach. */
void unlocks_earn(Unlocks *unlocks, const Content *content, const Tally *totals);

/* Whether an item, weapon, tool or character can be had. One without a milestone always can. */
bool unlocks_allow(const Unlocks *unlocks, const Content *content, const char *name);

void unlocks_stream(Unlocks *unlocks, WrStream *stream);

#endif
