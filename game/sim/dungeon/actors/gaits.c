/* How enemies move between attacks. A gait says which way it would like to go; the enemy eases
 * toward that, at the speed that its floor, its temper and any chill allow. */
#include "sim/dungeon/actors/gaits.h"

#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/run.h"

#include <stdlib.h>

enum {
    EASE_TICKS = 8,
    FLUTTER_DEGREES = 80,
    CIRCLE_DISTANCE = TILES(400),
    FLEE_DISTANCE = TILES(450), /* well within a shot's range, so that no fight is endless */
    SHY_DEGREES = 40,
    DODGE = TILES(130),
    DODGE_RANGE = TILES(170),
    WINDED_TICKS = 45, /* after a dodge */
};

/* True every so often, between `least` and `most` ticks apart. */
static bool time_to_turn(Run *run, Enemy *enemy, int least, int most) {
    if (enemy->turn_timer-- > 0) return false;
    enemy->turn_timer = wr_rng_range(&run->behaviour, least, most);
    return true;
}

static void stay(Run *run, Enemy *enemy) {
    enemy->heading = vec_toward(enemy->at, enemy_goal(run, enemy), WR_FIX_ONE);
}

static void chase(Run *run, Enemy *enemy) {
    bool flies = enemy->kind->traits & TRAIT_FLIES;
    enemy->heading = terrain_way(run, enemy->at, enemy_goal(run, enemy), flies);
}

static void swerve(Run *run, Enemy *enemy, int most) {
    enemy->heading = wr_vec_turn(enemy->heading, wr_rng_range(&run->behaviour, -most, most));
}

static void flutter(Run *run, Enemy *enemy) {
    if (!time_to_turn(run, enemy, 15, 45)) return;
    chase(run, enemy);
    swerve(run, enemy, FLUTTER_DEGREES);
}

static void wander(Run *run, Enemy *enemy) {
    if (!time_to_turn(run, enemy, 40, 110)) return;
    int quarter_turns = wr_rng_range(&run->behaviour, 0, 3);
    enemy->heading = wr_vec_turn((WrVec){WR_FIX_ONE, 0}, 90 * quarter_turns);
}

static void circle(Run *run, Enemy *enemy) {
    if (!time_to_turn(run, enemy, 30, 60)) return;
    chase(run, enemy);
    int degrees = wr_vec_near(enemy->at, enemy_goal(run, enemy), CIRCLE_DISTANCE) ? 100 : 50;
    bool clockwise = wr_rng_chance(&run->behaviour, 50);
    enemy->heading = wr_vec_turn(enemy->heading, clockwise ? degrees : -degrees);
}

static void flee(Run *run, Enemy *enemy) {
    if (!time_to_turn(run, enemy, 15, 35)) return;
    WrVec goal = enemy_goal(run, enemy);
    if (enemy->afraid > 0 || wr_vec_near(enemy->at, goal, FLEE_DISTANCE))
        enemy->heading = vec_toward(goal, enemy->at, WR_FIX_ONE);
    else
        chase(run, enemy);
    swerve(run, enemy, FLUTTER_DEGREES * 3 / 4);
}

/* Across to the nearer of the player's row and column, where there is a clear way at all. */
static void sidle(Run *run, Enemy *enemy) {
    WrVec goal = enemy_goal(run, enemy), apart = wr_vec_sub(goal, enemy->at);
    WrVec across = abs(apart.x) < abs(apart.y) ? (WrVec){apart.x, 0} : (WrVec){0, apart.y};
    WrVec corner = wr_vec_add(enemy->at, across);
    if (wr_vec_near(corner, enemy->at, PLAYER_HURT) ||
        !wr_grid_line_clear(run_grid(run), STOPS_WALKER, enemy->at, corner) ||
        !wr_grid_line_clear(run_grid(run), STOPS_WALKER, corner, goal))
        chase(run, enemy);
    else
        enemy->heading = wr_vec_resize(across, WR_FIX_ONE);
}

static void rebound(Run *run, Enemy *enemy) {
    enum { SLANT = WR_FIX(707, 1000), FEELER = TILES(10) };
    if (abs(enemy->heading.x) != SLANT) {
        stay(run, enemy);
        enemy->heading =
            (WrVec){enemy->heading.x < 0 ? -SLANT : SLANT, enemy->heading.y < 0 ? -SLANT : SLANT};
    }
    WrBody body = enemy_body(enemy->kind, enemy->at);
    body.slide = 0;
    int hits = wr_grid_move(run_grid(run), &body, wr_vec_scale(enemy->heading, FEELER));
    if (hits & WR_HIT_X) enemy->heading.x = -enemy->heading.x;
    if (hits & WR_HIT_Y) enemy->heading.y = -enemy->heading.y;
}

static void (*const gaits[GAIT_COUNT])(Run *run, Enemy *enemy) = {
    [GAIT_ROOTED] = stay,   [GAIT_CHASE] = chase,     [GAIT_FLUTTER] = flutter,
    [GAIT_WANDER] = wander, [GAIT_CIRCLE] = circle,   [GAIT_FLEE] = flee,
    [GAIT_SIDLE] = sidle,   [GAIT_REBOUND] = rebound,
};

static bool is_faced(const Run *run, const Enemy *enemy) {
    FOR_STANDING(player, run) {
        if (wr_vec_near(player->at, enemy->at, FLEE_DISTANCE + WR_FIX_ONE) &&
            vec_faces(player->at, player->aim, enemy->at, SHY_DEGREES) &&
            wr_grid_line_clear(run_grid(run), STOPS_SHOT, player->at, enemy->at))
            return true;
    }
    return false;
}

static void dodge(const Run *run, Enemy *enemy) {
    const Shot *shots = run->shots.items;
    WrCollider body = enemy_collider(enemy);
    body.radius += SHOT_RADIUS;
    for (const Shot *shot = shots; enemy->winded == 0 && shot < shots + run->shots.count; shot++) {
        WrVec ahead = wr_vec_resize(shot->velocity, DODGE_RANGE), aside = {-ahead.y, ahead.x};
        if (shot->beam || !wr_collider_ray(&body, shot->at, wr_vec_add(shot->at, ahead), NULL))
            continue;
        bool to_the_right = vec_dot(wr_vec_sub(enemy->at, shot->at), aside) >= 0;
        enemy_push(enemy, wr_vec_resize(aside, to_the_right ? DODGE : -DODGE));
        enemy->winded = WINDED_TICKS;
    }
}

/* However they are sped up, the player can always walk away from them. */
static WrFix speed_of(const Run *run, const Enemy *enemy) {
    const EnemyKind *kind = enemy->kind;
    if (kind->gait == GAIT_ROOTED || (kind->traits & TRAIT_SHY && is_faced(run, enemy))) return 0;
    WrFix speed = percent_of(kind->speed, run->odds.pace);
    if (enemy_is_roused(enemy)) speed = percent_of(speed, ROUSED_SPEED_PERCENT);
    if (enemy->chilled > 0) speed = percent_of(speed, CHILL_PERCENT);
    if (!(kind->traits & TRAIT_FLIES))
        speed = percent_of(speed, patches_footing(run, enemy->at, false).speed);
    return wr_min(speed, WALK_SPEED * 19 / 20);
}

void gait_step(Run *run, Enemy *enemy) {
    Gait gait = enemy->afraid > 0 || enemy->stolen > 0 ? GAIT_FLEE : enemy->kind->gait;
    gaits[gait](run, enemy);
    if (enemy->kind->traits & TRAIT_NIMBLE) dodge(run, enemy);
    WrVec change = wr_vec_sub(wr_vec_scale(enemy->heading, speed_of(run, enemy)), enemy->velocity);
    enemy->velocity =
        wr_vec_add(enemy->velocity, vec_times(change, 1, gait == GAIT_REBOUND ? 1 : EASE_TICKS));

    WrVec moved = enemy_move(run, enemy, enemy->velocity);
    if (vec_is_zero(moved)) enemy->turn_timer /= 2; /* it soon tires of a wall */
}
