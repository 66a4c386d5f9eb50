/* Walking, firing, wounds and bombs, against the figures of the game's design. */
#include "arena.h"
#include "sim/dungeon/actors/shots.h"

ARENA_TEST(walks_five_and_a_half_tiles_a_second_within_a_tenth) {
    run->players->at = spot(2, 2);
    arena_step(arena, GO_RIGHT, 6);
    WrFix start = run->players->at.x;
    arena_step(arena, GO_RIGHT, SECOND);
    assert_tiles(run->players->at.x - start, 550, 1);
    arena_step(arena, STILL, 6);
    assert_true(vec_is_zero(run->players->velocity));
}

ARENA_TEST(is_no_faster_on_a_diagonal_or_a_stick_past_its_rim) {
    run->players->at = spot(12, 7);
    arena_step(arena, (Command){INT8_MIN, INT8_MIN}, 30);
    assert_tiles(wr_vec_length(run->players->velocity) * SECOND, 550, 2);
}

ARENA_TEST(slides_round_a_corner_but_not_past_a_face) {
    arena_paint(arena, (WrRect){9, 4, 1, 1}, TILE_ROCK);
    arena_step(arena, GO_RIGHT, 40);
    assert_tiles(run->players->at.x, 868, 1);
    run->players->at.y = TILES(390);
    arena_step(arena, GO_RIGHT, 30);
    assert_true(run->players->at.x > TILES(1000));
}

ARENA_TEST(pits_stop_feet_but_not_shots) {
    arena_paint(arena, (WrRect){9, 3, 1, 3}, TILE_PIT);
    Enemy *dummy = arena_dummy(arena, spot(11, 4));
    arena_step(arena, GO_RIGHT, 40);
    assert_tiles(run->players->at.x, 868, 1);
    arena_shoot(arena);
    assert_int_equal(damage_done(dummy), SHOT_DAMAGE);
}

ARENA_TEST(fires_three_shots_a_second) {
    arena_step(arena, FIRE_RIGHT, 10 * SECOND);
    assert_int_equal(arena->told[EVENT_SHOT], 30);
}

ARENA_TEST(a_shot_flies_six_and_a_half_tiles_at_nine_a_second) {
    run->players->at = spot(1, 2);
    int ticks = arena_until(arena, FIRE_RIGHT, EVENT_SHOT_ENDED, SECOND);
    assert_int_equal(ticks, 44);
    assert_in_range(arena->latest[EVENT_SHOT_ENDED].x, 8 * FRAME_UNIT, 8 * FRAME_UNIT + 10);
}

ARENA_TEST(a_shot_takes_some_of_the_walkers_speed) {
    run->players->at = spot(2, 1);
    arena_step(arena, (Command){.move_y = COMMAND_FULL}, 10);
    arena_step(arena, (Command){.move_y = COMMAND_FULL, .aim_x = 1}, 1);
    const Shot *shot = run->shots.items;
    assert_tiles(shot->velocity.x * SECOND, 900, 1);
    assert_tiles(shot->velocity.y * SECOND, 165, 1);
}

ARENA_TEST(a_wound_costs_half_a_heart_and_gives_a_second_of_safety) {
    arena_paint(arena, (WrRect){5, 3, 5, 3}, TILE_SPIKES);
    arena_step(arena, STILL, 1);
    assert_int_equal(run->players->health, 5);
    assert_true(arena_frame(arena)->sprites[0].look & LOOK_BLINK);
    assert_int_equal(arena_until(arena, STILL, EVENT_PLAYER_HURT, 2 * SECOND), SECOND);
}

ARENA_TEST(death_ends_the_run_and_names_its_cause) {
    arena_paint(arena, (WrRect){5, 3, 5, 3}, TILE_SPIKES);
    arena_until(arena, STILL, EVENT_LOST, 6 * SECOND);
    assert_int_equal(dungeon_rules.outcome(run), OUTCOME_LOST);
    assert_string_equal(arena_frame(arena)->labels[LABEL_CAUSE], "spikes");
    uint64_t hash = run_hash(run);
    arena_step(arena, GO_RIGHT, 5);
    assert_int_equal(run_hash(run), hash);
}

ARENA_TEST(a_bomb_breaks_rocks_and_hurts_all_who_are_near) {
    arena_paint(arena, (WrRect){8, 3, 2, 1}, TILE_ROCK);
    arena_paint(arena, (WrRect){6, 4, 1, 1}, TILE_BLOCK);
    Enemy *near = arena_dummy(arena, spot(8, 5)), *far = arena_dummy(arena, spot(11, 4));
    arena_step(arena, DROP_BOMB, 2);
    assert_int_equal(arena->told[EVENT_BOMB_PLACED], 1); /* there was only one */
    assert_int_equal(run->purse.bombs, 0);
    assert_in_range(arena_sprite(arena, "lit-bomb")->number, BOMB_FUSE - 2, BOMB_FUSE);

    arena_until(arena, STILL, EVENT_EXPLOSION, 2 * SECOND);
    assert_int_equal(arena_tile(arena, 8, 3), TILE_RUBBLE);
    assert_int_equal(arena_tile(arena, 9, 3), TILE_ROCK);
    assert_int_equal(arena_tile(arena, 6, 4), TILE_BLOCK);
    assert_int_equal(damage_done(near), BOMB_DAMAGE);
    assert_int_equal(damage_done(far), 0);
    assert_string_equal(arena->latest[EVENT_PLAYER_HURT].name, "lit-bomb");
}

/* The invariants do the checking. */
ARENA_TEST(no_knock_back_or_speed_ends_in_a_wall) {
    arena_paint(arena, (WrRect){9, 2, 1, 5}, TILE_BLOCK);
    Enemy *rat = arena_spawn(arena, "rat", spot(8, 3));
    rat->timer = COUNT_LIMIT;
    rat->push = run->players->push = (WrVec){TILES(3000), 0};
    run->players->stats.shot_speed = TILES(500);
    arena_step(arena, FIRE_RIGHT, SECOND);
    assert_true(rat->at.x < TILES(900) && run->players->at.x < TILES(900));
    assert_true(arena->latest[EVENT_SHOT_ENDED].x < 9 * FRAME_UNIT);
}

ARENA_TEST(a_flood_of_shots_loses_only_shots) {
    Enemy *slime = arena_spawn(arena, "slime", spot(2, 2));
    for (int i = 0; i < 2 * MOST_SHOTS; i++) {
        shots_launch(
            run, shot_of(run->players, &slime->kind->blurb, spot(7, 4), (WrVec){WR_FIX_ONE, 0}));
        shoot_from(run, slime, (WrVec){SPEED(50), 0});
    }
    slay(run, slime);
    pickups_toss(run, (Pickup){.kind = PICKUP_KEY}, spot(2, 6));
    arena_step(arena, STILL, 1);
    assert_int_equal(run->shots.count, MOST_SHOTS);
    assert_int_equal(run->enemy_shots.count, MOST_ENEMY_SHOTS);
    assert_int_equal(run->enemies.count, 2);
    assert_non_null(arena_sprite(arena, "key"));
}

ARENA_TEST(every_sprite_has_an_id_of_its_own) {
    arena->immortal = true;
    arena_spawn(arena, "beetle", spot(3, 4));
    arena_spawn(arena, "toad", spot(12, 6));
    pickups_toss(run, (Pickup){.kind = PICKUP_COIN}, spot(1, 1));
    for (int tick = 0; tick < 4 * SECOND; tick++) {
        arena_step(arena, (Command){.aim_y = -1}, 1);
        const Frame *frame = arena_frame(arena);
        assert_int_equal(frame->sprites[0].id, 0);
        for (int i = 0; i < frame->sprite_count; i++)
            for (int j = 0; j < i; j++)
                assert_int_not_equal(frame->sprites[i].id, frame->sprites[j].id);
    }
}

ARENA_TEST(a_hop_goes_two_tiles_in_a_quarter_second_and_is_ready_again_after_eight_tenths) {
    run->players->at = spot(2, 4);
    arena_step(arena, HOP_RIGHT, 1);
    assert_int_equal(arena_frame(arena)->sprites[0].pose, POSE_HOP);
    arena_step(arena, STILL, 14);
    assert_tiles(run->players->at.x, 450, 1);
    assert_int_equal(arena_frame(arena)->players[0].hop, 0);
    assert_int_equal(arena_until(arena, (Command){.buttons = BUTTON_HOP}, EVENT_HOPPED, SECOND),
                     48);
}

ARENA_TEST(a_hop_goes_over_spikes_and_through_shots_but_not_over_a_pit) {
    arena_paint(arena, (WrRect){8, 3, 1, 3}, TILE_SPIKES);
    arena_paint(arena, (WrRect){11, 1, 1, 7}, TILE_PIT);
    shoot_from(run, arena_dummy(arena, spot(9, 4)), (WrVec){-SPEED(60), 0});
    arena_step(arena, HOP_RIGHT, 1);
    arena_step(arena, STILL, SECOND + 5);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 0);
    assert_true(run->players->at.x > TILES(940));
    arena_step(arena, HOP_RIGHT, 20);
    assert_int_equal(arena->told[EVENT_HOPPED], 2);
    assert_tiles(run->players->at.x, 1068, 1);
}

ARENA_TEST(assistance_turns_a_near_miss_into_a_hit_but_not_a_wide_one) {
    Enemy *aslant = arena_dummy(arena, spot(12, 6)), *above = arena_dummy(arena, spot(7, 1));
    arena_shoot(arena);
    assert_int_equal(damage_done(aslant), 0);
    arena_step(arena, (Command){.aim_x = COMMAND_FULL, .buttons = BUTTON_ASSIST}, SECOND);
    assert_true(damage_done(aslant) > 0 && damage_done(above) == 0);
}

ARENA_TEST(automatic_fire_takes_the_nearest_enemy_in_sight_and_else_holds) {
    const Command automatic = {.buttons = BUTTON_AUTOFIRE};
    arena_paint(arena, (WrRect){8, 4, 1, 1}, TILE_BLOCK);
    Enemy *hidden = arena_dummy(arena, spot(9, 4));
    arena_step(arena, automatic, SECOND);
    assert_int_equal(arena->told[EVENT_SHOT], 0);
    Enemy *nearer = arena_dummy(arena, spot(5, 2)), *farther = arena_dummy(arena, spot(3, 7));
    arena_step(arena, automatic, SECOND);
    assert_true(damage_done(nearer) > 0 && damage_done(farther) + damage_done(hidden) == 0);
}

ARENA_TEST(the_light_follows_the_oil_but_never_fails) {
    run->purse.oil = FULL_LANTERN;
    assert_int_equal(arena_frame(arena)->values[VALUE_LIGHT], 6 * FRAME_UNIT);
    run->purse.oil = 0;
    assert_in_range(arena_frame(arena)->values[VALUE_LIGHT], 9 * FRAME_UNIT / 2, 5 * FRAME_UNIT);
}

int test_player(void) {
    const struct CMUnitTest tests[] = {
        ARENA(walks_five_and_a_half_tiles_a_second_within_a_tenth),
        ARENA(is_no_faster_on_a_diagonal_or_a_stick_past_its_rim),
        ARENA(slides_round_a_corner_but_not_past_a_face),
        ARENA(pits_stop_feet_but_not_shots),
        ARENA(fires_three_shots_a_second),
        ARENA(a_shot_flies_six_and_a_half_tiles_at_nine_a_second),
        ARENA(a_shot_takes_some_of_the_walkers_speed),
        ARENA(a_wound_costs_half_a_heart_and_gives_a_second_of_safety),
        ARENA(death_ends_the_run_and_names_its_cause),
        ARENA(a_bomb_breaks_rocks_and_hurts_all_who_are_near),
        ARENA(no_knock_back_or_speed_ends_in_a_wall),
        ARENA(a_flood_of_shots_loses_only_shots),
        ARENA(every_sprite_has_an_id_of_its_own),
        ARENA(a_hop_goes_two_tiles_in_a_quarter_second_and_is_ready_again_after_eight_tenths),
        ARENA(a_hop_goes_over_spikes_and_through_shots_but_not_over_a_pit),
        ARENA(assistance_turns_a_near_miss_into_a_hit_but_not_a_wide_one),
        ARENA(automatic_fire_takes_the_nearest_enemy_in_sight_and_else_holds),
        ARENA(the_light_follows_the_oil_but_never_fails),
    };
    return cmocka_run_group_tests_name("player", tests, NULL, NULL);
}
