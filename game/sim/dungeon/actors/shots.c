/* The player's shots. Each effect is a flag that acts at one moment of a shot's life (in flight, at
 * a wall, on an enemy, at its end), and passes to whatever the shot gives rise to. So they all
 * combine: a forked, homing ember splits into two more that home and burn. */
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/show.h"
#include "sim/dungeon/world/terrain.h"

#include <string.h>

static uint8_t shot_mask(const Shot *shot) {
    return shot->effects & EFFECT_GHOST ? GROUND_WALL : STOPS_SHOT;
}

/* A full pool drops the shot. */
static void launch(Run *run, Shot shot) {
    Shot *added = wr_pool_add(&run->shots, &shot.id);
    if (added) *added = shot;
}

static void fire_one_way(Run *run, WrVec aim, WrVec carry) {
    const Stats *stats = &run->player.stats;
    Shot shot = {.at = run->player.at,
                 .velocity = wr_vec_add(wr_vec_scale(aim, stats->shot_speed), carry),
                 .life = (stats->range + stats->shot_speed - 1) / stats->shot_speed,
                 .damage = stats->damage,
                 .effects = stats->effects};
    if (stats->perks & PERK_TWIN) {
        WrVec aside = wr_vec_scale((WrVec){-aim.y, aim.x}, TWIN_OFFSET);
        shot.at = wr_vec_add(run->player.at, aside);
        launch(run, shot);
        shot.at = wr_vec_sub(run->player.at, aside);
    }
    launch(run, shot);
}

void shots_fire(Run *run, WrVec aim, WrVec carry) {
    fire_one_way(run, aim, carry);
    if (run->player.stats.perks & PERK_MIRROR) fire_one_way(run, (WrVec){-aim.x, -aim.y}, carry);
    run_emit(run, EVENT_SHOT, "shot", run->player.at, run->player.stats.effects);
}

/* Walls meet only the line that a shot weaves about, and enemies on that line are hit too, so
 * weaving never costs a clear shot. */
WrVec shot_position(const Run *run, const Shot *shot) {
    if (!(shot->effects & EFFECT_WAVE)) return shot->at;
    WrFix swing = wr_vec_turn((WrVec){WAVE_WIDTH, 0}, shot->age * WAVE_DEGREES).y;
    WrVec aside = wr_vec_resize((WrVec){-shot->velocity.y, shot->velocity.x}, swing);
    WrVec at = wr_vec_add(shot->at, aside);
    return grid_has(run_grid(run), shot_mask(shot), at) ? shot->at : at;
}

static bool has_struck(const Shot *shot, const Enemy *enemy) {
    for (int i = 0; i < SHOT_MEMORY; i++)
        if (shot->struck[i] == enemy->id) return true;
    return false;
}

/* The nearest enemy within `range` of `at` that the shot has not struck and could fly to. */
static Enemy *next_target(Run *run, const Shot *shot, WrVec at, WrFix range) {
    Enemy *enemies = run->enemies.items, *nearest = NULL;
    for (int i = 0; i < run->enemies.count; i++) {
        Enemy *enemy = &enemies[i];
        if (!wr_vec_near(enemy->at, at, range) || !enemy_can_be_hit(enemy)) continue;
        if (has_struck(shot, enemy)) continue;
        if (!wr_grid_line_clear(run_grid(run), shot_mask(shot), at, enemy->at)) continue;
        nearest = enemy;
        range = wr_vec_length(wr_vec_sub(enemy->at, at));
    }
    return nearest;
}

/* A shot that is well aimed is not lured away. */
static const Enemy *find_prey(Run *run, const Shot *shot) {
    WrVec way = wr_vec_resize(shot->velocity, WR_FIX_ONE);
    const Enemy *enemies = run->enemies.items;
    for (const Enemy *enemy = enemies; enemy < enemies + run->enemies.count; enemy++) {
        WrVec apart = wr_vec_sub(enemy->at, shot->at);
        WrFix ahead = wr_fix_mul(apart.x, way.x) + wr_fix_mul(apart.y, way.y);
        if (ahead > 0 && ahead < SHOT_RANGE && vec_miss(apart, way) < enemy->kind->radius &&
            enemy_can_be_hit(enemy) && !has_struck(shot, enemy))
            return enemy;
    }
    return next_target(run, shot, shot->at, HOMING_RANGE);
}

static void steer(Shot *shot, WrVec goal, int percent) {
    WrFix speed = wr_vec_length(shot->velocity);
    WrVec pull = vec_toward(shot->at, goal, percent_of(speed, percent));
    shot->velocity = wr_vec_resize(wr_vec_add(shot->velocity, pull), speed);
}

static void burst(Run *run, const Shot *shot, WrVec at) {
    run_emit(run, EVENT_EXPLOSION, "shot", at, frame_units(BURST_RADIUS));
    enemies_blast(run, at, BURST_RADIUS, percent_of(shot->damage, BURST_PERCENT), shot->effects);
    terrain_blast(run, at, BURST_RADIUS);
}

static void split(Run *run, const Shot *shot, WrVec way) {
    Shot half = *shot;
    half.effects &= ~EFFECT_SPLIT;
    half.damage = percent_of(shot->damage, SPLIT_PERCENT);
    half.age = 0;
    half.life = SPLIT_TICKS;
    half.returning = false;
    half.velocity = wr_vec_turn(way, SPLIT_DEGREES);
    launch(run, half);
    half.velocity = wr_vec_turn(way, -SPLIT_DEGREES);
    launch(run, half);
}

/* What happens on meeting a wall or an enemy. The pieces of a split go off along `way`. */
static void impact(Run *run, Shot *shot, WrVec way) {
    if (shot->effects & EFFECT_EXPLODE) burst(run, shot, shot_position(run, shot));
    if (shot->effects & EFFECT_SPLIT) split(run, shot, way);
    shot->effects &= ~EFFECT_SPLIT;
}

static void vanish(Run *run, const Shot *shot) {
    run_emit(run, EVENT_SHOT_ENDED, "shot", shot_position(run, shot), shot->effects);
    wr_pool_remove(&run->shots, shot->id);
}

/* A shot that has turned may hit the same enemies again, but not as hard. */
static void go_again(Shot *shot) {
    if (shot->struck[0] == WR_NO_ID) return;
    shot->damage = percent_of(shot->damage, SECOND_HIT_PERCENT);
    memset(shot->struck, 0, sizeof shot->struck);
}

static bool will_return(const Shot *shot) {
    return shot->effects & EFFECT_RETURN && !shot->returning;
}

/* A shot that is spent turns for home, if it may, and otherwise vanishes. */
static void spend(Run *run, Shot *shot) {
    if (!will_return(shot)) {
        vanish(run, shot);
        return;
    }
    shot->returning = true;
    shot->life = shot->age;
    shot->velocity = (WrVec){-shot->velocity.x, -shot->velocity.y};
    go_again(shot);
}

static void spark(Run *run, const Shot *shot, WrVec from) {
    Enemy *next = next_target(run, shot, from, SPARK_RANGE);
    if (!next) return;
    run_emit(run, EVENT_SPARK_JUMPED, "shot", from, enemy_sprite_id(next));
    enemy_hurt(run, next, percent_of(shot->damage, SPARK_PERCENT), shot->effects, (WrVec){0, 0});
}

static void strike(Run *run, Shot *shot, Enemy *enemy) {
    memmove(shot->struck + 1, shot->struck, sizeof shot->struck - sizeof shot->struck[0]);
    shot->struck[0] = enemy->id;
    WrFix knock = shot->effects & EFFECT_HEAVY ? 2 * KNOCK_BACK : KNOCK_BACK;
    enemy_hurt(run, enemy, shot->damage, shot->effects, wr_vec_resize(shot->velocity, knock));
    if (shot->effects & EFFECT_SPARK) spark(run, shot, enemy->at);
    impact(run, shot, shot->velocity);
    if (shot->effects & EFFECT_PIERCE) return;
    if (will_return(shot))
        shot->life = wr_min(shot->life, OVERSHOOT_TICKS);
    else
        vanish(run, shot);
}

static Enemy *enemy_touched(Run *run, const Shot *shot) {
    WrVec at = shot_position(run, shot);
    WrFix radius = shot->effects & EFFECT_HEAVY ? HEAVY_RADIUS : SHOT_RADIUS;
    Enemy *enemies = run->enemies.items;
    for (Enemy *enemy = enemies; enemy < enemies + run->enemies.count; enemy++) {
        WrFix reach = enemy->kind->radius + radius;
        if ((wr_vec_near(enemy->at, at, reach) || wr_vec_near(enemy->at, shot->at, reach)) &&
            enemy_can_be_hit(enemy) && !has_struck(shot, enemy))
            return enemy;
    }
    return NULL;
}

static void meet_wall(Run *run, Shot *shot, int hits) {
    WrVec rebound = {hits & WR_HIT_X ? -shot->velocity.x : shot->velocity.x,
                     hits & WR_HIT_Y ? -shot->velocity.y : shot->velocity.y};
    impact(run, shot, rebound);
    if (!(shot->effects & EFFECT_BOUNCE)) {
        spend(run, shot);
        return;
    }
    shot->velocity = rebound;
    go_again(shot);
    run_emit(run, EVENT_SHOT_BOUNCED, "shot", shot->at, shot->effects);
}

static void shot_step(Run *run, Shot *shot) {
    const Enemy *prey = shot->effects & EFFECT_HOMING ? find_prey(run, shot) : NULL;
    if (prey)
        steer(shot, prey->at, HOMING_TURN_PERCENT);
    else if (shot->returning)
        steer(shot, run->player.at, HOMING_TURN_PERCENT);

    WrBody body = {.at = shot->at, .half = SHOT_HALF, .mask = shot_mask(shot)};
    int hits = wr_grid_move(run_grid(run), &body, shot->velocity);
    shot->at = body.at;
    shot->age++;
    shot->life--;

    Enemy *enemy = enemy_touched(run, shot);
    if (enemy)
        strike(run, shot, enemy);
    else if (hits)
        meet_wall(run, shot, hits);
    bool caught = shot->returning && wr_vec_near(shot->at, run->player.at, PLAYER_HALF);
    if ((caught || shot->life <= 0) && wr_pool_get(&run->shots, shot->id)) spend(run, shot);
}

void shots_step(Run *run) {
    Shot *shots = run->shots.items;
    int count = run->shots.count; /* the pieces of a split start next tick */
    for (int i = 0; i < count; i++) shot_step(run, &shots[i]);
}
