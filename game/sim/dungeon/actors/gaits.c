/* How enemies move between attacks. A gait says which way it would like to go; the enemy eases
 * toward that, at the speed that its floor, its temper and any chill allow. */
#include "sim/dungeon/actors/gaits.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/terrain.h"

enum {
    EASE_TICKS = 8,
    FLUTTER_DEGREES = 80,
    CIRCLE_DISTANCE = TILES(400),
};

/* True every so often, between `least` and `most` ticks apart. */
static bool time_to_turn(Run *run, Enemy *enemy, int least, int most) {
    if (enemy->turn_timer-- > 0) return false;
    enemy->turn_timer = wr_rng_range(&run->behaviour, least, most);
    return true;
}

static void stay(Run *run, Enemy *enemy) {
    enemy->heading = vec_toward(enemy->at, run->player.at, WR_FIX_ONE);
}

static void chase(Run *run, Enemy *enemy) {
    enemy->heading = terrain_way_to_player(run, enemy->at, enemy->kind->flies);
}

static void flutter(Run *run, Enemy *enemy) {
    if (!time_to_turn(run, enemy, 15, 45)) return;
    chase(run, enemy);
    int swerve = wr_rng_range(&run->behaviour, -FLUTTER_DEGREES, FLUTTER_DEGREES);
    enemy->heading = wr_vec_turn(enemy->heading, swerve);
}

static void wander(Run *run, Enemy *enemy) {
    if (!time_to_turn(run, enemy, 40, 110)) return;
    int quarter_turns = wr_rng_range(&run->behaviour, 0, 3);
    enemy->heading = wr_vec_turn((WrVec){WR_FIX_ONE, 0}, 90 * quarter_turns);
}

static void circle(Run *run, Enemy *enemy) {
    if (!time_to_turn(run, enemy, 30, 60)) return;
    chase(run, enemy);
    int degrees = wr_vec_near(enemy->at, run->player.at, CIRCLE_DISTANCE) ? 100 : 50;
    bool clockwise = wr_rng_chance(&run->behaviour, 50);
    enemy->heading = wr_vec_turn(enemy->heading, clockwise ? degrees : -degrees);
}

static void (*const gaits[GAIT_COUNT])(Run *run, Enemy *enemy) = {
    [GAIT_ROOTED] = stay,   [GAIT_CHASE] = chase,   [GAIT_FLUTTER] = flutter,
    [GAIT_WANDER] = wander, [GAIT_CIRCLE] = circle,
};

static WrFix speed_of(const Run *run, const Enemy *enemy) {
    WrFix speed = percent_of(enemy->kind->speed, floor_kind(run->depth)->pace);
    if (enemy_is_roused(enemy)) speed = percent_of(speed, ROUSED_SPEED_PERCENT);
    return enemy->chilled > 0 ? percent_of(speed, CHILL_PERCENT) : speed;
}

void gait_step(Run *run, Enemy *enemy) {
    gaits[enemy->kind->gait](run, enemy);
    WrVec change = wr_vec_sub(wr_vec_scale(enemy->heading, speed_of(run, enemy)), enemy->velocity);
    enemy->velocity = wr_vec_add(enemy->velocity, vec_times(change, 1, EASE_TICKS));

    WrVec moved = enemy_move(run, enemy, enemy->velocity);
    if (vec_is_zero(moved)) enemy->turn_timer /= 2; /* it soon tires of a wall */
}
