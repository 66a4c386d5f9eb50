/* Each effect is a flag that acts at one moment of a shot's life (in flight, at a wall, on an
 * enemy, at its end), and passes to whatever the shot gives rise to. So they all combine: a forked,
 * homing ember splits into two more that home and burn. */
#include "sim/dungeon/actors/shots.h"

#include "sim/dungeon/actors/deeds.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/show/show.h"

#include <string.h>

uint8_t shot_mask(int effects) {
    return effects & EFFECT_GHOST ? GROUND_WALL : STOPS_SHOT;
}

Shot shot_of(const Player *player, const Blurb *source, WrVec at, WrVec way) {
    const Stats *stats = &player->stats;
    return (Shot){.owner = player->seat,
                  .source = source,
                  .at = at,
                  .velocity = wr_vec_scale(way, stats->shot_speed),
                  .life = (stats->range + stats->shot_speed - 1) / stats->shot_speed,
                  .damage = stats->power,
                  .size = 100,
                  .effects = stats->effects};
}

void shots_launch(Run *run, Shot shot) {
    WrBody body = {.at = shot.at, .half = SHOT_HALF, .mask = shot_mask(shot.effects)};
    if (!wr_grid_fits(run_grid(run), &body)) return;
    Shot *added = wr_pool_add(&run->shots, &shot.id);
    if (added) *added = shot;
}

void shots_trace(Run *run, Trace trace) {
    Trace *added = wr_pool_add(&run->traces, &trace.id);
    if (added) *added = trace;
}

/* Walls meet only the line that a shot weaves about, and enemies on that line are hit too, so
 * weaving never costs a clear shot. */
WrVec shot_position(const Run *run, const Shot *shot) {
    if (!(shot->effects & EFFECT_WAVE)) return shot->at;
    WrFix swing = wr_vec_turn((WrVec){WAVE_WIDTH, 0}, shot->age * WAVE_DEGREES).y;
    WrVec aside = wr_vec_resize((WrVec){-shot->velocity.y, shot->velocity.x}, swing);
    WrVec at = wr_vec_add(shot->at, aside);
    return grid_has(run_grid(run), shot_mask(shot->effects), at) ? shot->at : at;
}

static int growth(const Shot *shot) {
    if (!(shot->effects & EFFECT_GROW)) return 0;
    return GROW_PERCENT * wr_min(shot->age, GROW_TICKS) / GROW_TICKS;
}

WrFix shot_radius(const Shot *shot) {
    WrFix radius = shot->effects & EFFECT_HEAVY ? HEAVY_RADIUS : SHOT_RADIUS;
    return percent_of(radius, shot->size + 2 * growth(shot));
}

void shot_remember(Shot *shot, const Enemy *enemy) {
    memmove(shot->struck + 1, shot->struck, sizeof shot->struck - sizeof shot->struck[0]);
    shot->struck[0] = enemy->id;
}

static bool can_strike(const Shot *shot, const Enemy *enemy) {
    for (int i = 0; i < SHOT_MEMORY; i++)
        if (shot->struck[i] == enemy->id) return false;
    return enemy_can_be_hit(enemy);
}

static Enemy *next_target(const Run *run, const Shot *shot, WrFix range) {
    return enemies_find(run, &(Search){shot->at, range, shot_mask(shot->effects),
                                       .except = shot->struck, .except_count = SHOT_MEMORY});
}

/* A shot that is well aimed is not lured away. */
static const Enemy *find_prey(const Run *run, const Shot *shot) {
    WrVec end = wr_vec_add(shot->at, wr_vec_resize(shot->velocity, SHOT_RANGE));
    const Enemy *enemies = run->enemies.items;
    for (const Enemy *enemy = enemies; enemy < enemies + run->enemies.count; enemy++) {
        WrCollider body = enemy_collider(enemy);
        if (can_strike(shot, enemy) && wr_collider_ray(&body, shot->at, end, NULL)) return enemy;
    }
    return next_target(run, shot, HOMING_RANGE);
}

static void steer(Shot *shot, WrVec goal) {
    WrFix speed = wr_vec_length(shot->velocity);
    WrVec pull = vec_toward(shot->at, goal, percent_of(speed, HOMING_TURN_PERCENT));
    shot->velocity = wr_vec_resize(wr_vec_add(shot->velocity, pull), speed);
}

static void burst(Run *run, Blow blow, WrVec at) {
    run_emit_for(run, blow.owner, EVENT_EXPLOSION, "shot", at, frame_units(BURST_RADIUS));
    blow.damage = percent_of(blow.damage, BURST_PERCENT);
    enemies_blast(run, at, BURST_RADIUS, blow);
    terrain_blast(run, at, BURST_RADIUS);
}

static void spark(Run *run, const Enemy *from, Blow blow) {
    Enemy *next = enemies_find(run, &(Search){from->at, SPARK_RANGE, shot_mask(blow.effects),
                                              .except = &from->id, .except_count = 1});
    if (!next) return;
    run_emit_for(run, blow.owner, EVENT_SPARK_JUMPED, "shot", from->at, enemy_sprite_id(next));
    enemy_hurt(run, next, (Blow){blow.owner, percent_of(blow.damage, SPARK_PERCENT), blow.effects});
}

static void pull(Run *run, const Enemy *center) {
    Enemy *enemies = run->enemies.items;
    for (Enemy *enemy = enemies; enemy < enemies + run->enemies.count; enemy++)
        if (enemy != center && wr_vec_near(enemy->at, center->at, PULL_RANGE))
            enemy_push(enemy, vec_toward(enemy->at, center->at, PULL));
}

bool shots_land(Run *run, Enemy *enemy, Blow blow) {
    bool landed = enemy_hurt(run, enemy, blow);
    if (blow.effects & EFFECT_EXPLODE) burst(run, blow, enemy->at);
    if (!landed) return false;
    if (blow.effects & EFFECT_SPARK) spark(run, enemy, blow);
    if (blow.effects & EFFECT_PULL) pull(run, enemy);
    if (!blow.minor) deeds_trigger(run, &run->players[blow.owner], ON_HIT, enemy->at);
    return true;
}

/* The pieces go off on either side of `way`. */
static void split(Run *run, Shot *shot, WrVec way) {
    if (!(shot->effects & EFFECT_SPLIT)) return;
    shot->effects &= ~EFFECT_SPLIT;
    Shot half = *shot;
    half.damage = percent_of(shot->damage, SPLIT_PERCENT);
    half.age = 0;
    half.life = SPLIT_TICKS;
    half.minor = true;
    half.returning = half.lingering = false;
    for (int side = -1; side <= 1; side += 2) {
        half.velocity = wr_vec_turn(way, side * SPLIT_DEGREES);
        shots_launch(run, half);
    }
}

static void vanish(Run *run, const Shot *shot) {
    run_emit_for(run, shot->owner, EVENT_SHOT_ENDED, shot->source->name, shot_position(run, shot),
                 shot->effects);
    wr_pool_remove(&run->shots, shot->id);
}

/* A shot that has turned may hit the same enemies again, but not as hard. */
static void go_again(const Run *run, Shot *shot) {
    if (run->players[shot->owner].stats.perks & PERK_LIVELY)
        shot->damage = wr_min(percent_of(shot->damage, LIVELY_PERCENT), MOST_DAMAGE / 10);
    else if (shot->struck[0] != WR_NO_ID)
        shot->damage = percent_of(shot->damage, SECOND_HIT_PERCENT);
    memset(shot->struck, 0, sizeof shot->struck);
}

static bool will_return(const Shot *shot) {
    return shot->effects & EFFECT_RETURN && !shot->returning && !shot->lingering;
}

/* A shot that is spent turns for home or hangs in the air, if it may, and otherwise vanishes. */
static void spend(Run *run, Shot *shot) {
    if (will_return(shot)) {
        shot->returning = true;
        shot->life = shot->age;
        shot->velocity = (WrVec){-shot->velocity.x, -shot->velocity.y};
        go_again(run, shot);
    } else if (shot->effects & EFFECT_LINGER && !shot->lingering) {
        shot->lingering = true;
        shot->beam = false;
        shot->life = LINGER_TICKS;
    } else {
        vanish(run, shot);
    }
}

static void skip(const Run *run, Shot *shot) {
    shot->effects &= ~EFFECT_SKIP;
    const Enemy *next = next_target(run, shot, SHOT_RANGE);
    shot->velocity = next ? vec_toward(shot->at, next->at, wr_vec_length(shot->velocity))
                          : wr_vec_turn(shot->velocity, SPLIT_DEGREES);
    shot->damage = percent_of(shot->damage, SKIP_PERCENT);
    shot->life = SKIP_TICKS;
    shot->lingering = false;
}

static Blow blow_of(const Shot *shot) {
    return (Blow){shot->owner, percent_of(shot->damage, 100 + growth(shot)), shot->effects,
                  wr_vec_resize(shot->velocity, WR_FIX_ONE), shot->minor};
}

static void strike(Run *run, Shot *shot, Enemy *enemy) {
    shot_remember(shot, enemy);
    bool landed = shots_land(run, enemy, blow_of(shot));
    split(run, shot, shot->velocity);
    if (landed && shot->effects & EFFECT_SKIP)
        skip(run, shot);
    else if (landed && shot->effects & EFFECT_PIERCE)
        return;
    else if (will_return(shot))
        shot->life = wr_min(shot->life, OVERSHOOT_TICKS);
    else
        vanish(run, shot);
}

static Enemy *enemy_touched(const Run *run, const Shot *shot) {
    WrVec at = shot_position(run, shot);
    WrFix radius = shot_radius(shot);
    Enemy *enemies = run->enemies.items;
    for (Enemy *enemy = enemies; enemy < enemies + run->enemies.count; enemy++) {
        WrFix reach = enemy->kind->radius + radius;
        if ((wr_vec_near(enemy->at, at, reach) || wr_vec_near(enemy->at, shot->at, reach)) &&
            can_strike(shot, enemy))
            return enemy;
    }
    return NULL;
}

static void meet_wall(Run *run, Shot *shot, int hits) {
    WrVec rebound = {hits & WR_HIT_X ? -shot->velocity.x : shot->velocity.x,
                     hits & WR_HIT_Y ? -shot->velocity.y : shot->velocity.y};
    if (shot->effects & EFFECT_EXPLODE) burst(run, blow_of(shot), shot_position(run, shot));
    split(run, shot, rebound);
    if (!(shot->effects & EFFECT_BOUNCE)) {
        spend(run, shot);
        return;
    }
    shot->velocity = rebound;
    go_again(run, shot);
    run_emit_for(run, shot->owner, EVENT_SHOT_BOUNCED, shot->source->name, shot->at, shot->effects);
}

/* Returns the WR_HIT_ flags of the walls that it met. */
static int fly(Run *run, Shot *shot) {
    const Enemy *prey = shot->effects & EFFECT_HOMING ? find_prey(run, shot) : NULL;
    if (prey)
        steer(shot, prey->at);
    else if (shot->returning)
        steer(shot, run->players[shot->owner].at);
    shot->velocity = patches_deflect(run, shot->at, shot->velocity);

    WrBody body = {.at = shot->at, .half = SHOT_HALF, .mask = shot_mask(shot->effects)};
    int hits = wr_grid_move(run_grid(run), &body, shot->velocity);
    shot->at = body.at;
    shot->age++;
    return hits;
}

static bool is_alive(const Run *run, const Shot *shot) {
    return wr_pool_get(&run->shots, shot->id);
}

static void shot_step(Run *run, Shot *shot) {
    int hits = shot->lingering ? 0 : fly(run, shot);
    shot->life--;
    if (shot->effects & EFFECT_BURNING) patches_burn(run, shot->at, 0);
    if (shot->effects & EFFECT_PARRY &&
        hazards_sweep(run, shot->at, shot_radius(shot) + 2 * ENEMY_SHOT_RADIUS, (WrVec){0, 0}, 0))
        shot->effects &= ~EFFECT_PARRY;

    Enemy *enemy = enemy_touched(run, shot);
    if (enemy)
        strike(run, shot, enemy);
    else if (hits)
        meet_wall(run, shot, hits);
    bool caught = shot->returning && !shot->lingering &&
                  wr_vec_near(shot->at, run->players[shot->owner].at, PLAYER_HALF);
    if ((caught || shot->life <= 0) && is_alive(run, shot)) spend(run, shot);
}

/* A new piece starts where the beam has bent, but not so often that a curve fills the pool. */
static void beam_step(Run *run, Shot *shot) {
    enum { SHORTEST_PIECE = 4, ABRUPT_DEGREES = 30 };
    Trace piece = {
        .owner = shot->owner, .source = shot->source, .from = shot->at, .ticks = BEAM_TICKS};
    WrVec way = shot->velocity;
    for (int length = 1, going = true; going; length++) {
        piece.effects = shot->effects;
        shot_step(run, shot);
        going = shot->beam && is_alive(run, shot);
        bool bent = way.x != shot->velocity.x || way.y != shot->velocity.y;
        bool abrupt = bent && !vec_faces((WrVec){0, 0}, wr_vec_resize(way, WR_FIX_ONE),
                                         shot->velocity, ABRUPT_DEGREES);
        bool changing = bent || shot->effects & (EFFECT_WAVE | EFFECT_GROW);
        if (going && !abrupt && !(changing && length >= SHORTEST_PIECE)) continue;
        piece.reach = wr_vec_sub(shot_position(run, shot), piece.from);
        piece.radius = shot_radius(shot) / 2;
        shots_trace(run, piece);
        piece.from = shot_position(run, shot);
        way = shot->velocity;
        length = 0;
    }
}

void shots_step(Run *run) {
    Trace *traces = run->traces.items;
    for (int i = 0; i < run->traces.count; i++)
        if (--traces[i].ticks <= 0) wr_pool_remove(&run->traces, traces[i].id);

    /* The pieces of a split start next tick, but a beam's at once. */
    Shot *shots = run->shots.items;
    for (int i = 0, count = run->shots.count; i < run->shots.count; i++) {
        if (shots[i].beam)
            beam_step(run, &shots[i]);
        else if (i < count)
            shot_step(run, &shots[i]);
    }
}
