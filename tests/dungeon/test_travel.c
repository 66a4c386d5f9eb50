/* Doors, keys, secret rooms and stairs. */
#include "arena.h"
#include "sim/dungeon/world/travel.h"

#include <string.h>

static Command reversed(Command command) {
    return (Command){(int8_t)-command.move_x, (int8_t)-command.move_y};
}

static int count_tiles(Arena *arena, Tile tile, WrPoint *where) {
    const Frame *frame = arena_frame(arena);
    int count = 0;
    for (int i = 0; i < frame->width * frame->height; i++) {
        if (frame->tiles[i] != tile) continue;
        count++;
        if (where) *where = (WrPoint){i % frame->width, i / frame->width};
    }
    return count;
}

ARENA_TEST(a_door_slides_to_the_next_room_and_leads_back) {
    Command forward = arena_face_room(arena, WG_ROOM_TREASURE);
    int from = run->room, treasure = wg_floor_find(run->plan.floor, WG_ROOM_TREASURE);
    WrVec doorstep = run->players->at;
    assert_int_equal(arena_frame(arena)->chart.rooms[treasure].known, KNOWN_GLIMPSED);

    arena_until(arena, forward, EVENT_ROOM_ENTERED, SECOND);
    const Frame *frame = arena_frame(arena);
    assert_int_equal(frame->values[VALUE_ROOM], treasure);
    assert_int_equal(frame->values[VALUE_SLIDE], SLIDE_TICKS);
    assert_int_equal(frame->values[VALUE_SLIDE_FACING], run->players->facing);
    assert_int_equal(frame->chart.rooms[treasure].known, KNOWN_VISITED);

    WrVec arrival = run->players->at;
    arena_step(arena, forward, SLIDE_TICKS);
    assert_memory_equal(&run->players->at, &arrival, sizeof arrival);
    arena_until(arena, reversed(forward), EVENT_ROOM_ENTERED, SECOND);
    assert_int_equal(run->room, from);
    assert_memory_equal(&run->players->at, &doorstep, sizeof doorstep);
}

ARENA_TEST(doors_shut_for_a_fight_and_a_cleared_room_stays_clear) {
    Command forward = arena_face_room(arena, WG_ROOM_BOSS);
    arena_until(arena, forward, EVENT_DOORS_SHUT, SECOND);
    int boss_room = run->room;
    arena_step(arena, reversed(forward), SECOND);
    assert_int_equal(run->room, boss_room);
    assert_int_equal(count_tiles(arena, TILE_DOOR_SHUT, NULL), 1);

    arena_kill_all(arena);
    arena_until(arena, reversed(forward), EVENT_ROOM_ENTERED, SECOND);
    arena_until(arena, forward, EVENT_ROOM_ENTERED, 2 * SECOND);
    assert_int_equal(run->room, boss_room);
    assert_false(run->fighting);
}

ARENA_TEST(nothing_hurts_in_the_first_half_second) {
    arena_until(arena, arena_face_room(arena, WG_ROOM_TREASURE), EVENT_ROOM_ENTERED, SECOND);
    arena_paint(arena, (WrRect){1, 1, 13, 7}, TILE_SPIKES);
    assert_int_equal(arena_until(arena, STILL, EVENT_PLAYER_HURT, SECOND), SLIDE_TICKS + 31);
}

/* Every doorstep and the tiles about it have a mark; the invariants measure the distances. */
ARENA_TEST(enemies_keep_clear_of_the_way_in) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        run = arena_restart(arena, seed, 1 + (int)seed % LAST_DEPTH, sample_content());
        Command forward = arena_face_room(arena, WG_ROOM_TREASURE);
        Layout *layout = &run->rooms[wg_floor_find(run->plan.floor, WG_ROOM_TREASURE)].layout;
        static const WrPoint marks[] = {{7, 1}, {7, 2}, {7, 7}, {6, 7}, {1, 4}, {2, 4}, {13, 4}};
        layout->spawn_count = WR_COUNT(marks);
        for (int i = 0; i < WR_COUNT(marks); i++)
            layout->spawns[i] = (Spawn){SPAWN_ENEMY, marks[i]};
        run->purse.keys = 1;
        arena_until(arena, forward, EVENT_DOORS_SHUT, SECOND);
        assert_int_equal(run->enemies.count, WR_COUNT(marks));
    }
}

/* Its mark is by the top door, and the only other ground wide enough for it is the middle. */
ARENA_TEST(a_boss_keeps_clear_of_the_way_in_to_a_cramped_room) {
    int room = wg_floor_find(run->plan.floor, WG_ROOM_BOSS);
    run->room = room;
    arena_paint(arena, (WrRect){1, 1, 13, 7}, TILE_BLOCK);
    arena_paint(arena, (WrRect){6, 1, 3, 5}, TILE_FLOOR);
    run->rooms[room].layout.spawns[0] = (Spawn){SPAWN_BOSS, {7, 2}};
    run->rooms[room].layout.spawn_count = 1;
    travel_enter(run, room, spot(7, 1));
    assert_tiles(enemies_boss(run)->at.y - run->players->at.y, 300, 0);
}

ARENA_TEST(a_locked_door_takes_one_key) {
    run = arena_restart(arena, 1, 2, NULL);
    Command forward = arena_face_room(arena, WG_ROOM_SHOP);
    int outside = run->room;
    arena_step(arena, forward, SECOND);
    assert_int_equal(run->room, outside);
    assert_int_equal(arena->told[EVENT_REFUSED], 1);
    assert_string_equal(arena->latest[EVENT_REFUSED].name, "key");

    arena_step(arena, STILL, 10);
    run->purse.keys = 2;
    arena_step(arena, STILL, 10);
    assert_int_equal(run->purse.keys, 2);
    arena_until(arena, forward, EVENT_ROOM_ENTERED, SECOND);
    assert_int_equal(run->purse.keys, 1);
    assert_int_equal(arena->told[EVENT_DOOR_UNLOCKED], 1);
}

ARENA_TEST(a_bomb_opens_a_secret_room_but_not_during_a_fight) {
    Command forward = arena_face_room(arena, WG_ROOM_SECRET);
    int outside = run->room;
    WrPoint crack = {0, 0};
    assert_true(count_tiles(arena, TILE_DOOR_HIDDEN, NULL) > 0);
    arena_dummy(arena, spot(7, 4));
    arena_step(arena, DROP_BOMB, 1);
    arena_until(arena, forward, EVENT_SECRET_FOUND, 2 * SECOND);
    crack.x = arena->latest[EVENT_SECRET_FOUND].x / FRAME_UNIT;
    crack.y = arena->latest[EVENT_SECRET_FOUND].y / FRAME_UNIT;
    arena_step(arena, forward, SECOND);
    assert_int_equal(run->room, outside);
    assert_int_equal(arena_tile(arena, crack.x, crack.y), TILE_DOOR_SHUT);

    arena_kill_all(arena);
    arena_until(arena, forward, EVENT_ROOM_ENTERED, SECOND);
    assert_int_equal(run_room_kind(run, run->room), WG_ROOM_SECRET);
    assert_int_equal(dungeon_rules.tally(run).counts[STAT_SECRETS], 1);
}

ARENA_TEST(a_room_remembers_what_was_left_and_broken) {
    Command forward = arena_face_room(arena, WG_ROOM_TREASURE);
    int outside = run->room;
    arena_paint(arena, (WrRect){3, 2, 1, 1}, TILE_RUBBLE);
    pickups_toss(run, (Pickup){.kind = PICKUP_HEART}, spot(4, 2));
    arena_step(arena, DROP_BOMB, 1);
    arena_until(arena, forward, EVENT_ROOM_ENTERED, SECOND);
    assert_null(arena_sprite(arena, "heart"));
    assert_int_equal(arena->frame.chart.rooms[outside].loot, 1);
    assert_int_equal(run->purse.bombs, 1); /* handed back */

    arena_until(arena, reversed(forward), EVENT_ROOM_ENTERED, SECOND);
    assert_int_equal(arena_sprite(arena, "heart")->x, frame_units(spot(4, 2).x));
    assert_int_equal(arena_tile(arena, 3, 2), TILE_RUBBLE);
}

ARENA_TEST(each_boss_leaves_an_item_and_stairs_and_the_last_ends_the_run) {
    for (int depth = 1;; depth++) {
        arena_until(arena, arena_face_room(arena, WG_ROOM_BOSS), EVENT_BOSS_APPEARED, SECOND);
        arena_step(arena, STILL, SLIDE_TICKS);
        arena_kill_all(arena);
        if (depth == LAST_DEPTH) break;

        WrPoint stairs = {0, 0};
        assert_int_equal(count_tiles(arena, TILE_STAIRS, &stairs), depth < 4 ? 2 : 1);
        assert_false(wr_vec_near(wr_tile_center(stairs), run->players->at, TILES(150)));
        const Pickup *prize = run->pickups.items;
        while (!prize->item || prize->room != run->room) prize++;
        run->players->at = prize->at;
        arena_until(arena, STILL, EVENT_ITEM_TAKEN, SECOND);
        run->players->at = wr_tile_center(stairs);
        arena_until(arena, STILL, EVENT_FLOOR_ENTERED, 1);
        assert_int_equal(arena_frame(arena)->values[VALUE_DEPTH], depth + 1);
        assert_int_equal(run->pickups.count, 0);
    }
    arena_until(arena, STILL, EVENT_WON, 3 * SECOND);
    Tally tally = dungeon_rules.tally(run);
    assert_int_equal(tally.counts[STAT_WINS], 1);
    assert_int_equal(tally.counts[STAT_BOSSES], LAST_DEPTH);
    assert_int_equal(tally.counts[STAT_DEEPEST], LAST_DEPTH);
}

/* The room is all pit but for the middle, and a path to it that passes where stairs like to be. */
ARENA_TEST(the_stairs_never_bar_the_way_to_the_prize) {
    arena_until(arena, arena_face_room(arena, WG_ROOM_BOSS), EVENT_BOSS_APPEARED, SECOND);
    arena_step(arena, STILL, SLIDE_TICKS);
    arena_paint(arena, (WrRect){2, 2, 11, 5}, TILE_PIT);
    arena_paint(arena, (WrRect){6, 3, 3, 3}, TILE_FLOOR);
    arena_paint(arena, (WrRect){10, 2, 1, 2}, TILE_FLOOR);
    arena_paint(arena, (WrRect){9, 3, 1, 1}, TILE_FLOOR);
    run->players->at = spot(1, 4);
    arena_kill_all(arena);
    assert_int_equal(count_tiles(arena, TILE_STAIRS, NULL), 2);

    int32_t steps[ROOM_TILES];
    wr_grid_distances(run_grid(run), STOPS_WALKER | GROUND_STAIRS, (WrPoint){1, 4}, run->finder,
                      steps);
    assert_int_not_equal(steps[4 * CELL_WIDTH + 7], WR_NO_PATH);
}

TEST(a_run_can_start_on_any_floor_and_on_no_other) {
    for (int depth = 0; depth <= LAST_DEPTH + 1; depth++) {
        WrError error;
        Run *run =
            dungeon_rules.create(&(Setup){.seed = 3, .depth = depth}, shipped_entries(), &error);
        if (depth < 1 || depth > LAST_DEPTH) {
            assert_null(run);
            assert_contains(error.message, "no floor");
            continue;
        }
        assert_int_equal(run->plan.floor->desc.depth, depth);
        assert_int_equal(run->players->item_count - run->tally.counts[STAT_PAIRS], 2 * (depth - 1));
        assert_int_equal(dungeon_rules.tally(run).counts[STAT_DEEPEST], depth == 1);
        dungeon_rules.destroy(run);
    }
}

ARENA_TEST(an_added_room_is_met_on_the_first_floor) {
    Content content = *sample_content();
    Layout layouts[16];
    content.rooms.layouts =
        memcpy(layouts, content.rooms.layouts, content.rooms.count * sizeof(Layout));
    layouts[2].added = true;
    for (uint64_t seed = 0; seed < 10; seed++) {
        run = arena_restart(arena, seed, 1, &content);
        int room = 1;
        while (run->plan.floor->rooms[room].w * run->plan.floor->rooms[room].h > 1) room++;
        assert_string_equal(run->rooms[room].layout.name, layouts[2].name);
    }
}

int test_travel(void) {
    const struct CMUnitTest tests[] = {
        ARENA(a_door_slides_to_the_next_room_and_leads_back),
        ARENA(doors_shut_for_a_fight_and_a_cleared_room_stays_clear),
        ARENA(nothing_hurts_in_the_first_half_second),
        ARENA(enemies_keep_clear_of_the_way_in),
        ARENA(a_boss_keeps_clear_of_the_way_in_to_a_cramped_room),
        ARENA(a_locked_door_takes_one_key),
        ARENA(a_bomb_opens_a_secret_room_but_not_during_a_fight),
        ARENA(a_room_remembers_what_was_left_and_broken),
        ARENA(each_boss_leaves_an_item_and_stairs_and_the_last_ends_the_run),
        ARENA(the_stairs_never_bar_the_way_to_the_prize),
        cmocka_unit_test(a_run_can_start_on_any_floor_and_on_no_other),
        ARENA(an_added_room_is_met_on_the_first_floor),
    };
    return cmocka_run_group_tests_name("travel", tests, NULL, NULL);
}
