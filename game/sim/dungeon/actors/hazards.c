#include "sim/dungeon/actors/hazards.h"

#include "sim/dungeon/actors/deeds.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/travel.h"

void hazards_shoot(Run *run, Barrage barrage) {
    if (barrage.count == 0 || grid_has(run_grid(run), STOPS_SHOT, barrage.at)) return;
    WrFix speed = percent_of(barrage.speed, run->odds.pace);
    WrVec first =
        wr_vec_resize(barrage.way, wr_clamp(speed, SLOWEST_ENEMY_SHOT, FASTEST_ENEMY_SHOT));
    for (int i = 0; i < barrage.count; i++) {
        WrId id;
        EnemyShot *shot = wr_pool_add(&run->enemy_shots, &id);
        WrVec velocity = wr_vec_turn(first, i * barrage.arc / barrage.count);
        if (shot) *shot = (EnemyShot){id, barrage.source, barrage.at, velocity};
    }
    run_emit(run, EVENT_ENEMY_SHOT, barrage.source->blurb.name, barrage.at, barrage.count);
}

static bool add_strike(Run *run, Strike strike) {
    assert(strike.fuse >= LEAST_WARNING);
    Strike *added = wr_pool_add(&run->strikes, &strike.id);
    if (added) *added = strike;
    return added;
}

void hazards_mark(Run *run, const Enemy *enemy, WrVec at, WrFix radius, int fuse) {
    add_strike(run, (Strike){.enemy = enemy->id, .at = at, .radius = radius, .fuse = fuse});
}

void hazards_mark_corpse(Run *run, const Enemy *enemy) {
    add_strike(run, (Strike){.corpse = enemy->kind,
                             .at = enemy->at,
                             .radius = enemy->kind->radius,
                             .fuse = LEAST_WARNING});
}

bool hazards_light_bomb(Run *run, const Player *player) {
    WrFix radius = player->stats.perks & PERK_LOADED_BOMBS ? LOADED_BOMB_RADIUS : BOMB_RADIUS;
    Strike bomb = {.owner = player->seat, .at = player->at, .radius = radius, .fuse = BOMB_FUSE};
    if (!add_strike(run, bomb)) return false;
    run_emit_for(run, player->seat, EVENT_BOMB_PLACED, "lit-bomb", player->at, 0);
    return true;
}

static bool end_shot(Run *run, const EnemyShot *shot) {
    if (!wr_pool_remove(&run->enemy_shots, shot->id)) return false;
    run_emit(run, EVENT_SHOT_ENDED, "enemy-shot", shot->at, 0);
    return true;
}

bool hazards_sweep(Run *run, WrVec at, WrFix radius, WrVec way, int degrees) {
    const EnemyShot *shots = run->enemy_shots.items;
    bool any = false;
    for (int i = 0; i < run->enemy_shots.count; i++)
        if (wr_vec_near(shots[i].at, at, radius) &&
            (vec_is_zero(way) || vec_faces(at, way, shots[i].at, degrees)))
            any |= end_shot(run, &shots[i]);
    return any;
}

void hazards_calm(Run *run) {
    wr_pool_clear(&run->enemy_shots);
    const Strike *strikes = run->strikes.items;
    for (int i = 0; i < run->strikes.count; i++)
        if (!strike_is_bomb(&strikes[i])) wr_pool_remove(&run->strikes, strikes[i].id);
}

static void enemy_shot_step(Run *run, EnemyShot *shot) {
    shot->velocity = patches_deflect(run, shot->at, shot->velocity);
    WrVec next = wr_vec_add(shot->at, shot->velocity);
    bool ended = grid_has(run_grid(run), STOPS_SHOT, next) || ++shot->age >= ENEMY_SHOT_TICKS;
    if (!ended) shot->at = next;

    FOR_STANDING(player, run) {
        if (player->hop > 0 || !wr_vec_near(shot->at, player->at, ENEMY_SHOT_RADIUS + PLAYER_HURT))
            continue;
        player_hurt(run, player, run->odds.wound, shot->source->blurb.name,
                    wr_vec_sub(player->at, shot->velocity));
        ended = true;
    }
    if (ended) end_shot(run, shot);
}

/* A strike hurts a player's centre only, so the mark on the ground tells the whole truth. */
static bool covers(const Strike *strike, const Player *player) {
    return wr_vec_near(strike->at, player->at, strike->radius);
}

/* One player's bomb does not hurt the other. */
static void explode(Run *run, const Strike *bomb) {
    Player *owner = &run->players[bomb->owner];
    int effects = owner->stats.perks & PERK_LOADED_BOMBS ? owner->stats.effects : 0;
    run_emit_for(run, bomb->owner, EVENT_EXPLOSION, "lit-bomb", bomb->at,
                 frame_units(bomb->radius));
    enemies_blast(run, bomb->at, bomb->radius,
                  (Blow){bomb->owner, percent_of(BOMB_DAMAGE, run->odds.health), effects});
    terrain_blast(run, bomb->at, bomb->radius);
    travel_blast_doors(run, bomb->at, bomb->radius);
    patches_burn(run, bomb->at, bomb->radius);
    deeds_trigger(run, owner, ON_BOMB, bomb->at);
    if (owner->present && covers(bomb, owner) && !(owner->stats.perks & PERK_HELMET))
        player_hurt(run, owner, BOMB_WOUND, "lit-bomb", bomb->at);
}

void hazards_land(Run *run, const Enemy *enemy, WrVec at, WrFix radius) {
    const char *name = enemy->kind->blurb.name;
    run_emit(run, EVENT_ENEMY_LANDED, name, at, frame_units(radius));
    FOR_STANDING(player, run) {
        if (covers(&(Strike){.at = at, .radius = radius}, player))
            player_hurt(run, player, enemy_wound(run, enemy), name, at);
    }
}

static void strike_step(Run *run, Strike *strike) {
    const Enemy *enemy = wr_pool_get(&run->enemies, strike->enemy);
    if (++strike->age <= strike->fuse && (strike->enemy == WR_NO_ID || enemy)) return;
    wr_pool_remove(&run->strikes, strike->id);
    if (enemy) hazards_land(run, enemy, strike->at, strike->radius);
    if (strike_is_bomb(strike)) explode(run, strike);
    if (strike->corpse)
        hazards_shoot(run, (Barrage){strike->corpse,
                                     strike->at,
                                     {WR_FIX_ONE, 0},
                                     SLOWEST_ENEMY_SHOT,
                                     strike->corpse->last_shots,
                                     360});
}

void hazards_step(Run *run) {
    EnemyShot *shots = run->enemy_shots.items;
    for (int i = 0; i < run->enemy_shots.count; i++)
        if (wr_pool_get(&run->enemy_shots, shots[i].id)) enemy_shot_step(run, &shots[i]);
    Strike *strikes = run->strikes.items;
    for (int i = 0; i < run->strikes.count; i++) strike_step(run, &strikes[i]);
}
