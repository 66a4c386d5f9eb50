/* Questions about a finished floor. */
#include "floor/plan.h"

const char *wg_room_kind_name(WgRoomKind kind) {
    static const char *const names[] = {"start", "normal", "boss", "treasure", "shop", "secret"};
    return (unsigned)kind < WG_ROOM_KIND_COUNT ? names[kind] : NULL;
}

const char *wg_lock_name(WgLock lock) {
    static const char *const names[] = {"none", "key", "bomb"};
    return (unsigned)lock < WG_LOCK_COUNT ? names[lock] : NULL;
}

int wg_floor_find(const WgFloor *floor, WgRoomKind kind) {
    for (int i = 0; i < floor->room_count; i++)
        if (floor->rooms[i].kind == kind) return i;
    return WG_NONE;
}

static bool is_secret(const WgFloor *floor, const WgDoor *door) {
    return floor->rooms[door->rooms[1]].kind == WG_ROOM_SECRET; /* it is always the later room */
}

bool wg_room_is_dead_end(const WgFloor *floor, int room) {
    int doors = 0;
    for (int i = 0; i < floor->rooms[room].place_count; i++) {
        int door = floor->places[floor->rooms[room].first_place + i].door;
        doors += door != WG_NONE && !is_secret(floor, &floor->doors[door]);
    }
    return doors == 1;
}

WgFloorStats wg_floor_stats(const WgFloor *floor) {
    WgFloorStats stats = {floor->room_count, floor->door_count, 1, 0, WG_NONE};
    for (int i = 0; i < floor->door_count; i++) stats.loops += !is_secret(floor, &floor->doors[i]);
    for (int i = 0; i < floor->room_count; i++) {
        stats.loops -= floor->rooms[i].kind != WG_ROOM_SECRET;
        stats.dead_ends += wg_room_is_dead_end(floor, i);
        if (floor->rooms[i].kind == WG_ROOM_BOSS) stats.boss_distance = floor->rooms[i].distance;
    }
    return stats;
}
