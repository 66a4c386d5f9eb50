#include "sim/dungeon/actors/enemies.h"

#include "sim/dungeon/actors/attacks.h"
#include "sim/dungeon/actors/gaits.h"
#include "sim/dungeon/actors/helpers.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/run.h"

enum {
    WIDEST_HALF = TILES(70), /* against walls, so that any boss fits three tiles by three */
    JOSTLE = SPEED(10),
    SCATTER = TILES(70), /* how far the pieces of a splitter fly */
    TRAIL_TICKS = 18,
    GUARD_DEGREES = 1, /* that a shield turns in a tick */
};

WrBody enemy_body(const EnemyKind *kind, WrVec at) {
    /* Just under half a tile, the widest ordinary enemy still slips into a gap of one. */
    WrFix half = wr_min(kind->radius, enemy_kind_is_boss(kind) ? WIDEST_HALF : TILES(46));
    return (WrBody){at, half, kind->traits & TRAIT_FLIES ? STOPS_FLYER : STOPS_WALKER, half};
}

WrVec enemy_move(const Run *run, Enemy *enemy, WrVec delta) {
    if (vec_is_zero(delta)) return delta;
    WrBody body = enemy_body(enemy->kind, enemy->at);
    wr_grid_move(run_grid(run), &body, delta);
    WrVec moved = wr_vec_sub(body.at, enemy->at);
    enemy->at = body.at;
    return moved;
}

static bool stands_firm(const Enemy *enemy) {
    return enemy->kind->gait == GAIT_ROOTED || enemy_kind_is_boss(enemy->kind);
}

/* One that has marked the ground where it stands stays on its mark. */
void enemy_push(Enemy *enemy, WrVec push) {
    if (!stands_firm(enemy) && !enemy_is_doing(enemy, STATE_ATTACK, PATTERN_SLAM) &&
        !enemy_is_doing(enemy, STATE_ATTACK, PATTERN_BURST))
        enemy->push = push;
}

WrVec enemy_goal(const Run *run, const Enemy *enemy) {
    const Helper *decoy = helpers_decoy(run);
    return decoy ? decoy->at : party_nearest(run, enemy->at)->at;
}

int enemy_wound(const Run *run, const Enemy *enemy) {
    bool heavy = enemy->champion || enemy_kind_is_boss(enemy->kind);
    return heavy ? run->odds.heavy_wound : run->odds.wound;
}

bool enemy_is_away(const Enemy *enemy) {
    return enemy_is_doing(enemy, STATE_ATTACK, PATTERN_LEAP) ||
           enemy_is_doing(enemy, STATE_ATTACK, PATTERN_BURROW);
}

bool enemy_can_be_hit(const Enemy *enemy) {
    return enemy->health > 0 && !enemy_is_doing(enemy, STATE_ATTACK, PATTERN_BURROW);
}

const Enemy *enemies_boss(const Run *run) {
    const Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++)
        if (enemy_kind_is_boss(enemies[i].kind)) return &enemies[i];
    return NULL;
}

static bool is_sought(const Run *run, const Search *search, const Enemy *enemy) {
    for (int i = 0; i < search->except_count; i++)
        if (search->except[i] == enemy->id) return false;
    return enemy_can_be_hit(enemy) &&
           (vec_is_zero(search->way) ||
            vec_faces(search->from, search->way, enemy->at, search->degrees)) &&
           wr_grid_line_clear(run_grid(run), search->mask, search->from, enemy->at);
}

Enemy *enemies_find(const Run *run, const Search *search) {
    Enemy *enemies = run->enemies.items, *nearest = NULL;
    WrFix range = search->range;
    for (Enemy *enemy = enemies; enemy < enemies + run->enemies.count; enemy++) {
        if (!wr_vec_near(enemy->at, search->from, range) || !is_sought(run, search, enemy))
            continue;
        nearest = enemy;
        range = wr_vec_length(wr_vec_sub(enemy->at, search->from));
    }
    return nearest;
}

bool enemies_within(const Run *run, WrVec at, WrFix radius) {
    const Enemy *enemies = run->enemies.items;
    for (const Enemy *enemy = enemies; enemy < enemies + run->enemies.count; enemy++)
        if (wr_vec_near(enemy->at, at, radius + enemy->kind->radius) && enemy_can_be_hit(enemy))
            return true;
    return false;
}

/* A room's marks and all that they can split into or summon are fewer than the pool holds. */
Enemy *enemy_spawn(Run *run, const EnemyKind *kind, WrVec at, bool champion) {
    WrBody body = enemy_body(kind, at);
    if (!wr_grid_fits(run_grid(run), &body))
        at = terrain_free_spot(run, at, body.half, run->room_ticks == 0 ? SPAWN_CLEARANCE : 0);

    bool boss = enemy_kind_is_boss(kind);
    int health = percent_of(kind->health, boss ? run->odds.boss_health : run->odds.health);
    if (champion) health = percent_of(health, CHAMPION_HEALTH_PERCENT);
    if (party_count_present(run) > 1) health = percent_of(health, PARTY_HEALTH_PERCENT);
    health = wr_clamp(health, 1, MOST_DAMAGE);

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
    enemy->guard = attacks_way_to_goal(run, enemy);
    run_meet(run, &kind->blurb);
    return enemy;
}

void enemy_bring(Run *run, const Enemy *parent, const EnemyKind *kind, int count) {
    int first_angle = wr_rng_range(&run->behaviour, 0, 359);
    for (int i = 0; i < count; i++) {
        Enemy *child = enemy_spawn(run, kind, parent->at, false);
        if (!child) return;
        WrVec outward = {SCATTER + parent->kind->radius, 0};
        child->push = wr_vec_turn(outward, first_angle + i * 360 / count);
        child->brought = true;
        run_emit(run, EVENT_ENEMY_SPAWNED, child->kind->blurb.name, child->at, 0);
    }
}

/* Enemies that overlap ease apart, so that a pack never looks like one. */
static WrVec jostle(const Run *run, const Enemy *enemy) {
    if (stands_firm(enemy) || enemy->state == STATE_ATTACK) return (WrVec){0, 0};
    WrCollider self = enemy_collider(enemy);
    const Enemy *enemies = run->enemies.items;
    for (const Enemy *other = enemies; other < enemies + run->enemies.count; other++) {
        if (other == enemy || (other->kind->traits ^ enemy->kind->traits) & TRAIT_FLIES) continue;
        WrCollider body = enemy_collider(other);
        if (wr_collider_overlaps(&self, &body))
            return wr_vec_limit(wr_collider_separation(&self, &body), JOSTLE);
    }
    return (WrVec){0, 0};
}

static void steal(Run *run, Enemy *thief) {
    if (thief->stolen > 0 || thief->afraid > 0) return;
    thief->stolen = wr_min(run->purse.coins, THEFT);
    thief->afraid = FEAR_TICKS;
    run->purse.coins -= thief->stolen;
    if (thief->stolen > 0) run_emit(run, EVENT_STOLEN, "coin", thief->at, thief->stolen);
}

static void touch(Run *run, Enemy *enemy) {
    WrFix reach = percent_of(enemy->kind->radius, TOUCH_PERCENT) + PLAYER_HURT;
    FOR_STANDING(player, run) {
        if (enemy->health <= 0 || !wr_vec_near(enemy->at, player->at, reach)) continue;
        if (player->stats.perks & PERK_THORNS && (player->hop > 0 || enemy->stung > 0)) continue;
        if (enemy->kind->traits & TRAIT_THIEF)
            steal(run, enemy);
        else
            player_hurt(run, player, enemy_wound(run, enemy), enemy->kind->blurb.name, enemy->at);
    }
}

static void turn_guard(const Run *run, Enemy *enemy) {
    WrVec wanted = attacks_way_to_goal(run, enemy), right = {-enemy->guard.y, enemy->guard.x};
    int degrees = vec_dot(wanted, right) > 0 ? GUARD_DEGREES : -GUARD_DEGREES;
    if (!vec_faces((WrVec){0, 0}, enemy->guard, wanted, 2 * GUARD_DEGREES))
        enemy->guard = wr_vec_resize(wr_vec_turn(enemy->guard, degrees), WR_FIX_ONE);
}

static void act(Run *run, Enemy *enemy) {
    const EnemyKind *kind = enemy->kind;
    if (enemy->state == STATE_ROAM)
        gait_step(run, enemy);
    else
        enemy->velocity = (WrVec){0, 0};
    if (kind->traits & TRAIT_SHIELD) turn_guard(run, enemy);
    if (kind->trail && !vec_is_zero(enemy->velocity) && run->room_ticks % TRAIL_TICKS == 0)
        patches_lay(run, kind->trail, enemy->at, NOBODY);
    attacks_step(run, enemy);
}

static void enemy_step(Run *run, Enemy *enemy) {
    enemy_ail(run, enemy);
    if (enemy->health <= 0) return;

    /* An attack that is under way goes on, as its marks are already on the ground. */
    bool harmless = enemy->state == STATE_WAKE;
    if (enemy->stunned > 0 && enemy->state != STATE_ATTACK) {
        enemy->velocity = (WrVec){0, 0};
        harmless |= !enemy_kind_is_boss(enemy->kind);
    } else {
        act(run, enemy);
    }
    WrVec shove = push_spend(&enemy->push);
    if (enemy->health <= 0 || enemy_is_away(enemy)) return;
    enemy_move(run, enemy, harmless ? shove : wr_vec_add(shove, jostle(run, enemy)));
    if (!harmless) touch(run, enemy);
}

void enemies_step(Run *run) {
    Enemy *enemies = run->enemies.items;
    int count = run->enemies.count; /* newcomers start next tick */
    for (int i = 0; i < count; i++)
        if (enemies[i].health > 0) enemy_step(run, &enemies[i]);
}
