/* Keys and locks, judged by playing the floor with each handful of keys. The player has any number
 * of bombs and ordinary keys, so a secret room is no way round a lock either. */
#include "floor_rules.h"

#include <stdlib.h>

/* Marks the rooms that can be reached when the numbered locks in `open` are open. */
static void explore(const WgFloor *floor, int open, bool *reached) {
    for (int i = 0; i < floor->room_count; i++) reached[i] = floor->rooms[i].kind == WG_ROOM_START;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < floor->door_count; i++) {
            const WgDoor *door = &floor->doors[i];
            if (door->key && !(open >> door->key & 1)) continue;
            if (reached[door->rooms[0]] == reached[door->rooms[1]]) continue;
            changed = reached[door->rooms[0]] = reached[door->rooms[1]] = true;
        }
    }
}

static const char *one_of_each(const WgFloor *floor, int keys) {
    int locks[WG_MAX_KEYS + 1] = {0}, found[WG_MAX_KEYS + 1] = {0};
    for (int i = 0; i < floor->door_count; i++) {
        const WgDoor *door = &floor->doors[i];
        REQUIRE(door->key >= 0 && door->key <= keys, "one lock for each key");
        locks[door->key]++;
    }
    for (int i = 0; i < floor->room_count; i++) {
        const WgRoom *room = &floor->rooms[i];
        REQUIRE(room->key >= 0 && room->key <= keys, "one of each key");
        REQUIRE(!room->key || room->kind == WG_ROOM_NORMAL, "keys lie in normal rooms");
        found[room->key]++;
    }
    for (int key = 1; key <= keys; key++) {
        REQUIRE(locks[key] == 1, "one lock for each key");
        REQUIRE(found[key] == 1, "one of each key");
    }
    return NULL;
}

/* With every lock open but one, the keys up to its own are in reach, and nothing that comes later.
 * With those before it open alone, no less is. */
static const char *without(const WgFloor *floor, int lock, bool *reached, int *zones) {
    bool *in_order = reached + floor->room_count;
    explore(floor, ~(1 << lock), reached);
    explore(floor, (1 << lock) - 1, in_order);
    for (int i = 0; i < floor->door_count; i++) {
        const WgDoor *door = &floor->doors[i];
        REQUIRE(door->key != lock || reached[door->rooms[0]] != reached[door->rooms[1]],
                "no loop goes round a lock");
    }
    for (int i = 0; i < floor->room_count; i++) {
        const WgRoom *room = &floor->rooms[i];
        REQUIRE(!room->key || reached[i] == (room->key <= lock), "key k lies behind lock k - 1");
        REQUIRE(room->kind != WG_ROOM_BOSS || !reached[i], "the boss is behind every lock");
        REQUIRE(reached[i] == in_order[i], "locks come in order");
        zones[i] += !reached[i];
    }
    return NULL;
}

const char *floor_broken_key_rule(const WgFloor *floor, int keys, int *zones) {
    bool *reached = calloc(2 * (size_t)floor->room_count, sizeof *reached);
    const char *broken = reached ? one_of_each(floor, keys) : "out of memory";
    for (int lock = 1; lock <= keys && !broken; lock++)
        broken = without(floor, lock, reached, zones);
    free(reached);
    for (int i = 0; i < floor->room_count && !broken; i++) {
        REQUIRE(floor->rooms[i].zone == zones[i], "each room knows its zone");
    }
    return broken;
}
