/* Every attack goes the same way round, so none can come unannounced:
 *
 *     wake → roam → wind up → attack (one or more rounds) → recover → roam */
#include "sim/dungeon/actors/attacks.h"

#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"

#include <stdlib.h>

WrVec attacks_way_to_goal(const Run *run, const Enemy *enemy) {
    WrVec way = vec_toward(enemy->at, enemy_goal(run, enemy), WR_FIX_ONE);
    return vec_is_zero(way) ? (WrVec){0, WR_FIX_ONE} : way;
}

static const PatternRules *rules_of(const Enemy *enemy) {
    return &patterns[enemy_attack(enemy)->pattern];
}

static void start(Enemy *enemy, EnemyState state, int ticks) {
    enemy->state = state;
    enemy->timer = ticks;
}

static void roam(Run *run, Enemy *enemy) {
    bool boss = enemy_kind_is_boss(enemy->kind);
    int rest = enemy->kind->rest * 100 / (boss ? run->odds.boss_eagerness : run->odds.eagerness);
    if (enemy_is_roused(enemy)) rest = percent_of(rest, ROUSED_REST_PERCENT);
    if (enemy->chilled > 0) rest = rest * 100 / CHILL_PERCENT;
    /* The first attack comes early, and a pack soon falls out of step. */
    int least = enemy->state == STATE_WAKE ? 0 : rest * 2 / 3;
    start(enemy, STATE_ROAM, wr_rng_range(&run->behaviour, least, least + rest * 2 / 3));
    enemy->provoked = false;
}

static void wind_up(Run *run, Enemy *enemy) {
    assert(enemy_attack(enemy)->windup >= LEAST_WARNING);
    start(enemy, STATE_WINDUP, enemy_attack(enemy)->windup);
    WrVec way = attacks_way_to_goal(run, enemy);
    if (enemy_attack(enemy)->pattern == PATTERN_DASH)
        way = wr_vec_resize(abs(way.x) > abs(way.y) ? (WrVec){way.x, 0} : (WrVec){0, way.y},
                            WR_FIX_ONE);
    enemy->heading = way;
    run_emit(run, EVENT_ENEMY_WINDUP, enemy->kind->blurb.name, enemy->at, 0);
}

/* An enemy with a choice never makes the same one twice running, unless nothing else would do. */
static void consider_attack(Run *run, Enemy *enemy) {
    int choices = enemy->kind->attack_count;
    if (choices == 0 || enemy->afraid > 0) return;
    if (choices > 1)
        enemy->attack = (enemy->attack + wr_rng_range(&run->behaviour, 1, choices - 1)) % choices;
    enemy->round = 0;
    if (rules_of(enemy)->ready(run, enemy)) wind_up(run, enemy);
}

static void begin_round(Run *run, Enemy *enemy) {
    const PatternRules *rules = rules_of(enemy);
    start(enemy, STATE_ATTACK, enemy_attack(enemy)->duration);
    if (!rules->keeps_its_line) enemy->heading = attacks_way_to_goal(run, enemy);
    if (rules->begin) rules->begin(run, enemy);
}

static void end_round(Run *run, Enemy *enemy) {
    const Attack *attack = enemy_attack(enemy);
    if (enemy->round >= attack->repeats + (enemy_is_roused(enemy) ? attack->more_repeats : 0)) {
        start(enemy, STATE_RECOVER, attack->recovery);
        return;
    }
    enemy->round++;
    if (rules_of(enemy)->warns_each_round)
        wind_up(run, enemy);
    else
        begin_round(run, enemy);
}

/* A boss at half health stops to roar, and is worse from then on. */
static bool enrage(Run *run, Enemy *enemy) {
    if (enemy->enraged || !enemy_kind_is_boss(enemy->kind)) return false;
    if (enemy->health > enemy->max_health / 2) return false;
    enemy->enraged = true;
    start(enemy, STATE_RECOVER, ENRAGE_TICKS);
    run_emit(run, EVENT_BOSS_ENRAGED, enemy->kind->blurb.name, enemy->at, 0);
    if (run->odds.mercy) pickups_toss(run, (Pickup){.kind = PICKUP_HEART}, enemy->at);
    return true;
}

void attacks_step(Run *run, Enemy *enemy) {
    if (enemy->state == STATE_ROAM && enrage(run, enemy)) return;
    count_down(&enemy->timer);
    if (enemy->state == STATE_ATTACK && rules_of(enemy)->carry_on)
        rules_of(enemy)->carry_on(run, enemy);
    bool waits_for_a_hit = enemy->state == STATE_ROAM && enemy->kind->traits & TRAIT_CURLS;
    if (enemy->health <= 0 || (waits_for_a_hit ? !enemy->provoked : enemy->timer > 0)) return;

    switch (enemy->state) {
    case STATE_ROAM: consider_attack(run, enemy); break;
    case STATE_WINDUP: begin_round(run, enemy); break;
    case STATE_ATTACK: end_round(run, enemy); break;
    default: roam(run, enemy); break;
    }
}
