/* Floors against the independent checker, and the room/door model on top of them.
 * WARREN_SEEDS sets how many seeds the main sweep takes. */
#include "floor_rules.h"
#include "seeds.h"
#include "unit.h"

#include <warren-gen/rooms.h>

#include <string.h>

static WgFloor *checked_floor(WgFloorDesc desc) {
    WrError error;
    WgFloor *floor = wg_floor_new(&desc, &error);
    const char *broken = floor ? floor_broken_rule(floor, &desc) : error.message;
    if (broken) {
        fail_msg("style %d, seed %d, depth %d, rooms %d: %s", desc.style, (int)desc.seed,
                 desc.depth, desc.rooms, broken);
    }
    return floor;
}

static void sweep(WgFloorDesc desc, int seeds) {
    for (desc.style = 0; desc.style < WG_STYLE_COUNT; desc.style++) {
        for (desc.seed = 0; desc.seed < (uint64_t)seeds; desc.seed++) {
            wg_floor_free(checked_floor(desc));
        }
    }
}

TEST(every_floor_of_a_run_keeps_the_rules) {
    const char *asked = getenv("WARREN_SEEDS");
    int seeds = asked ? (int)strtol(asked, NULL, 10) : seed_count(10000);
    for (int depth = 1; depth <= 5; depth++) sweep((WgFloorDesc){.depth = depth}, seeds);
    print_message("%d seeds, 5 depths, 3 styles: every floor kept every rule\n", seeds);
}

TEST(tiny_huge_and_deep_floors_keep_the_rules) {
    for (int rooms = 2; rooms <= 5; rooms++) sweep((WgFloorDesc){.rooms = rooms}, seed_count(1000));
    sweep((WgFloorDesc){.rooms = 1000}, seed_count(30));
    sweep((WgFloorDesc){.depth = 100}, seed_count(30));
    sweep((WgFloorDesc){.depth = seed_count(WG_MAX_DEPTH)}, 1);
}

TEST(chosen_sizes_keep_the_rules) {
    static const WgFloorDesc requests[] = {
        {.sizes = {{1, 1, 1}}},
        {.sizes = {{2, 2, 1}}},
        {.sizes = {{8, 8, 1}}, .rooms = 2},
        {.sizes = {{8, 1, 1}}, .rooms = 8},
        {.sizes = {{1, 8, 1}, {8, 1, 1}, {3, 3, 5}, {7, 7, 0}}, .rooms = 40},
    };
    for (int i = 0; i < WR_COUNT(requests); i++) {
        for (int seed = 0; seed < 2 * seed_count(300); seed++) {
            WgFloorDesc desc = requests[i];
            desc.style = seed % 2 ? WG_SPRAWL : WG_BRANCH;
            desc.seed = (uint64_t)seed / 2;
            wg_floor_free(checked_floor(desc));
        }
    }
    sweep(
        (WgFloorDesc){.sizes = {{1, 1, 1}, {2, 1, 1}, {3, 1, 1}, {1, 2, 1}, {2, 2, 1}, {3, 2, 90}}},
        300);
}

TEST(keys_come_in_order_on_every_floor) {
    int floors = 0;
    for (int keys = 1; keys <= WG_MAX_KEYS; keys++) {
        sweep((WgFloorDesc){.keys = keys, .rooms = 3 * keys + 3}, seed_count(2800));
        sweep((WgFloorDesc){.keys = keys, .depth = keys + keys % 3}, seed_count(1400));
        floors += WG_STYLE_COUNT * (seed_count(2800) + seed_count(1400));
        sweep((WgFloorDesc){.keys = keys, .rooms = 60 * keys, .no_locks = keys % 2}, 10);
    }
    print_message("%d floors with 1 to 8 keys: every floor kept every rule\n", floors);
}

TEST(a_caller_adds_rooms_of_its_own) {
    WgFloorDesc desc = {.rooms = 30,
                        .keys = 3,
                        .specials = {{.count = 1, .where = WG_FAR_FROM_START},
                                     {.count = 2, .w = 3, .h = 2},
                                     {.count = 1, .where = WG_BEHIND_KEY, .key = 2},
                                     [7] = {.count = 1, .where = WG_BEHIND_KEY}}};
    sweep(desc, seed_count(300));
    for (desc.seed = 0; desc.seed < 100; desc.seed++) {
        WgFloor *floor = checked_floor(desc);
        int farthest = floor->rooms[wg_floor_find(floor, WG_ROOM_OWN)].distance;
        for (int i = desc.rooms; i < floor->room_count; i++) {
            assert_true(floor->rooms[i].kind == WG_ROOM_BOSS ||
                        floor->rooms[i].distance <= farthest);
        }
        wg_floor_free(floor);
    }
    WrError error;
    assert_null(wg_floor_new(&(WgFloorDesc){.rooms = 2, .specials = {{.count = 16}}}, &error));
    assert_contains(error.message, "no place for one of the specials");
}

TEST(special_rooms_and_locks_can_be_left_out) {
    for (int bits = 0; bits < 32; bits++) {
        sweep((WgFloorDesc){.depth = 2,
                            .no_boss = bits & 1,
                            .no_treasure = bits & 2,
                            .no_shop = bits & 4,
                            .no_secret = bits & 8,
                            .no_locks = bits & 16},
              20);
    }
}

TEST(sizes_come_in_their_shares_and_only_sprawl_has_loops) {
    for (WgFloorStyle style = 0; style < WG_STYLE_COUNT; style++) {
        int seen[3][3] = {{0}}, total = 0, loops = 0;
        for (uint64_t seed = 0; seed < 1000; seed++) {
            WgFloor *floor = wg_floor_new(&(WgFloorDesc){style, seed, .depth = 3}, NULL);
            for (int i = 1; i < floor->desc.rooms; i++)
                seen[floor->rooms[i].w][floor->rooms[i].h]++;
            total += floor->desc.rooms - 1;
            loops += wg_floor_stats(floor).loops;
            wg_floor_free(floor);
        }
        assert_int_equal(loops > 0, style == WG_SPRAWL);
        assert_true(seen[1][1] && seen[2][1] && seen[1][2] && seen[2][2]);
        if (style == WG_BSP) continue;
        assert_in_range(1000 * seen[1][1] / total, 685, 715);
        assert_in_range(1000 * seen[2][1] / total, 90, 110);
        assert_in_range(1000 * seen[1][2] / total, 90, 110);
        assert_in_range(1000 * seen[2][2] / total, 90, 110);
    }
}

TEST(bad_requests_name_the_limit) {
    static const struct {
        WgFloorDesc desc;
        const char *words;
    } cases[] = {
        {{.rooms = 1}, "2 to 100000"},
        {{.rooms = WG_MAX_ROOMS + 1}, "2 to 100000"},
        {{.depth = -1}, "1 to 10000"},
        {{.depth = INT32_MAX}, "1 to 10000"},
        {{.style = WG_STYLE_COUNT}, "style"},
        {{.sizes = {{9, 1, 1}}}, "1 to 8"},
        {{.sizes = {{1, 0, 1}}}, "1 to 8"},
        {{.sizes = {{1, 1, -1}}}, "weight"},
        {{.sizes = {{1, 1, 0}}}, "weight above 0"},
        {{WG_BSP, .sizes = {{1, 1, 1}, {2, 2, 1}}}, "needs rooms of 2x1"},
        {{.keys = 9, .rooms = 100}, "0 to 8 keys"},
        {{.keys = 3, .rooms = 11}, "at least 12 ordinary rooms, not 11"},
        {{.keys = 3, .depth = 2}, "at least 12 ordinary rooms, and depth 2 has 9 to 11"},
        {{.specials = {{.count = 17}}}, "0 to 16"},
        {{.specials = {[1] = {1, 9}}}, "special 1: a room's sides"},
        {{.specials = {{1, .where = WG_BEHIND_KEY, .key = 1}}}, "no key 1"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrError error;
        assert_null(wg_floor_new(&cases[i].desc, &error));
        assert_contains(error.message, cases[i].words);
    }
}

TEST(the_checker_notices_a_spoilt_floor) {
    static const char *const rules[] = {"no overlap", "connected", "locks", "the boss is farthest",
                                        "facing places are doors"};
    WgFloorDesc desc = {.style = WG_BRANCH, .seed = 7, .rooms = 30};
    WgFloor *floor = checked_floor(desc);
    for (int i = 0; i < WR_COUNT(rules); i++) {
        WgRoom rooms[64];
        WgDoor doors[64];
        WgFloor spoilt = *floor;
        spoilt.rooms = memcpy(rooms, floor->rooms, (size_t)floor->room_count * sizeof *rooms);
        spoilt.doors = memcpy(doors, floor->doors, (size_t)floor->door_count * sizeof *doors);
        switch (i) {
        case 0: rooms[1] = rooms[2]; break;
        case 1: doors[0] = doors[--spoilt.door_count]; break;
        case 2: doors[0].lock = WG_LOCK_KEY; break;
        case 3:
            rooms[wg_floor_find(floor, WG_ROOM_BOSS)].kind = WG_ROOM_SHOP;
            rooms[wg_floor_find(floor, WG_ROOM_SHOP)].kind = WG_ROOM_BOSS;
            break;
        default: spoilt.door_count--;
        }
        const char *broken = floor_broken_rule(&spoilt, &desc);
        assert_string_equal(broken ? broken : "none", rules[i]);
    }
    wg_floor_free(floor);
}

TEST(the_checker_notices_keys_out_of_order) {
    static const char *const rules[] = {"key k lies behind lock k - 1", "no loop goes round a lock",
                                        "the boss is behind every lock", "one lock for each key"};
    WgFloor *floor = checked_floor((WgFloorDesc){.seed = 7, .rooms = 12, .keys = 3});
    for (int i = 0; i < WR_COUNT(rules); i++) {
        WgRoom rooms[32];
        WgDoor doors[32];
        int zones[32] = {0};
        WgFloor spoilt = *floor;
        spoilt.rooms = memcpy(rooms, floor->rooms, (size_t)floor->room_count * sizeof *rooms);
        spoilt.doors = memcpy(doors, floor->doors, (size_t)floor->door_count * sizeof *doors);
        switch (i) {
        case 0:
            for (int room = 0; room < 12; room++) rooms[room].key = (4 - rooms[room].key) % 4;
            break;
        case 1:
            doors[spoilt.door_count++] = (WgDoor){.rooms = {0, 11}, .lock = WG_LOCK_BOMB};
            break;
        case 2: rooms[rooms[1].key ? 2 : 1].kind = WG_ROOM_BOSS; break;
        default: doors[0].key = 2;
        }
        const char *broken = floor_broken_key_rule(&spoilt, 3, zones);
        assert_string_equal(broken ? broken : "none", rules[i]);
    }
    wg_floor_free(floor);
}

enum { FLOOR, WALL, OPEN, SHUT, LOCKED, HIDDEN };
static const WgRoomTiles tiles = {FLOOR, WALL, {OPEN, SHUT, LOCKED, HIDDEN}};

/* Steps through a door, and checks that the way back is right behind. */
static void cross_and_return(const WgRooms *rooms, int room, WrPoint tile, WgCrossing there) {
    WrRect from = wg_rooms_area(rooms, room), to = wg_rooms_area(rooms, there.room);
    WrPoint arrival = wr_tile_at(there.arrival);
    WrPoint doorway = wg_beside(arrival, wg_opposite(there.side));
    WrPoint beyond = wg_beside((WrPoint){from.x + tile.x, from.y + tile.y}, there.side);
    assert_true(to.x + doorway.x == beyond.x && to.y + doorway.y == beyond.y);
    assert_int_equal(wg_rooms_room_at(rooms, beyond), there.room);
    assert_true(wr_rect_contains((WrRect){1, 1, to.w - 2, to.h - 2}, arrival));

    WgCrossing back;
    assert_false(wg_rooms_cross(rooms, there.room, there.arrival, &back));
    assert_true(wg_rooms_cross(rooms, there.room, wr_tile_center(doorway), &back));
    assert_true(back.room == room && back.door == there.door);
}

/* Returns the number of door tiles. */
static int walk_room(const WgRooms *rooms, int room) {
    uint8_t memory[4 * 15 * 9];
    WrGrid grid = {.tiles = memory};
    wg_rooms_fill(rooms, room, &tiles, &grid);
    int doors = 0;
    for (int i = 0; i < grid.width * grid.height; i++) {
        WrPoint tile = {i % grid.width, i / grid.width};
        bool ring = tile.x % (grid.width - 1) == 0 || tile.y % (grid.height - 1) == 0;
        assert_int_equal(memory[i] == FLOOR, !ring);
        assert_int_equal(memory[i] >= OPEN, wg_rooms_door_at(rooms, room, tile) != WG_NONE);
        WgCrossing crossing;
        bool crossed = wg_rooms_cross(rooms, room, wr_tile_center(tile), &crossing);
        assert_int_equal(crossed, memory[i] == OPEN);
        if (crossed) cross_and_return(rooms, room, tile, crossing);
        if (memory[i] < OPEN) continue;
        assert_true(tile.x % rooms->cell.x == rooms->cell.x / 2 ||
                    tile.y % rooms->cell.y == rooms->cell.y / 2);
        doors++;
    }
    return doors;
}

TEST(every_door_leads_both_ways) {
    static const WrPoint cells[] = {{15, 9}, {3, 3}, {8, 6}};
    for (uint64_t seed = 0; seed < 60; seed++) {
        WgFloor *floor = checked_floor((WgFloorDesc){(WgFloorStyle)(seed % 2), seed, .depth = 3});
        uint8_t doors[100];
        WgRooms rooms = {floor, cells[seed % 3], doors};
        wg_rooms_reset(&rooms);
        int door_tiles = 0;
        for (int room = 0; room < floor->room_count; room++) door_tiles += walk_room(&rooms, room);
        assert_int_equal(door_tiles, 2 * floor->door_count);
        assert_int_equal(wg_rooms_room_at(&rooms, (WrPoint){-1, -1}), WG_NONE);
        assert_int_equal(wg_floor_room_at(floor, (WrPoint){INT32_MAX, INT32_MIN}), WG_NONE);
        wg_floor_free(floor);
    }
}

TEST(doors_shut_open_and_unlock) {
    static const WgDoorState fresh[] = {WG_DOOR_OPEN, WG_DOOR_LOCKED, WG_DOOR_HIDDEN};
    WgFloor *floor = checked_floor((WgFloorDesc){.seed = 7, .depth = 2});
    uint8_t doors[100];
    WgRooms rooms = {floor, {15, 9}, doors};
    for (int i = 0; i < floor->door_count; i++) {
        const WgDoor *door = &floor->doors[i];
        wg_rooms_reset(&rooms);
        wg_rooms_shut(&rooms, door->rooms[0]);
        assert_int_equal(doors[i], door->lock ? fresh[door->lock] : WG_DOOR_SHUT);
        assert_false(
            wg_rooms_unlock(&rooms, i, door->lock == WG_LOCK_KEY ? WG_LOCK_BOMB : WG_LOCK_KEY));
        wg_rooms_open(&rooms, door->rooms[1]);
        assert_int_equal(doors[i], fresh[door->lock]);
        assert_int_equal(wg_rooms_unlock(&rooms, i, door->lock), door->lock != WG_LOCK_NONE);
        assert_int_equal(doors[i], WG_DOOR_OPEN);
    }
    assert_false(wg_rooms_unlock(&rooms, WG_NONE, WG_LOCK_KEY));
    wg_floor_free(floor);
}

TEST(a_numbered_lock_takes_its_own_key) {
    WgFloor *floor = checked_floor((WgFloorDesc){.seed = 7, .depth = 3, .keys = 3});
    uint8_t doors[100];
    WgRooms rooms = {floor, {15, 9}, doors};
    wg_rooms_reset(&rooms);
    for (int i = 0; i < floor->door_count; i++) {
        int key = floor->doors[i].key;
        assert_false(wg_rooms_use_keys(&rooms, i, ~(1 << key)));
        assert_false(key && wg_rooms_unlock(&rooms, i, WG_LOCK_KEY));
        assert_int_equal(wg_rooms_use_keys(&rooms, i, 1 << key), key > 0);
        assert_true(key == 0 || doors[i] == WG_DOOR_OPEN);
    }
    assert_false(wg_rooms_use_keys(&rooms, WG_NONE, ~0));
    wg_floor_free(floor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_of_a_run_keeps_the_rules),
        cmocka_unit_test(tiny_huge_and_deep_floors_keep_the_rules),
        cmocka_unit_test(chosen_sizes_keep_the_rules),
        cmocka_unit_test(keys_come_in_order_on_every_floor),
        cmocka_unit_test(a_caller_adds_rooms_of_its_own),
        cmocka_unit_test(the_checker_notices_keys_out_of_order),
        cmocka_unit_test(a_numbered_lock_takes_its_own_key),
        cmocka_unit_test(special_rooms_and_locks_can_be_left_out),
        cmocka_unit_test(sizes_come_in_their_shares_and_only_sprawl_has_loops),
        cmocka_unit_test(bad_requests_name_the_limit),
        cmocka_unit_test(the_checker_notices_a_spoilt_floor),
        cmocka_unit_test(every_door_leads_both_ways),
        cmocka_unit_test(doors_shut_open_and_unlock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
