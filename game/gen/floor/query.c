/* Questions about a finished floor. */
#include <warren-gen/floor.h>

const char *wg_room_kind_name(WgRoomKind kind) {
    static const char *const names[WG_ROOM_KIND_COUNT] = {"start",    "normal", "boss",
                                                          "treasure", "shop",   "secret"};
    return (unsigned)kind < WG_ROOM_KIND_COUNT ? names[kind] : NULL;
}

const char *wg_lock_name(WgLock lock) {
    static const char *const names[WG_LOCK_COUNT] = {"none", "key", "bomb"};
    return (unsigned)lock < WG_LOCK_COUNT ? names[lock] : NULL;
}

int wg_floor_find(const WgFloor *floor, WgRoomKind kind) {
    for (int i = 0; i < floor->room_count; i++) {
        if (floor->rooms[i].kind == kind) return i;
    }
    return WG_NONE;
}

/* A room's doors, but for those into the secret room. */
static int plain_doors(const WgFloor *floor, int index) {
    const WgRoom *room = &floor->rooms[index];
    int count = 0;
    for (int i = 0; i < room->place_count; i++) {
        int door = floor->places[room->first_place + i].door;
        if (door == WG_NONE) continue;
        count += floor->rooms[wg_door_other(&floor->doors[door], index)].kind != WG_ROOM_SECRET;
    }
    return count;
}

WgFloorStats wg_floor_stats(const WgFloor *floor) {
    WgFloorStats stats = {floor->room_count, floor->door_count, .boss_distance = WG_NONE};
    int rooms = 0, door_ends = 0;
    for (int i = 0; i < floor->room_count; i++) {
        const WgRoom *room = &floor->rooms[i];
        if (room->kind == WG_ROOM_SECRET) continue;
        if (room->kind == WG_ROOM_BOSS) stats.boss_distance = room->distance;
        int doors = plain_doors(floor, i);
        stats.dead_ends += doors == 1;
        door_ends += doors;
        rooms++;
    }
    stats.loops = door_ends / 2 - (rooms - 1);
    return stats;
}
