/* Each rule of the validator, with its message; and mirroring and hashing. */
#include "rooms.h"

static Layout empty_room(WgRoomKind kind) {
    return sketch(kind, "............. ");
}

static void assert_accepted(const Layout *room) {
    WrError error;
    if (!layout_check(room, &error)) fail_msg("%s", error.message);
}

static void assert_refused(const Layout *room, const char *why) {
    WrError error;
    assert_false(layout_check(room, &error));
    assert_contains(error.message, why);
}

TEST(only_the_four_sizes_are_rooms) {
    Layout room = empty_room(WG_ROOM_NORMAL);
    assert_accepted(&room);
    room.width = 16;
    assert_refused(&room, "the map is 16x9 tiles");
    room.width = 30;
    room.kind = WG_ROOM_SHOP;
    assert_refused(&room, "a shop room is 15x9");
}

TEST(depths_must_be_in_order) {
    Layout room = empty_room(WG_ROOM_NORMAL);
    room.min_depth = 4;
    room.max_depth = 2;
    assert_refused(&room, "min-depth (4) is greater than max-depth (2)");
}

TEST(the_edge_is_wall) {
    Layout room = empty_room(WG_ROOM_NORMAL);
    set_tile(&room, 3, 8, TILE_PIT);
    assert_refused(&room, "tile (3, 8): the room's edge must be wall, not pit");
}

TEST(doorsteps_are_floor) {
    Layout room = empty_room(WG_ROOM_NORMAL);
    set_tile(&room, 13, 4, TILE_SPIKES);
    assert_refused(&room,
                   "tile (13, 4): the way in from the door at (14, 4) must be floor, not spikes");
}

TEST(doors_join_without_wounds_or_bombs) {
    Layout room = sketch(WG_ROOM_NORMAL, "..~.......... "
                                         "..~.......... "
                                         "..~.......... "
                                         "..~.......... "
                                         "..~.......... "
                                         "..~.......... "
                                         "..~.......... ");
    assert_refused(&room,
                   "tile (0, 4): this door cannot be reached from the door at (7, 0) on foot");
    set_tile(&room, 3, 6, TILE_ROCK);
    assert_refused(&room, "without a bomb");
    set_tile(&room, 3, 6, TILE_SPIKES);
    assert_refused(&room, "without stepping on spikes");
    set_tile(&room, 3, 6, TILE_FLOOR);
    assert_accepted(&room);
}

TEST(nobody_squeezes_between_corners) {
    Layout room = sketch(WG_ROOM_NORMAL, ".B........... "
                                         "..B.......... "
                                         "...B......... "
                                         "....B........ "
                                         "...B......... "
                                         "..B.......... "
                                         ".B........... ");
    assert_refused(&room, "tile (0, 4): this door cannot be reached");
}

TEST(every_cell_of_a_large_room_has_doors) {
    Layout room = sketch(WG_ROOM_NORMAL, "............................ "
                                         "............................ "
                                         "............................ "
                                         "............................ "
                                         "............................ "
                                         "....................BBB..... "
                                         "....................B.B..... ");
    assert_refused(&room, "tile (22, 8): this door cannot be reached");
}

TEST(shots_cross_pits_and_spikes_but_not_rocks) {
    Layout room = sketch(WG_ROOM_NORMAL, "so........... "
                                         "o............ ");
    assert_refused(&room, "tile (1, 1): the shooter cannot be hit");
    set_tile(&room, 2, 1, TILE_BLOCK);
    assert_refused(&room, "cannot be hit");
    set_tile(&room, 2, 1, TILE_PIT);
    assert_accepted(&room);
    set_tile(&room, 2, 1, TILE_SPIKES);
    assert_accepted(&room);
}

TEST(shots_have_a_range) {
    Layout room = sketch(WG_ROOM_NORMAL, ".........#s~~~~~~........... "
                                         "..........#................. ");
    assert_refused(&room, "tile (11, 1): the shooter cannot be hit");
    set_tile(&room, 17, 1, TILE_FLOOR);
    assert_accepted(&room);
}

TEST(enemies_have_nowhere_to_hide) {
    Layout room = sketch(WG_ROOM_NORMAL, ".w~.......... "
                                         ".#........... "
                                         "#............ ");
    assert_refused(&room, "tile (2, 1): the walker can walk to (1, 2), where it cannot be hit");
    set_tile(&room, 1, 2, TILE_WALL);
    assert_accepted(&room);
}

TEST(only_flyers_start_over_pits) {
    Layout room = sketch(WG_ROOM_NORMAL, "............. "
                                         "..f.......... ");
    set_tile(&room, 3, 2, TILE_PIT);
    assert_accepted(&room);
    room.spawns[0].kind = SPAWN_ENEMY;
    assert_refused(&room, "tile (3, 2): the enemy is in a pit");
    set_tile(&room, 3, 2, TILE_ROCK);
    assert_refused(&room, "tile (3, 2): the enemy is in a rock");
}

TEST(items_and_wares_cost_nothing_to_reach) {
    Layout room = sketch(WG_ROOM_TREASURE, "I^........... "
                                           "o............ ");
    assert_refused(&room, "tile (1, 1): the item cannot be reached without stepping on spikes");
    room.kind = WG_ROOM_SHOP;
    room.spawns[0].kind = SPAWN_WARE;
    set_tile(&room, 2, 1, TILE_ROCK);
    assert_refused(&room, "tile (1, 1): the ware cannot be reached without a bomb");
    set_tile(&room, 2, 1, TILE_FLOOR);
    assert_accepted(&room);
}

TEST(extras_may_cost_a_bomb) {
    Layout room = sketch(WG_ROOM_SECRET, "Co........... "
                                         "~............ ");
    assert_accepted(&room);
    set_tile(&room, 2, 1, TILE_BLOCK);
    assert_refused(&room, "tile (1, 1): the chest cannot be reached, even with bombs");
}

TEST(a_boss_and_its_stairs_need_space) {
    Layout room = sketch(WG_ROOM_BOSS, "............. "
                                       "..X.......... ");
    assert_accepted(&room);
    set_tile(&room, 8, 5, TILE_SPIKES);
    assert_refused(&room, "tile (8, 5): the prize at (7, 4) needs floor here, not spikes");
    set_tile(&room, 2, 1, TILE_ROCK);
    assert_refused(&room, "tile (2, 1): the boss at (3, 2) needs floor here, not rock");
}

TEST(the_stairs_can_be_reached) {
    Layout room = sketch(WG_ROOM_BOSS, "............. "
                                       ".X..~~~~~.... "
                                       "....~...~.... "
                                       "....~...~.... "
                                       "....~...~.... "
                                       "....~~~~~.... ");
    assert_refused(&room, "tile (7, 4): the prize cannot be reached on foot");
}

TEST(the_player_starts_on_floor) {
    Layout room = empty_room(WG_ROOM_START);
    assert_accepted(&room);
    set_tile(&room, 7, 4, TILE_PIT);
    assert_refused(&room, "tile (7, 4): the player's start");
}

TEST(each_kind_has_the_spawns_it_needs) {
    Layout room = empty_room(WG_ROOM_BOSS);
    assert_refused(&room, "a boss room needs one boss spawn");
    room = empty_room(WG_ROOM_TREASURE);
    assert_refused(&room, "a treasure room needs one item spawn");
    room = empty_room(WG_ROOM_SHOP);
    assert_refused(&room, "a shop room needs one ware spawn");
}

TEST(spawns_have_limits) {
    Layout room = sketch(WG_ROOM_NORMAL, "............. "
                                         "..ewfsewfse.. ");
    assert_refused(&room,
                   "tile (11, 2): one enemy too many: a normal room of this size takes 8 at most");
    room.spawn_count--;
    assert_accepted(&room);
    room.kind = WG_ROOM_START;
    assert_refused(&room, "tile (3, 2): a start room takes no enemy");
}

TEST(mirrors_move_tiles_and_spawns) {
    Layout room = sketch(WG_ROOM_NORMAL, ".o........... "
                                         "...w......... ");
    Layout turned = sketch(WG_ROOM_NORMAL, "............. "
                                           "............. "
                                           "............. "
                                           "............. "
                                           "............. "
                                           ".........w... "
                                           "...........o. ");
    Layout across = layout_mirrored(&room, true, false);
    assert_int_equal(across.tiles[1 * CELL_WIDTH + 12], TILE_ROCK);
    Layout both = layout_mirrored(&across, false, true);
    assert_same_room(&both, &turned);
}

TEST(the_hash_covers_every_field) {
    Layout room = sketch(WG_ROOM_NORMAL, "............. "
                                         "..w.......... ");
    Layout changed[] = {room, room, room, room, room, room, room, room, room};
    changed[0].name[0] = 'x';
    changed[1].kind = WG_ROOM_SECRET;
    changed[2].min_depth++;
    changed[3].max_depth--;
    set_tile(&changed[4], 13, 7, TILE_ROCK);
    changed[5].spawns[0].kind = SPAWN_FLYER;
    changed[6].spawns[0].tile.x++;
    changed[7].spawns[0].tile.y++;
    changed[8].added = true;
    uint64_t hash = layout_set_hash(&(LayoutSet){1, &room});
    for (int i = 0; i < WR_COUNT(changed); i++)
        assert_int_not_equal(layout_set_hash(&(LayoutSet){1, &changed[i]}), hash);
}

int run_check_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_four_sizes_are_rooms),
        cmocka_unit_test(depths_must_be_in_order),
        cmocka_unit_test(the_edge_is_wall),
        cmocka_unit_test(doorsteps_are_floor),
        cmocka_unit_test(doors_join_without_wounds_or_bombs),
        cmocka_unit_test(nobody_squeezes_between_corners),
        cmocka_unit_test(every_cell_of_a_large_room_has_doors),
        cmocka_unit_test(shots_cross_pits_and_spikes_but_not_rocks),
        cmocka_unit_test(shots_have_a_range),
        cmocka_unit_test(enemies_have_nowhere_to_hide),
        cmocka_unit_test(only_flyers_start_over_pits),
        cmocka_unit_test(items_and_wares_cost_nothing_to_reach),
        cmocka_unit_test(extras_may_cost_a_bomb),
        cmocka_unit_test(a_boss_and_its_stairs_need_space),
        cmocka_unit_test(the_stairs_can_be_reached),
        cmocka_unit_test(the_player_starts_on_floor),
        cmocka_unit_test(each_kind_has_the_spawns_it_needs),
        cmocka_unit_test(spawns_have_limits),
        cmocka_unit_test(mirrors_move_tiles_and_spawns),
        cmocka_unit_test(the_hash_covers_every_field),
    };
    return cmocka_run_group_tests_name("validator", tests, NULL, NULL);
}
