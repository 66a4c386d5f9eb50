#include "sim/dungeon/loot/drops.h"

#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/run.h"

enum {
    SALE_PERCENT = 15,
    RANKS = 1 << 28,
    PAIR_ODDS = 5, /* how many times as likely an item is, if it would complete a pair */
    FROM_ANYWHERE = FROM_TREASURE | FROM_BOSS | FROM_SHOP,
};

static Pickup draw(const Run *run, const LootTable *table, WrRng *rng, int *count) {
    int total = 0;
    for (int i = 0; i < table->drop_count; i++) total += table->drops[i].weight;
    int roll = (int)wr_rng_below(rng, (uint32_t)total);
    const Drop *drop = table->drops;
    for (; roll >= drop->weight; drop++) roll -= drop->weight;

    Pickup pickup = {.kind = drop->kind, .stream_index = (int)wr_rng_below(rng, COUNT_LIMIT)};
    bool heart = drop->kind == PICKUP_HEART || drop->kind == PICKUP_HALF_HEART;
    if (heart && wr_rng_chance(rng, -run->tier.hearts)) pickup.kind = PICKUP_COIN;
    if (drop->kind == PICKUP_ITEM) pickup = loot_item(run, FROM_ANYWHERE, pickup.stream_index);
    *count = drop->kind == PICKUP_ITEM ? 1 : drop->count;
    return pickup;
}

Pickup loot_find(const Run *run, WrRng *rng) {
    int count;
    Pickup find = draw(run, run->content->loot[LOOT_FIND], rng, &count);
    return find.item ? (Pickup){.kind = PICKUP_COIN} : find; /* the mark may be out of reach */
}

void loot_drop(Run *run, const LootTable *table, WrRng *rng, WrVec from) {
    int chance = table->chance == 100 ? 100 : percent_of(table->chance, 100 + party_luck(run));
    if (!wr_rng_chance(rng, chance)) return;
    for (int i = 0; i < table->draws; i++) {
        int count;
        Pickup pickup = draw(run, table, rng, &count);
        for (int copy = 0; copy < count; copy++) pickups_toss(run, pickup, from);
    }
}

static bool is_available(const Run *run, const Item *item) {
    for (int seat = 0; seat < MOST_PLAYERS; seat++)
        if (gifts_hold(&run->players[seat], item)) return false;
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        if (pickups[i].item == item) return false;
    return unlocks_allow(&run->setup.unlocks, run->content, item->blurb.name);
}

/* What belongs here comes before what does not, and what is new before what was passed over. */
static int rank_of(const Run *run, const Item *item, int sources, WrRng *rng) {
    int rank = (int)wr_rng_below(rng, RANKS);
    FOR_PRESENT(player, run) {
        if (gifts_pair_for(run, player, item)) rank = RANKS - 1 - (RANKS - 1 - rank) / PAIR_ODDS;
    }
    return rank + (item->sources & sources ? 2 * RANKS : 0) +
           (run_has_met(run, &item->blurb) ? 0 : RANKS);
}

/* Each place ranks all that there is and offers the first that is available. So what the player
 * took elsewhere seldom changes what stands here. */
static Pickup offer(const Run *run, EntryKind kind, int sources, int stream_index) {
    WrRng rng = run_stream(run, STREAM_ITEMS, stream_index);
    Pickup best = {.kind = PICKUP_HEART, .stream_index = stream_index};
    int highest = -1;
    for (int i = 0; i < content_count(run->content, kind); i++) {
        const Item *item = content_at(run->content, kind, i);
        int rank = rank_of(run, item, sources, &rng);
        if (rank <= highest || !is_available(run, item)) continue;
        highest = rank;
        best.kind = PICKUP_ITEM;
        best.item = item;
        best.sources = sources;
    }
    return best;
}

Pickup loot_item(const Run *run, int sources, int stream_index) {
    return offer(run, ENTRY_ITEM, sources, stream_index);
}

Pickup loot_gear(const Run *run, int sources, int stream_index) {
    WrRng rng = run_stream(run, STREAM_CHESTS, stream_index);
    Pickup gear =
        offer(run, wr_rng_chance(&rng, 50) ? ENTRY_WEAPON : ENTRY_TOOL, sources, stream_index);
    return gear.item ? gear : loot_item(run, sources, stream_index);
}

Pickup loot_blessing(const Run *run, int stream_index) {
    return offer(run, ENTRY_BLESSING, 0, stream_index);
}

/* Items take turns with the rest along the counter, and each floor starts with another supply. */
Pickup loot_ware(const Run *run, int place, int stream_index) {
    enum { GEAR_PLACE = 3 };
    const LootTable *supplies = run->content->loot[LOOT_SHOP];
    const Drop *supply = &supplies->drops[(run->depth + place / 2) % supplies->drop_count];
    Pickup ware = {0};
    if (place == 0 || place == 2) ware = loot_item(run, FROM_SHOP, stream_index);
    if (place == GEAR_PLACE) ware = loot_gear(run, FROM_SHOP, stream_index);
    if (ware.item)
        ware.price = ware.item->price;
    else
        ware = (Pickup){.kind = supply->kind, .price = supply->price};
    WrRng rng = run_stream(run, STREAM_FINDS, stream_index);
    ware.on_sale = wr_rng_chance(&rng, SALE_PERCENT);
    return ware;
}

static bool can_reroll(const Run *run, const Pickup *pickup) {
    return pickup->room == run->room && pickup->item && wr_pool_get(&run->pickups, pickup->id);
}

bool loot_can_reroll(const Run *run) {
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        if (can_reroll(run, &pickups[i])) return true;
    return false;
}

void loot_reroll(Run *run) {
    Pickup *pickups = run->pickups.items;
    for (Pickup *pickup = pickups; pickup < pickups + run->pickups.count; pickup++) {
        if (!can_reroll(run, pickup)) continue;
        WrRng rng = run_stream(run, STREAM_REWARDS, pickup->stream_index);
        pickup->stream_index = (int)wr_rng_below(&rng, COUNT_LIMIT);
        const Item *item =
            offer(run, pickup->item->blurb.kind, pickup->sources, pickup->stream_index).item;
        if (!item) continue;
        pickup->item = item;
        if (pickup->price > 0 && !pickup->for_hearts) pickup->price = wr_max(item->price, 1);
        run_meet(run, &item->blurb);
        run_emit(run, EVENT_REROLLED, item->blurb.name, pickup->at, 0);
    }
}
