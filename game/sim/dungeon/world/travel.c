/* Getting about: doors that shut for a fight, keys and cracked walls, the next room, the stairs. */
#include "sim/dungeon/world/travel.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/furnish.h"
#include "sim/dungeon/world/terrain.h"

enum {
    KEYHOLE_REACH = WR_FIX_ONE / 2 + PLAYER_HALF + TILES(10), /* from the middle of a door's tile */
    STAIRS_CLEARANCE = TILES(200),
};

static WrVec room_center(const Run *run) {
    const WrGrid *grid = run_grid(run);
    return wr_tile_center((WrPoint){grid->width / 2, grid->height / 2});
}

/* Nothing follows the player out of a room, and a bomb left burning is handed back. */
static void empty_room(Run *run) {
    const Strike *strikes = run->strikes.items;
    for (int i = 0; i < run->strikes.count; i++)
        if (strikes[i].enemy == WR_NO_ID) player_receive(&run->player, &(Gift){.bombs = 1});
    wr_pool_clear(&run->strikes);
    wr_pool_clear(&run->enemies);
    wr_pool_clear(&run->shots);
    wr_pool_clear(&run->enemy_shots);
}

void travel_enter(Run *run, int room, WrVec at) {
    assert(room >= 0 && room < run->plan.floor->room_count);
    empty_room(run);
    run->room = room;
    run->room_ticks = 0;
    run->player.at = at;
    run->player.push = (WrVec){0, 0};
    run->behaviour = run_stream(run, STREAM_BEHAVIOUR, run_stream_index(run, 0));
    run->kill_luck = run_stream(run, STREAM_KILLS, run_stream_index(run, 0));
    run_emit(run, EVENT_ROOM_ENTERED, wg_room_kind_name(run_room_kind(run, room)), at, 0);

    if (!run->rooms[room].visited) {
        run->rooms[room].visited = true;
        run_count(run, STAT_SECRETS, run_room_kind(run, room) == WG_ROOM_SECRET);
        furnish_room(run);
    }
    run->fighting = run->enemies.count > 0;
    if (run->fighting) {
        wg_rooms_shut(&run->plan, room);
        run_emit(run, EVENT_DOORS_SHUT, NULL, at, 0);
    }
    terrain_refresh(run, room);

    const Enemy *boss = enemies_boss(run);
    if (boss) run_emit(run, EVENT_BOSS_APPEARED, boss->kind->blurb.name, boss->at, 0);
}

void travel_set_depth(Run *run, int depth) {
    assert(depth >= 1 && depth <= LAST_DEPTH);
    run->depth = depth;
    run->plan = (WgRooms){
        .floor = run->floors[depth - 1], .cell = {CELL_WIDTH, CELL_HEIGHT}, .doors = run->doors};
    wg_rooms_reset(&run->plan);
}

void travel_start_floor(Run *run, int depth) {
    empty_room(run);
    wr_pool_clear(&run->pickups);
    run->fights = 0;
    run->room = 0;
    travel_set_depth(run, depth);
    furnish_floor(run);

    run->player.shell_spent = false;
    run->player.velocity = (WrVec){0, 0};
    travel_enter(run, 0, terrain_free_spot(run, room_center(run), PLAYER_HALF, 0));
    run_emit(run, EVENT_FLOOR_ENTERED, NULL, run->player.at, depth);
}

/* The stairs open away from the player and off the lines between the doors and the prize, so that
 * nobody goes down by accident. */
static void reward_boss_fight(Run *run) {
    if (run->depth == LAST_DEPTH) {
        run->victory = VICTORY_TICKS;
        return;
    }
    WrVec center = room_center(run);
    WrVec corner = {run->player.at.x < center.x ? TILES(300) : -TILES(300), -TILES(200)};
    terrain_open_stairs(run, wr_vec_add(center, corner), STAIRS_CLEARANCE);

    pickups_toss(run, loot_item(run, FROM_BOSS, run_stream_index(run, 0)), center);
    pickups_toss(run, (Pickup){.kind = PICKUP_HEART}, wr_vec_add(center, (WrVec){0, TILES(100)}));
}

static void end_fight(Run *run) {
    run->fighting = false;
    wr_pool_clear(&run->enemy_shots);
    wg_rooms_open(&run->plan, run->room);
    terrain_refresh(run, run->room);
    run_emit(run, EVENT_ROOM_CLEARED, NULL, room_center(run), 0);
    run_count(run, STAT_ROOMS, 1);

    if (run_room_kind(run, run->room) == WG_ROOM_BOSS) {
        reward_boss_fight(run);
        return;
    }
    /* In a large room the middle may be out of view. */
    WrVec near = wr_vec_add(run->player.at,
                            wr_vec_limit(wr_vec_sub(room_center(run), run->player.at), TILES(300)));
    WrRng rng = run_stream(run, STREAM_REWARDS, run_stream_index(run, 0));
    loot_drop(run, LOOT_FIGHT, &rng, near);
    run->fights = wr_min(run->fights + 1, MOST_ROOMS);
    if (run->fights == KEY_FIGHT) pickups_toss(run, (Pickup){.kind = PICKUP_KEY}, near);
}

/* A door of this room that is in `state` and within `reach` of `at`, or WG_NONE. */
static int door_near(const Run *run, WgDoorState state, WrVec at, WrFix reach, WrVec *where) {
    const WgRoom *room = &run->plan.floor->rooms[run->room];
    for (int place = room->first_place; place < room->first_place + room->place_count; place++) {
        int door = run->plan.floor->places[place].door;
        if (door == WG_NONE || run->doors[door] != state) continue;
        *where = wr_tile_center(wg_rooms_place_tile(&run->plan, place));
        if (wr_vec_near(*where, at, reach)) return door;
    }
    return WG_NONE;
}

void travel_blast_doors(Run *run, WrVec at, WrFix radius) {
    WrVec where;
    int door = door_near(run, WG_DOOR_HIDDEN, at, radius + WR_FIX_ONE / 2, &where);
    if (door == WG_NONE || !wg_rooms_unlock(&run->plan, door, WG_LOCK_BOMB)) return;
    if (run->fighting) wg_rooms_shut(&run->plan, run->room);
    terrain_refresh(run, run->room);
    run_emit(run, EVENT_SECRET_FOUND, NULL, where, 0);
}

/* A key is spent only by walking at the door, and a refusal is told only on arriving there. */
static void try_keyhole(Run *run) {
    Player *player = &run->player;
    WrVec where;
    int door = door_near(run, WG_DOOR_LOCKED, player->at, KEYHOLE_REACH, &where);
    bool was_at_keyhole = player->at_keyhole;
    player->at_keyhole = door != WG_NONE && !vec_is_zero(player->velocity) &&
                         facing_of(player->velocity) == facing_of(wr_vec_sub(where, player->at));
    if (!player->at_keyhole) return;
    if (player->keys == 0) {
        if (!was_at_keyhole) run_emit(run, EVENT_REFUSED, "key", where, 0);
        return;
    }
    player->keys--;
    wg_rooms_unlock(&run->plan, door, WG_LOCK_KEY);
    terrain_refresh(run, run->room);
    run_emit(run, EVENT_DOOR_UNLOCKED, NULL, where, 0);
}

static bool on_stairs(const Run *run) {
    WrVec at = run->player.at;
    return grid_has(run_grid(run), GROUND_STAIRS, at) &&
           wr_vec_near(at, wr_tile_center(wr_tile_at(at)), STAIRS_REACH);
}

void travel_step(Run *run) {
    static const int side_facing[WG_SIDES] = {FACING_UP, FACING_RIGHT, FACING_DOWN, FACING_LEFT};
    if (run->fighting && run->enemies.count == 0) end_fight(run);
    if (run->fighting) return;
    if (run->victory > 0) {
        if (--run->victory == 0) run_end(run, OUTCOME_WON, NULL);
        return;
    }
    try_keyhole(run);

    WgCrossing crossing;
    if (wg_rooms_cross(&run->plan, run->room, run->player.at, &crossing)) {
        run->slide = SLIDE_TICKS;
        run->slide_facing = side_facing[crossing.side];
        travel_enter(run, crossing.room, crossing.arrival);
    } else if (run->depth < LAST_DEPTH && on_stairs(run)) {
        travel_start_floor(run, run->depth + 1);
    }
}

Known travel_known(const Run *run, int room) {
    if (run->rooms[room].visited) return KNOWN_VISITED;
    if (run->player.stats.perks & PERK_MAP) return KNOWN_GLIMPSED;
    const WgFloor *floor = run->plan.floor;
    for (int i = 0; i < floor->rooms[room].place_count; i++) {
        int door = floor->places[floor->rooms[room].first_place + i].door;
        if (door != WG_NONE && run->doors[door] != WG_DOOR_HIDDEN &&
            run->rooms[wg_door_other(&floor->doors[door], room)].visited)
            return KNOWN_GLIMPSED;
    }
    return KNOWN_NOT;
}
