/* How the autoplayer fights: it lines up with an enemy from as far off as suits its weapon, and
 * fires. It goes first for those that bring or mend others, and round those that would block it. */
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/autoplay/autoplay.h"

#include <stdlib.h>

/* What a place to stand costs, in quarters of a step. */
enum {
    STEP_COST = 4,
    FARTHEST = 6, /* tiles */
    DISTANCE_COST = 3,
    PATIENCE_TICKS = 25 * SECOND,
    LOW_HEALTH = 4,
    CROWD_COST = 14,
    CROWD_DISTANCE = TILES(140),
    URGENT_BONUS = 16,
    BLOCKED_COST = 12,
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

static bool has_shot(const RoomView *view, WrVec from, WrVec to) {
    return wr_grid_line_clear(run_grid(view->run), shot_mask(view->player->stats.effects), from,
                              to);
}

typedef struct {
    WrVec at;
    int cost;
} Stand;

/* When a fight drags on, it tries closer in, lest something be spoiling its shots. */
static int distance_cost(const RoomView *view, int distance) {
    static const int best_distances[FORM_COUNT] = {
        [FORM_SHOT] = 4,  [FORM_BEAM] = 5,  [FORM_CHARGE] = 4,
        [FORM_SWING] = 2, [FORM_ORBIT] = 4, [FORM_SCATTER] = 3};
    const Run *run = view->run;
    int best = best_distances[view->player->weapon->form];
    int impatience = enemies_boss(run) ? 0 : run->room_ticks / PATIENCE_TICKS % best;
    return abs(distance - (best - impatience)) * DISTANCE_COST * (1 + impatience + (best < 4));
}

static bool is_urgent(const EnemyKind *kind) {
    Pattern first = kind->attack_count > 0 ? kind->attacks->pattern : PATTERN_FAN;
    return first == PATTERN_SUMMON || first == PATTERN_HATCH || first == PATTERN_MEND;
}

/* The second player leaves the first their place. */
static bool is_taken(const RoomView *view, WrVec spot) {
    const Player *first = view->run->players;
    return view->player != first && first->health > 0 &&
           wr_vec_near(spot, first->at, CROWD_DISTANCE);
}

static void consider_stands(RoomView *view, const Enemy *enemy, Stand *best) {
    int bonus = is_urgent(enemy->kind) ? URGENT_BONUS : 0;
    WrFix girth = enemy_kind_is_boss(enemy->kind) ? TILES(35) : 0;
    int distance_costs[FARTHEST + 1];
    for (int i = 0; i <= FARTHEST; i++) distance_costs[i] = distance_cost(view, i);
    for (int side = 0; side < WG_SIDES; side++) {
        WrPoint step = wg_beside((WrPoint){0, 0}, (WgSide)side);
        WrVec way = {step.x * WR_FIX_ONE, step.y * WR_FIX_ONE};
        int guard = enemy_blocks(enemy, (WrVec){-way.x, -way.y}) ? BLOCKED_COST : 0;
        for (int distance = 1; distance <= FARTHEST; distance++) {
            WrVec spot = wr_vec_add(enemy->at, wr_vec_scale(way, distance * WR_FIX_ONE + girth));
            int steps = room_view_steps(view, spot);
            int cost = steps * STEP_COST + distance_costs[distance] + guard - bonus;
            if (steps == UNREACHABLE || cost >= best->cost) continue;
            cost += crowding(view->run, spot) + (is_taken(view, spot) ? CROWD_COST : 0);
            if (cost < best->cost && has_shot(view, spot, enemy->at)) *best = (Stand){spot, cost};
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
static WrVec choose_aim(const RoomView *view) {
    enum { MISS_WEIGHT = 4 };
    const Run *run = view->run;
    const Enemy *enemies = run->enemies.items;
    WrVec from = view->player->at, aim = {0, 0};
    WrFix least = INT32_MAX;
    for (const Enemy *enemy = enemies; enemy < enemies + run->enemies.count; enemy++) {
        if (!enemy_can_be_hit(enemy)) continue;
        if (!wr_vec_near(enemy->at, from, view->player->stats.range + enemy->kind->radius))
            continue;
        WrVec apart = wr_vec_sub(enemy->at, from), keys = eight_way(apart);
        WrFix miss = abs(vec_dot(apart, (WrVec){-keys.y, keys.x}));
        WrFix cost = wr_vec_length(apart) + MISS_WEIGHT * miss;
        if (enemy_blocks(enemy, keys)) cost += SHOT_RANGE;
        if (cost >= least || !has_shot(view, from, enemy->at)) continue;
        least = cost;
        aim = keys;
    }
    return aim;
}

/* A heart that it needs badly enough to fetch under fire, or NULL. */
static const Pickup *find_heart(RoomView *view) {
    const Run *run = view->run;
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; view->player->health <= LOW_HEALTH && i < run->pickups.count; i++)
        if (pickups[i].room == run->room && pickups[i].kind == PICKUP_HEART &&
            autoplay_wants(run, view->player, &pickups[i]) && crowding(run, pickups[i].at) == 0 &&
            room_view_steps(view, pickups[i].at) != UNREACHABLE)
            return &pickups[i];
    return NULL;
}

/* For those at its heels, with bombs to spare. */
static bool should_bomb(const RoomView *view) {
    enum { KEPT = 2, PACK = 2 * CROWD_COST };
    const Run *run = view->run;
    int crowd = crowding(run, view->player->at);
    return run->strikes.count == 0 && run->purse.bombs > (run->depth < LAST_DEPTH ? KEPT : 0) &&
           crowd >= (enemies_boss(run) ? CROWD_COST : PACK);
}

Intent autoplay_fight(RoomView *view) {
    const Run *run = view->run;
    const Enemy *enemies = run->enemies.items;
    WrVec at = view->player->at;
    if (run->enemies.count == 0) return (Intent){0};

    /* With nowhere to stand, it closes in until there is somewhere. */
    Stand best = {enemies[0].at, INT32_MAX};
    for (int i = 0; i < run->enemies.count; i++) consider_stands(view, &enemies[i], &best);

    const Pickup *heart = find_heart(view);
    if (heart) best.at = heart->at;

    Intent intent = {.aim = choose_aim(view), .buttons = should_bomb(view) ? BUTTON_BOMB : 0};
    bool in_place = !vec_is_zero(intent.aim) && wr_vec_near(best.at, at, ALIGNED) &&
                    has_shot(view, at, wr_vec_add(at, intent.aim));
    if (!in_place) intent.way = room_view_way(view, best.at);
    return intent;
}
