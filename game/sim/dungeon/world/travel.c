#include "sim/dungeon/world/travel.h"

#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/helpers.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/fights.h"
#include "sim/dungeon/world/floors.h"
#include "sim/dungeon/world/furnish.h"

#include <string.h>

/* From the middle of a door's tile. */
enum { KEYHOLE_REACH = WR_FIX_ONE / 2 + PLAYER_HALF + TILES(10) };

/* Nothing but pets follows the players out of a room, and a bomb left burning is handed back. */
static void empty_room(Run *run) {
    const Strike *strikes = run->strikes.items;
    for (int i = 0; i < run->strikes.count; i++)
        if (strike_is_bomb(&strikes[i]) && wr_pool_get(&run->strikes, strikes[i].id))
            run->purse.bombs = wr_min(run->purse.bombs + 1, MOST_SUPPLIES);
    WrPool *pools[] = {&run->strikes,     &run->enemies, &run->shots,
                       &run->enemy_shots, &run->traces,  &run->patches};
    for (int i = 0; i < WR_COUNT(pools); i++) wr_pool_clear(pools[i]);
}

static void visit(Run *run) {
    Room *room = &run->rooms[run->room];
    WgRoomKind kind = run_room_kind(run, run->room);
    room->visited = true;
    run_count(run, STAT_SECRETS, kind == WG_ROOM_SECRET);
    if (kind == WG_ROOM_NORMAL && run->entered_count < WR_COUNT(run->entered))
        memcpy(run->entered[run->entered_count++], room->layout.name, LAYOUT_NAME);
    furnish_loot(run);
}

void travel_enter(Run *run, int room, WrVec at) {
    assert(room >= 0 && room < run->plan.floor->room_count && !run->fighting);
    empty_room(run);
    run->room = room;
    run->room_ticks = 0;
    run->wounded = false;
    party_place(run, at);
    helpers_gather(run);
    run->behaviour = run_stream(run, STREAM_BEHAVIOUR, run_stream_index(run, 0));
    run->kill_luck = run_stream(run, STREAM_KILLS, run_stream_index(run, 0));
    run_emit(run, EVENT_ROOM_ENTERED, wg_room_kind_name(run_room_kind(run, room)), at, 0);

    terrain_refresh(run, room);
    if (!run->rooms[room].visited) visit(run);
    if (!run->rooms[room].cleared) furnish_enemies(run);
    run->rooms[room].cleared = run->enemies.count == 0;
    if (run->enemies.count > 0) fights_start(run);
    fights_step(run); /* a deed may have won it already */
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

void travel_reveal(Run *run) {
    run->revealed = true;
    for (int door = 0; door < run->plan.floor->door_count; door++)
        wg_rooms_unlock(&run->plan, door, WG_LOCK_BOMB);
    if (run->fighting) wg_rooms_shut(&run->plan, run->room);
    for (int room = 0; room < run->plan.floor->room_count; room++) terrain_refresh(run, room);
}

bool travel_needs_key(const Run *run, int door) {
    const int *rooms = run->plan.floor->doors[door].rooms;
    bool shop = run_room_kind(run, rooms[0]) == WG_ROOM_SHOP ||
                run_room_kind(run, rooms[1]) == WG_ROOM_SHOP;
    return !(shop && party_has_perk(run, PERK_LOCKPICK));
}

/* A key is spent only by walking at the door, and a refusal is told only on arriving there. */
static void try_keyhole(Run *run, Player *player) {
    WrVec where;
    int door = door_near(run, WG_DOOR_LOCKED, player->at, KEYHOLE_REACH, &where);
    bool was_at_keyhole = player->at_keyhole;
    player->at_keyhole = door != WG_NONE && !vec_is_zero(player->velocity) &&
                         facing_of(player->velocity) == facing_of(wr_vec_sub(where, player->at));
    if (!player->at_keyhole) return;
    int keys = travel_needs_key(run, door);
    if (run->purse.keys < keys) {
        if (!was_at_keyhole) run_emit_for(run, player->seat, EVENT_REFUSED, "key", where, 0);
        return;
    }
    run->purse.keys -= keys;
    wg_rooms_unlock(&run->plan, door, WG_LOCK_KEY);
    terrain_refresh(run, run->room);
    run_emit(run, EVENT_DOOR_UNLOCKED, NULL, where, 0);
}

static bool on_stairs(const Run *run, const Player *player) {
    return run->depth < LAST_DEPTH && player->hop == 0 &&
           grid_has(run_grid(run), GROUND_STAIRS, player->at) &&
           wr_vec_near(player->at, wr_tile_center(wr_tile_at(player->at)), STAIRS_REACH);
}

/* Returns whether the player has left the room. */
static bool go_on(Run *run, Player *player) {
    static const int side_facing[WG_SIDES] = {FACING_UP, FACING_RIGHT, FACING_DOWN, FACING_LEFT};
    try_keyhole(run, player);
    WgCrossing crossing;
    if (wg_rooms_cross(&run->plan, run->room, player->at, &crossing)) {
        run->slide = SLIDE_TICKS;
        run->slide_facing = side_facing[crossing.side];
        travel_enter(run, crossing.room, crossing.arrival);
        return true;
    }
    if (!on_stairs(run, player)) return false;
    floors_start(run, floors_below(run, wr_tile_at(player->at)));
    return true;
}

/* The enemies that are left will be back in full. */
static void burrow(Run *run) {
    if (run->fighting) fights_break_off(run);
    wr_pool_clear(&run->enemies);
    run->room = 0;
    travel_enter(run, 0, terrain_free_spot(run, run_room_center(run), PLAYER_HALF, 0));
}

void travel_step(Run *run) {
    fights_step(run);
    if (run->burrowing && run->victory == 0) burrow(run);
    run->burrowing = false;
    if (run->fighting) return;
    if (run->victory > 0) {
        if (--run->victory == 0) run_end(run, OUTCOME_WON, NULL);
        return;
    }
    FOR_STANDING(player, run) {
        if (go_on(run, player)) return;
    }
}

Known travel_known(const Run *run, int room) {
    if (run->rooms[room].visited) return KNOWN_VISITED;
    if (run->revealed || party_has_perk(run, PERK_MAP)) return KNOWN_GLIMPSED;
    const WgFloor *floor = run->plan.floor;
    for (int i = 0; i < floor->rooms[room].place_count; i++) {
        int door = floor->places[floor->rooms[room].first_place + i].door;
        if (door != WG_NONE && run->doors[door] != WG_DOOR_HIDDEN &&
            run->rooms[wg_door_other(&floor->doors[door], room)].visited)
            return KNOWN_GLIMPSED;
    }
    return KNOWN_NOT;
}
