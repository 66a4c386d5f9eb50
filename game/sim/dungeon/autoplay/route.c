/* How the autoplayer walks: by the shortest way, cutting the corners that it can. */
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/autoplay/autoplay.h"
#include "sim/dungeon/loot/pickups.h"

#include <string.h>

enum {
    LOOK_AHEAD = 6,         /* tiles of the path that it tries to cut across to */
    BRAKING = TILES(70),    /* from the goal */
    NEAR_ENOUGH = TILES(8), /* to stand still */
};

static int index_of(const WrGrid *grid, WrVec at) {
    WrPoint tile = wr_tile_at(at);
    return tile.y * grid->width + tile.x;
}

static void measure(RoomView *view, uint8_t mask) {
    view->mask = mask;
    view->measured = true;
    wr_grid_distances(&view->grid, mask, wr_tile_at(view->player->at), view->run->finder,
                      view->steps);
}

void room_view_take(RoomView *view, const Run *run, const Player *player) {
    const WrGrid *grid = run_grid(run);
    view->run = run;
    view->player = player;
    view->grid = (WrGrid){grid->width, grid->height, view->ground};
    memcpy(view->ground, grid->tiles, (size_t)grid->width * (size_t)grid->height);

    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++) {
        const Pickup *pickup = &pickups[i];
        bool costly = pickup->price > 0 || pickup->kind == PICKUP_LOCKED_CHEST ||
                      pickup->choice != CHOICE_NONE;
        if (pickup->room == run->room && costly && !pickup_needs_holding(pickup) &&
            !autoplay_wants(run, player, pickup))
            view->ground[index_of(grid, pickup->at)] |= GROUND_SHUNNED;
    }
    const Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++)
        if (enemies[i].kind->gait == GAIT_ROOTED)
            view->ground[index_of(grid, enemies[i].at)] |= GROUND_SHUNNED;
    const Patch *patches = run->patches.items;
    for (const Patch *patch = patches; patch < patches + run->patches.count; patch++)
        if (patch->owner == NOBODY && patch->kind->damage > 0 && patch_is_active(patch))
            view->ground[index_of(grid, patch->at)] |= GROUND_SHUNNED;

    view->ground[index_of(grid, player->at)] = 0;
    view->mask = STOPS_CAREFUL;
    view->measured = false;
}

static int steps_to_tile(RoomView *view, WrPoint tile) {
    if (!view->measured) measure(view, view->mask);
    if (!wr_grid_contains(&view->grid, tile.x, tile.y)) return UNREACHABLE;
    int steps = view->steps[tile.y * view->grid.width + tile.x];
    return steps == WR_NO_PATH ? UNREACHABLE : steps;
}

int room_view_steps(RoomView *view, WrVec at) {
    return steps_to_tile(view, wr_tile_at(at));
}

/* The neighbour that is fewest steps from the player. */
static WrPoint step_back(RoomView *view, WrPoint tile) {
    WrPoint best = wg_beside(tile, WG_UP);
    for (int side = WG_RIGHT; side < WG_SIDES; side++) {
        WrPoint next = wg_beside(tile, (WgSide)side);
        if (steps_to_tile(view, next) < steps_to_tile(view, best)) best = next;
    }
    return best;
}

/* Whether the player's whole width has a straight way to `to`. */
static bool has_lane(const RoomView *view, WrVec to) {
    WrVec from = view->player->at;
    WrVec along = vec_toward(from, to, PLAYER_HALF), aside = {-along.y, along.x};
    return wr_grid_line_clear(&view->grid, view->mask, wr_vec_add(from, aside),
                              wr_vec_add(to, aside)) &&
           wr_grid_line_clear(&view->grid, view->mask, wr_vec_sub(from, aside),
                              wr_vec_sub(to, aside));
}

static bool find_path(RoomView *view, WrPoint goal) {
    static const uint8_t rasher[] = {STOPS_WALKER | GROUND_SPIKES | GROUND_STAIRS,
                                     STOPS_WALKER | GROUND_SPIKES, STOPS_WALKER};
    for (int i = 0; steps_to_tile(view, step_back(view, goal)) == UNREACHABLE; i++) {
        if (i == WR_COUNT(rasher)) return false;
        measure(view, rasher[i]);
    }
    return true;
}

static WrVec waypoint(RoomView *view, WrVec goal) {
    WrPoint tile = wr_tile_at(goal);
    if (has_lane(view, goal) || steps_to_tile(view, tile) == 0 || !find_path(view, tile))
        return goal;
    for (WrVec ahead = goal;; ahead = wr_tile_center(tile)) {
        tile = step_back(view, tile);
        int steps = steps_to_tile(view, tile);
        if (steps == 0) return ahead;
        if (steps <= LOOK_AHEAD && has_lane(view, wr_tile_center(tile)))
            return wr_tile_center(tile);
    }
}

WrVec room_view_way(RoomView *view, WrVec goal) {
    WrVec from = view->player->at;
    if (wr_vec_near(from, goal, NEAR_ENOUGH)) return (WrVec){0, 0};
    WrFix left = wr_min(wr_vec_length(wr_vec_sub(goal, from)), BRAKING);
    return vec_toward(from, waypoint(view, goal), wr_fix_div(left, BRAKING));
}
