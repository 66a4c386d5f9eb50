/* The patterns that an attack can have. content/creatures.h says what each does. */
#include "sim/dungeon/actors/attacks.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/run.h"

#include <stdlib.h>

static int attack_count(const Enemy *enemy) {
    const Attack *attack = enemy_attack(enemy);
    return attack->count + (enemy_is_roused(enemy) ? attack->more_count : 0);
}

/* Nothing attacks from off the screen, which shows a cell's worth of a large room, around the
 * middle of the players. */
static bool in_range(const Run *run, const Enemy *enemy) {
    const WrGrid *grid = run_grid(run);
    WrVec apart = wr_vec_sub(enemy->at, party_middle(run));
    return (grid->width == CELL_WIDTH || abs(apart.x) < WR_FIX(CELL_WIDTH, 2)) &&
           (grid->height == CELL_HEIGHT || abs(apart.y) < WR_FIX(CELL_HEIGHT, 2));
}

static bool has_line(const Run *run, const Enemy *enemy, uint8_t mask) {
    return in_range(run, enemy) &&
           wr_grid_line_clear(run_grid(run), mask, enemy->at, enemy_goal(run, enemy));
}

static bool has_clear_shot(const Run *run, const Enemy *enemy) {
    return has_line(run, enemy, STOPS_SHOT);
}

static bool has_clear_run(const Run *run, const Enemy *enemy) {
    return has_line(run, enemy, enemy_body(enemy->kind, enemy->at).mask);
}

static bool is_lined_up(const Run *run, const Enemy *enemy) {
    WrVec apart = wr_vec_sub(enemy_goal(run, enemy), enemy->at);
    return wr_min(abs(apart.x), abs(apart.y)) < enemy->kind->radius && has_clear_run(run, enemy);
}

static bool is_upon_goal(const Run *run, const Enemy *enemy) {
    return wr_vec_near(enemy->at, enemy_goal(run, enemy), enemy_attack(enemy)->reach);
}

static bool wants_minions(const Run *run, const Enemy *enemy) {
    const Enemy *enemies = run->enemies.items;
    int minions = 0;
    for (int i = 0; i < run->enemies.count; i++) minions += enemies[i].brought;
    return minions + attack_count(enemy) <= MOST_MINIONS && in_range(run, enemy);
}

/* Menders leave each other alone, or two of them would be a wall. */
static bool needs_mending(const Enemy *mender, const Enemy *other) {
    return other->kind != mender->kind && other->health > 0 && other->health < other->max_health &&
           wr_vec_near(other->at, mender->at, enemy_attack(mender)->reach);
}

static bool has_patient(const Run *run, const Enemy *enemy) {
    const Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++)
        if (needs_mending(enemy, &enemies[i])) return in_range(run, enemy);
    return false;
}

static void volley(Run *run, const Enemy *enemy, WrVec way, int arc) {
    hazards_shoot(run, (Barrage){enemy->kind, enemy->at, way, enemy_attack(enemy)->shot_speed,
                                 attack_count(enemy), arc});
}

static void fan(Run *run, Enemy *enemy) {
    int count = attack_count(enemy), spread = enemy_attack(enemy)->spread;
    volley(run, enemy, wr_vec_turn(enemy->heading, -spread * (count - 1) / 2), spread * count);
}

static void ring(Run *run, Enemy *enemy) {
    int turn = enemy->round * enemy_attack(enemy)->spread;
    volley(run, enemy, wr_vec_turn((WrVec){WR_FIX_ONE, 0}, turn), 360);
}

/* Those round the first are evenly spaced, so there is always a way out between them. */
static void rain(Run *run, Enemy *enemy) {
    const Attack *attack = enemy_attack(enemy);
    bool lays = attack->pattern == PATTERN_LAY;
    WrFix gap = 2 * (lays ? attack->patch->radius : attack->radius);
    int others = attack_count(enemy) - 1, first_angle = wr_rng_range(&run->behaviour, 0, 359);
    for (int i = 0; i <= others; i++) {
        WrVec at = enemy_goal(run, enemy);
        if (i > 0) {
            WrVec offset = {wr_rng_range(&run->behaviour, gap, wr_max(attack->reach, gap)), 0};
            at = wr_vec_add(at, wr_vec_turn(offset, first_angle + i * 360 / others));
        }
        if (lays)
            patches_lay(run, attack->patch, at, NOBODY);
        else if (!grid_has(run_grid(run), STOPS_WALKER, at))
            hazards_mark(run, enemy, at, attack->radius, attack->duration);
    }
}

/* Each row runs outward, a strike at a time. */
static void lines(Run *run, Enemy *enemy) {
    enum { STEP_TICKS = 4 };
    const Attack *attack = enemy_attack(enemy);
    int count = attack_count(enemy);
    for (int row = 0; row < count; row++) {
        WrVec way = wr_vec_turn(enemy->heading, attack->spread * (2 * row + 1 - count) / 2);
        for (int step = 1; step * 2 * attack->radius <= attack->reach; step++) {
            WrVec at = wr_vec_add(enemy->at, wr_vec_scale(way, step * 2 * attack->radius));
            if (grid_has(run_grid(run), GROUND_WALL, at)) break;
            hazards_mark(run, enemy, at, attack->radius, attack->duration + step * STEP_TICKS);
        }
    }
}

static void mark_itself(Run *run, Enemy *enemy) {
    const Attack *attack = enemy_attack(enemy);
    enemy->push = (WrVec){0, 0};
    hazards_mark(run, enemy, enemy->at, attack->radius, attack->duration);
}

static void slam(Run *run, Enemy *enemy) {
    if (enemy->timer == 0) ring(run, enemy);
}

/* Its mark dies with it, so it deals that blow itself. */
static void burst(Run *run, Enemy *enemy) {
    if (enemy->timer > 0) return;
    WrFix radius = enemy_attack(enemy)->radius;
    ring(run, enemy);
    enemy_remove(run, enemy);
    run_emit(run, EVENT_EXPLOSION, enemy->kind->blurb.name, enemy->at, frame_units(radius));
    hazards_land(run, enemy, enemy->at, radius);
    enemies_blast(run, enemy->at, radius, (Blow){NOBODY, enemy->max_health});
    terrain_blast(run, enemy->at, radius);
}

static void summon(Run *run, Enemy *enemy) {
    enemy_bring(run, enemy, enemy_attack(enemy)->minion, attack_count(enemy));
}

static void hatch(Run *run, Enemy *enemy) {
    summon(run, enemy);
    enemy_remove(run, enemy);
}

static void mend(Run *run, Enemy *enemy) {
    Enemy *enemies = run->enemies.items;
    for (Enemy *other = enemies; other < enemies + run->enemies.count; other++) {
        if (!needs_mending(enemy, other)) continue;
        int cure =
            percent_of(wr_min(other->max_health, 2 * enemy->max_health), attack_count(enemy));
        other->health = wr_min(other->health + cure, other->max_health);
        run_emit(run, EVENT_ENEMY_MENDED, other->kind->blurb.name, other->at, cure);
    }
}

static void charge(Run *run, Enemy *enemy) {
    WrFix speed = enemy_attack(enemy)->rush;
    if (enemy->chilled > 0) speed = percent_of(speed, CHILL_PERCENT);
    enemy->velocity = wr_vec_scale(enemy->heading, speed);
    if (!wr_vec_near(enemy_move(run, enemy, enemy->velocity), (WrVec){0, 0}, speed / 2)) return;
    enemy->timer = 0;
    run_emit(run, EVENT_ENEMY_LANDED, enemy->kind->blurb.name, enemy->at, 0);
    ring(run, enemy);
}

/* As near its goal as it can get, on ground where the player can follow. */
static WrVec choose_landing(const Run *run, const Enemy *enemy) {
    enum { TRIES = 6 };
    const WrGrid *grid = run_grid(run);
    WrBody body = enemy_body(enemy->kind, enemy->at);
    WrFix margin = WR_FIX_ONE + body.half;
    WrVec goal = enemy_goal(run, enemy);
    goal = (WrVec){wr_clamp(goal.x, margin, grid->width * WR_FIX_ONE - margin),
                   wr_clamp(goal.y, margin, grid->height * WR_FIX_ONE - margin)};
    WrVec jump = wr_vec_limit(wr_vec_sub(goal, enemy->at), enemy_attack(enemy)->reach);
    for (int share = TRIES; share > 0; share--) {
        body.at = wr_vec_add(enemy->at, vec_times(jump, share, TRIES));
        if (wr_grid_fits(grid, &body) && !grid_has(grid, GROUND_CUT_OFF, body.at) &&
            wr_grid_line_clear(grid, GROUND_WALL, enemy->at, body.at))
            return body.at;
    }
    return enemy->at;
}

static void take_off(Run *run, Enemy *enemy) {
    const Attack *attack = enemy_attack(enemy);
    enemy->landing = choose_landing(run, enemy);
    hazards_mark(run, enemy, enemy->landing, attack->radius, attack->duration);
}

static void travel(Run *run, Enemy *enemy) {
    WrVec left = wr_vec_sub(enemy->landing, enemy->at);
    enemy->at = wr_vec_add(enemy->at, vec_times(left, 1, enemy->timer + 1));
    if (enemy->timer == 0) ring(run, enemy);
}

const PatternRules patterns[PATTERN_COUNT] = {
    [PATTERN_FAN] = {has_clear_shot, fan},
    [PATTERN_STREAM] = {has_clear_shot, fan, .keeps_its_line = true},
    [PATTERN_RING] = {in_range, ring},
    [PATTERN_RAIN] = {in_range, rain},
    [PATTERN_LINES] = {in_range, lines},
    [PATTERN_SLAM] = {in_range, mark_itself, slam, .warns_each_round = true},
    [PATTERN_BURST] = {is_upon_goal, mark_itself, burst},
    [PATTERN_CHARGE] = {has_clear_run, NULL, charge, true, true},
    [PATTERN_DASH] = {is_lined_up, NULL, charge, true, true},
    [PATTERN_LEAP] = {in_range, take_off, travel, .warns_each_round = true},
    [PATTERN_BURROW] = {in_range, take_off, travel, .warns_each_round = true},
    [PATTERN_SUMMON] = {wants_minions, summon},
    [PATTERN_HATCH] = {in_range, hatch},
    [PATTERN_LAY] = {in_range, rain},
    [PATTERN_MEND] = {has_patient, mend},
};
