#include "sim/dungeon/world/fights.h"

#include "sim/dungeon/actors/deeds.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/floors.h"
#include "sim/dungeon/world/furnish.h"

void fights_start(Run *run) {
    run->fighting = true;
    wg_rooms_shut(&run->plan, run->room);
    terrain_refresh(run, run->room);
    party_free_from_walls(run);
    wr_pool_clear(&run->shots); /* one may be in a doorway */
    run_emit(run, EVENT_DOORS_SHUT, NULL, run->players[0].at, 0);

    const Enemy *boss = enemies_boss(run);
    if (boss)
        run_emit(run, EVENT_BOSS_APPEARED, boss->kind->blurb.name, boss->at, 0);
    else
        patches_start_hazard(run);
    FOR_PRESENT(player, run) deeds_trigger(run, player, ON_FIGHT, player->at);
}

void fights_start_challenge(Run *run) {
    run->wave = 1;
    run->rooms[run->room].feature = FEATURE_NONE;
    run_emit(run, EVENT_CHALLENGE_STARTED, NULL, party_middle(run), 0);
    furnish_wave(run);
    fights_start(run);
}

void fights_break_off(Run *run) {
    run->fighting = false;
    run->wave = 0;
    hazards_calm(run);
    patches_calm(run);
    wg_rooms_open(&run->plan, run->room);
    terrain_refresh(run, run->room);
}

/* An item for each player, and one more to choose from if nobody was hurt. */
static void reward_boss_fight(Run *run, WrRng *rng) {
    WrVec center = run_room_center(run), below = wr_vec_add(center, (WrVec){0, TILES(200)});
    if (!run->wounded) {
        run_count(run, STAT_FLAWLESS, 1);
        run_emit(run, EVENT_FLAWLESS, NULL, center, 0);
    }
    if (run->depth == LAST_DEPTH) {
        run->victory = VICTORY_TICKS;
        return;
    }
    floors_open_stairways(run);
    int count = party_count_present(run) + !run->wounded;
    for (int i = 0; i < count; i++) {
        Pickup prize = loot_item(run, FROM_BOSS, run_stream_index(run, i));
        prize.choice = count > 1 ? CHOICE_OFFERS : CHOICE_NONE;
        pickups_toss(run, prize, wr_vec_add(center, (WrVec){(2 * i + 1 - count) * WR_FIX_ONE, 0}));
    }
    FOR_PRESENT(player, run) loot_drop(run, run->content->loot[LOOT_BOSS], rng, below);
    if (!run->wounded) loot_drop(run, run->content->loot[LOOT_FLAWLESS], rng, below);
}

static void reward_fight(Run *run, WrRng *rng, WrVec near) {
    loot_drop(run, run->content->loot[LOOT_FIGHT], rng, near);
    if (wr_rng_chance(rng, run->odds.oil)) pickups_toss(run, (Pickup){.kind = PICKUP_OIL}, near);
    run->fights = wr_min(run->fights + 1, MOST_ROOMS);
    if (run->fights == KEY_FIGHT) pickups_toss(run, (Pickup){.kind = PICKUP_KEY}, near);
}

static void win(Run *run) {
    bool challenge = run->wave > 0;
    fights_break_off(run);
    run->rooms[run->room].cleared = true;
    run_emit(run, EVENT_ROOM_CLEARED, NULL, run_room_center(run), 0);
    run_count(run, challenge ? STAT_CHALLENGES : STAT_ROOMS, 1);

    /* In a large room the middle may be out of view. */
    WrVec from = party_middle(run);
    WrVec near = wr_vec_add(from, wr_vec_limit(wr_vec_sub(run_room_center(run), from), TILES(300)));
    WrRng rng = run_stream(run, STREAM_REWARDS, run_stream_index(run, challenge));
    if (challenge) {
        run_emit(run, EVENT_CHALLENGE_WON, NULL, near, 0);
        loot_drop(run, run->content->loot[LOOT_CHALLENGE], &rng, near);
    } else if (run_room_kind(run, run->room) == WG_ROOM_BOSS) {
        reward_boss_fight(run, &rng);
    } else {
        reward_fight(run, &rng, near);
    }
    FOR_PRESENT(player, run) deeds_trigger(run, player, ON_CLEAR, player->at);
}

void fights_step(Run *run) {
    wr_pool_sweep(&run->enemies);
    while (run->fighting && run->enemies.count == 0) {
        if (run->wave == 0 || run->wave == WAVES) {
            win(run);
        } else {
            run->wave++;
            furnish_wave(run);
        }
    }
}
