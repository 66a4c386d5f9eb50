#include "sim/dungeon/actors/gifts.h"

#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/helpers.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/run.h"

enum { CHARACTER, WEAPON, TOOL, FIRST_ITEM };

int gifts_count(const Player *player) {
    return FIRST_ITEM + player->item_count;
}

Holding gifts_at(const Player *player, int index) {
    Holding holding = {&player->character->blurb, &player->character->gift};
    if (index > CHARACTER) {
        const Item *item = index == WEAPON ? player->weapon
                           : index == TOOL ? player->tool
                                           : player->items[index - FIRST_ITEM];
        if (!item) return (Holding){0};
        holding = (Holding){&item->blurb, &item->gift};
    }
    Condition condition = holding.gift->condition;
    if (condition != WHILE_ALWAYS && !(player->conditions >> condition & 1)) holding.gift = NULL;
    return holding;
}

/* The bounds keep the game playable, and the arithmetic safe, whatever is held. */
static void scale(int *value, int more, int least, int most) {
    *value = wr_clamp(*value + percent_of(*value, more), least, most);
}

static void add_gift(Stats *stats, const Gift *gift, bool is_weapon) {
    enum { STRONGEST = 20000 };
    scale(&stats->damage, gift->damage, 10, STRONGEST);
    scale(&stats->power, is_weapon ? 0 : gift->damage, 10, STRONGEST);
    scale(&stats->rate, gift->rate, 10, SHOT_RELOAD / 2);
    scale(&stats->speed, gift->speed, WALK_SPEED / 2, 2 * WALK_SPEED);
    scale(&stats->range, gift->range, SHOT_RANGE, 4 * SHOT_RANGE); /* rooms rely on the least */
    scale(&stats->shot_speed, gift->shot_speed, SHOT_SPEED / 2, 3 * SHOT_SPEED);
    scale(&stats->light, gift->light, LANTERN * 9 / 10, 2 * LANTERN);
    scale(&stats->hop_rate, gift->hop_rate, 10, HOP_WAIT);
    scale(&stats->lantern, gift->lantern, FLASK, MOST_OIL);
    scale(&stats->prices, gift->prices, 10, 1000);
    scale(&stats->tool_cost, gift->tool_cost, 10, 1000);
    stats->luck = wr_clamp(stats->luck + gift->luck, -100, 1000);
    stats->effects |= gift->effects;
    stats->perks |= gift->perks;
    for (int i = 0; i < gift->deed_count; i++) stats->triggers |= 1 << gift->deeds[i].on;
}

void gifts_add_up(Player *player) {
    player->stats = (Stats){.damage = SHOT_DAMAGE,
                            .rate = 100,
                            .power = SHOT_DAMAGE,
                            .hop_rate = 100,
                            .lantern = FULL_LANTERN,
                            .prices = 100,
                            .tool_cost = 100,
                            .speed = WALK_SPEED,
                            .range = SHOT_RANGE,
                            .shot_speed = SHOT_SPEED,
                            .light = LANTERN};
    for (int i = 0; i < gifts_count(player); i++) {
        const Gift *gift = gifts_at(player, i).gift;
        if (gift) add_gift(&player->stats, gift, i == WEAPON);
    }
}

void gifts_follow_conditions(const Run *run, Player *player) {
    int conditions = (player->still >= STILL_TICKS) << WHILE_STILL |
                     (player->firing >= FIRING_TICKS) << WHILE_FIRING |
                     enemies_within(run, player->at, CLOSE_RANGE) << WHILE_CLOSE |
                     (2 * player->health <= player->max_health) << WHILE_WOUNDED |
                     (run->purse.coins >= RICH_COINS) << WHILE_RICH |
                     (run->purse.oil >= percent_of(party_lantern(run), BRIGHT_PERCENT))
                         << WHILE_BRIGHT;
    if (conditions == player->conditions) return;
    player->conditions = conditions;
    gifts_add_up(player);
}

bool gifts_hold(const Player *player, const Item *item) {
    for (int i = 0; i < player->item_count; i++)
        if (player->items[i] == item) return true;
    return item == player->weapon || item == player->tool;
}

const Item *gifts_pair_for(const Run *run, const Player *player, const Item *item) {
    for (int i = 0; i < content_count(run->content, ENTRY_PAIR); i++) {
        const Item *pair = content_at(run->content, ENTRY_PAIR, i);
        for (int half = 0; half < 2; half++)
            if (pair->parts[half] == item && gifts_hold(player, pair->parts[!half]) &&
                !gifts_hold(player, pair))
                return pair;
    }
    return NULL;
}

void gifts_add(const Run *run, Player *player, const Item *item) {
    assert(item->blurb.kind <= ENTRY_BLESSING && !gifts_hold(player, item));
    player->items[player->item_count++] = item;
    for (const Item *pair; (pair = gifts_pair_for(run, player, item));)
        player->items[player->item_count++] = pair;
}

void gifts_give(Run *run, Player *player, const Gift *gift) {
    Purse *purse = &run->purse;
    player->max_health = wr_clamp(player->max_health + gift->max_health, 1, MOST_HEALTH);
    player->health = wr_min(player->health + gift->health, player->max_health);
    player->shield = wr_min(player->shield + gift->shield, MOST_SHIELDS);
    purse->coins = wr_min(purse->coins + gift->coins, MOST_SUPPLIES);
    purse->keys = wr_min(purse->keys + gift->keys, MOST_SUPPLIES);
    purse->bombs = wr_min(purse->bombs + gift->bombs, MOST_SUPPLIES);
    purse->oil = wr_min(purse->oil + gift->oil, wr_max(party_lantern(run), purse->oil));
}

/* Gear can be put down and taken again, so what it gives once is not given. */
static const Item *take_gear(Player *player, const Item *gear) {
    const Item **hand = gear->blurb.kind == ENTRY_WEAPON ? &player->weapon : &player->tool;
    const Item *old = *hand;
    *hand = gear;
    player->charge = 0;
    gifts_add_up(player);
    return old;
}

const Item *gifts_take(Run *run, Player *player, const Item *item) {
    if (gifts_hold(player, item)) return NULL;
    run_meet(run, &item->blurb);
    if (item->blurb.kind > ENTRY_BLESSING) return take_gear(player, item);

    int first = player->item_count;
    gifts_add(run, player, item);
    gifts_add_up(player);
    for (int i = first; i < player->item_count; i++) {
        const Item *added = player->items[i];
        gifts_give(run, player, &added->gift);
        helpers_add_pet(run, player, (Holding){&added->blurb, &added->gift});
        if (added == item) continue;
        run_meet(run, &added->blurb);
        run_count(run, STAT_PAIRS, 1);
        run_emit_for(run, player->seat, EVENT_PAIR_MADE, added->blurb.name, player->at, 0);
    }
    return NULL;
}
