/* What the autoplayer chooses. It knows little of what is strong: each seed gives it other tastes,
 * so that over many runs it tries everything, as players do. */
#include "sim/dungeon/actors/deeds.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/autoplay/autoplay.h"

enum {
    RICH = 30,     /* coins, with which it buys whatever it lacks */
    DISLIKED = 25, /* a taste below which it would not pay */
    KEEN = 60,
    LOW_HEALTH = 3,
    CROWDED = TILES(220),
};

int autoplay_taste(const Run *run, const Blurb *entry) {
    WrRng rng =
        wr_rng_stream(run->setup.seed, STREAM_TASTE, (uint32_t)wr_seed_from_text(entry->name));
    return wr_rng_range(&rng, 0, 99);
}

/* Gear counts by how much better it is than what is in hand. */
static int worth(const Run *run, const Player *player, const Item *item) {
    enum { PAIR_BONUS = 100, CURSE = 30 };
    int taste = autoplay_taste(run, &item->blurb);
    const Item *in_hand = item->blurb.kind == ENTRY_WEAPON ? player->weapon : player->tool;
    if (item->blurb.kind > ENTRY_BLESSING)
        return in_hand ? taste - autoplay_taste(run, &in_hand->blurb) - 1 : taste;
    return taste + (gifts_pair_for(run, player, item) ? PAIR_BONUS : 0) -
           (item->cursed ? CURSE : 0);
}

static bool is_first_choice(const Run *run, const Player *player, const Pickup *pickup) {
    const Pickup *pickups = run->pickups.items;
    for (const Pickup *other = pickups; other < pickups + run->pickups.count; other++)
        if (other->room == pickup->room && other->choice == pickup->choice && other->item &&
            pickup_can_be_taken(run, player, other) &&
            worth(run, player, other->item) > worth(run, player, pickup->item))
            return false;
    return true;
}

static bool wants_item(const Run *run, const Player *player, const Pickup *pickup) {
    int value = worth(run, player, pickup->item);
    if (pickup->for_hearts) return player->max_health >= (value >= KEEN ? 6 : 10);
    if (pickup->price > 0) return value >= DISLIKED;
    return value >= 0 && (pickup->choice == CHOICE_NONE || is_first_choice(run, player, pickup));
}

/* With coins to spare, and nothing there that it would buy. */
static bool wants_reroll(const Run *run, const Player *player, const Pickup *wheel) {
    const Pickup *pickups = run->pickups.items;
    bool any = false;
    for (const Pickup *ware = pickups; ware < pickups + run->pickups.count; ware++) {
        if (ware->room != wheel->room || !ware->item) continue;
        if (ware->price > 0 && wants_item(run, player, ware)) return false;
        any |= ware->price > 0;
    }
    return any && run->purse.coins >= pickup_price(run, wheel) + RICH / 2;
}

/* The shop's key and the treasure's come first. */
static int keys_to_keep(const Run *run) {
    return run->depth == LAST_DEPTH && run->fights > KEY_FIGHT ? 0 : 2;
}

bool autoplay_wants(const Run *run, const Player *player, const Pickup *pickup) {
    if (player->health == 0 || !pickup_can_be_taken(run, player, pickup)) return false;
    const Purse *purse = &run->purse;
    bool free = pickup->price == 0;
    switch (pickup->kind) {
    case PICKUP_ITEM: return wants_item(run, player, pickup);
    case PICKUP_LOCKED_CHEST:
        return purse->keys > keys_to_keep(run) || party_has_perk(run, PERK_LOCKPICK);
    case PICKUP_HEART: return free || player->health + 2 <= player->max_health;
    case PICKUP_KEY: return free || purse->keys == 0;
    case PICKUP_BOMB: return free || (purse->bombs == 0 && purse->coins >= RICH);
    case PICKUP_OIL: return free || purse->coins >= RICH;
    case PICKUP_GONG: return player->health >= 6 && player->health + 1 >= player->max_health;
    case PICKUP_REROLL: return wants_reroll(run, player, pickup);
    default: return true;
    }
}

static bool is_saving_for_lamp(const Run *run) {
    for (int i = 0; i < run->plan.floor->room_count; i++)
        if (run->rooms[i].feature == FEATURE_LAMP) return true;
    return false;
}

static bool dislikes_the_offers(const Run *run, const Player *player) {
    const Pickup *pickups = run->pickups.items;
    bool any = false;
    for (const Pickup *offer = pickups; offer < pickups + run->pickups.count; offer++) {
        if (offer->room != run->room || !offer->item || offer->choice == CHOICE_NONE) continue;
        if (worth(run, player, offer->item) >= KEEN) return false;
        any = true;
    }
    return any;
}

/* It saves oil for the floor's lamp, unless it is in trouble or at the boss. */
bool autoplay_wants_tool_used(const Run *run, const Player *player) {
    enum { PAUSE_TICKS = 3 * SECOND };
    if (!deeds_tool_is_of_use(run, player) || run->purse.oil < deeds_tool_cost(run, player))
        return false;
    bool wounded = player->health <= LOW_HEALTH && player->health < player->max_health;
    bool lavish = enemies_boss(run) || !is_saving_for_lamp(run);
    bool pressed = run->fighting && run->room_ticks % PAUSE_TICKS == PAUSE_TICKS - THINK_TICKS &&
                   (run->enemy_shots.count > 3 || enemies_within(run, player->at, CROWDED));
    switch (player->tool->gift.deeds->action) {
    case DO_HEAL: return wounded;
    case DO_SHIELD: return run->fighting && (wounded || enemies_boss(run));
    case DO_REVEAL: return !run->fighting && run->purse.bombs == 0;
    case DO_REROLL: return dislikes_the_offers(run, player);
    case DO_BURROW: return pressed && player->health == 1 && !enemies_boss(run);
    default: return pressed && (wounded || lavish);
    }
}
