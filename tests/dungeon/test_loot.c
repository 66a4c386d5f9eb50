/* Pick-ups, chests, shops, pedestals, and the random streams behind them. */
#include "arena.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/world/travel.h"

static void lay(Run *run, Pickup pickup) {
    pickup.at = run->players->at;
    pickups_place(run, pickup);
}

ARENA_TEST(supplies_are_taken_and_a_heart_waits_for_a_wound) {
    for (PickupKind kind = PICKUP_COIN; kind <= PICKUP_HEART; kind++)
        lay(run, (Pickup){.kind = kind});
    arena_step(arena, STILL, 1);
    const int *values = arena_frame(arena)->values;
    assert_true(values[VALUE_COINS] == 1 && values[VALUE_KEYS] == 1 && values[VALUE_BOMBS] == 2);
    assert_non_null(arena_sprite(arena, "heart"));
    run->players->health = 3;
    arena_step(arena, STILL, 1);
    assert_int_equal(run->players->health, 5);
    assert_int_equal(run->pickups.count, 0);
}

ARENA_TEST(a_ware_costs_its_price) {
    lay(run, (Pickup){.kind = PICKUP_ITEM, .item = item_named("acorn"), .price = 12});
    run->purse.coins = 11;
    arena_step(arena, STILL, 10);
    assert_int_equal(arena->told[EVENT_REFUSED], 1);
    assert_string_equal(arena->latest[EVENT_REFUSED].name, "coin");
    assert_int_equal(arena_sprite(arena, "acorn")->number, 12);
    assert_int_equal(arena_sprite(arena, "acorn")->role, SPRITE_OFFER);

    run->purse.coins = 13;
    arena_until(arena, STILL, EVENT_BOUGHT, 1);
    assert_int_equal(run->purse.coins, 1);
    assert_string_equal(arena_frame(arena)->items[0], "acorn");
}

ARENA_TEST(a_locked_chest_takes_a_key_and_opens_once) {
    lay(run, (Pickup){.kind = PICKUP_LOCKED_CHEST});
    arena_step(arena, STILL, 10);
    assert_string_equal(arena->latest[EVENT_REFUSED].name, "key");
    run->purse.keys = 2;
    arena_step(arena, STILL, 10);
    assert_int_equal(arena->told[EVENT_CHEST_OPENED], 1);
    assert_int_equal(run->purse.keys, 1);
    assert_non_null(arena_sprite(arena, "open-chest"));
    assert_true(run->pickups.count >= 1 + 3);
}

ARENA_TEST(of_two_pedestals_the_player_takes_one) {
    run = arena_restart(arena, 1, 1, sample_content());
    arena_until(arena, arena_face_room(arena, WG_ROOM_TREASURE), EVENT_ROOM_ENTERED, SECOND);
    const Pickup *pickups = run->pickups.items;
    assert_ptr_not_equal(pickups[0].item, pickups[1].item);
    run->players->at = pickups[0].at;
    arena_until(arena, STILL, EVENT_ITEM_TAKEN, SECOND);
    assert_int_equal(run->pickups.count, 1); /* the chest */
}

/* The invariants check where they land. */
ARENA_TEST(drops_land_where_the_player_can_walk_unhurt) {
    arena_paint(arena, (WrRect){9, 1, 5, 3}, TILE_SPIKES);
    arena_paint(arena, (WrRect){10, 1, 4, 2}, TILE_PIT);
    arena_paint(arena, (WrRect){13, 1, 1, 1}, TILE_FLOOR);
    for (int i = 0; i < 100; i++) pickups_toss(run, (Pickup){.kind = PICKUP_HEART}, spot(13, 1));
    arena_step(arena, STILL, 1);
    assert_int_equal(run->pickups.count, 100);
}

ARENA_TEST(a_full_floor_loses_no_pickup) {
    for (int i = 0; i < MOST_PICKUPS; i++) lay(run, (Pickup){.kind = PICKUP_HEART});
    pickups_toss(run, (Pickup){.kind = PICKUP_KEY}, spot(1, 1));
    assert_int_equal(run->purse.keys, 1);
}

ARENA_TEST(every_floor_gives_a_key) {
    for (int fight = 0; fight < KEY_FIGHT; fight++) {
        arena_dummy(arena, spot(1, 1));
        arena_kill_all(arena);
    }
    assert_non_null(arena_sprite(arena, "key"));
}

ARENA_TEST(no_item_is_offered_twice_or_before_it_is_unlocked) {
    run->setup.unlocks = (Unlocks){0};
    int stream_index = 0;
    for (Pickup pickup; (pickup = loot_item(run, FROM_BOSS, stream_index)).item; stream_index++) {
        assert_true(unlocks_allow(&(Unlocks){0}, run->content, pickup.item->blurb.name));
        assert_false(gifts_hold(run->players, pickup.item));
        if (stream_index < 2 * LAST_DEPTH) assert_true(pickup.item->sources & FROM_BOSS);
        gifts_take(run, run->players, pickup.item);
    }
    int open = 0;
    for (int i = 0; i < count_of(ENTRY_ITEM); i++)
        open += unlocks_allow(&(Unlocks){0}, run->content, item_at(i)->blurb.name);
    assert_int_equal(stream_index, open);
    assert_int_equal(loot_item(run, FROM_BOSS, stream_index).kind, PICKUP_HEART);
}

/* The tiles, enemies and loot of every room of the second floor. */
static uint64_t second_floor(Run *run) {
    WrStream hasher = wr_stream_hasher();
    floors_start(run, content_floor(run->content, 2));
    for (int room = 0; room < run->plan.floor->room_count; room++) {
        run->fighting = false;
        travel_enter(run, room, spot(7, 1));
        wr_stream_bytes(&hasher, run->rooms[room].layout.tiles, ROOM_TILES);
        const Enemy *enemies = run->enemies.items;
        for (int i = 0; i < run->enemies.count; i++)
            wr_stream_value(&hasher, enemies[i].kind->blurb.name[0] + enemies[i].health, 0,
                            INT32_MAX);
    }
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++) {
        int item = pickups[i].item ? pickups[i].item->blurb.name[0] : 0;
        wr_stream_value(&hasher, (int)pickups[i].kind + item + pickups[i].price, 0, INT32_MAX);
    }
    return hasher.hash;
}

ARENA_TEST(chests_and_fights_never_change_the_next_floor) {
    uint64_t untouched = second_floor(arena_restart(arena, 5, 1, sample_content()));
    assert_int_not_equal(second_floor(arena_restart(arena, 6, 1, sample_content())), untouched);

    run = arena_restart(arena, 5, 1, sample_content());
    lay(run, (Pickup){.kind = PICKUP_CHEST});
    arena_spawn(arena, "bat", spot(1, 1));
    arena_step(arena, FIRE_RIGHT, 2 * SECOND);
    arena_kill_all(arena);
    assert_int_equal(second_floor(run), untouched);
}

int test_loot(void) {
    const struct CMUnitTest tests[] = {
        ARENA(supplies_are_taken_and_a_heart_waits_for_a_wound),
        ARENA(a_ware_costs_its_price),
        ARENA(a_locked_chest_takes_a_key_and_opens_once),
        ARENA(of_two_pedestals_the_player_takes_one),
        ARENA(drops_land_where_the_player_can_walk_unhurt),
        ARENA(a_full_floor_loses_no_pickup),
        ARENA(every_floor_gives_a_key),
        ARENA(no_item_is_offered_twice_or_before_it_is_unlocked),
        ARENA(chests_and_fights_never_change_the_next_floor),
    };
    return cmocka_run_group_tests_name("loot", tests, NULL, NULL);
}
