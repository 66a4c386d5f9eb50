/* How enemies attack. Every attack goes the same way round, so none can come unannounced:
 *
 *     wake → roam → wind up → attack (one or more rounds) → recover → roam
 *
 * A pattern supplies what differs. */
#include "sim/dungeon/actors/attacks.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"

#include <stdlib.h>

typedef struct {
    bool (*ready)(const Run *run, const Enemy *enemy); /* whether it is worth starting */
    void (*begin)(Run *run, Enemy *enemy);             /* a round */
    void (*carry_on)(Run *run, Enemy *enemy);          /* each tick of it; may be NULL */
    bool warns_each_round;
} PatternRules;

static int attack_count(const Enemy *enemy) {
    const Attack *attack = enemy_attack(enemy);
    return attack->count + (enemy_is_roused(enemy) ? attack->more_count : 0);
}

static WrVec at_player(const Run *run, const Enemy *enemy) {
    WrVec way = vec_toward(enemy->at, run->player.at, WR_FIX_ONE);
    return vec_is_zero(way) ? (WrVec){0, WR_FIX_ONE} : way;
}

/* Nothing attacks from off the screen, which shows a cell's worth of a large room. */
static bool in_range(const Run *run, const Enemy *enemy) {
    const WrGrid *grid = run_grid(run);
    WrVec apart = wr_vec_sub(enemy->at, run->player.at);
    return (grid->width == CELL_WIDTH || abs(apart.x) < WR_FIX(CELL_WIDTH, 2)) &&
           (grid->height == CELL_HEIGHT || abs(apart.y) < WR_FIX(CELL_HEIGHT, 2));
}

static bool has_clear_shot(const Run *run, const Enemy *enemy) {
    return in_range(run, enemy) &&
           wr_grid_line_clear(run_grid(run), STOPS_SHOT, enemy->at, run->player.at);
}

static bool has_clear_run(const Run *run, const Enemy *enemy) {
    uint8_t mask = enemy_body(enemy->kind, enemy->at).mask;
    return in_range(run, enemy) &&
           wr_grid_line_clear(run_grid(run), mask, enemy->at, run->player.at);
}

static bool wants_minions(const Run *run, const Enemy *enemy) {
    const Enemy *enemies = run->enemies.items;
    int minions = 0;
    for (int i = 0; i < run->enemies.count; i++) minions += enemies[i].kind->roles == 0;
    return minions + attack_count(enemy) <= MOST_MINIONS && in_range(run, enemy);
}

/* `count` shots that are `arc` / `count` degrees apart, from `first` on. */
static void volley(Run *run, const Enemy *enemy, WrVec way, int first, int arc) {
    int count = attack_count(enemy);
    WrFix speed = percent_of(enemy_attack(enemy)->shot_speed, floor_kind(run->depth)->pace);
    WrVec velocity = wr_vec_resize(way, wr_clamp(speed, SLOWEST_ENEMY_SHOT, FASTEST_ENEMY_SHOT));
    for (int i = 0; i < count; i++)
        hazards_shoot(run, enemy, wr_vec_turn(velocity, first + i * arc / count));
    if (count > 0) run_emit(run, EVENT_ENEMY_SHOT, enemy->kind->blurb.name, enemy->at, count);
}

static void fan(Run *run, Enemy *enemy) {
    int count = attack_count(enemy), spread = enemy_attack(enemy)->spread;
    enemy->heading = at_player(run, enemy);
    volley(run, enemy, enemy->heading, -spread * (count - 1) / 2, spread * count);
}

static void ring(Run *run, Enemy *enemy) {
    volley(run, enemy, (WrVec){WR_FIX_ONE, 0}, enemy->round * enemy_attack(enemy)->spread, 360);
}

/* The strikes round the first are evenly spaced, so there is always a way out between them. */
static void rain(Run *run, Enemy *enemy) {
    const Attack *attack = enemy_attack(enemy);
    hazards_mark(run, enemy, run->player.at, attack->radius, attack->duration);
    int others = attack_count(enemy) - 1, first_angle = wr_rng_range(&run->behaviour, 0, 359);
    for (int i = 0; i < others; i++) {
        WrVec offset = {wr_rng_range(&run->behaviour, 2 * attack->radius, attack->reach), 0};
        WrVec at = wr_vec_add(run->player.at, wr_vec_turn(offset, first_angle + i * 360 / others));
        if (!grid_has(run_grid(run), STOPS_WALKER, at))
            hazards_mark(run, enemy, at, attack->radius, attack->duration);
    }
}

static void summon(Run *run, Enemy *enemy) {
    enemy_bring(run, enemy, enemy_attack(enemy)->minion, attack_count(enemy));
}

/* It goes the way that it faced while winding up, so a step aside is enough. */
static void charge(Run *run, Enemy *enemy) {
    WrFix speed = enemy_attack(enemy)->rush;
    if (enemy->chilled > 0) speed = percent_of(speed, CHILL_PERCENT);
    enemy->velocity = wr_vec_scale(enemy->heading, speed);
    if (!wr_vec_near(enemy_move(run, enemy, enemy->velocity), (WrVec){0, 0}, speed / 2)) return;
    enemy->timer = 0;
    run_emit(run, EVENT_ENEMY_LANDED, enemy->kind->blurb.name, enemy->at, 0);
    ring(run, enemy);
}

/* As near the player as it can get, on ground where the player can follow. */
static WrVec choose_landing(const Run *run, const Enemy *enemy) {
    enum { TRIES = 6 };
    const WrGrid *grid = run_grid(run);
    WrBody body = enemy_body(enemy->kind, enemy->at);
    WrFix margin = WR_FIX_ONE + body.half;
    WrVec goal = {wr_clamp(run->player.at.x, margin, grid->width * WR_FIX_ONE - margin),
                  wr_clamp(run->player.at.y, margin, grid->height * WR_FIX_ONE - margin)};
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
    enemy->heading = at_player(run, enemy);
    hazards_mark(run, enemy, enemy->landing, attack->radius, attack->duration);
}

static void travel(Run *run, Enemy *enemy) {
    WrVec left = wr_vec_sub(enemy->landing, enemy->at);
    enemy->at = wr_vec_add(enemy->at, vec_times(left, 1, enemy->timer + 1));
    if (enemy->timer == 0) ring(run, enemy);
}

static const PatternRules patterns[PATTERN_COUNT] = {
    [PATTERN_FAN] = {has_clear_shot, fan},
    [PATTERN_RING] = {in_range, ring},
    [PATTERN_RAIN] = {in_range, rain},
    [PATTERN_SUMMON] = {wants_minions, summon},
    [PATTERN_CHARGE] = {has_clear_run, NULL, charge, .warns_each_round = true},
    [PATTERN_LEAP] = {in_range, take_off, travel, .warns_each_round = true},
    [PATTERN_BURROW] = {in_range, take_off, travel, .warns_each_round = true},
};

static void start(Enemy *enemy, EnemyState state, int ticks) {
    enemy->state = state;
    enemy->timer = ticks;
}

static void roam(Run *run, Enemy *enemy) {
    const FloorKind *floor = floor_kind(run->depth);
    int eagerness = enemy_kind_is_boss(enemy->kind) ? floor->boss_eagerness : floor->eagerness;
    int rest = enemy->kind->rest * 100 / eagerness;
    if (enemy_is_roused(enemy)) rest = percent_of(rest, ROUSED_REST_PERCENT);
    if (enemy->chilled > 0) rest = rest * 100 / CHILL_PERCENT;
    /* The first attack comes early, and a pack soon falls out of step. */
    int least = enemy->state == STATE_WAKE ? 0 : rest * 2 / 3;
    start(enemy, STATE_ROAM, wr_rng_range(&run->behaviour, least, least + rest * 2 / 3));
}

static void wind_up(Run *run, Enemy *enemy) {
    assert(enemy_attack(enemy)->windup >= LEAST_WARNING);
    start(enemy, STATE_WINDUP, enemy_attack(enemy)->windup);
    enemy->heading = at_player(run, enemy);
    run_emit(run, EVENT_ENEMY_WINDUP, enemy->kind->blurb.name, enemy->at, 0);
}

/* An enemy with a choice never makes the same one twice running, unless nothing else would do. */
static void consider_attack(Run *run, Enemy *enemy) {
    int choices = 0;
    while (choices < ATTACKS && enemy->kind->attacks[choices].pattern != PATTERN_NONE) choices++;
    if (choices == 0) return;
    if (choices > 1)
        enemy->attack = (enemy->attack + wr_rng_range(&run->behaviour, 1, choices - 1)) % choices;
    enemy->round = 0;
    if (patterns[enemy_attack(enemy)->pattern].ready(run, enemy)) wind_up(run, enemy);
}

static void begin_round(Run *run, Enemy *enemy) {
    const Attack *attack = enemy_attack(enemy);
    start(enemy, STATE_ATTACK, attack->duration);
    if (patterns[attack->pattern].begin) patterns[attack->pattern].begin(run, enemy);
}

static void end_round(Run *run, Enemy *enemy) {
    const Attack *attack = enemy_attack(enemy);
    if (enemy->round >= attack->repeats + (enemy_is_roused(enemy) ? attack->more_repeats : 0)) {
        start(enemy, STATE_RECOVER, attack->recovery);
        return;
    }
    enemy->round++;
    if (patterns[attack->pattern].warns_each_round)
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
    if (floor_kind(run->depth)->mercy) pickups_toss(run, (Pickup){.kind = PICKUP_HEART}, enemy->at);
    return true;
}

void attacks_step(Run *run, Enemy *enemy) {
    if (enemy->state == STATE_ROAM && enrage(run, enemy)) return;
    count_down(&enemy->timer);
    const PatternRules *pattern = &patterns[enemy_attack(enemy)->pattern];
    if (enemy->state == STATE_ATTACK && pattern->carry_on) pattern->carry_on(run, enemy);
    if (enemy->timer > 0) return;

    switch (enemy->state) {
    case STATE_ROAM: consider_attack(run, enemy); break;
    case STATE_WINDUP: begin_round(run, enemy); break;
    case STATE_ATTACK: end_round(run, enemy); break;
    default: roam(run, enemy); break;
    }
}
