/* How the autoplayer fights: it lines up with an enemy from a few tiles off, and fires. */
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/autoplay/autoplay.h"
#include "sim/dungeon/loot/pickups.h"

#include <stdlib.h>

/* What a place to stand costs, in quarters of a step. */
enum {
    STEP_COST = 4,
    BEST_DISTANCE = 4, /* tiles */
    FARTHEST = 6,
    DISTANCE_COST = 3,
    PATIENCE_TICKS = 25 * SECOND,
    LOW_HEALTH = 4,
    CROWD_COST = 14,
    CROWD_DISTANCE = TILES(180),
    SUMMONER_BONUS = 16,
    ALIGNED = TILES(25), /* off the line, and still good enough to stay put */
};

static int crowding(const Run *run, WrVec spot) {
    const Enemy *enemies = run->enemies.items;
    int cost = 0;
    for (int i = 0; i < run->enemies.count; i++)
        if (wr_vec_near(enemies[i].at, spot, CROWD_DISTANCE + enemies[i].kind->radius))
            cost += CROWD_COST;
    return cost;
}

static bool has_shot(const Run *run, WrVec from, WrVec to) {
    uint8_t mask = run->player.stats.effects & EFFECT_GHOST ? GROUND_WALL : STOPS_SHOT;
    return wr_grid_line_clear(run_grid(run), mask, from, to);
}

typedef struct {
    WrVec at;
    int cost;
} Stand;

/* When a fight drags on, it tries closer in, lest something be spoiling its shots. */
static int distance_cost(const Run *run, int distance) {
    int impatience = enemies_boss(run) ? 0 : run->room_ticks / PATIENCE_TICKS % BEST_DISTANCE;
    return abs(distance - (BEST_DISTANCE - impatience)) * DISTANCE_COST * (1 + impatience);
}

static void consider_stands(const RoomView *view, const Enemy *enemy, Stand *best) {
    const Run *run = view->run;
    int bonus = enemy->kind->attacks[0].pattern == PATTERN_SUMMON ? SUMMONER_BONUS : 0;
    int distance_costs[FARTHEST + 1];
    for (int i = 0; i <= FARTHEST; i++) distance_costs[i] = distance_cost(run, i);
    for (int side = 0; side < WG_SIDES; side++) {
        WrPoint way = wg_beside((WrPoint){0, 0}, (WgSide)side);
        for (int distance = 1; distance <= FARTHEST; distance++) {
            WrVec offset = {way.x * distance * WR_FIX_ONE, way.y * distance * WR_FIX_ONE};
            WrVec spot = wr_vec_add(enemy->at, offset);
            int steps = room_view_steps(view, spot);
            int cost = steps * STEP_COST + distance_costs[distance] - bonus;
            if (steps == UNREACHABLE || cost >= best->cost) continue;
            cost += crowding(run, spot);
            if (cost < best->cost && has_shot(run, spot, enemy->at)) *best = (Stand){spot, cost};
        }
    }
}

/* The nearest of the eight directions, as a unit vector. */
static WrVec eight_way(WrVec way) {
    bool across = 5 * abs(way.x) > 2 * abs(way.y), down = 5 * abs(way.y) > 2 * abs(way.x);
    WrVec keys = {across ? (way.x > 0) - (way.x < 0) : 0, down ? (way.y > 0) - (way.y < 0) : 0};
    return wr_vec_resize(vec_times(keys, WR_FIX_ONE, 1), WR_FIX_ONE);
}

/* At whichever enemy in range is nearest to a line of fire, and to the player. */
static WrVec choose_aim(const Run *run) {
    enum { MISS_WEIGHT = 4 };
    const Enemy *enemies = run->enemies.items;
    WrVec from = run->player.at, aim = {0, 0};
    WrFix least = INT32_MAX;
    for (int i = 0; i < run->enemies.count; i++) {
        const Enemy *enemy = &enemies[i];
        if (!enemy_can_be_hit(enemy)) continue;
        if (!wr_vec_near(enemy->at, from, run->player.stats.range + enemy->kind->radius)) continue;
        WrVec apart = wr_vec_sub(enemy->at, from), keys = eight_way(apart);
        WrFix cost = wr_vec_length(apart) + MISS_WEIGHT * vec_miss(apart, keys);
        if (cost >= least || !has_shot(run, from, enemy->at)) continue;
        least = cost;
        aim = keys;
    }
    return aim;
}

/* A heart that it needs badly enough to fetch under fire, or NULL. */
static const Pickup *find_heart(const RoomView *view) {
    const Run *run = view->run;
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; run->player.health <= LOW_HEALTH && i < run->pickups.count; i++)
        if (pickups[i].room == run->room && pickups[i].kind == PICKUP_HEART &&
            autoplay_wants(run, &pickups[i]) && crowding(run, pickups[i].at) == 0 &&
            room_view_steps(view, pickups[i].at) != UNREACHABLE)
            return &pickups[i];
    return NULL;
}

Intent autoplay_fight(RoomView *view) {
    const Run *run = view->run;
    const Enemy *enemies = run->enemies.items;
    if (run->enemies.count == 0) return (Intent){0};

    /* With nowhere to stand, it closes in until there is somewhere. */
    Stand best = {enemies[0].at, INT32_MAX};
    for (int i = 0; i < run->enemies.count; i++) consider_stands(view, &enemies[i], &best);

    const Pickup *heart = find_heart(view);
    if (heart) best.at = heart->at;

    Intent intent = {.aim = choose_aim(run)};
    bool in_place = !vec_is_zero(intent.aim) && wr_vec_near(best.at, run->player.at, ALIGNED) &&
                    has_shot(run, run->player.at, wr_vec_add(run->player.at, intent.aim));
    if (!in_place) intent.way = room_view_way(view, best.at);
    return intent;
}
