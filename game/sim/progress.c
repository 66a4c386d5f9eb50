/* The milestones, roughly in the order that a player meets them. The first few fall within a run
 * or two, so that even an early death leaves something new to look for. */
#include "sim/progress.h"

#include <warren/base.h>

#include <limits.h>
#include <string.h>

const Milestone milestones[] = {
    {"storm-jar", "Defeat 15 enemies", STAT_KILLS, 15},
    {"wishbone", "Defeat a boss", STAT_BOSSES, 1},
    {"lucky-clover", "Collect 40 coins", STAT_COINS, 40},
    {"bramble", "Reach the third floor", STAT_DEEPEST, 3},
    {"old-map", "Escape a maze", STAT_MAZES, 1},
    {"ghost-veil", "Find 3 secret rooms", STAT_SECRETS, 3},
    {"nightshade", "Finish 5 runs, alive or not", STAT_RUNS, 5},
    {"coin-purse", "Buy 10 things", STAT_PURCHASES, 10},
    {"powder-keg", "Break 25 rocks", STAT_ROCKS, 25},
    {"twin-wick", "Defeat 12 bosses", STAT_BOSSES, 12},
    {"flick", "Clear 200 rooms", STAT_ROOMS, 200},
    {"snail-shell", "Defeat the Lamp Eater", STAT_WINS, 1},
};

const int milestone_count = WR_COUNT(milestones);

_Static_assert(WR_COUNT(milestones) <= 64, "each milestone has a bit of Unlocks");

const char *stat_name(Stat stat) {
    static const char *const names[STAT_COUNT] = {
        [STAT_RUNS] = "runs",           [STAT_WINS] = "wins",     [STAT_DEEPEST] = "deepest",
        [STAT_KILLS] = "kills",         [STAT_BOSSES] = "bosses", [STAT_ROOMS] = "rooms",
        [STAT_SECRETS] = "secrets",     [STAT_ITEMS] = "items",   [STAT_COINS] = "coins",
        [STAT_PURCHASES] = "purchases", [STAT_ROCKS] = "rocks",   [STAT_MAZES] = "mazes",
        [STAT_SECONDS] = "seconds",
    };
    return names[stat];
}

void tally_add(Tally *totals, const Tally *game) {
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int *total = &totals->counts[stat];
        int64_t sum = (int64_t)*total + game->counts[stat];
        if (stat == STAT_DEEPEST)
            *total = wr_max(*total, game->counts[stat]);
        else
            *total = sum > INT_MAX ? INT_MAX : (int)sum;
    }
}

Unlocks unlocks_earned(const Tally *totals) {
    Unlocks unlocks = 0;
    for (int i = 0; i < milestone_count; i++)
        if (totals->counts[milestones[i].stat] >= milestones[i].goal) unlocks |= (Unlocks)1 << i;
    return unlocks;
}

int milestone_find(const char *reward) {
    for (int i = 0; i < milestone_count; i++)
        if (strcmp(milestones[i].reward, reward) == 0) return i;
    return -1;
}

bool unlocks_allow(Unlocks unlocks, const char *name) {
    int milestone = milestone_find(name);
    return milestone < 0 || unlocks >> milestone & 1;
}
