/* The autoplayer's habits, and a monkey at the controls. The balance program plays whole runs. */
#include "arena.h"
#include "samples.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/loot/pickups.h"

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
        hazards_shoot(run, dummy, vec_toward(dummy->at, run->player.at, SPEED(50)));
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
    run->player.bombs = 5;
    autoplay_until(arena, EVENT_CHEST_OPENED, 15);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 0);
}

ARENA_TEST(it_explores_unlocks_shops_and_descends) {
    Layout layouts[SAMPLE_ROOMS];
    LayoutSet set = sample_rooms(layouts);
    run = arena_restart(arena, 2, 2, &set);
    arena->immortal = true;
    player_receive(&run->player, &(Gift){.coins = 30, .keys = 5, .bombs = 5});
    autoplay_until(arena, EVENT_BOSS_APPEARED, 600);
    for (int i = 0; i < run->plan.floor->room_count; i++) assert_true(run->rooms[i].visited);
    assert_int_equal(arena->told[EVENT_DOOR_UNLOCKED], 2);
    assert_true(arena->told[EVENT_BOUGHT] > 0 && arena->told[EVENT_ITEM_TAKEN] > 2);
    autoplay_until(arena, EVENT_FLOOR_ENTERED, 200);
}

/* Every third second a monkey has the controls, and wastes what it can. The boss must stay within
 * reach whatever is spent, and the invariants hold whatever is pressed. */
ARENA_TEST(no_waste_of_keys_and_bombs_blocks_the_boss) {
    Layout layouts[SAMPLE_ROOMS];
    LayoutSet set = sample_rooms(layouts);
    for (int depth = 1; depth <= (getenv("WARREN_QUICK") ? 2 : LAST_DEPTH); depth++) {
        run = arena_restart(arena, (uint64_t)depth, depth, &set);
        arena->immortal = true;
        for (int i = depth % 3; i < item_count; i += 3) player_take_item(&run->player, &items[i]);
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
            run->player.keys = 0;
        }
    }
}

int test_autoplay(void) {
    const struct CMUnitTest tests[] = {
        ARENA(asking_for_a_command_changes_nothing),
        ARENA(it_steps_out_of_the_way_of_most_shots),
        ARENA(it_bombs_its_way_to_a_chest_unhurt),
        ARENA(it_explores_unlocks_shops_and_descends),
        ARENA(no_waste_of_keys_and_bombs_blocks_the_boss),
    };
    return cmocka_run_group_tests_name("autoplay", tests, NULL, NULL);
}
