/* What is found where, and what shops ask for it. */
#include "sim/dungeon/run.h"

enum { MOST_DROPS = 10, SALE_PERCENT = 20 };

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
        {50, PICKUP_COIN, 1}, {18, PICKUP_BOMB, 1}, {12, PICKUP_KEY, 1}, {12, PICKUP_HALF_HEART, 1},
        {8, PICKUP_HEART, 1}}},
    [LOOT_FIGHT] = {70, 1, {
        {22, PICKUP_COIN, 1}, {14, PICKUP_COIN, 3}, {14, PICKUP_HALF_HEART, 1}, {10, PICKUP_HEART, 1},
        {14, PICKUP_BOMB, 1}, {9, PICKUP_KEY, 1}, {10, PICKUP_CHEST, 1}, {7, PICKUP_LOCKED_CHEST, 1}}},
    [LOOT_KILL] = {7, 1, {
        {90, PICKUP_COIN, 1}, {10, PICKUP_HALF_HEART, 1}}},
    [LOOT_CHAMPION] = {100, 1, {
        {60, PICKUP_COIN, 1}, {22, PICKUP_HALF_HEART, 1}, {12, PICKUP_BOMB, 1}, {6, PICKUP_KEY, 1}}},
    [LOOT_ROCK] = {12, 1, {
        {70, PICKUP_COIN, 1}, {15, PICKUP_BOMB, 1}, {10, PICKUP_HALF_HEART, 1}, {5, PICKUP_KEY, 1}}},
    [LOOT_CHEST] = {100, 2, {
        {50, PICKUP_COIN, 2}, {20, PICKUP_BOMB, 1}, {12, PICKUP_KEY, 1}, {18, PICKUP_HALF_HEART, 1}}},
    [LOOT_LOCKED_CHEST] = {100, 3, {
        {45, PICKUP_COIN, 3}, {18, PICKUP_BOMB, 1}, {8, PICKUP_KEY, 1}, {20, PICKUP_HEART, 1},
        {9, PICKUP_ITEM, 1}}},
};
/* clang-format on */

/* A shop's shelves, in the order of its marks. An item has its own price. */
static const struct {
    PickupKind kind;
    int price;
} shelves[] = {
    {PICKUP_ITEM, 0}, {PICKUP_HEART, 4}, {PICKUP_ITEM, 0}, {PICKUP_KEY, 5}, {PICKUP_BOMB, 4},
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
    if (!wr_rng_chance(rng, percent_of(table->chance, 100 + run->player.powers.luck))) return;
    for (int i = 0; i < table->draws; i++) {
        const Drop *drop = draw(table, rng);
        Pickup pickup = {.kind = drop->kind, .lot = (int)wr_rng_below(rng, COUNT_LIMIT)};
        if (drop->kind == PICKUP_ITEM) pickup = loot_item(run, FROM_ANYWHERE, pickup.lot);
        for (int copy = 0; copy < drop->count; copy++) pickups_toss(run, pickup, from);
    }
}

static bool is_available(const Run *run, const Item *item) {
    if (player_has_item(&run->player, item)) return false;
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        if (pickups[i].item == item) return false;
    return unlocks_allow(run->setup.unlocks, item->blurb.name);
}

/* Each lot ranks all of the items and offers the first that is available. So what the player took
 * elsewhere changes this pedestal only if it was the very item that would have stood here. */
Pickup loot_item(const Run *run, int sources, int lot) {
    WrRng rng = run_stream(run, STREAM_ITEMS, lot);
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

Pickup loot_ware(const Run *run, int shelf, int lot) {
    shelf %= WR_COUNT(shelves);
    Pickup ware = {.kind = shelves[shelf].kind, .price = shelves[shelf].price};
    if (ware.kind == PICKUP_ITEM) {
        ware = loot_item(run, FROM_SHOP, lot);
        ware.price = ware.item ? ware.item->price : shelves[1].price;
    }
    WrRng rng = run_stream(run, STREAM_FINDS, lot);
    if (wr_rng_chance(&rng, SALE_PERCENT)) ware.price = (ware.price + 1) / 2;
    return ware;
}
