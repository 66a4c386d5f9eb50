/* What is found where, and what shops ask for it. */
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"

enum { MOST_DROPS = 10, SALE_PERCENT = 15 };

typedef struct {
    int weight;
    PickupKind kind;
    int count;
} Drop;

typedef struct {
    int chance; /* percent, of anything at all; luck adds to it in proportion */
    int draws;
    Drop drops[MOST_DROPS];
} LootTable;

/* clang-format off */
static const LootTable tables[LOOT_COUNT] = {
    [LOOT_FIND] = {100, 1, {
        {66, PICKUP_COIN, 1}, {9, PICKUP_BOMB, 1}, {7, PICKUP_KEY, 1}, {12, PICKUP_HALF_HEART, 1},
        {6, PICKUP_HEART, 1}}},
    [LOOT_FIGHT] = {60, 1, {
        {30, PICKUP_COIN, 1}, {14, PICKUP_COIN, 2}, {18, PICKUP_HALF_HEART, 1}, {10, PICKUP_HEART, 1},
        {10, PICKUP_BOMB, 1}, {6, PICKUP_KEY, 1}, {7, PICKUP_CHEST, 1}, {5, PICKUP_LOCKED_CHEST, 1}}},
    [LOOT_KILL] = {4, 1, {
        {85, PICKUP_COIN, 1}, {15, PICKUP_HALF_HEART, 1}}},
    [LOOT_CHAMPION] = {100, 1, {
        {65, PICKUP_COIN, 1}, {25, PICKUP_HALF_HEART, 1}, {7, PICKUP_BOMB, 1}, {3, PICKUP_KEY, 1}}},
    [LOOT_ROCK] = {12, 1, {
        {75, PICKUP_COIN, 1}, {10, PICKUP_BOMB, 1}, {10, PICKUP_HALF_HEART, 1}, {5, PICKUP_KEY, 1}}},
    [LOOT_CHEST] = {100, 2, {
        {35, PICKUP_COIN, 1}, {25, PICKUP_COIN, 2}, {14, PICKUP_BOMB, 1}, {8, PICKUP_KEY, 1},
        {18, PICKUP_HALF_HEART, 1}}},
    [LOOT_LOCKED_CHEST] = {100, 3, {
        {55, PICKUP_COIN, 2}, {14, PICKUP_BOMB, 1}, {5, PICKUP_KEY, 1}, {20, PICKUP_HEART, 1},
        {4, PICKUP_ITEM, 1}}},
};
/* clang-format on */

/* What shops sell besides items, which have prices of their own. */
static const Pickup supplies[] = {
    {.kind = PICKUP_HEART, .price = 4},
    {.kind = PICKUP_KEY, .price = 6},
    {.kind = PICKUP_BOMB, .price = 5},
};

static const Drop *draw(const LootTable *table, WrRng *rng) {
    int total = 0;
    for (int i = 0; i < MOST_DROPS; i++) total += table->drops[i].weight;
    int roll = (int)wr_rng_below(rng, (uint32_t)total);
    const Drop *drop = table->drops;
    for (; roll >= drop->weight; drop++) roll -= drop->weight;
    return drop;
}

PickupKind loot_draw_kind(Loot loot, WrRng *rng) {
    return draw(&tables[loot], rng)->kind;
}

void loot_drop(Run *run, Loot loot, WrRng *rng, WrVec from) {
    const LootTable *table = &tables[loot];
    if (!wr_rng_chance(rng, percent_of(table->chance, 100 + run->player.stats.luck))) return;
    for (int i = 0; i < table->draws; i++) {
        const Drop *drop = draw(table, rng);
        Pickup pickup = {.kind = drop->kind, .stream_index = (int)wr_rng_below(rng, COUNT_LIMIT)};
        if (drop->kind == PICKUP_ITEM) pickup = loot_item(run, FROM_ANYWHERE, pickup.stream_index);
        for (int copy = 0; copy < drop->count; copy++) pickups_toss(run, pickup, from);
    }
}

static bool is_available(const Run *run, const Item *item) {
    if (player_has_item(&run->player, item)) return false;
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        if (pickups[i].item == item) return false;
    return unlocks_allow(&run->setup.unlocks, run->content, item->blurb.name);
}

/* Each place ranks all of the items and offers the first that is available. So what the player took
 * elsewhere changes this pedestal only if it was the very item that would have stood here. */
Pickup loot_item(const Run *run, int sources, int stream_index) {
    WrRng rng = run_stream(run, STREAM_ITEMS, stream_index);
    Pickup best = {.kind = PICKUP_HEART};
    int highest = -1;
    for (int i = 0; i < item_count; i++) {
        int rank = (int)wr_rng_below(&rng, COUNT_LIMIT);
        if (items[i].sources & sources) rank += COUNT_LIMIT;
        if (rank <= highest || !is_available(run, &items[i])) continue;
        highest = rank;
        best = (Pickup){.kind = PICKUP_ITEM, .item = &items[i]};
    }
    return best;
}

/* Items and supplies take turns along the shelves, and each floor starts with another supply. */
Pickup loot_ware(const Run *run, int shelf, int stream_index) {
    Pickup ware = supplies[(run->depth + 1 + shelf / 2) % WR_COUNT(supplies)];
    const Item *item = shelf % 2 == 0 ? loot_item(run, FROM_SHOP, stream_index).item : NULL;
    if (item && item->sources & FROM_SHOP)
        ware = (Pickup){.kind = PICKUP_ITEM, .item = item, .price = item->price};
    WrRng rng = run_stream(run, STREAM_FINDS, stream_index);
    if (wr_rng_chance(&rng, SALE_PERCENT)) ware.price = (ware.price + 1) / 2;
    return ware;
}
