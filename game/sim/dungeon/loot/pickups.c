/* A pick-up stays where it is, in whichever room, until it is taken or the players go down. */
#include "sim/dungeon/loot/pickups.h"

#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/fights.h"

enum { BLESSINGS = 3 };

static const Gift supplies[PICKUP_COUNT] = {
    [PICKUP_COIN] = {.coins = 1},        [PICKUP_KEY] = {.keys = 1},
    [PICKUP_BOMB] = {.bombs = 1},        [PICKUP_HEART] = {.health = 2},
    [PICKUP_HALF_HEART] = {.health = 1}, [PICKUP_OIL] = {.oil = FLASK},
};

const char *pickup_name(const Pickup *pickup) {
    return pickup->item ? pickup->item->blurb.name : pickup_names[pickup->kind];
}

int pickup_price(const Run *run, const Pickup *pickup) {
    if (pickup->kind == PICKUP_DEAD_LAMP) return party_lantern(run);
    if (pickup->price == 0 || pickup->for_hearts) return pickup->price;
    int price = percent_of(pickup->price, party_prices(run));
    return wr_clamp(pickup->on_sale ? (price + 1) / 2 : price, 1, MOST_SUPPLIES);
}

static bool is_gear(const Pickup *pickup) {
    return pickup->item && pickup->item->blurb.kind > ENTRY_BLESSING;
}

bool pickup_needs_holding(const Pickup *pickup) {
    return pickup->kind >= PICKUP_DEAD_LAMP || pickup->for_hearts || is_gear(pickup) ||
           (pickup->item && pickup->item->cursed);
}

/* Hearts wait for a wound, and nothing is taken into a full pocket. */
static bool is_of_use(const Run *run, const Player *player, const Pickup *pickup) {
    if (pickup->barred >> player->seat & 1) return false;
    if (run->fighting && pickup_needs_holding(pickup)) return false;
    switch (pickup->kind) {
    case PICKUP_COIN: return run->purse.coins < MOST_SUPPLIES;
    case PICKUP_KEY: return run->purse.keys < MOST_SUPPLIES;
    case PICKUP_BOMB: return run->purse.bombs < MOST_SUPPLIES;
    case PICKUP_HEART:
    case PICKUP_HALF_HEART: return player->health < player->max_health;
    case PICKUP_OIL: return run->purse.oil < party_lantern(run);
    case PICKUP_ITEM: return !gifts_hold(player, pickup->item);
    case PICKUP_REROLL: return pickup->room != run->room || loot_can_reroll(run);
    case PICKUP_OPEN_CHEST:
    case PICKUP_LIT_LAMP:
    case PICKUP_ALTAR: return false;
    default: return true;
    }
}

static int keys_for(const Run *run, const Pickup *pickup) {
    return pickup->kind == PICKUP_LOCKED_CHEST && !party_has_perk(run, PERK_LOCKPICK);
}

/* What the player has too little of, or NULL. An altar never takes the last heart. */
static const char *lacking(const Run *run, const Player *player, const Pickup *pickup) {
    int price = pickup_price(run, pickup);
    if (pickup->kind == PICKUP_DEAD_LAMP) return run->purse.oil < price ? "oil" : NULL;
    if (pickup->for_hearts) return player->max_health <= price ? "heart" : NULL;
    if (run->purse.coins < price) return "coin";
    return run->purse.keys < keys_for(run, pickup) ? "key" : NULL;
}

bool pickup_can_be_taken(const Run *run, const Player *player, const Pickup *pickup) {
    return is_of_use(run, player, pickup) && !lacking(run, player, pickup);
}

static void pay(Run *run, Player *player, const Pickup *pickup) {
    int price = pickup_price(run, pickup);
    run->purse.keys -= keys_for(run, pickup);
    if (pickup->kind == PICKUP_DEAD_LAMP) {
        run->purse.oil -= price;
    } else if (pickup->for_hearts) {
        gifts_give(run, player, &(Gift){.max_health = -price});
        run->rooms[run->room].feature = FEATURE_NONE;
        run_count(run, STAT_SACRIFICES, 1);
        run_emit_for(run, player->seat, EVENT_SACRIFICED, pickup_name(pickup), pickup->at, price);
    } else if (price > 0) {
        run->purse.coins -= price;
        run_count(run, STAT_PURCHASES, 1);
        run_emit_for(run, player->seat, EVENT_BOUGHT, pickup_name(pickup), pickup->at, price);
    }
}

static void open_chest(Run *run, Pickup *chest) {
    Loot loot = chest->kind == PICKUP_LOCKED_CHEST ? LOOT_LOCKED_CHEST : LOOT_CHEST;
    run_emit(run, EVENT_CHEST_OPENED, pickup_name(chest), chest->at, 0);
    chest->kind = PICKUP_OPEN_CHEST;
    WrRng rng = run_stream(run, STREAM_CHESTS, chest->stream_index);
    loot_drop(run, run->content->loot[loot], &rng, chest->at);
}

static void light_lamp(Run *run, Pickup *lamp) {
    lamp->kind = PICKUP_LIT_LAMP;
    run->rooms[run->room].feature = FEATURE_LIT_LAMP;
    run_count(run, STAT_LAMPS, 1);
    run_emit(run, EVENT_LAMP_LIT, NULL, lamp->at, run->tally.counts[STAT_LAMPS]);
    for (int i = 0; i < BLESSINGS; i++) {
        Pickup blessing = loot_blessing(run, run_stream_index(run, i));
        blessing.choice = CHOICE_BLESSINGS;
        if (blessing.item || i == 0)
            pickups_toss(run, blessing,
                         wr_vec_add(lamp->at, wr_vec_turn((WrVec){TILES(200), 0}, 90 * i)));
    }
}

/* The weapon or tool that was in hand is left in its place. */
static void take_item(Run *run, Player *player, const Pickup *pickup) {
    const Item *item = pickup->item;
    run_count(run, STAT_ITEMS, item->blurb.kind == ENTRY_ITEM);
    run_count(run, STAT_COINS, item->gift.coins);
    run_emit_for(run, player->seat, EVENT_ITEM_TAKEN, item->blurb.name, pickup->at, 0);
    const Item *old = gifts_take(run, player, item);
    if (old && run->pickups.count < MOST_PICKUPS)
        pickups_place(run, (Pickup){.kind = PICKUP_ITEM,
                                    .item = old,
                                    .sources = pickup->sources,
                                    .at = pickup->at,
                                    .hold = MUST_STEP_OFF});
}

static void hand_over(Run *run, Player *player, Pickup *pickup) {
    switch (pickup->kind) {
    case PICKUP_CHEST:
    case PICKUP_LOCKED_CHEST: open_chest(run, pickup); return;
    case PICKUP_DEAD_LAMP: light_lamp(run, pickup); return;
    case PICKUP_REROLL:
        pickup->price = wr_min(pickup->price + REROLL_PRICE, MOST_SUPPLIES);
        loot_reroll(run);
        return;
    case PICKUP_GONG: fights_start_challenge(run); break;
    case PICKUP_ITEM: take_item(run, player, pickup); break;
    default:
        gifts_give(run, player, &supplies[pickup->kind]);
        run_count(run, STAT_COINS, supplies[pickup->kind].coins);
        run_emit_for(run, player->seat, EVENT_PICKED_UP, pickup_name(pickup), pickup->at, 0);
    }
    wr_pool_remove(&run->pickups, pickup->id);
}

/* With no space left on the floor, what is free is given at once rather than never. */
void pickups_place(Run *run, Pickup pickup) {
    assert((pickup.kind == PICKUP_ITEM) == (pickup.item != NULL));
    pickup.room = run->room;
    if (pickup.item) run_meet(run, &pickup.item->blurb);
    Pickup *added = wr_pool_add(&run->pickups, &pickup.id);
    Player *player = party_nearest(run, pickup.at);
    if (added)
        *added = pickup;
    else if (player->health > 0 && pickup.price == 0 && !pickup_needs_holding(&pickup))
        hand_over(run, player, &pickup);
}

void pickups_toss(Run *run, Pickup pickup, WrVec from) {
    /* A key must not be spent, nor an item taken, by a thing landing on a player. */
    bool momentous = pickup.kind == PICKUP_LOCKED_CHEST || pickup.kind == PICKUP_ITEM;
    pickup.from = terrain_clamp(run, from);
    pickup.at = terrain_free_spot(run, from, PLAYER_HALF, momentous ? WR_FIX_ONE : 0);
    pickup.toss = TOSS_TICKS;
    pickups_place(run, pickup);
}

/* The others go once everyone has chosen. */
static void close_choice(Run *run, const Player *player, const Pickup *chosen) {
    int everyone = 0;
    FOR_PRESENT(each, run) everyone |= 1 << each->seat;
    Pickup *pickups = run->pickups.items;
    for (Pickup *other = pickups; other < pickups + run->pickups.count; other++) {
        if (other->room != run->room || other->choice != chosen->choice) continue;
        other->barred |= 1 << player->seat;
        if ((other->barred & everyone) == everyone) wr_pool_remove(&run->pickups, other->id);
    }
}

static void take(Run *run, Player *player, Pickup *pickup) {
    assert(pickup_can_be_taken(run, player, pickup));
    pay(run, player, pickup);
    pickup->hold = MUST_STEP_OFF;
    if (pickup->choice != CHOICE_NONE) close_choice(run, player, pickup);
    hand_over(run, player, pickup);
}

/* The player who is on it and can take it, or NULL. */
static Player *find_taker(Run *run, Pickup *pickup) {
    bool costly = pickup->price > 0 || pickup->choice != CHOICE_NONE ||
                  pickup->kind == PICKUP_LOCKED_CHEST || pickup_needs_holding(pickup);
    int touched = pickup->touching;
    Player *taker = NULL;
    pickup->touching = 0;
    FOR_STANDING(player, run) {
        if (!wr_vec_near(pickup->at, player->at, costly ? COUNTER_REACH : PICKUP_REACH)) continue;
        pickup->touching |= 1 << player->seat;
        if (!is_of_use(run, player, pickup)) continue;
        const char *lack = lacking(run, player, pickup);
        if (!lack && !taker) taker = player;
        if (lack && !(touched >> player->seat & 1))
            run_emit_for(run, player->seat, EVENT_REFUSED, lack, pickup->at, 0);
    }
    return taker;
}

static void pickup_step(Run *run, Pickup *pickup) {
    Player *taker = find_taker(run, pickup);
    if (pickup->hold == MUST_STEP_OFF && pickup->touching) return;
    pickup->hold = taker ? pickup->hold + 1 : 0;
    if (taker && (pickup->hold >= HOLD_TICKS || !pickup_needs_holding(pickup)))
        take(run, taker, pickup);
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
