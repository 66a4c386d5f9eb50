/* Each enemy's behaviour, the bosses, and what keeps them fair. That every attack shows for 0.4 s
 * first is an invariant, and so is checked on every tick here. */
#include "arena.h"
#include "sim/dungeon/world/furnish.h"

#include <stdlib.h>

ARENA_TEST(a_new_enemy_waits_half_a_second_and_is_harmless) {
    Enemy *rat = arena_spawn(arena, "rat", run->players->at);
    arena_step(arena, STILL, 29);
    assert_true(arena_sprite(arena, "rat")->look & LOOK_WAKING);
    assert_int_equal(rat->at.x, run->players->at.x);
    assert_int_equal(arena_until(arena, STILL, EVENT_PLAYER_HURT, SECOND), 2);
}

ARENA_TEST(a_hit_flashes_for_four_ticks_and_knocks_back) {
    Enemy *rat = arena_spawn(arena, "rat", spot(10, 4));
    rat->timer = COUNT_LIMIT;
    arena_until(arena, FIRE_RIGHT, EVENT_SHOT, 1);
    arena_until(arena, STILL, EVENT_ENEMY_HIT, SECOND);
    int flashes = 0;
    for (int tick = 0; tick < 20; tick++) {
        flashes += (arena_sprite(arena, "rat")->look & LOOK_FLASH) != 0;
        arena_step(arena, STILL, 1);
    }
    assert_int_equal(flashes, 4);
    assert_tiles(rat->at.x, 1080, 1);
}

ARENA_TEST(a_rat_finds_its_way_round) {
    arena_paint(arena, (WrRect){9, 2, 1, 6}, TILE_PIT);
    arena_paint(arena, (WrRect){11, 1, 1, 6}, TILE_ROCK);
    arena_spawn(arena, "rat", spot(13, 1));
    assert_true(arena_until(arena, STILL, EVENT_PLAYER_HURT, 15 * SECOND) > 5 * SECOND);
}

ARENA_TEST(a_bat_comes_over_pits_and_rocks_by_no_straight_line) {
    arena_paint(arena, (WrRect){9, 1, 1, 7}, TILE_PIT);
    arena_paint(arena, (WrRect){10, 1, 1, 7}, TILE_ROCK);
    Enemy *bat = arena_spawn(arena, "bat", spot(13, 4));
    WrFix widest = 0;
    for (int tick = 0; tick < 20 * SECOND && !arena->told[EVENT_PLAYER_HURT]; tick++) {
        arena_step(arena, STILL, 1);
        widest = wr_max(widest, abs(bat->at.y - run->players->at.y));
    }
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 1);
    assert_true(widest > TILES(50));
}

ARENA_TEST(a_puffcap_stays_put_and_aims_at_what_it_can_see) {
    Enemy *puffcap = arena_spawn(arena, "puffcap", spot(11, 2));
    arena_paint(arena, (WrRect){9, 2, 1, 3}, TILE_ROCK);
    arena_step(arena, STILL, 5 * SECOND);
    assert_int_equal(arena->told[EVENT_ENEMY_WINDUP], 0);
    arena_paint(arena, (WrRect){9, 2, 1, 3}, TILE_FLOOR);
    arena_until(arena, STILL, EVENT_ENEMY_WINDUP, SECOND);
    assert_int_equal(arena_sprite(arena, "puffcap")->pose, POSE_WINDUP);
    arena_until(arena, STILL, EVENT_PLAYER_HURT, 2 * SECOND);
    assert_string_equal(arena->latest[EVENT_PLAYER_HURT].name, "puffcap");
    assert_int_equal(puffcap->at.x, spot(11, 2).x);
}

ARENA_TEST(a_beetle_wanders_and_fires_four_ways) {
    arena->immortal = true;
    Enemy *beetle = arena_spawn(arena, "beetle", spot(10, 3));
    arena_until(arena, STILL, EVENT_ENEMY_SHOT, 4 * SECOND);
    assert_int_equal(run->enemy_shots.count, 4);
    const EnemyShot *shots = run->enemy_shots.items;
    for (int i = 0; i < 4; i++) {
        WrVec next = wr_vec_turn(shots[i].velocity, 90);
        assert_true(next.x == 0 || next.y == 0);
        assert_memory_equal(&next, &shots[(i + 1) % 4].velocity, sizeof next);
    }
    arena_step(arena, STILL, 3 * SECOND);
    assert_false(wr_vec_near(beetle->at, spot(10, 3), TILES(30)));
}

ARENA_TEST(a_boar_charges_where_the_player_was_and_is_dazed_by_the_wall) {
    Enemy *boar = arena_spawn(arena, "boar", spot(4, 4));
    run->players->at = spot(1, 4);
    arena_until(arena, STILL, EVENT_ENEMY_WINDUP, 3 * SECOND);
    assert_int_equal(arena_sprite(arena, "boar")->facing, FACING_LEFT);
    arena_until(arena, (Command){.move_y = -COMMAND_FULL}, EVENT_ENEMY_LANDED, 2 * SECOND);
    assert_tiles(boar->at.x, 144, 1);
    assert_int_equal(boar->state, STATE_RECOVER);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 0);
}

ARENA_TEST(a_toad_leaps_a_pit_onto_the_spot_that_it_marks) {
    arena_paint(arena, (WrRect){9, 1, 1, 7}, TILE_PIT);
    Enemy *toad = arena_spawn(arena, "toad", spot(10, 4));
    arena_until(arena, STILL, EVENT_ENEMY_WINDUP, 2 * SECOND);
    arena_step(arena, STILL, 40);
    assert_true(arena_sprite(arena, "toad")->height > FRAME_UNIT / 2);
    Sprite mark = *arena_sprite(arena, "warning");
    arena_until(arena, STILL, EVENT_ENEMY_LANDED, SECOND);
    assert_int_equal(frame_units(toad->at.x), mark.x);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 1);
}

ARENA_TEST(a_marked_attack_dies_with_its_enemy) {
    arena_dummy(arena, spot(1, 1));
    Enemy *toad = arena_spawn(arena, "toad", spot(10, 4));
    arena_until(arena, STILL, EVENT_ENEMY_WINDUP, 2 * SECOND);
    arena_step(arena, STILL, 30);
    assert_int_equal(run->strikes.count, 1);
    slay(run, toad);
    arena_step(arena, STILL, SECOND);
    assert_int_equal(arena->told[EVENT_ENEMY_LANDED] + arena->told[EVENT_PLAYER_HURT], 0);
}

ARENA_TEST(a_slime_splits_and_the_fight_goes_on) {
    arena_spawn(arena, "slime", spot(12, 4));
    arena_until(arena, FIRE_RIGHT, EVENT_ENEMY_DIED, 4 * SECOND);
    assert_int_equal(run->enemies.count, 2);
    assert_true(arena_sprite(arena, "slimelet")->look & LOOK_WAKING);
    assert_true(run->fighting);
}

ARENA_TEST(a_hive_breeds_gnats_but_not_without_end) {
    arena->immortal = true;
    arena_spawn(arena, "hive", spot(11, 4));
    arena_step(arena, STILL, 30 * SECOND);
    assert_int_equal(run->enemies.count, 1 + MOST_MINIONS);
    assert_string_equal(arena->latest[EVENT_PLAYER_HURT].name, "gnat");
}

ARENA_TEST(a_champion_is_tougher_and_fires_more) {
    Enemy *plain = arena_spawn(arena, "puffcap", spot(1, 1));
    plain->timer = COUNT_LIMIT;
    Enemy *champion = enemy_spawn(run, plain->kind, spot(11, 4), true);
    assert_true(champion->health > plain->health * 3 / 2);
    arena_until(arena, STILL, EVENT_ENEMY_SHOT, 4 * SECOND);
    assert_int_equal(run->enemy_shots.count, 3);
    assert_true(arena_frame(arena)->sprites[2].look & LOOK_CHAMPION);
}

/* Which of its attacks it makes in `seconds`, a bit for each. Minions are cleared as they come. */
static int attacks_seen(Arena *arena, const Enemy *boss, int seconds) {
    int seen = 0;
    for (int tick = 0; tick < seconds * SECOND; tick++) {
        arena_step(arena, STILL, 1);
        if (boss->state == STATE_ATTACK) seen |= 1 << boss->attack;
        for (int i = 1; i < arena->run->enemies.count; i++)
            wr_pool_remove(&arena->run->enemies, wr_pool_id(&arena->run->enemies, i));
    }
    return seen;
}

ARENA_TEST(each_boss_has_three_attacks_two_phases_and_a_health_bar) {
    for (int i = 0; i < count_of(ENTRY_BOSS); i++) {
        arena_restart(arena, 1, 1, NULL);
        arena->immortal = true;
        const char *name = ((const Blurb *)content_at(shipped_entries(), ENTRY_BOSS, i))->name;
        Enemy *boss = arena_spawn(arena, name, spot(11, 4));
        assert_int_equal(attacks_seen(arena, boss, 50), 7);
        assert_int_equal(arena->told[EVENT_BOSS_ENRAGED], 0);

        boss->health = boss->max_health / 2;
        assert_int_equal(attacks_seen(arena, boss, 50), 7);
        assert_int_equal(arena->told[EVENT_BOSS_ENRAGED], 1);
        int more = 0;
        for (const Attack *attack = boss->kind->attacks; attack < boss->kind->attacks + 3; attack++)
            more += attack->more_count + attack->more_repeats > 0;
        assert_true(more >= 2);
        assert_true(arena_sprite(arena, "heart") || arena->told[EVENT_PICKED_UP] == 1);
        assert_true(arena_sprite(arena, name)->look & LOOK_ENRAGED);
        assert_string_equal(arena->frame.labels[LABEL_BOSS], name);
        assert_int_equal(arena->frame.values[VALUE_BOSS_HEALTH], boss->health);
        assert_int_equal(arena->frame.values[VALUE_BOSS_MAX_HEALTH], boss->max_health);
    }
}

ARENA_TEST(a_burrowed_boss_can_neither_hurt_nor_be_hurt) {
    arena->immortal = true;
    Enemy *mole = arena_spawn(arena, "mole-king", spot(11, 4));
    for (int tick = 0; arena_sprite(arena, "mole-king")->pose != POSE_HIDDEN; tick++) {
        assert_in_range(tick, 0, 60 * SECOND);
        arena_step(arena, STILL, 1);
    }
    wr_pool_clear(&run->enemy_shots);
    int wounds = arena->told[EVENT_PLAYER_HURT];
    run->players->safety = 0;
    enemies_blast(run, mole->at, TILES(100), (Blow){0, SHOT_DAMAGE});
    arena_step(arena, STILL, mole->timer - 1);
    assert_int_equal(damage_done(mole), 0);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], wounds);
}

ARENA_TEST(a_boss_takes_its_brood_and_its_shots_with_it) {
    Enemy *boss = arena_spawn(arena, "brood-mother", spot(11, 4));
    enemy_bring(run, boss, enemy_named("gnat"), 3);
    shoot_from(run, boss, (WrVec){-SPEED(50), 0});
    slay(run, boss);
    arena_step(arena, STILL, 1);
    assert_false(run->fighting);
    assert_int_equal(run->enemy_shots.count, 0);
}

ARENA_TEST(bosses_go_by_seed_without_repeats_and_the_lamp_eater_is_last) {
    int as_first = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        run = arena_restart(arena, seed, 1, NULL);
        as_first += furnish_boss(run) == enemy_named("mole-king");
        for (; run->depth < LAST_DEPTH; floors_start(run, floors_draw(run, run->depth + 1, NULL))) {
            const EnemyKind *boss = furnish_boss(run);
            assert_true(enemy_kind_suits(boss, run->floor) && !run_has_met(run, &boss->blurb));
            run_meet(run, &boss->blurb);
            assert_ptr_equal(furnish_boss(run), boss); /* for one who burrows out, and comes back */
        }
        assert_ptr_equal(furnish_boss(run), enemy_named("lamp-eater"));
    }
    assert_in_range(as_first, 6, 30);
}

int test_enemies(void) {
    const struct CMUnitTest tests[] = {
        ARENA(a_new_enemy_waits_half_a_second_and_is_harmless),
        ARENA(a_hit_flashes_for_four_ticks_and_knocks_back),
        ARENA(a_rat_finds_its_way_round),
        ARENA(a_bat_comes_over_pits_and_rocks_by_no_straight_line),
        ARENA(a_puffcap_stays_put_and_aims_at_what_it_can_see),
        ARENA(a_beetle_wanders_and_fires_four_ways),
        ARENA(a_boar_charges_where_the_player_was_and_is_dazed_by_the_wall),
        ARENA(a_toad_leaps_a_pit_onto_the_spot_that_it_marks),
        ARENA(a_marked_attack_dies_with_its_enemy),
        ARENA(a_slime_splits_and_the_fight_goes_on),
        ARENA(a_hive_breeds_gnats_but_not_without_end),
        ARENA(a_champion_is_tougher_and_fires_more),
        ARENA(each_boss_has_three_attacks_two_phases_and_a_health_bar),
        ARENA(a_burrowed_boss_can_neither_hurt_nor_be_hurt),
        ARENA(a_boss_takes_its_brood_and_its_shots_with_it),
        ARENA(bosses_go_by_seed_without_repeats_and_the_lamp_eater_is_last),
    };
    return cmocka_run_group_tests_name("enemies", tests, NULL, NULL);
}
