/* What the autoplayer does between fights. In order: stand clear of its own bomb; take what it
 * wants here; bomb a cracked wall or a rock in the way; go to the nearest room that has something
 * new; and when there is none, to the boss and down the stairs.
 *
 * Each step toward the nearest goal leaves it the nearest, so it never dithers between two. */
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/autoplay/autoplay.h"
#include "sim/dungeon/world/floors.h"
#include "sim/dungeon/world/travel.h"

enum {
    BOMB_MARGIN = TILES(70),
    SPARE_BOMBS = 2,  /* it keeps one back for a secret room */
    WORTH_A_KEY = 10, /* coins, to unlock a shop with */
    FOLLOW_DISTANCE = TILES(250),
};

static bool has_key_to_spare(const Run *run) {
    int treasure = wg_floor_find(run->plan.floor, WG_ROOM_TREASURE);
    bool needs_one = run->depth > 1 && treasure != WG_NONE && !run->rooms[treasure].visited;
    return run->purse.keys > needs_one;
}

static bool is_cut_off(const Run *run, const Pickup *pickup) {
    return grid_has(&run->rooms[pickup->room].grid, GROUND_CUT_OFF, pickup->at);
}

static Intent walk_to(RoomView *view, WrVec goal) {
    return (Intent){.way = room_view_way(view, goal)};
}

static bool stand_clear(RoomView *view, Intent *intent) {
    const Run *run = view->run;
    if (run->strikes.count == 0) return false;
    const Strike *bomb = run->strikes.items;
    WrVec refuge = view->player->at;
    int fewest = UNREACHABLE;
    for (int y = 1; y < view->grid.height - 1; y++)
        for (int x = 1; x < view->grid.width - 1; x++) {
            WrVec at = wr_tile_center((WrPoint){x, y});
            int steps = room_view_steps(view, at);
            if (steps >= fewest || wr_vec_near(at, bomb->at, bomb->radius + BOMB_MARGIN)) continue;
            fewest = steps;
            refuge = at;
        }
    *intent = walk_to(view, refuge);
    return true;
}

static bool is_errand(const Run *run, const Player *player, const Pickup *pickup) {
    return autoplay_wants(run, player, pickup) && !is_cut_off(run, pickup);
}

static bool has_errand_here(const Run *run, const Player *player) {
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        if (pickups[i].room == run->room && is_errand(run, player, &pickups[i])) return true;
    return false;
}

/* To the same tile from wherever it stands, or it would dither. */
static Intent step_off(RoomView *view, const Pickup *pickup) {
    WrVec goal = pickup->at;
    for (int side = 0; side < WG_SIDES; side++) {
        WrVec beside = wr_tile_center(wg_beside(wr_tile_at(pickup->at), (WgSide)side));
        if (!grid_has(&view->grid, STOPS_CAREFUL | GROUND_CUT_OFF, beside) &&
            vec_is_zero(wr_vec_sub(beside, terrain_clamp(view->run, beside))))
            goal = beside;
    }
    return walk_to(view, goal);
}

/* What it has just used or put down must be stepped off before it answers again. */
static Intent fetch(RoomView *view, const Pickup *pickup) {
    return pickup->hold == MUST_STEP_OFF ? step_off(view, pickup) : walk_to(view, pickup->at);
}

static bool collect(RoomView *view, Intent *intent) {
    const Run *run = view->run;
    const Pickup *pickups = run->pickups.items, *nearest = NULL;
    for (const Pickup *pickup = pickups; pickup < pickups + run->pickups.count; pickup++) {
        if (pickup->room != run->room || !is_errand(run, view->player, pickup)) continue;
        if (!nearest || room_view_steps(view, pickup->at) < room_view_steps(view, nearest->at))
            nearest = pickup;
    }
    if (nearest) *intent = fetch(view, nearest);
    return nearest;
}

/* Walks to the middle of `spot`'s tile and lights a bomb there. */
static Intent bomb_at(RoomView *view, WrVec spot) {
    if (wr_vec_near(view->player->at, spot, TILES(35))) return (Intent){.buttons = BUTTON_BOMB};
    return walk_to(view, spot);
}

static WrVec place_center(const Run *run, int place) {
    return wr_tile_center(wg_rooms_place_tile(&run->plan, place));
}

/* The place of a crack in a room's wall that it has reason to bomb, or WG_NONE. */
static int find_crack(const Run *run, int room) {
    const WgFloor *floor = run->plan.floor;
    for (int i = 0; run->purse.bombs > 0 && i < floor->rooms[room].place_count; i++) {
        int place = floor->rooms[room].first_place + i, door = floor->places[place].door;
        if (door != WG_NONE && run->doors[door] == WG_DOOR_HIDDEN &&
            !run->rooms[wg_door_other(&floor->doors[door], room)].visited)
            return place;
    }
    return WG_NONE;
}

static bool open_crack(RoomView *view, Intent *intent) {
    const Run *run = view->run;
    int place = find_crack(run, run->room);
    if (place == WG_NONE) return false;
    WgSide inward = wg_opposite(run->plan.floor->places[place].side);
    *intent =
        bomb_at(view, wr_tile_center(wg_beside(wr_tile_at(place_center(run, place)), inward)));
    return true;
}

/* Follows the shortest way from a prize to the player, as if rocks were floor, and bombs from the
 * first tile on it that the player can walk to. */
static bool dig_toward(RoomView *view, const Pickup *prize, Intent *intent) {
    const Run *run = view->run;
    WrPoint path[ROOM_TILES], doorstep = {CELL_WIDTH / 2, 1};
    uint8_t mask = (STOPS_WALKER | GROUND_SPIKES) & ~GROUND_ROCK;
    int length = wr_grid_path(run_grid(run), mask, wr_tile_at(prize->at), doorstep, run->finder,
                              path, ROOM_TILES);
    for (int i = 0; i < length; i++) {
        if (wr_grid_blocked(run_grid(run), GROUND_CUT_OFF, path[i].x, path[i].y)) continue;
        *intent = bomb_at(view, wr_tile_center(path[i]));
        return true;
    }
    return false;
}

static bool dig(RoomView *view, Intent *intent) {
    const Run *run = view->run;
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; run->purse.bombs >= SPARE_BOMBS && i < run->pickups.count; i++) {
        const Pickup *pickup = &pickups[i];
        bool prize = pickup->kind != PICKUP_BOMB &&
                     (pickup->kind != PICKUP_COIN || run->purse.bombs > SPARE_BOMBS);
        if (pickup->room == run->room && prize && autoplay_wants(run, view->player, pickup) &&
            dig_toward(view, pickup, intent))
            return true;
    }
    return false;
}

static bool will_open(const Run *run, int door, int beyond) {
    if (run->doors[door] != WG_DOOR_LOCKED) return run->doors[door] == WG_DOOR_OPEN;
    if (run_room_kind(run, beyond) == WG_ROOM_TREASURE) return run->purse.keys > 0;
    return (has_key_to_spare(run) || !travel_needs_key(run, door)) &&
           run->purse.coins >= WORTH_A_KEY;
}

static void find_rooms_of_interest(const Run *run, bool *interest) {
    for (int i = 0; i < run->plan.floor->room_count; i++)
        interest[i] = run->rooms[i].cleared ? find_crack(run, i) != WG_NONE
                                            : run_room_kind(run, i) != WG_ROOM_BOSS;
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        FOR_STANDING(player, run) interest[pickups[i].room] |= is_errand(run, player, &pickups[i]);
}

/* Searches breadth first, through cleared rooms only, and returns the place in this room to leave
 * by: for the nearest room of interest, or else for the boss's. WG_NONE if it should stay. */
static int choose_exit(const Run *run) {
    const WgFloor *floor = run->plan.floor;
    bool interest[MOST_ROOMS] = {false}, reached[MOST_ROOMS] = {false};
    find_rooms_of_interest(run, interest);

    struct {
        int room, exit;
    } queue[MOST_ROOMS] = {{run->room, WG_NONE}};
    reached[run->room] = true;
    int toward_boss = WG_NONE;
    for (int head = 0, tail = 1; head < tail; head++) {
        int room = queue[head].room;
        if (head > 0 && interest[room]) return queue[head].exit;
        if (run_room_kind(run, room) == WG_ROOM_BOSS) toward_boss = queue[head].exit;
        for (int i = 0; run->rooms[room].cleared && i < floor->rooms[room].place_count; i++) {
            int place = floor->rooms[room].first_place + i, door = floor->places[place].door;
            if (door == WG_NONE) continue;
            int beyond = wg_door_other(&floor->doors[door], room);
            if (reached[beyond] || !will_open(run, door, beyond)) continue;
            reached[beyond] = true;
            queue[tail].room = beyond;
            queue[tail++].exit = head == 0 ? place : queue[head].exit;
        }
    }
    return toward_boss;
}

static Intent move_on(RoomView *view) {
    const Run *run = view->run;
    int place = choose_exit(run);
    if (place != WG_NONE) return walk_to(view, place_center(run, place));
    const WrGrid *grid = run_grid(run);
    WrPoint stairs = {0, 0};
    int liking = -1;
    for (int i = 0; i < grid->width * grid->height; i++) {
        WrPoint tile = {i % grid->width, i / grid->width};
        int taste = grid->tiles[i] & GROUND_STAIRS
                        ? autoplay_taste(run, &floors_below(run, tile)->blurb)
                        : -1;
        if (taste <= liking) continue;
        liking = taste;
        stairs = tile;
    }
    return liking < 0 ? (Intent){0} : walk_to(view, wr_tile_center(stairs));
}

/* Of two, one leads at a time: whoever has something to fetch here, or else the first. */
static const Player *find_leader(const Run *run) {
    if (party_count_standing(run) > 1 && !has_errand_here(run, &run->players[0]) &&
        has_errand_here(run, &run->players[1]))
        return &run->players[1];
    return &run->players[run->players[0].health == 0];
}

/* It does not stand on what standing would set off. */
static Intent follow(RoomView *view, const Player *leader) {
    const Run *run = view->run;
    const Pickup *pickups = run->pickups.items;
    for (const Pickup *pickup = pickups; pickup < pickups + run->pickups.count; pickup++)
        if (pickup->room == run->room && pickup->touching >> view->player->seat & 1 &&
            pickup->hold != 0)
            return step_off(view, pickup);
    if (wr_vec_near(view->player->at, leader->at, FOLLOW_DISTANCE)) return (Intent){0};
    return walk_to(view, leader->at);
}

Intent autoplay_explore(RoomView *view) {
    const Run *run = view->run;
    bool looking_about = run->room == 0 && run->fights == 0 && run->room_ticks < SECOND / 2;
    Intent intent = {0};
    if (looking_about || run->victory > 0 || stand_clear(view, &intent)) return intent;
    const Player *leader = find_leader(run);
    if (leader != view->player) return follow(view, leader);
    if (collect(view, &intent) || open_crack(view, &intent) || dig(view, &intent) ||
        party_count_standing(run) < party_count_present(run))
        return intent;
    return move_on(view);
}
