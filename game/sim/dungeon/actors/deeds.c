/* What a deed makes is minor: its hits set off no more deeds, so no chain of them is endless. */
#include "sim/dungeon/actors/deeds.h"

#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/helpers.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/travel.h"

typedef struct {
    Player *player;
    const Blurb *source;
    const Deed *deed;
    WrVec at;
} Act;

/* What comes with each shot is as strong as a shot, so it is worth the same with any weapon. */
static int damage_of(const Act *act) {
    const Stats *stats = &act->player->stats;
    bool by_weapon = act->deed->on == ON_FIRE || act->deed->on == ON_HIT;
    return percent_of(by_weapon ? stats->damage : stats->power, act->deed->damage);
}

static void shoot(Run *run, const Act *act) {
    const Deed *deed = act->deed;
    for (int i = 0; i < deed->count; i++) {
        int degrees = deed->action == DO_RING
                          ? (2 * i + 1) * 180 / deed->count
                          : wr_rng_range(&run->behaviour, -deed->spread, deed->spread);
        Shot shot =
            shot_of(act->player, act->source, act->at, wr_vec_turn(act->player->aim, degrees));
        shot.damage = damage_of(act);
        shot.effects |= deed->effects;
        shot.minor = true;
        shots_launch(run, shot);
    }
}

static void daze(Run *run, const Act *act) {
    const Deed *deed = act->deed;
    Enemy *enemies = run->enemies.items;
    for (Enemy *enemy = enemies; enemy < enemies + run->enemies.count; enemy++)
        if (wr_vec_near(enemy->at, act->at, deed->radius + enemy->kind->radius))
            enemy_daze(enemy, deed->action == DO_STUN ? &enemy->stunned : &enemy->afraid,
                       deed->ticks);
}

static void perform(Run *run, const Act *act) {
    const Deed *deed = act->deed;
    Player *player = act->player;
    switch (deed->action) {
    case DO_BLAST:
        enemies_blast(run, act->at, deed->radius,
                      (Blow){player->seat, damage_of(act), deed->effects});
        break;
    case DO_RING:
    case DO_SHOOT: shoot(run, act); break;
    case DO_SWEEP: hazards_sweep(run, act->at, deed->radius, (WrVec){0, 0}, 0); break;
    case DO_STUN:
    case DO_SCARE: daze(run, act); break;
    case DO_PATCH: patches_lay(run, deed->patch, act->at, player->seat); break;
    case DO_DECOY: helpers_add_decoy(run, player, act->source, deed->ticks); break;
    case DO_DROP: loot_drop(run, deed->loot, &run->kill_luck, act->at); break;
    case DO_HEAL: gifts_give(run, player, &(Gift){.health = deed->count}); break;
    case DO_SHIELD: player->shield = wr_clamp(deed->count, player->shield, MOST_SHIELDS); break;
    case DO_REVEAL: travel_reveal(run); break;
    case DO_BURROW: run->burrowing = true; break;
    default: loot_reroll(run); break;
    }
}

static bool is_of_use(const Run *run, const Player *player, const Deed *deed) {
    switch (deed->action) {
    case DO_HEAL: return player->health < player->max_health;
    case DO_SHIELD: return player->shield < deed->count;
    case DO_REVEAL: return !run->revealed;
    case DO_BURROW: return run->room != 0 && run->victory == 0;
    case DO_REROLL: return loot_can_reroll(run);
    case DO_SWEEP:
    case DO_STUN:
    case DO_SCARE:
    case DO_DECOY: return run->fighting;
    default: return true;
    }
}

/* The radius to show, in FRAME_UNITs: no more than a screen. */
static int reach_of(const Deed *deed) {
    bool wide = deed->action == DO_BLAST || (deed->action >= DO_SWEEP && deed->action <= DO_SCARE);
    return wide ? frame_units(wr_min(deed->radius, WR_FIX(CELL_WIDTH, 2))) : 0;
}

static void perform_due(Run *run, Act act, const Gift *gift, Trigger trigger) {
    for (act.deed = gift->deeds; act.deed < gift->deeds + gift->deed_count; act.deed++) {
        const Deed *deed = act.deed;
        if (deed->on != trigger || act.player->counts[trigger] % deed->every != 0) continue;
        if (deed->chance < 100 && !wr_rng_chance(&run->behaviour, deed->chance)) continue;
        if (!is_of_use(run, act.player, deed)) continue;
        /* Shots speak for themselves, and a tool is told of once. */
        if (trigger != ON_USE && deed->action != DO_SHOOT && deed->action != DO_RING)
            run_emit_for(run, act.player->seat, EVENT_DEED, act.source->name, act.at,
                         reach_of(deed));
        perform(run, &act);
    }
}

void deeds_trigger(Run *run, Player *player, Trigger trigger, WrVec at) {
    if (!(player->stats.triggers >> trigger & 1) || !player->present || player->health == 0) return;
    player->counts[trigger] = (player->counts[trigger] + 1) % COUNT_LIMIT;
    for (int i = 0; i < gifts_count(player); i++) {
        Holding holding = gifts_at(player, i);
        if (holding.gift && holding.gift->deed_count > 0)
            perform_due(run, (Act){player, holding.blurb, .at = at}, holding.gift, trigger);
    }
}

int deeds_tool_cost(const Run *run, const Player *player) {
    if (!player->tool) return 0;
    return wr_clamp(percent_of(player->tool->cost, player->stats.tool_cost), 1, party_lantern(run));
}

bool deeds_tool_is_of_use(const Run *run, const Player *player) {
    for (int i = 0; player->tool && i < player->tool->gift.deed_count; i++) {
        const Deed *deed = &player->tool->gift.deeds[i];
        if (deed->on == ON_USE && is_of_use(run, player, deed)) return true;
    }
    return false;
}

void deeds_use_tool(Run *run, Player *player) {
    if (!deeds_tool_is_of_use(run, player)) return;
    int cost = deeds_tool_cost(run, player);
    if (run->purse.oil < cost) {
        run_emit_for(run, player->seat, EVENT_REFUSED, "oil", player->at, 0);
        return;
    }
    run->purse.oil -= cost;
    run_count(run, STAT_TOOLS, 1);
    run_emit_for(run, player->seat, EVENT_TOOL_USED, player->tool->blurb.name, player->at,
                 reach_of(player->tool->gift.deeds));
    deeds_trigger(run, player, ON_USE, player->at);
}
