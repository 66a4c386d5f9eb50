/* The figures that a game counts and a profile adds up. Milestones are goals for them. */
#ifndef CONTENT_STATS_H
#define CONTENT_STATS_H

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
    STAT_HOPS,
    STAT_TOOLS, /* uses of one */
    STAT_LAMPS,
    STAT_PAIRS,
    STAT_SACRIFICES,
    STAT_CHALLENGES,
    STAT_FLAWLESS, /* bosses beaten unhurt */
    STAT_TIERS,    /* one more than the highest tier won */
    STAT_COUNT
} Stat;

/* The names that files know them by, and NULL. */
extern const char *const stat_names[STAT_COUNT + 1];

static inline const char *stat_name(Stat stat) {
    return stat_names[stat];
}

#endif
