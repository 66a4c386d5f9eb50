/* What can hurt the player from afar: enemies' shots, their marked strikes, and lit bombs. */
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/terrain.h"
#include "sim/dungeon/world/travel.h"

void hazards_shoot(Run *run, const Enemy *enemy, WrVec velocity) {
    if (grid_has(run_grid(run), STOPS_SHOT, enemy->at)) return;
    WrId id;
    EnemyShot *shot = wr_pool_add(&run->enemy_shots, &id);
    if (!shot) return;
    *shot = (EnemyShot){.id = id, .source = enemy->kind, .at = enemy->at, .velocity = velocity};
}

static bool add_strike(Run *run, Strike strike) {
    Strike *added = wr_pool_add(&run->strikes, &strike.id);
    if (added) *added = strike;
    return added;
}

void hazards_mark(Run *run, const Enemy *enemy, WrVec at, WrFix radius, int fuse) {
    assert(fuse >= LEAST_WARNING);
    add_strike(run, (Strike){.enemy = enemy->id, .at = at, .radius = radius, .fuse = fuse});
}

bool hazards_light_bomb(Run *run) {
    WrVec at = run->player.at;
    if (!add_strike(run, (Strike){.at = at, .radius = BOMB_RADIUS, .fuse = BOMB_FUSE}))
        return false;
    run_emit(run, EVENT_BOMB_PLACED, "lit-bomb", at, 0);
    return true;
}

static void enemy_shot_step(Run *run, EnemyShot *shot) {
    WrVec next = wr_vec_add(shot->at, shot->velocity);
    bool stopped = grid_has(run_grid(run), STOPS_SHOT, next) || ++shot->age >= ENEMY_SHOT_TICKS;
    if (!stopped) shot->at = next;

    bool hit = wr_vec_near(shot->at, run->player.at, ENEMY_SHOT_RADIUS + PLAYER_HURT);
    if (hit)
        player_hurt(run, floor_kind(run->depth)->wound, shot->source->blurb.name,
                    wr_vec_sub(run->player.at, shot->velocity));
    if (!hit && !stopped) return;
    run_emit(run, EVENT_SHOT_ENDED, "enemy-shot", shot->at, 0);
    wr_pool_remove(&run->enemy_shots, shot->id);
}

/* A strike hurts the player's centre only, so the mark on the ground tells the whole truth. */
static bool covers_player(const Run *run, const Strike *strike) {
    return wr_vec_near(strike->at, run->player.at, strike->radius);
}

static void explode(Run *run, const Strike *bomb) {
    run_emit(run, EVENT_EXPLOSION, "lit-bomb", bomb->at, frame_units(bomb->radius));
    int damage = percent_of(BOMB_DAMAGE, floor_kind(run->depth)->health);
    enemies_blast(run, bomb->at, bomb->radius, damage, 0);
    terrain_blast(run, bomb->at, bomb->radius);
    travel_blast_doors(run, bomb->at, bomb->radius);
    if (covers_player(run, bomb) && !(run->player.stats.perks & PERK_HELMET))
        player_hurt(run, BOMB_WOUND, "lit-bomb", bomb->at);
}

static void land(Run *run, const Strike *strike, const Enemy *enemy) {
    const char *name = enemy->kind->blurb.name;
    run_emit(run, EVENT_ENEMY_LANDED, name, strike->at, frame_units(strike->radius));
    if (covers_player(run, strike)) player_hurt(run, enemy_wound(run, enemy), name, strike->at);
}

static void strike_step(Run *run, Strike *strike) {
    const Enemy *enemy = wr_pool_get(&run->enemies, strike->enemy);
    bool is_bomb = strike->enemy == WR_NO_ID;
    if (++strike->age <= strike->fuse && (is_bomb || enemy)) return;
    wr_pool_remove(&run->strikes, strike->id);
    if (is_bomb) explode(run, strike);
    if (enemy) land(run, strike, enemy);
}

void hazards_step(Run *run) {
    EnemyShot *shots = run->enemy_shots.items;
    for (int i = 0; i < run->enemy_shots.count; i++) enemy_shot_step(run, &shots[i]);
    Strike *strikes = run->strikes.items;
    for (int i = 0; i < run->strikes.count; i++) strike_step(run, &strikes[i]);
}
