#include "sim/dungeon/actors/party.h"

#include "sim/dungeon/actors/helpers.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/run.h"

#include <stdlib.h>

/* So that the two are told apart at a glance, where another has been unlocked. */
static const Character *another_than(const Run *run, const Character *first) {
    for (int i = 0; i < content_count(run->content, ENTRY_CHARACTER); i++) {
        const Character *other = content_at(run->content, ENTRY_CHARACTER, i);
        if (other != first && unlocks_allow(&run->setup.unlocks, run->content, other->blurb.name))
            return other;
    }
    return first;
}

static const Character *character_of(const Run *run, int seat) {
    const char *name = seat == 0 ? run->setup.character : run->setup.partner;
    const Character *character = content_find(run->content, ENTRY_CHARACTER, name);
    if (character) return character;
    return seat == 0 ? content_at(run->content, ENTRY_CHARACTER, 0)
                     : another_than(run, run->players[0].character);
}

static void pack_for_depth(Run *run, Player *player) {
    static const int sources[] = {FROM_TREASURE, FROM_BOSS};
    for (int i = 0; i < (run->depth - 1) * WR_COUNT(sources); i++) {
        int stream_index = i + player->seat * LAST_DEPTH * WR_COUNT(sources);
        const Item *item = loot_item(run, sources[i % WR_COUNT(sources)], stream_index).item;
        if (item) gifts_take(run, player, item);
    }
}

/* The purse is shared, so only the first player fills it. */
void party_equip(Run *run, Player *player) {
    const Character *character = character_of(run, player->seat);
    Purse before = run->purse;
    player->present = true;
    player->character = character;
    player->weapon = character->weapon;
    player->tool = character->tool;
    player->aim = (WrVec){0, WR_FIX_ONE};
    gifts_add_up(player);
    gifts_give(run, player, &character->gift);
    for (int i = 0; i < gifts_count(player); i++)
        if (gifts_at(player, i).blurb) run_meet(run, gifts_at(player, i).blurb);
    pack_for_depth(run, player);
    gifts_give(run, player, &(Gift){.health = MOST_HEALTH, .keys = run->depth > 1});
    if (player->seat > 0) run->purse = before;
}

/* One who comes back has what they left with, wounds included. */
static void join(Run *run, Player *player) {
    player_place(player, run->players[0].at);
    if (!player->character) party_equip(run, player);
    player->present = true;
    player->safety = wr_max(player->safety, GRACE_TICKS);
    helpers_gather(run);
    run_emit_for(run, player->seat, EVENT_PLAYER_JOINED, player->character->blurb.name, player->at,
                 0);
}

static void rise(Run *run, Player *player, int health) {
    player->health = wr_min(health, player->max_health);
    player->safety = SAFETY_TICKS;
    run_emit_for(run, player->seat, EVENT_PLAYER_ROSE, NULL, player->at, 0);
}

/* The last one standing leaves their health to the first player. */
static void leave(Run *run, Player *player) {
    if (run->players[0].health == 0) {
        rise(run, &run->players[0], player->health);
        player->health = 0;
    }
    player->present = false;
    helpers_gather(run);
    run_emit_for(run, player->seat, EVENT_PLAYER_LEFT, player->character->blurb.name, player->at,
                 0);
    player->at = (WrVec){0, 0};
}

void party_take_commands(Run *run, Commands commands) {
    for (Player *player = run->players; player < run->players + MOST_PLAYERS; player++) {
        Command command = commands.seats[player->seat];
        if (player->seat > 0 && command.buttons & (player->present ? BUTTON_LEAVE : BUTTON_JOIN))
            (player->present ? leave : join)(run, player);
        if (player->present) player->held = command;
    }
}

/* One who would be off the screen is brought along: the fallen one, or else the second. */
static void keep_together(Run *run) {
    Player *first = &run->players[0], *second = &run->players[1];
    WrVec apart = wr_vec_sub(first->at, second->at);
    const WrGrid *grid = run_grid(run);
    if (!second->present || ((grid->width == CELL_WIDTH || abs(apart.x) <= PARTY_WIDTH) &&
                             (grid->height == CELL_HEIGHT || abs(apart.y) <= PARTY_HEIGHT)))
        return;
    Player *straggler = first->health == 0 ? first : second;
    player_place(straggler, (straggler == first ? second : first)->at);
    straggler->safety = wr_max(straggler->safety, GRACE_TICKS);
    run_emit_for(run, straggler->seat, EVENT_DEED, NULL, straggler->at, 0);
}

void party_step(Run *run) {
    FOR_PRESENT(player, run) {
        if (player->health == 0 && player->safety == 0 && !run->fighting)
            rise(run, player, RISEN_HEALTH);
    }
    keep_together(run);
}

void party_place(Run *run, WrVec at) {
    WrFix aside = party_count_present(run) > 1 ? WR_FIX_ONE / 2 - PLAYER_HALF - 1 : 0;
    FOR_PRESENT(player, run) {
        player_place(player, (WrVec){at.x + (player->seat == 0 ? -aside : aside), at.y});
    }
}

void party_free_from_walls(Run *run) {
    FOR_PRESENT(player, run) {
        WrBody body = player_body(player->at);
        if (!wr_grid_fits(run_grid(run), &body))
            player_place(player, terrain_free_spot(run, body.at, body.half, 0));
    }
}

int party_count_present(const Run *run) {
    int count = 0;
    FOR_PRESENT(player, run) count++;
    return count;
}

int party_count_standing(const Run *run) {
    int count = 0;
    FOR_STANDING(player, run) count++;
    return count;
}

Player *party_nearest(const Run *run, WrVec at) {
    Player *nearest = NULL;
    FOR_STANDING(player, run) {
        if (!nearest || wr_vec_near(player->at, at, wr_vec_length(wr_vec_sub(nearest->at, at))))
            nearest = player;
    }
    return nearest ? nearest : (Player *)run->players;
}

bool party_is_near(const Run *run, WrVec at, WrFix distance) {
    FOR_PRESENT(player, run) {
        if (wr_vec_near(player->at, at, distance)) return true;
    }
    return false;
}

int party_lantern(const Run *run) {
    int most = FLASK;
    FOR_PRESENT(player, run) most = wr_max(most, player->stats.lantern);
    return most;
}

int party_luck(const Run *run) {
    int luck = 0;
    FOR_PRESENT(player, run) luck += player->stats.luck;
    return wr_max(luck, -100);
}

int party_prices(const Run *run) {
    int prices = 100 + run->tier.prices;
    FOR_PRESENT(player, run) prices = percent_of(prices, player->stats.prices);
    return prices;
}

bool party_has_perk(const Run *run, int perk) {
    int perks = 0;
    FOR_PRESENT(player, run) perks |= player->stats.perks;
    return perks & perk;
}

WrVec party_middle(const Run *run) {
    const Player *other = &run->players[run->players[1].present];
    return vec_times(wr_vec_add(run->players[0].at, other->at), 1, 2);
}
