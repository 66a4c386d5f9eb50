/* The choices of a run: lamps, altars, challenges, wheels, stairways and tiers. */
#include "arena.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/world/travel.h"

static int find_feature(const Run *run, Feature feature) {
    for (int i = 0; i < run->plan.floor->room_count; i++)
        if (run->rooms[i].feature == feature) return i;
    return WG_NONE;
}

static Pickup *find_pickup(const Run *run, PickupKind kind) {
    Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        if (pickups[i].room == run->room && pickups[i].kind == kind) return &pickups[i];
    return NULL;
}

/* On the second floor of the first seed that has one, standing on its fixture. */
static Run *stand_at(Arena *arena, Feature feature, PickupKind fixture) {
    for (uint64_t seed = 0; seed == 0 || find_feature(arena->run, feature) == WG_NONE; seed++)
        arena_restart(arena, seed, 2, NULL);
    Run *run = arena->run;
    travel_enter(run, find_feature(run, feature), spot(7, 1));
    run->players->at = find_pickup(run, fixture)->at;
    return run;
}

ARENA_TEST(every_floor_has_one_dead_lamp_in_a_normal_room) {
    for (int i = 0; i < 30; i++) {
        run = arena_start(arena,
                          (Setup){.seed = (uint64_t)i,
                                  .depth = 1 + i % LAST_DEPTH,
                                  .style = (WgFloorStyle)(i % WG_STYLE_COUNT)},
                          NULL);
        int room = find_feature(run, FEATURE_LAMP);
        assert_int_equal(run_room_kind(run, room), WG_ROOM_NORMAL);
        run->rooms[room].feature = FEATURE_NONE;
        assert_int_equal(find_feature(run, FEATURE_LAMP), WG_NONE);
    }
}

ARENA_TEST(a_lamp_takes_a_full_lantern_and_gives_one_of_three_blessings) {
    run = stand_at(arena, FEATURE_LAMP, PICKUP_DEAD_LAMP);
    run->purse.oil = FULL_LANTERN - 1;
    arena_step(arena, STILL, SECOND);
    assert_string_equal(arena->latest[EVENT_REFUSED].name, "oil");
    run->purse.oil++;
    arena_until(arena, STILL, EVENT_LAMP_LIT, SECOND);
    const Frame *frame = arena_frame(arena);
    assert_true(frame->values[VALUE_OIL] == 0 && frame->values[VALUE_LAMPS] == 1);
    assert_int_equal(frame->chart.rooms[run->room].feature, FEATURE_LIT_LAMP);
    assert_int_equal(run->pickups.count, 1 + 3);

    run->players->at = find_pickup(run, PICKUP_ITEM)->at;
    arena_until(arena, STILL, EVENT_ITEM_TAKEN, SECOND);
    assert_int_equal(run->players->items[0]->blurb.kind, ENTRY_BLESSING);
    assert_int_equal(run->pickups.count, 1);
}

ARENA_TEST(an_altar_takes_a_heart_for_good_but_never_the_last) {
    run = stand_at(arena, FEATURE_ALTAR, PICKUP_ITEM);
    assert_true(find_pickup(run, PICKUP_ITEM)->item->sources & FROM_ALTAR);
    run->players->health = run->players->max_health = 2;
    arena_step(arena, STILL, SECOND);
    assert_string_equal(arena->latest[EVENT_REFUSED].name, "heart");
    run->players->health = run->players->max_health = 6;
    arena_until(arena, STILL, EVENT_SACRIFICED, SECOND);
    assert_true(run->players->max_health == 4 && run->players->item_count == 1);
}

ARENA_TEST(a_challenge_starts_only_for_one_who_stays_and_pays_after_three_waves) {
    run = stand_at(arena, FEATURE_CHALLENGE, PICKUP_GONG);
    WrVec gong = run->players->at;
    run->players->at.x -= TILES(200);
    arena_step(arena, GO_RIGHT, 45);
    assert_false(run->fighting);
    run->players->at = gong;
    arena_until(arena, STILL, EVENT_CHALLENGE_STARTED, SECOND);
    for (int wave = 1; wave <= 3; wave++) {
        assert_int_equal(arena_frame(arena)->values[VALUE_WAVE], wave);
        assert_false(enemies_within(run, gong, TILES(240)));
        while (run->wave == wave) {
            enemies_blast(run, gong, TILES(4000), (Blow){0, MOST_DAMAGE});
            arena_step(arena, STILL, 1);
        }
    }
    assert_int_equal(arena->told[EVENT_CHALLENGE_WON], 1);
    assert_true(run->pickups.count > 0 && !find_pickup(run, PICKUP_GONG));
}

static int beat_boss(Arena *arena, bool unhurt) {
    Run *run = arena_restart(arena, 1, 1, NULL);
    arena_until(arena, arena_face_room(arena, WG_ROOM_BOSS), EVENT_BOSS_APPEARED, SECOND);
    arena_step(arena, STILL, SECOND);
    if (!unhurt) player_hurt(run, run->players, 1, "spikes", run->players->at);
    arena_kill_all(arena);
    assert_int_equal(arena->told[EVENT_FLAWLESS], unhurt);
    return run->pickups.count;
}

ARENA_TEST(a_boss_beaten_unhurt_pays_more) {
    int hurt = beat_boss(arena, false);
    assert_true(beat_boss(arena, true) >= hurt + 3);
}

ARENA_TEST(each_stairway_leads_where_its_sign_says) {
    const char *reached[2];
    for (int way = 0; way < 2; way++) {
        beat_boss(arena, true);
        run = arena->run;
        const Sprite *sign = arena_sprite(arena, "signpost") + way;
        WrVec stairs = wr_tile_center(run->stairways[way].tile);
        assert_true(wr_vec_near(stairs, (WrVec){sign->x * 1024, sign->y * 1024}, WR_FIX_ONE));
        reached[way] = sign->detail;
        run->players->at = stairs;
        arena_until(arena, STILL, EVENT_FLOOR_ENTERED, 1);
        assert_string_equal(arena_frame(arena)->labels[LABEL_FLOOR], reached[way]);
    }
    assert_string_not_equal(reached[0], reached[1]);
}

ARENA_TEST(a_shops_wheel_changes_the_wares_for_more_each_time) {
    run = arena_restart(arena, 1, 1, sample_content());
    travel_enter(run, wg_floor_find(run->plan.floor, WG_ROOM_SHOP), spot(7, 1));
    const Item *before = find_pickup(run, PICKUP_ITEM)->item;
    run->purse.coins = 20;
    for (const Pickup *ware = run->pickups.items; ware->kind != PICKUP_REROLL; ware++)
        assert_false(wr_vec_near(ware->at, find_pickup(run, PICKUP_REROLL)->at, TILES(200)));
    run->players->at = find_pickup(run, PICKUP_REROLL)->at;
    arena_step(arena, STILL, 3 * SECOND);
    assert_int_equal(run->purse.coins, 17);
    assert_int_equal(arena_sprite(arena, "reroll")->number, 6);
    assert_ptr_not_equal(find_pickup(run, PICKUP_ITEM)->item, before);
}

ARENA_TEST(a_sale_is_marked) {
    pickups_place(run, (Pickup){.kind = PICKUP_KEY, .at = spot(1, 1), .price = 6, .on_sale = true});
    assert_int_equal(arena_sprite(arena, "key")->number, 3);
    assert_true(arena_sprite(arena, "key")->look & LOOK_SALE);
}

ARENA_TEST(a_treasure_room_with_one_pedestal_is_a_choice_of_two_all_the_same) {
    int room = wg_floor_find(run->plan.floor, WG_ROOM_TREASURE);
    run->rooms[room].layout.spawns[0] = (Spawn){SPAWN_ITEM, {7, 4}};
    run->rooms[room].layout.spawn_count = 1;
    travel_enter(run, room, spot(7, 1));
    assert_int_equal(run->pickups.count, 2);
}

ARENA_TEST(each_tier_adds_a_rule_and_a_win_opens_the_next) {
    Tier before = run->tier;
    for (int tier = 1; tier <= 10; tier++) {
        run = arena_start(arena, (Setup){.tier = tier}, NULL);
        assert_memory_not_equal(&run->tier, &before, sizeof before);
        before = run->tier;
    }
    assert_true(run->odds.health > run->floor->health && !run->odds.mercy);
    run = arena_start(arena, (Setup){.tier = 3}, NULL);
    run->outcome = OUTCOME_WON;
    Tally totals = {0}, won = dungeon_rules.tally(run);
    assert_int_equal(tally_open_tier(&totals, run->content), 0);
    tally_add(&totals, &won);
    tally_add(&totals, &won);
    assert_int_equal(tally_open_tier(&totals, run->content), 4);

    WrError error;
    assert_null(dungeon_rules.create(&(Setup){.depth = 1, .tier = 11}, run->content, &error));
    assert_contains(error.message, "no tier 11");
}

static uint64_t hash_after_a_while(Setup setup) {
    Game *game = game_new(&setup, sample_content(), NULL);
    for (int tick = 0; tick < 90 * SECOND; tick++) game_step(game, game_autoplay(game));
    uint64_t hash = game_hash(game);
    game_free(game);
    return hash;
}

TEST(a_typed_seed_is_the_same_game_whatever_is_unlocked) {
    Setup newcomer = setup_default(GAME_DUNGEON);
    setup_set_seed(&newcomer, "2026-12-25");
    Setup veteran = newcomer;
    unlocks_add(&veteran.unlocks, "storm-jar");
    assert_int_equal(hash_after_a_while(newcomer), hash_after_a_while(veteran));
}

int test_risks(void) {
    const struct CMUnitTest tests[] = {
        ARENA(every_floor_has_one_dead_lamp_in_a_normal_room),
        ARENA(a_lamp_takes_a_full_lantern_and_gives_one_of_three_blessings),
        ARENA(an_altar_takes_a_heart_for_good_but_never_the_last),
        ARENA(a_challenge_starts_only_for_one_who_stays_and_pays_after_three_waves),
        ARENA(a_boss_beaten_unhurt_pays_more),
        ARENA(each_stairway_leads_where_its_sign_says),
        ARENA(a_shops_wheel_changes_the_wares_for_more_each_time),
        ARENA(a_sale_is_marked),
        ARENA(a_treasure_room_with_one_pedestal_is_a_choice_of_two_all_the_same),
        ARENA(each_tier_adds_a_rule_and_a_win_opens_the_next),
        cmocka_unit_test(a_typed_seed_is_the_same_game_whatever_is_unlocked),
    };
    return cmocka_run_group_tests_name("risks", tests, NULL, NULL);
}
