/* The answer that each of the deeper floors' enemies asks for, and each floor's hazard. */
#include "arena.h"
#include "sim/dungeon/actors/patches.h"

#include <stdlib.h>

/* One that is awake, and stays where it is put. */
static Enemy *pinned(Arena *arena, const char *kind, WrVec at, int ticks) {
    Enemy *enemy = arena_spawn(arena, kind, at);
    enemy->health = enemy->max_health = 100000;
    for (int tick = 0; tick < ticks; tick++) {
        arena_step(arena, STILL, 1);
        enemy->at = at;
    }
    return enemy;
}

ARENA_TEST(a_snail_is_hit_from_behind_or_once_it_tires) {
    Enemy *snail = pinned(arena, "snail", spot(11, 4), SECOND);
    assert_false(enemy_hurt(run, snail, (Blow){0, 1, .way = {WR_FIX_ONE, 0}}));
    assert_true(enemy_hurt(run, snail, (Blow){0, 1, .way = {-WR_FIX_ONE, 0}}));
    arena->immortal = true;
    arena_until(arena, FIRE_RIGHT, EVENT_ENEMY_HIT, 3 * SECOND);
    assert_int_equal(arena->told[EVENT_BLOCKED], SHIELD_BLOCKS - 1);
}

ARENA_TEST(a_mender_heals_others_from_a_distance) {
    arena->immortal = true;
    Enemy *dummy = arena_dummy(arena, spot(10, 4)),
          *mender = arena_spawn(arena, "mender", spot(9, 3));
    dummy->health = 1;
    arena_until(arena, STILL, EVENT_ENEMY_MENDED, 8 * SECOND);
    assert_true(dummy->health > 1);
    arena_step(arena, STILL, 5 * SECOND);
    assert_false(wr_vec_near(mender->at, run->players->at, TILES(300)));
}

ARENA_TEST(a_mole_comes_up_where_the_player_stood) {
    Enemy *mole = arena_spawn(arena, "mole", spot(12, 4));
    arena_until(arena, STILL, EVENT_ENEMY_WINDUP, 3 * SECOND);
    arena_step(arena, STILL, 30);
    assert_false(enemy_can_be_hit(mole));
    arena_until(arena, (Command){.move_y = COMMAND_FULL}, EVENT_ENEMY_LANDED, SECOND);
    assert_true(enemy_can_be_hit(mole) && wr_vec_near(mole->at, spot(7, 4), TILES(10)));
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 0);
}

ARENA_TEST(a_hedgehog_answers_only_a_hit) {
    Enemy *hedgehog = pinned(arena, "hedgehog", spot(12, 4), 5 * SECOND);
    assert_int_equal(arena->told[EVENT_ENEMY_WINDUP], 0);
    arena_until(arena, FIRE_RIGHT, EVENT_ENEMY_SHOT, 2 * SECOND);
    assert_int_equal(damage_done(hedgehog), SHOT_DAMAGE);
    assert_true(arena->told[EVENT_BLOCKED] > 0);
}

ARENA_TEST(a_crab_dashes_only_along_a_row_or_a_column) {
    Enemy *crab = pinned(arena, "crab", spot(10, 1), 3 * SECOND);
    assert_int_equal(arena->told[EVENT_ENEMY_WINDUP], 0);
    arena_until(arena, STILL, EVENT_ENEMY_WINDUP, 3 * SECOND);
    assert_true(crab->heading.x == 0 || crab->heading.y == 0);
}

ARENA_TEST(a_jelly_bursts_a_moment_after_it_dies) {
    arena_dummy(arena, spot(1, 1));
    slay(run, arena_spawn(arena, "jelly", spot(11, 4)));
    assert_true(arena_until(arena, STILL, EVENT_ENEMY_SHOT, SECOND) >= 24);
    assert_int_equal(run->enemy_shots.count, 8);
}

ARENA_TEST(a_spider_lays_a_web_underfoot) {
    arena->immortal = true;
    pinned(arena, "spider", spot(12, 4), 6 * SECOND);
    assert_int_equal(arena_sprite(arena, "thrown-web")->x, frame_units(run->players->at.x));
}

ARENA_TEST(a_cocoon_hatches_unless_it_is_broken) {
    arena_spawn(arena, "cocoon", spot(12, 4));
    assert_true(arena_until(arena, STILL, EVENT_ENEMY_SPAWNED, 10 * SECOND) > 4 * SECOND);
    assert_int_equal(run->enemies.count, 3);
    assert_null(arena_sprite(arena, "cocoon"));
}

ARENA_TEST(a_watcher_keeps_to_the_line_that_it_showed) {
    arena_spawn(arena, "watcher", spot(12, 4));
    arena_until(arena, STILL, EVENT_ENEMY_WINDUP, 3 * SECOND);
    assert_int_equal(arena_sprite(arena, "watcher")->dx, -FRAME_UNIT);
    run->players->at = spot(7, 3);
    arena_step(arena, STILL, 130);
    assert_int_equal(arena->told[EVENT_ENEMY_SHOT], 7);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 0);
}

ARENA_TEST(a_golem_can_be_hurt_only_after_its_slam) {
    arena->immortal = true;
    Enemy *golem = arena_spawn(arena, "golem", spot(10, 4));
    arena_until(arena, FIRE_RIGHT, EVENT_ENEMY_HIT, 5 * SECOND);
    assert_int_equal(golem->state, STATE_RECOVER);
    assert_true(arena->told[EVENT_BLOCKED] > 0);
}

ARENA_TEST(an_owl_slips_aside_from_a_shot) {
    Enemy *owl = arena_spawn(arena, "owl", spot(10, 4));
    owl->state = STATE_ROAM;
    owl->timer = owl->turn_timer = 100;
    arena_step(arena, FIRE_RIGHT, 1);
    arena_step(arena, STILL, 22);
    assert_int_equal(damage_done(owl), 0);
    assert_true(abs(owl->at.y - spot(10, 4).y) > TILES(60));
}

ARENA_TEST(a_snowball_rolls_aslant_from_wall_to_wall) {
    arena->immortal = true;
    Enemy *snowball = arena_spawn(arena, "snowball", spot(12, 3));
    arena_step(arena, STILL, 40);
    int turns = 0;
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        WrVec before = snowball->velocity;
        arena_step(arena, STILL, 1);
        assert_int_equal(abs(snowball->velocity.x), abs(snowball->velocity.y));
        turns += before.x != snowball->velocity.x || before.y != snowball->velocity.y;
    }
    assert_in_range(turns, 3, 8);
}

ARENA_TEST(a_salamanders_trail_burns_until_the_fight_ends) {
    arena_spawn(arena, "salamander", spot(12, 2));
    arena_step(arena, STILL, 2 * SECOND);
    run->players->at = ((Patch *)run->patches.items)->at;
    arena_until(arena, STILL, EVENT_PLAYER_HURT, 1);
    assert_string_equal(arena->latest[EVENT_PLAYER_HURT].name, "embers");
    arena_kill_all(arena);
    assert_int_equal(run->patches.count, 0);
}

ARENA_TEST(a_cinder_blows_up_among_its_friends) {
    Enemy *dummy = arena_dummy(arena, spot(9, 3));
    arena_spawn(arena, "cinder", spot(12, 4));
    arena_until(arena, STILL, EVENT_ENEMY_WINDUP, 4 * SECOND);
    arena_until(arena, (Command){.move_x = -COMMAND_FULL}, EVENT_EXPLOSION, SECOND);
    assert_true(damage_done(dummy) > 0);
    assert_int_equal(run->enemies.count, 1);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 0);
}

ARENA_TEST(a_magpie_steals_coins_and_drops_them_when_caught) {
    run->purse.coins = 5;
    Enemy *magpie = arena_spawn(arena, "magpie", spot(10, 4));
    arena_until(arena, STILL, EVENT_STOLEN, 3 * SECOND);
    arena_step(arena, STILL, 10 * SECOND);
    assert_true(run->purse.coins == 2 && arena->told[EVENT_PLAYER_HURT] == 0);
    slay(run, magpie);
    assert_true(run->pickups.count >= 3);
}

ARENA_TEST(a_shade_moves_only_while_it_is_not_faced) {
    run->players->aim = (WrVec){WR_FIX_ONE, 0};
    Enemy *shade = arena_spawn(arena, "shade", spot(11, 4));
    arena_step(arena, STILL, 3 * SECOND);
    assert_int_equal(shade->at.x, spot(11, 4).x);
    arena_until(arena, (Command){.aim_x = -COMMAND_FULL}, EVENT_PLAYER_HURT, 3 * SECOND);
}

static Patch *lay(Arena *arena, const char *name, WrVec at) {
    Run *run = arena->run;
    Patch *patch = patches_lay(run, content_find(run->content, ENTRY_PATCH, name), at, NOBODY);
    patch->age = patch->kind->warning;
    return patch;
}

ARENA_TEST(webs_slow_and_burn) {
    lay(arena, "web", spot(8, 4));
    arena_step(arena, GO_RIGHT, 20);
    assert_tiles(run->players->velocity.x * SECOND, 302, 2);
    arena_give(arena, "ember");
    arena_shoot(arena);
    assert_int_equal(run->patches.count, 0);
}

ARENA_TEST(a_current_carries_and_ice_gives_no_grip) {
    lay(arena, "current", spot(7, 4));
    arena_step(arena, STILL, 30);
    assert_tiles(wr_vec_length(wr_vec_sub(run->players->at, spot(7, 4))), 110, 2);
    run->players->at = spot(2, 2);
    lay(arena, "ice", spot(2, 2));
    arena_step(arena, GO_RIGHT, 6);
    assert_true(run->players->velocity.x < WALK_SPEED / 4);
}

ARENA_TEST(a_prism_turns_shots_but_not_for_ever) {
    lay(arena, "prism", spot(9, 4));
    Enemy *dummy = arena_dummy(arena, spot(12, 4));
    arena_step(arena, FIRE_RIGHT, 5 * SECOND);
    assert_int_equal(damage_done(dummy), 0);
    arena_until(arena, FIRE_RIGHT, EVENT_ENEMY_HIT, 3 * SECOND);
}

/* The invariants see that none hurts before it has shown. */
ARENA_TEST(every_floor_brings_its_own_hazard_to_some_fights) {
    for (int i = 0; i < count_of(ENTRY_FLOOR); i++) {
        const FloorKind *floor = content_at(shipped_entries(), ENTRY_FLOOR, i);
        for (int other = 0; other < i; other++)
            assert_ptr_not_equal(
                floor->hazard,
                ((const FloorKind *)content_at(shipped_entries(), ENTRY_FLOOR, other))->hazard);
        int seen = 0, rooms = 16;
        for (int seed = 0; seed < rooms; seed++) {
            run = arena_restart(arena, (uint64_t)seed, 1, NULL);
            arena->immortal = true;
            floors_start(run, floor);
            arena_dummy(arena, spot(1, 1));
            patches_start_hazard(run);
            bool shown = false;
            for (int second = 0; second < 5; second++) {
                arena_step(arena, STILL, SECOND);
                shown |= arena_sprite(arena, floor->hazard->blurb.name) != NULL;
            }
            seen += shown;
        }
        assert_in_range(seen, 1, rooms - 1);
    }
}

int test_answers(void) {
    const struct CMUnitTest tests[] = {
        ARENA(a_snail_is_hit_from_behind_or_once_it_tires),
        ARENA(a_mender_heals_others_from_a_distance),
        ARENA(a_mole_comes_up_where_the_player_stood),
        ARENA(a_hedgehog_answers_only_a_hit),
        ARENA(a_crab_dashes_only_along_a_row_or_a_column),
        ARENA(a_jelly_bursts_a_moment_after_it_dies),
        ARENA(a_spider_lays_a_web_underfoot),
        ARENA(a_cocoon_hatches_unless_it_is_broken),
        ARENA(a_watcher_keeps_to_the_line_that_it_showed),
        ARENA(a_golem_can_be_hurt_only_after_its_slam),
        ARENA(an_owl_slips_aside_from_a_shot),
        ARENA(a_snowball_rolls_aslant_from_wall_to_wall),
        ARENA(a_salamanders_trail_burns_until_the_fight_ends),
        ARENA(a_cinder_blows_up_among_its_friends),
        ARENA(a_magpie_steals_coins_and_drops_them_when_caught),
        ARENA(a_shade_moves_only_while_it_is_not_faced),
        ARENA(webs_slow_and_burn),
        ARENA(a_current_carries_and_ice_gives_no_grip),
        ARENA(a_prism_turns_shots_but_not_for_ever),
        ARENA(every_floor_brings_its_own_hazard_to_some_fights),
    };
    return cmocka_run_group_tests_name("answers", tests, NULL, NULL);
}
