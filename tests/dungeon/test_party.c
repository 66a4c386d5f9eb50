/* Two players. That both are always on the screen is an invariant. */
#include "arena.h"
#include "sim/dungeon/world/travel.h"

static Commands second(Command command) {
    return (Commands){{STILL, command}};
}

static Player *join(Arena *arena) {
    strcpy(arena->run->setup.partner, "wick");
    arena_step_both(arena, second((Command){.buttons = BUTTON_JOIN}), 1);
    arena_step(arena, STILL, GRACE_TICKS);
    return &arena->run->players[1];
}

static void leave(Arena *arena) {
    arena_step_both(arena, second((Command){.buttons = BUTTON_LEAVE}), 1);
}

static void fell(Run *run, Player *player) {
    player->safety = 0;
    player_hurt(run, player, MOST_HEALTH, "spikes", player->at);
}

ARENA_TEST(the_second_joins_at_a_press_and_comes_back_as_they_left) {
    arena_step_both(arena, second(GO_RIGHT), 10);
    assert_int_equal(arena_frame(arena)->player_count, 1);
    Purse before = run->purse;
    Player *partner = join(arena);
    assert_int_equal(arena_frame(arena)->player_count, 2);
    assert_memory_equal(&run->purse, &before, sizeof before);

    gifts_take(run, partner, item_named("ferret"));
    partner->health = 3;
    leave(arena);
    assert_int_equal(arena_frame(arena)->sprite_count, 1);
    join(arena);
    assert_int_equal(arena_frame(arena)->players[1].health, 3);
    assert_int_equal(arena_sprite(arena, "ferret")->owner, 1);
}

ARENA_TEST(supplies_are_shared_but_hearts_and_items_are_not) {
    Player *partner = join(arena);
    partner->at = spot(3, 4);
    partner->health = run->players->health = 2;
    for (PickupKind kind = PICKUP_COIN; kind <= PICKUP_HEART; kind++)
        pickups_place(run, (Pickup){.kind = kind, .at = partner->at});
    pickups_place(
        run, (Pickup){.kind = PICKUP_ITEM, .item = item_named("whetstone"), .at = partner->at});
    arena_step(arena, STILL, 1);
    const Frame *frame = arena_frame(arena);
    assert_true(frame->values[VALUE_COINS] == 1 && frame->values[VALUE_BOMBS] == 2);
    assert_true(frame->players[0].health == 2 && frame->players[1].health == 4);
    assert_true(frame->players[0].damage == 100 && frame->players[1].damage == 135);
}

ARENA_TEST(shots_and_bombs_are_their_owners_and_spare_the_other) {
    Player *partner = join(arena);
    gifts_take(run, partner, item_named("ember"));
    arena_step_both(arena, second((Command){.aim_x = 1, .buttons = BUTTON_BOMB}), 1);
    assert_int_equal(arena_sprite(arena, "spark")->owner, 1);
    assert_int_equal(arena_sprite(arena, "spark")->effects, EFFECT_BURNING);
    assert_int_equal(arena_sprite(arena, "lit-bomb")->owner, 1);
    arena_until(arena, STILL, EVENT_EXPLOSION, 2 * SECOND);
    assert_true(partner->health == 5 && run->players->health == 6);
}

ARENA_TEST(a_door_takes_both_whoever_goes_through) {
    Player *partner = join(arena);
    Command forward = arena_face_room(arena, WG_ROOM_TREASURE);
    int outside = run->room;
    run->players->at =
        wr_vec_sub(partner->at, (WrVec){forward.move_x * 1000, forward.move_y * 1000});
    arena_step_both(arena, second(forward), 20);
    assert_int_not_equal(run->room, outside);
    assert_true(wr_vec_near(partner->at, run->players->at, WR_FIX_ONE));
}

ARENA_TEST(one_who_falls_rises_when_the_room_is_clear) {
    join(arena);
    Enemy *rat = arena_spawn(arena, "rat", spot(12, 4));
    run->players[1].at = spot(1, 1);
    fell(run, run->players);
    arena_step(arena, GO_RIGHT, 3 * SECOND);
    assert_int_equal(arena_frame(arena)->sprites[0].pose, POSE_FALLEN);
    assert_true(run->players->at.x == spot(7, 4).x && rat->at.y < spot(7, 3).y);
    arena_kill_all(arena);
    assert_int_equal(run->players->health, 2);
}

ARENA_TEST(the_run_ends_when_both_have_fallen) {
    Player *partner = join(arena);
    arena_dummy(arena, spot(1, 1));
    fell(run, partner);
    assert_int_equal(run->outcome, OUTCOME_PLAYING);
    fell(run, run->players);
    assert_int_equal(run->outcome, OUTCOME_LOST);
}

ARENA_TEST(the_last_one_standing_can_leave_and_gains_nothing_by_it) {
    Player *partner = join(arena);
    arena_dummy(arena, spot(1, 1));
    fell(run, run->players);
    partner->health = 1;
    leave(arena);
    join(arena);
    assert_true(run->players->health == 1 && partner->health == 0);
}

ARENA_TEST(each_takes_one_of_a_choice) {
    Player *partner = join(arena);
    for (int i = 0; i < 3; i++)
        pickups_place(run, (Pickup){.kind = PICKUP_ITEM,
                                    .item = item_at(i),
                                    .at = spot(2 + 2 * i, 1),
                                    .choice = CHOICE_OFFERS});
    for (int i = 0; i < 2; i++) {
        run->players->at = spot(2 + 2 * i, 1);
        arena_step(arena, STILL, 1);
    }
    assert_int_equal(run->pickups.count, 2);
    partner->at = spot(4, 1);
    arena_step(arena, STILL, 1);
    assert_true(run->players->item_count == 1 && partner->item_count == 1 &&
                run->pickups.count == 0);
}

ARENA_TEST(in_a_large_room_neither_can_walk_off_the_screen) {
    int room = 0;
    for (uint64_t seed = 0; run->plan.floor->rooms[room].w * run->plan.floor->rooms[room].h < 4;) {
        room = (room + 1) % run->plan.floor->room_count;
        if (room == 0) run = arena_restart(arena, ++seed, 1, NULL);
    }
    join(arena);
    travel_enter(run, room, spot(15, 9));
    arena_dummy(arena, spot(1, 16));
    arena_step_both(arena,
                    (Commands){{{-COMMAND_FULL, -COMMAND_FULL}, {COMMAND_FULL, COMMAND_FULL}}},
                    5 * SECOND);
    assert_true(arena->told[EVENT_DEED] > 0);
}

ARENA_TEST(enemies_are_tougher_against_two) {
    int alone = arena_spawn(arena, "rat", spot(1, 1))->health;
    join(arena);
    assert_true(arena_spawn(arena, "rat", spot(1, 7))->health > alone * 3 / 2);
}

ARENA_TEST(the_second_is_another_explorer_if_one_is_unlocked) {
    for (int unlocked = 0; unlocked <= 1; unlocked++) {
        run = arena_restart(arena, 1, 1, NULL);
        run->setup.unlocks = (Unlocks){0};
        if (unlocked) unlocks_add(&run->setup.unlocks, "flick");
        arena_step_both(arena, second((Command){.buttons = BUTTON_JOIN}), 1);
        assert_string_equal(arena_frame(arena)->players[1].character, unlocked ? "flick" : "wick");
    }
}

int test_party(void) {
    const struct CMUnitTest tests[] = {
        ARENA(the_second_joins_at_a_press_and_comes_back_as_they_left),
        ARENA(supplies_are_shared_but_hearts_and_items_are_not),
        ARENA(shots_and_bombs_are_their_owners_and_spare_the_other),
        ARENA(a_door_takes_both_whoever_goes_through),
        ARENA(one_who_falls_rises_when_the_room_is_clear),
        ARENA(the_run_ends_when_both_have_fallen),
        ARENA(the_last_one_standing_can_leave_and_gains_nothing_by_it),
        ARENA(each_takes_one_of_a_choice),
        ARENA(in_a_large_room_neither_can_walk_off_the_screen),
        ARENA(enemies_are_tougher_against_two),
        ARENA(the_second_is_another_explorer_if_one_is_unlocked),
    };
    return cmocka_run_group_tests_name("party", tests, NULL, NULL);
}
