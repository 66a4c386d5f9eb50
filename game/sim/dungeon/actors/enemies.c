/* What all enemies share: coming, being hurt, ailing, jostling and dying. */
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/attacks.h"
#include "sim/dungeon/actors/gaits.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/terrain.h"

enum {
    WIDEST_HALF = TILES(70), /* against walls, so that any boss fits three tiles by three */
    JOSTLE = SPEED(10),
    SCATTER = TILES(70), /* how far the pieces of a splitter fly */
};

WrBody enemy_body(const EnemyKind *kind, WrVec at) {
    WrFix half = wr_min(kind->radius, WIDEST_HALF);
    return (WrBody){at, half, kind->flies ? STOPS_FLYER : STOPS_WALKER, half};
}

WrVec enemy_move(const Run *run, Enemy *enemy, WrVec delta) {
    if (vec_is_zero(delta)) return delta;
    WrBody body = enemy_body(enemy->kind, enemy->at);
    wr_grid_move(run_grid(run), &body, delta);
    WrVec moved = wr_vec_sub(body.at, enemy->at);
    enemy->at = body.at;
    return moved;
}

int enemy_wound(const Run *run, const Enemy *enemy) {
    const FloorKind *floor = floor_kind(run->depth);
    return enemy->champion || enemy_kind_is_boss(enemy->kind) ? floor->heavy_wound : floor->wound;
}

bool enemy_is_away(const Enemy *enemy) {
    Pattern pattern = enemy_attack(enemy)->pattern;
    return enemy->state == STATE_ATTACK && (pattern == PATTERN_LEAP || pattern == PATTERN_BURROW);
}

bool enemy_can_be_hit(const Enemy *enemy) {
    return enemy->health > 0 &&
           !(enemy->state == STATE_ATTACK && enemy_attack(enemy)->pattern == PATTERN_BURROW);
}

const Enemy *enemies_boss(const Run *run) {
    const Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++)
        if (enemy_kind_is_boss(enemies[i].kind)) return &enemies[i];
    return NULL;
}

/* A room's marks and all that they can split into or summon are fewer than the pool holds. */
Enemy *enemy_spawn(Run *run, const EnemyKind *kind, WrVec at, bool champion) {
    WrBody body = enemy_body(kind, at);
    if (!wr_grid_fits(run_grid(run), &body))
        at = terrain_free_spot(run, at, body.half, run->room_ticks == 0 ? SPAWN_CLEARANCE : 0);

    const FloorKind *floor = floor_kind(run->depth);
    bool boss = enemy_kind_is_boss(kind);
    int health = percent_of(kind->health, boss ? floor->boss_health : floor->health);
    if (champion) health = percent_of(health, CHAMPION_HEALTH_PERCENT);

    WrId id;
    Enemy *enemy = wr_pool_add(&run->enemies, &id);
    if (!enemy) return NULL;
    *enemy = (Enemy){.id = id,
                     .kind = kind,
                     .at = at,
                     .health = health,
                     .max_health = health,
                     .champion = champion,
                     .timer = boss ? 2 * GRACE_TICKS : GRACE_TICKS};
    return enemy;
}

void enemy_bring(Run *run, const Enemy *parent, const char *name, int count) {
    const EnemyKind *kind = enemy_kind_find(name);
    assert(kind);
    int first_angle = wr_rng_range(&run->behaviour, 0, 359);
    for (int i = 0; i < count; i++) {
        Enemy *child = enemy_spawn(run, kind, parent->at, false);
        if (!child) return;
        WrVec outward = {SCATTER + parent->kind->radius, 0};
        child->push = wr_vec_turn(outward, first_angle + i * 360 / count);
        run_emit(run, EVENT_ENEMY_SPAWNED, child->kind->blurb.name, child->at, 0);
    }
}

static void remove_enemy(Run *run, Enemy *enemy, EventKind event) {
    enemy->health = 0;
    wr_pool_remove(&run->enemies, enemy->id);
    run_emit(run, event, enemy->kind->blurb.name, enemy->at, 0);
}

/* A boss takes its brood with it. */
static void boss_dies(Run *run, Enemy *boss) {
    remove_enemy(run, boss, EVENT_BOSS_DIED);
    run_count(run, STAT_BOSSES, 1);
    Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++)
        if (enemies[i].health > 0) remove_enemy(run, &enemies[i], EVENT_ENEMY_DIED);
}

static void die(Run *run, Enemy *enemy) {
    const EnemyKind *kind = enemy->kind;
    run_count(run, STAT_KILLS, 1);
    if (enemy_kind_is_boss(kind)) {
        boss_dies(run, enemy);
        return;
    }
    remove_enemy(run, enemy, EVENT_ENEMY_DIED);
    if (kind->splits_into)
        enemy_bring(run, enemy, kind->splits_into, kind->pieces + enemy->champion);
    /* What others bring leaves nothing, or a hive would be a mint. */
    if (kind->weight > 0)
        loot_drop(run, enemy->champion ? LOOT_CHAMPION : LOOT_KILL, &run->kill_luck, enemy->at);
}

void enemy_hurt(Run *run, Enemy *enemy, int damage, int effects, WrVec push) {
    assert(damage >= 0);
    if (!enemy_can_be_hit(enemy)) return;
    enemy->health -= damage;
    enemy->flash = FLASH_TICKS;
    run_emit(run, EVENT_ENEMY_HIT, enemy->kind->blurb.name, enemy->at, damage);
    if (enemy->health <= 0) {
        die(run, enemy);
        return;
    }
    if (effects & EFFECT_BURNING) enemy->burning = BURN_TICKS;
    if (effects & EFFECT_FROZEN) enemy->chilled = CHILL_TICKS;
    if (effects & EFFECT_POISON) enemy->poison = wr_min(enemy->poison + 1, POISON_DOSES);
    bool stands_firm = enemy->kind->gait == GAIT_ROOTED || enemy_kind_is_boss(enemy->kind);
    if (!stands_firm && !vec_is_zero(push)) enemy->push = push;
}

void enemies_blast(Run *run, WrVec at, WrFix radius, int damage, int effects) {
    Enemy *enemies = run->enemies.items;
    int count = run->enemies.count; /* a blast spares the pieces of what it splits */
    for (int i = 0; i < count; i++)
        if (wr_vec_near(enemies[i].at, at, radius + enemies[i].kind->radius))
            enemy_hurt(run, &enemies[i], damage, effects,
                       vec_toward(at, enemies[i].at, KNOCK_BACK));
}

static void ail(Run *run, Enemy *enemy) {
    int bite = (enemy->burning > 0 ? BURN_PERCENT : 0) + enemy->poison * POISON_PERCENT;
    count_down(&enemy->flash);
    count_down(&enemy->burning);
    count_down(&enemy->chilled);
    if (bite == 0 || run->room_ticks % AILMENT_PERIOD != 0 || !enemy_can_be_hit(enemy)) return;
    enemy->health -= percent_of(run->player.stats.damage, bite);
    if (enemy->health <= 0) die(run, enemy);
}

/* Enemies that overlap ease apart, so that a pack never looks like one. */
static WrVec jostle(const Run *run, const Enemy *enemy) {
    if (enemy->kind->gait == GAIT_ROOTED || enemy_kind_is_boss(enemy->kind)) return (WrVec){0, 0};
    const Enemy *enemies = run->enemies.items;
    for (const Enemy *other = enemies; other < enemies + run->enemies.count; other++) {
        if (!wr_vec_near(enemy->at, other->at, enemy->kind->radius + other->kind->radius)) continue;
        if (other == enemy || other->kind->flies != enemy->kind->flies) continue;
        WrVec away = vec_toward(other->at, enemy->at, JOSTLE);
        return vec_is_zero(away) ? (WrVec){JOSTLE, 0} : away;
    }
    return (WrVec){0, 0};
}

static void enemy_step(Run *run, Enemy *enemy) {
    ail(run, enemy);
    if (enemy->health <= 0) return;

    bool harmless = enemy->state == STATE_WAKE;
    if (enemy->state == STATE_ROAM)
        gait_step(run, enemy);
    else
        enemy->velocity = (WrVec){0, 0};
    attacks_step(run, enemy);

    WrVec shove = push_spend(&enemy->push);
    if (enemy_is_away(enemy)) return;
    enemy_move(run, enemy, harmless ? shove : wr_vec_add(shove, jostle(run, enemy)));

    WrFix touch = percent_of(enemy->kind->radius, TOUCH_PERCENT) + PLAYER_HURT;
    if (!harmless && wr_vec_near(enemy->at, run->player.at, touch))
        player_hurt(run, enemy_wound(run, enemy), enemy->kind->blurb.name, enemy->at);
}

void enemies_step(Run *run) {
    Enemy *enemies = run->enemies.items;
    int count = run->enemies.count; /* newcomers start next tick */
    for (int i = 0; i < count; i++)
        if (enemies[i].health > 0) enemy_step(run, &enemies[i]);
}
