/* What happens to an enemy that is hit: its guard, its ailments, and its death. */
#include "sim/dungeon/actors/deeds.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/run.h"

enum { SHIELD_DEGREES = 65, BOSS_DAZE_PERCENT = 30 };

void enemy_remove(Run *run, Enemy *enemy) {
    enemy->health = 0;
    wr_pool_remove(&run->enemies, enemy->id);
    run_emit(run, enemy_kind_is_boss(enemy->kind) ? EVENT_BOSS_DIED : EVENT_ENEMY_DIED,
             enemy->kind->blurb.name, enemy->at, 0);
}

static void leave_remains(Run *run, const Enemy *enemy) {
    const EnemyKind *kind = enemy->kind;
    if (kind->splits_into)
        enemy_bring(run, enemy, kind->splits_into, kind->pieces + enemy->champion);
    if (kind->last_shots > 0) hazards_mark_corpse(run, enemy);
    for (int i = 0; i < enemy->stolen; i++)
        pickups_toss(run, (Pickup){.kind = PICKUP_COIN}, enemy->at);
    if (!enemy->brought)
        loot_drop(run, run->content->loot[enemy->champion ? LOOT_CHAMPION : LOOT_KILL],
                  &run->kill_luck, enemy->at);
}

static void die(Run *run, Enemy *enemy) {
    run_count(run, STAT_KILLS, 1);
    enemy_remove(run, enemy);
    if (!enemy_kind_is_boss(enemy->kind)) {
        leave_remains(run, enemy);
        if (!enemy->brought) deeds_trigger(run, &run->players[enemy->foe], ON_KILL, enemy->at);
        return;
    }
    /* A boss takes its brood with it. */
    run_count(run, STAT_BOSSES, 1);
    Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++)
        if (enemies[i].health > 0) enemy_remove(run, &enemies[i]);
}

bool enemy_blocks(const Enemy *enemy, WrVec way) {
    int traits = enemy->kind->traits;
    if (enemy->state == STATE_RECOVER || enemy->stunned > 0) return false;
    if (traits & TRAIT_ARMOUR || (traits & TRAIT_CURLS && enemy->state >= STATE_WINDUP))
        return true;
    return traits & TRAIT_SHIELD && enemy->state != STATE_ATTACK &&
           (vec_is_zero(way) || vec_faces(way, enemy->guard, (WrVec){0, 0}, SHIELD_DEGREES));
}

static void block(Run *run, Enemy *enemy, Blow blow) {
    run_emit_for(run, blow.owner, EVENT_BLOCKED, enemy->kind->blurb.name, enemy->at, 0);
    if (!(enemy->kind->traits & TRAIT_SHIELD) || enemy_kind_is_boss(enemy->kind)) return;
    enemy->blocks = (enemy->blocks + 1) % SHIELD_BLOCKS;
    if (enemy->blocks == 0) enemy->stunned = TIRED_TICKS;
}

void enemy_daze(const Enemy *enemy, int *timer, int ticks) {
    assert(timer == &enemy->stunned || timer == &enemy->afraid);
    if (enemy_kind_is_boss(enemy->kind)) ticks = percent_of(ticks, BOSS_DAZE_PERCENT);
    *timer = wr_max(*timer, ticks);
}

/* The chance goes with the weight of the blow, so it is worth the same with any weapon. */
static bool is_dazed_by(Run *run, const Enemy *enemy, Blow blow, int effect) {
    if (!(blow.effects & effect) || enemy->stunned > 0 || enemy->afraid > 0) return false;
    int power = blow.owner == NOBODY ? SHOT_DAMAGE : run->players[blow.owner].stats.power;
    return wr_rng_chance(&run->behaviour, DAZE_PERCENT * wr_min(blow.damage, 5 * power) / power);
}

static void afflict(Run *run, Enemy *enemy, Blow blow) {
    int effects = blow.effects;
    if (effects & EFFECT_BURNING) enemy->burning = BURN_TICKS;
    if (effects & EFFECT_FROZEN) enemy->chilled = CHILL_TICKS;
    if (effects & EFFECT_POISON) enemy->poison = wr_min(enemy->poison + 1, POISON_DOSES);
    if (effects & EFFECT_MARK) enemy->marked = MARK_TICKS;
    if (is_dazed_by(run, enemy, blow, EFFECT_STUN)) enemy_daze(enemy, &enemy->stunned, STUN_TICKS);
    if (is_dazed_by(run, enemy, blow, EFFECT_FEAR)) enemy_daze(enemy, &enemy->afraid, FEAR_TICKS);
    if (vec_is_zero(blow.way)) return;
    WrFix knock = effects & EFFECT_SHOVE   ? SHOVE
                  : effects & EFFECT_HEAVY ? 2 * KNOCK_BACK
                                           : KNOCK_BACK;
    enemy_push(enemy, wr_vec_scale(blow.way, knock));
}

bool enemy_hurt(Run *run, Enemy *enemy, Blow blow) {
    assert(blow.damage >= 0);
    if (!enemy_can_be_hit(enemy)) return false;
    if (!vec_is_zero(blow.way) && !(blow.effects & EFFECT_GHOST) && enemy_blocks(enemy, blow.way)) {
        block(run, enemy, blow);
        return false;
    }
    int damage = enemy->marked > 0 ? percent_of(blow.damage, MARK_PERCENT) : blow.damage;
    enemy->health -= damage;
    enemy->flash = FLASH_TICKS;
    enemy->provoked |= enemy->state == STATE_ROAM;
    if (blow.owner != NOBODY) enemy->foe = blow.owner;
    run_emit_for(run, blow.owner, EVENT_ENEMY_HIT, enemy->kind->blurb.name, enemy->at, damage);
    if (enemy->health <= 0)
        die(run, enemy);
    else
        afflict(run, enemy, blow);
    return true;
}

void enemies_blast(Run *run, WrVec at, WrFix radius, Blow blow) {
    Enemy *enemies = run->enemies.items;
    int count = run->enemies.count; /* a blast spares the pieces of what it splits */
    blow.way = (WrVec){0, 0};
    for (Enemy *enemy = enemies; enemy < enemies + count; enemy++)
        if (wr_vec_near(enemy->at, at, radius + enemy->kind->radius) &&
            enemy_hurt(run, enemy, blow) && vec_is_zero(enemy->push))
            enemy_push(enemy, vec_toward(at, enemy->at, KNOCK_BACK));
}

void enemies_sting(Run *run, WrVec at, WrFix radius, Blow blow) {
    Enemy *enemies = run->enemies.items;
    int count = run->enemies.count;
    for (Enemy *enemy = enemies; enemy < enemies + count; enemy++)
        if (enemy->stung == 0 && wr_vec_near(enemy->at, at, radius + enemy->kind->radius) &&
            enemy_hurt(run, enemy, blow))
            enemy->stung = STING_TICKS;
}

void enemy_ail(Run *run, Enemy *enemy) {
    int bite = (enemy->burning > 0 ? BURN_PERCENT : 0) + enemy->poison * POISON_PERCENT;
    int *timers[] = {&enemy->flash,  &enemy->burning, &enemy->chilled, &enemy->stunned,
                     &enemy->afraid, &enemy->marked,  &enemy->stung,   &enemy->winded};
    for (int i = 0; i < WR_COUNT(timers); i++) count_down(timers[i]);
    if (bite == 0 || run->room_ticks % AILMENT_PERIOD != 0 || !enemy_can_be_hit(enemy)) return;
    enemy->health -= percent_of(run->players[enemy->foe].stats.power, bite);
    if (enemy->health <= 0) die(run, enemy);
}
