/* The autoplayer's habits, and a monkey at the controls. The balance program plays whole runs. */
#include "arena.h"

#include <stdlib.h>

static void autoplay_until(Arena *arena, EventKind kind, int seconds) {
    for (int tick = 0, before = arena->told[kind]; arena->told[kind] == before; tick++) {
        if (tick == seconds * SECOND) fail_msg("no event %d in %d s", kind, seconds);
        arena_step(arena, dungeon_rules.autoplay(arena->run).seats[0], 1);
    }
}

ARENA_TEST(asking_for_a_command_changes_nothing) {
    arena_spawn(arena, "toad", spot(2, 2));
    arena_spawn(arena, "beetle", spot(12, 6));
    for (int tick = 0; tick < 3 * SECOND; tick++) {
        uint64_t hash = run_hash(run);
        Command first = dungeon_rules.autoplay(run).seats[0],
                second = dungeon_rules.autoplay(run).seats[0];
        assert_memory_equal(&first, &second, sizeof first);
        assert_int_equal(run_hash(run), hash);
        arena_step(arena, first, 1);
    }
}

ARENA_TEST(it_steps_out_of_the_way_of_most_shots) {
    enum { SHOTS = 20 };
    arena->immortal = true;
    Enemy *dummy = arena_dummy(arena, spot(12, 4));
    for (int i = 0; i < SHOTS; i++) {
        shoot_from(run, dummy, vec_toward(dummy->at, run->players->at, SPEED(50)));
        for (int tick = 0; tick < 90; tick++)
            arena_step(arena, dungeon_rules.autoplay(run).seats[0], 1);
    }
    assert_in_range(arena->told[EVENT_PLAYER_HURT], 0, SHOTS / 2 - 1);
    assert_true(damage_done(dummy) > SHOTS * SHOT_DAMAGE);
}

ARENA_TEST(it_bombs_its_way_to_a_chest_unhurt) {
    arena_paint(arena, (WrRect){11, 1, 3, 2}, TILE_ROCK);
    arena_paint(arena, (WrRect){12, 1, 2, 1}, TILE_FLOOR);
    pickups_place(run, (Pickup){.kind = PICKUP_CHEST, .at = spot(13, 1)});
    run->purse.bombs = 5;
    autoplay_until(arena, EVENT_CHEST_OPENED, 15);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 0);
}

ARENA_TEST(it_explores_unlocks_shops_and_descends) {
    run = arena_restart(arena, 2, 2, sample_content());
    arena->immortal = true;
    gifts_give(run, run->players, &(Gift){.coins = 30, .keys = 5, .bombs = 5});
    autoplay_until(arena, EVENT_BOSS_APPEARED, 600);
    for (int i = 0; i < run->plan.floor->room_count; i++) assert_true(run->rooms[i].visited);
    assert_int_equal(arena->told[EVENT_DOOR_UNLOCKED], 2);
    assert_true(arena->told[EVENT_BOUGHT] > 0 && arena->told[EVENT_ITEM_TAKEN] >= 2);
    autoplay_until(arena, EVENT_FLOOR_ENTERED, 200);
}

/* Every third second a monkey has the controls, and wastes what it can. The boss must stay within
 * reach whatever is spent, and the invariants hold whatever is pressed. */
ARENA_TEST(no_waste_of_keys_and_bombs_blocks_the_boss) {
    for (int depth = 1; depth <= (getenv("WARREN_QUICK") ? 2 : LAST_DEPTH); depth++) {
        run = arena_restart(arena, (uint64_t)depth, depth, sample_content());
        arena->immortal = true;
        for (int i = depth % 3; i < count_of(ENTRY_ITEM); i += 6)
            gifts_take(run, run->players, item_at(i));
        WrRng rng = wr_rng_stream((uint64_t)depth, 0, 0);
        while (!arena->told[EVENT_BOSS_DIED]) {
            assert_in_range(run->ticks, 0, 3600 * SECOND);
            uint64_t bits = wr_rng_next(&rng);
            arena_step(arena,
                       (Command){(int8_t)bits, (int8_t)(bits >> 8), (int8_t)(bits >> 16),
                                 (int8_t)(bits >> 24), (uint8_t)(bits >> 32)},
                       SECOND);
            for (int i = 0; i < 2 * SECOND; i++)
                arena_step(arena, dungeon_rules.autoplay(run).seats[0], 1);
            run->purse.keys = 0;
        }
    }
}

ARENA_TEST(it_uses_all_that_a_run_offers) {
    static const EventKind expected[] = {EVENT_HOPPED,    EVENT_TOOL_USED,  EVENT_LAMP_LIT,
                                         EVENT_PAIR_MADE, EVENT_REROLLED,   EVENT_CHALLENGE_WON,
                                         EVENT_BOUGHT,    EVENT_SACRIFICED, EVENT_SECRET_FOUND};
    int told[EVENT_COUNT] = {0}, missing = WR_COUNT(expected), swaps = 0;
    for (uint64_t seed = 0; missing > 0 || swaps == 0; seed++) {
        assert_in_range(seed, 0, 20);
        run = arena_restart(arena, seed, 1, sample_content());
        arena->immortal = true;
        run->purse.coins = 60;
        autoplay_until(arena, EVENT_WON, 3600);
        swaps += run->players->weapon != run->players->character->weapon;
        missing = 0;
        for (int i = 0; i < WR_COUNT(expected); i++)
            missing += (told[expected[i]] += arena->told[expected[i]]) == 0;
    }
}

int test_autoplay(void) {
    const struct CMUnitTest tests[] = {
        ARENA(asking_for_a_command_changes_nothing),
        ARENA(it_steps_out_of_the_way_of_most_shots),
        ARENA(it_bombs_its_way_to_a_chest_unhurt),
        ARENA(it_explores_unlocks_shops_and_descends),
        ARENA(no_waste_of_keys_and_bombs_blocks_the_boss),
        ARENA(it_uses_all_that_a_run_offers),
    };
    return cmocka_run_group_tests_name("autoplay", tests, NULL, NULL);
}
