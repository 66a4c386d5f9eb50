/* What lies on the ground: supplies, chests, items and wares. It stays where it is, in whichever
 * room, until it is taken or the player goes down the stairs. */
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/terrain.h"

static const struct {
    const char *name;
    Gift gift;
} kinds[PICKUP_COUNT] = {
    [PICKUP_COIN] = {"coin", {.coins = 1}},
    [PICKUP_KEY] = {"key", {.keys = 1}},
    [PICKUP_BOMB] = {"bomb", {.bombs = 1}},
    [PICKUP_HEART] = {"heart", {.health = 2}},
    [PICKUP_HALF_HEART] = {"half-heart", {.health = 1}},
    [PICKUP_CHEST] = {"chest"},
    [PICKUP_LOCKED_CHEST] = {"locked-chest"},
    [PICKUP_OPEN_CHEST] = {"open-chest"},
    [PICKUP_ITEM] = {"item"},
};

const char *pickup_kind_name(PickupKind kind) {
    return kinds[kind].name;
}

const char *pickup_name(const Pickup *pickup) {
    return pickup->kind == PICKUP_ITEM ? pickup->item->blurb.name : kinds[pickup->kind].name;
}

/* Hearts wait for a wound, and nothing is taken into a full pocket. */
static bool is_of_use(const Player *player, const Pickup *pickup) {
    const Gift *gift = &kinds[pickup->kind].gift;
    if (gift->health > 0) return player->health < player->max_health;
    if (gift->coins > 0) return player->coins < MOST_SUPPLIES;
    if (gift->keys > 0) return player->keys < MOST_SUPPLIES;
    if (gift->bombs > 0) return player->bombs < MOST_SUPPLIES;
    return pickup->kind != PICKUP_OPEN_CHEST;
}

/* "coin" or "key", or NULL when the player has what it takes. */
static const char *lacking(const Player *player, const Pickup *pickup) {
    if (player->coins < pickup->price) return "coin";
    return pickup->kind == PICKUP_LOCKED_CHEST && player->keys == 0 ? "key" : NULL;
}

bool pickup_can_be_taken(const Player *player, const Pickup *pickup) {
    return is_of_use(player, pickup) && !lacking(player, pickup);
}

static bool is_chest(const Pickup *pickup) {
    return pickup->kind == PICKUP_CHEST || pickup->kind == PICKUP_LOCKED_CHEST;
}

static void open_chest(Run *run, Pickup *chest) {
    Loot loot = chest->kind == PICKUP_LOCKED_CHEST ? LOOT_LOCKED_CHEST : LOOT_CHEST;
    run_emit(run, EVENT_CHEST_OPENED, pickup_name(chest), chest->at, 0);
    chest->kind = PICKUP_OPEN_CHEST;
    WrRng rng = run_stream(run, STREAM_CHESTS, chest->stream_index);
    loot_drop(run, loot, &rng, chest->at);
}

static void hand_over(Run *run, Pickup *pickup) {
    if (is_chest(pickup)) {
        open_chest(run, pickup);
    } else if (pickup->kind == PICKUP_ITEM) {
        player_take_item(&run->player, pickup->item);
        run_count(run, STAT_ITEMS, 1);
        run_count(run, STAT_COINS, pickup->item->gift.coins);
        run_emit(run, EVENT_ITEM_TAKEN, pickup_name(pickup), pickup->at, 0);
    } else {
        player_receive(&run->player, &kinds[pickup->kind].gift);
        run_count(run, STAT_COINS, kinds[pickup->kind].gift.coins);
        run_emit(run, EVENT_PICKED_UP, pickup_name(pickup), pickup->at, 0);
    }
}

/* With no space left on the floor, the player gets it at once rather than never. */
void pickups_place(Run *run, Pickup pickup) {
    assert((pickup.kind == PICKUP_ITEM) == (pickup.item != NULL));
    pickup.room = run->room;
    Pickup *added = wr_pool_add(&run->pickups, &pickup.id);
    if (added)
        *added = pickup;
    else if (run->outcome == OUTCOME_PLAYING)
        hand_over(run, &pickup);
}

void pickups_toss(Run *run, Pickup pickup, WrVec from) {
    /* A key must not be spent, nor an item taken, by a thing landing on the player. */
    bool momentous = pickup.kind == PICKUP_LOCKED_CHEST || pickup.kind == PICKUP_ITEM;
    pickup.from = from;
    pickup.at = terrain_free_spot(run, from, PLAYER_HALF, momentous ? WR_FIX_ONE : 0);
    pickup.toss = TOSS_TICKS;
    pickups_place(run, pickup);
}

static void withdraw_choices(Run *run) {
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        if (pickups[i].room == run->room && pickups[i].choice)
            wr_pool_remove(&run->pickups, pickups[i].id);
}

static void take(Run *run, Pickup *pickup) {
    assert(pickup_can_be_taken(&run->player, pickup));
    if (pickup->price > 0) {
        run->player.coins -= pickup->price;
        run_count(run, STAT_PURCHASES, 1);
        run_emit(run, EVENT_BOUGHT, pickup_name(pickup), pickup->at, pickup->price);
    }
    if (pickup->kind == PICKUP_LOCKED_CHEST) run->player.keys--;
    if (pickup->choice) withdraw_choices(run);
    if (!is_chest(pickup)) wr_pool_remove(&run->pickups, pickup->id);
    hand_over(run, pickup);
}

static void pickup_step(Run *run, Pickup *pickup) {
    bool costly = pickup->price > 0 || pickup->choice || pickup->kind == PICKUP_LOCKED_CHEST;
    bool was_touched = pickup->touched;
    pickup->touched =
        wr_vec_near(pickup->at, run->player.at, costly ? COUNTER_REACH : PICKUP_REACH);
    if (!pickup->touched || !is_of_use(&run->player, pickup)) return;

    const char *lack = lacking(&run->player, pickup);
    if (!lack)
        take(run, pickup);
    else if (!was_touched)
        run_emit(run, EVENT_REFUSED, lack, pickup->at, 0);
}

void pickups_step(Run *run) {
    Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count && run->outcome == OUTCOME_PLAYING; i++) {
        Pickup *pickup = &pickups[i];
        if (pickup->toss > 0)
            pickup->toss--;
        else if (pickup->room == run->room && wr_pool_get(&run->pickups, pickup->id))
            pickup_step(run, pickup);
    }
}
