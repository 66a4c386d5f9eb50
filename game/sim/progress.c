#include "sim/progress.h"

#include "content/content.h"

#include <limits.h>
#include <warren/rng.h>

_Static_assert((int)MOST_MILESTONES <= MOST_UNLOCKS, "every milestone can be unlocked");

void tally_add(Tally *totals, const Tally *game) {
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int *total = &totals->counts[stat];
        int64_t sum = (int64_t)*total + game->counts[stat];
        if (stat == STAT_DEEPEST || stat == STAT_TIERS)
            *total = wr_max(*total, game->counts[stat]);
        else
            *total = sum > INT_MAX ? INT_MAX : (int)sum;
    }
}

/* A win from before there were tiers counts as one of tier 0. */
int tally_open_tier(const Tally *totals, const Content *content) {
    int tier = wr_max(totals->counts[STAT_TIERS], totals->counts[STAT_WINS] > 0);
    return wr_min(tier, content_count(content, ENTRY_TIER));
}

static uint32_t key_of(const char *name) {
    return (uint32_t)(wr_seed_from_text(name) % INT_MAX);
}

void unlocks_add(Unlocks *unlocks, const char *name) {
    if (!unlocks_have(unlocks, name) && unlocks->count < MOST_UNLOCKS)
        unlocks->keys[unlocks->count++] = key_of(name);
}

bool unlocks_have(const Unlocks *unlocks, const char *name) {
    uint32_t key = key_of(name);
    for (int i = 0; i < unlocks->count; i++)
        if (unlocks->keys[i] == key) return true;
    return unlocks->all;
}

void unlocks_earn(Unlocks *unlocks, const Content *content, const Tally *totals) {
    for (int i = 0; i < content_count(content, ENTRY_MILESTONE); i++) {
        const Milestone *milestone = content_at(content, ENTRY_MILESTONE, i);
        if (totals->counts[milestone->stat] >= milestone->goal)
            unlocks_add(unlocks, milestone->blurb.name);
    }
}

bool unlocks_allow(const Unlocks *unlocks, const Content *content, const char *name) {
    return !content_find(content, ENTRY_MILESTONE, name) || unlocks_have(unlocks, name);
}

/* Version 1 held the names themselves. */
static void read_names(Unlocks *unlocks, WrStream *stream) {
    for (int left = wr_stream_value(stream, 0, 0, MOST_UNLOCKS); left > 0; left--) {
        char name[ENTRY_NAME_SIZE] = "";
        wr_stream_text(stream, name, sizeof name);
        unlocks_add(unlocks, name);
    }
}

void unlocks_stream(Unlocks *unlocks, WrStream *stream) {
    if (wr_stream_reading(stream) && !wr_stream_since(stream, 2)) {
        read_names(unlocks, stream);
        return;
    }
    wr_stream_bool(stream, &unlocks->all);
    wr_stream_int(stream, &unlocks->count, 0, MOST_UNLOCKS);
    for (int i = 0; i < unlocks->count; i++)
        unlocks->keys[i] = (uint32_t)wr_stream_value(stream, (int)unlocks->keys[i], 0, INT_MAX);
}
