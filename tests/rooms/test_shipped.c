/* The rooms that ship: all playable however they are mirrored, and enough of each sort. */
#include "rooms.h"

#include <stdlib.h>
#include <string.h>

enum { DEPTHS = 5 };

static int load_rooms(void **state) {
    LayoutSet *set = malloc(sizeof *set);
    WrError error = {"out of memory"};
    *state = set;
    if (set && room_files_load(&(RoomFolders){.shipped = shipped_folder()}, set, &error)) return 0;
    print_error("%s\n", error.message);
    return -1;
}

static int free_rooms(void **state) {
    if (*state) room_files_free(*state);
    free(*state);
    return 0;
}

static void every_mirror_image_passes(void **state) {
    const LayoutSet *set = *state;
    for (int i = 0; i < set->count; i++) {
        for (int mirror = 0; mirror < 4; mirror++) {
            Layout image = layout_mirrored(&set->layouts[i], mirror & 1, mirror & 2);
            WrError error;
            if (!layout_check(&image, &error)) fail_msg("%s: %s", image.name, error.message);
        }
    }
}

static void rooms_are_in_order_and_all_differ(void **state) {
    const LayoutSet *set = *state;
    assert_true(set->count >= 240);
    for (int i = 1; i < set->count; i++) {
        const Layout *room = &set->layouts[i];
        assert_true(strcmp(set->layouts[i - 1].name, room->name) < 0);
        for (int mirror = 0; mirror < 4; mirror++) {
            Layout image = layout_mirrored(room, mirror & 1, mirror & 2);
            for (const Layout *other = set->layouts; other < room; other++)
                if (other->kind == room->kind && !memcmp(other->tiles, image.tiles, ROOM_TILES))
                    fail_msg("%s and %s have the same ground", other->name, room->name);
        }
    }
}

static int count_fitting(const LayoutSet *set, int kind, int across, int down, int depth) {
    int count = 0;
    for (const Layout *room = set->layouts; room < set->layouts + set->count; room++)
        count += room->kind == kind && room->width == across * CELL_WIDTH &&
                 room->height == down * CELL_HEIGHT && room->min_depth <= depth &&
                 depth <= room->max_depth;
    return count;
}

static void every_depth_has_a_choice_of_each_kind_and_size(void **state) {
    for (int depth = 1; depth <= DEPTHS; depth++) {
        for (int kind = 0; kind < WG_ROOM_KIND_COUNT; kind++)
            assert_true(count_fitting(*state, kind, 1, 1, depth) >= 7);
        assert_true(count_fitting(*state, WG_ROOM_NORMAL, 1, 1, depth) >= 50);
        assert_true(count_fitting(*state, WG_ROOM_NORMAL, 2, 1, depth) >= 15);
        assert_true(count_fitting(*state, WG_ROOM_NORMAL, 1, 2, depth) >= 15);
        assert_true(count_fitting(*state, WG_ROOM_NORMAL, 2, 2, depth) >= 15);
    }
}

static void fights_are_of_the_designed_size(void **state) {
    const LayoutSet *set = *state;
    for (const Layout *room = set->layouts; room < set->layouts + set->count; room++) {
        if (room->kind != WG_ROOM_NORMAL) continue;
        int enemies = 0;
        for (int i = 0; i < room->spawn_count; i++) enemies += room->spawns[i].kind < SPAWN_BOSS;
        bool one_cell = room->width == CELL_WIDTH && room->height == CELL_HEIGHT;
        if (enemies < 2 || enemies > (one_cell ? 6 : 10))
            fail_msg("%s has %d enemies", room->name, enemies);
    }
}

/* A player who keeps walking after a door gets three tiles to notice. */
static void no_spikes_lie_straight_ahead_of_a_door(void **state) {
    const LayoutSet *set = *state;
    for (const Layout *room = set->layouts; room < set->layouts + set->count; room++) {
        for (int i = 0; i < room->width * room->height; i++) {
            WrPoint door = {i % room->width, i / room->width};
            if (!layout_is_door_place(room, door)) continue;
            int inward = (door.x == 0) - (door.x == room->width - 1) +
                         room->width * ((door.y == 0) - (door.y == room->height - 1));
            for (int step = 1; step <= 3; step++) {
                if (room->tiles[i + step * inward] == TILE_SPIKES) fail_msg("%s", room->name);
            }
        }
    }
}

int run_shipped_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mirror_image_passes),
        cmocka_unit_test(rooms_are_in_order_and_all_differ),
        cmocka_unit_test(every_depth_has_a_choice_of_each_kind_and_size),
        cmocka_unit_test(fights_are_of_the_designed_size),
        cmocka_unit_test(no_spikes_lie_straight_ahead_of_a_door),
    };
    return cmocka_run_group_tests_name("shipped rooms", tests, load_rooms, free_rooms);
}
