#include "sim/dungeon/actors/helpers.h"

#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/run.h"

enum {
    HEEL = TILES(90), /* how far behind a pet follows, and half as much for each before it */
    SHOOTER_TICKS = 40,
    SHOOTER_PERCENT = 60,
    GUARD_ORBIT = TILES(85),
    GUARD_RADIUS = TILES(40),
    GUARD_PERCENT = 50,
    BITER_SPEED = SPEED(50),
    BITER_TICKS = 45,
    BITER_PERCENT = 70,
};

static void add(Run *run, Helper helper) {
    Helper *added = wr_pool_add(&run->helpers, &helper.id);
    if (added) *added = helper;
}

void helpers_add_pet(Run *run, const Player *player, Holding holding) {
    if (holding.gift && holding.gift->pet != PET_NONE)
        add(run, (Helper){0, player->seat, holding.blurb, holding.gift->pet, player->at});
}

void helpers_add_decoy(Run *run, const Player *player, const Blurb *source, int ticks) {
    add(run, (Helper){0, player->seat, source, PET_NONE, player->at, .timer = ticks});
}

void helpers_gather(Run *run) {
    wr_pool_clear(&run->helpers);
    FOR_PRESENT(player, run) {
        for (int i = 0; i < gifts_count(player); i++)
            helpers_add_pet(run, player, gifts_at(player, i));
    }
}

const Helper *helpers_decoy(const Run *run) {
    const Helper *helpers = run->helpers.items;
    for (int i = 0; i < run->helpers.count; i++)
        if (helpers[i].job == PET_NONE) return &helpers[i];
    return NULL;
}

static WrVec approach(WrVec from, WrVec goal, WrFix distance, WrFix speed) {
    WrFix gap = wr_vec_length(wr_vec_sub(goal, from)) - distance;
    return vec_toward(from, goal, wr_clamp(gap, 0, speed));
}

static void shoot(Run *run, Helper *pet, const Player *owner) {
    if (pet->timer > 0 || owner->health == 0) return;
    const Enemy *prey = enemies_find(run, &(Search){pet->at, owner->stats.range, STOPS_SHOT});
    if (!prey) return;
    Shot shot = shot_of(owner, pet->source, pet->at, vec_toward(pet->at, prey->at, WR_FIX_ONE));
    shot.damage = percent_of(shot.damage, SHOOTER_PERCENT);
    shot.minor = true;
    shots_launch(run, shot);
    pet->timer = SHOOTER_TICKS;
}

static void guard(Run *run, Helper *pet, const Player *owner, int place) {
    WrVec offset = wr_vec_turn((WrVec){GUARD_ORBIT, 0}, -(run->room_ticks % 360) * 3 + place * 100);
    pet->velocity = approach(pet->at, wr_vec_add(owner->at, offset), 0, 3 * WALK_SPEED);
    hazards_sweep(run, pet->at, GUARD_RADIUS, (WrVec){0, 0}, 0);
    enemies_sting(run, pet->at, GUARD_RADIUS / 2,
                  (Blow){owner->seat, percent_of(owner->stats.power, GUARD_PERCENT)});
}

static void hunt(Run *run, Helper *pet, const Player *owner) {
    Enemy *prey = enemies_find(run, &(Search){owner->at, owner->stats.range, GROUND_WALL});
    if (!prey || owner->health == 0) return;
    pet->velocity = approach(pet->at, prey->at, prey->kind->radius, BITER_SPEED);
    if (pet->timer > 0 || !wr_vec_near(pet->at, prey->at, prey->kind->radius + PLAYER_HALF)) return;
    enemy_hurt(run, prey, (Blow){owner->seat, percent_of(owner->stats.power, BITER_PERCENT)});
    pet->timer = BITER_TICKS;
}

static void pet_step(Run *run, Helper *pet, int place) {
    const Player *owner = &run->players[pet->owner];
    pet->velocity = approach(pet->at, owner->at, HEEL + place * HEEL / 2, owner->stats.speed);
    if (pet->job == PET_SHOOTER) shoot(run, pet, owner);
    if (pet->job == PET_GUARD) guard(run, pet, owner, place);
    if (pet->job == PET_BITER) hunt(run, pet, owner);
    pet->at = terrain_clamp(run, wr_vec_add(pet->at, pet->velocity));
}

void helpers_step(Run *run) {
    Helper *helpers = run->helpers.items;
    int places[MOST_PLAYERS] = {0};
    for (Helper *helper = helpers; helper < helpers + run->helpers.count; helper++) {
        count_down(&helper->timer);
        if (helper->job != PET_NONE)
            pet_step(run, helper, places[helper->owner]++);
        else if (helper->timer == 0)
            wr_pool_remove(&run->helpers, helper->id);
    }
}
