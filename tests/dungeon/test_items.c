/* What each item does. The player stands at tile (7, 4) and fires to the right. */
#include "arena.h"
#include "sim/dungeon/world/travel.h"

ARENA_TEST(a_plain_shot_stops_at_the_first_enemy_and_a_needle_does_not) {
    Enemy *first = arena_dummy(arena, spot(9, 4)), *second = arena_dummy(arena, spot(11, 4));
    arena_shoot(arena);
    assert_int_equal(damage_done(second), 0);
    arena_give(arena, "needle");
    arena_shoot(arena);
    assert_int_equal(damage_done(first), SHOT_DAMAGE + run->players->stats.damage);
    assert_int_equal(damage_done(second), run->players->stats.damage);
}

ARENA_TEST(rubber_sap_bounces) {
    arena_paint(arena, (WrRect){10, 4, 1, 1}, TILE_ROCK);
    Enemy *behind = arena_dummy(arena, spot(5, 4));
    arena_give(arena, "rubber-sap");
    arena_shoot(arena);
    assert_int_equal(arena->told[EVENT_SHOT_BOUNCED], 1);
    assert_int_equal(damage_done(behind), SHOT_DAMAGE);
}

/* Whether an item makes a shot reach an enemy at `at` that a plain one misses. */
static void assert_newly_reaches(Arena *arena, const char *item, WrVec at) {
    Enemy *dummy = arena_dummy(arena, at);
    arena_shoot(arena);
    assert_int_equal(damage_done(dummy), 0);
    arena_give(arena, item);
    arena_shoot(arena);
    assert_true(damage_done(dummy) > 0);
}

ARENA_TEST(a_lodestone_homes) {
    assert_newly_reaches(arena, "lodestone", spot(11, 6));
}

ARENA_TEST(a_forked_twig_splits_once) {
    Enemy *first = arena_dummy(arena, spot(10, 4));
    assert_newly_reaches(arena, "forked-twig", spot(11, 6));
    assert_int_equal(damage_done(first), SHOT_DAMAGE + run->players->stats.damage);
    assert_int_equal(arena->told[EVENT_SHOT_ENDED], 1 + 3);
}

ARENA_TEST(a_powder_keg_bursts_and_spares_the_player) {
    arena_paint(arena, (WrRect){8, 4, 1, 1}, TILE_ROCK);
    assert_newly_reaches(arena, "powder-keg", spot(8, 5));
    assert_int_equal(arena_tile(arena, 8, 4), TILE_RUBBLE);
    assert_int_equal(run->players->health, run->players->max_health);
}

ARENA_TEST(a_storm_jar_sparks_to_a_second_enemy) {
    arena_dummy(arena, spot(10, 4));
    assert_newly_reaches(arena, "storm-jar", spot(10, 7));
    assert_int_equal(arena->latest[EVENT_SPARK_JUMPED].amount, arena_frame(arena)->sprites[2].id);
}

ARENA_TEST(a_ghost_veil_passes_rocks_and_pillars) {
    arena_paint(arena, (WrRect){9, 4, 1, 1}, TILE_ROCK);
    arena_paint(arena, (WrRect){10, 4, 1, 1}, TILE_BLOCK);
    assert_newly_reaches(arena, "ghost-veil", spot(12, 4));
}

ARENA_TEST(a_millstone_is_wider_and_harder) {
    assert_newly_reaches(arena, "millstone", wr_vec_add(spot(10, 4), (WrVec){0, TILES(62)}));
    assert_int_equal(arena->latest[EVENT_ENEMY_HIT].amount, 195);
}

ARENA_TEST(an_eel_tail_weaves) {
    assert_newly_reaches(arena, "eel-tail", wr_vec_add(spot(11, 4), (WrVec){0, TILES(80)}));
}

ARENA_TEST(a_weaving_shot_still_goes_down_a_narrow_lane) {
    arena_paint(arena, (WrRect){8, 3, 4, 3}, TILE_BLOCK);
    arena_paint(arena, (WrRect){8, 4, 4, 1}, TILE_PIT);
    Enemy *dummy = arena_dummy(arena, spot(13, 4));
    arena_give(arena, "eel-tail");
    run->players->at.y += TILES(15);
    arena_shoot(arena);
    assert_int_equal(damage_done(dummy), SHOT_DAMAGE);
}

ARENA_TEST(a_wishbone_comes_back_through_what_it_hit) {
    Enemy *dummy = arena_dummy(arena, spot(10, 4));
    arena_give(arena, "wishbone");
    arena_shoot(arena);
    assert_int_equal(damage_done(dummy), SHOT_DAMAGE + percent_of(SHOT_DAMAGE, SECOND_HIT_PERCENT));
}

ARENA_TEST(a_wishbone_that_misses_returns_to_the_hand) {
    arena_give(arena, "wishbone");
    arena_shoot(arena);
    assert_in_range(arena->latest[EVENT_SHOT_ENDED].x, 7 * FRAME_UNIT, 8 * FRAME_UNIT);
}

ARENA_TEST(a_twin_wick_hits_twice) {
    arena_dummy(arena, spot(12, 4));
    arena_give(arena, "twin-wick");
    arena_shoot(arena);
    assert_int_equal(arena->told[EVENT_ENEMY_HIT], 2);
}

ARENA_TEST(a_hand_mirror_fires_backward) {
    assert_newly_reaches(arena, "hand-mirror", spot(3, 4));
}

ARENA_TEST(an_ember_burns_for_a_while) {
    Enemy *dummy = arena_dummy(arena, spot(9, 4));
    arena_give(arena, "ember");
    arena_shoot(arena);
    assert_true(arena_sprite(arena, "puffcap")->look & LOOK_BURNING);
    arena_step(arena, STILL, 5 * SECOND);
    assert_int_equal(damage_done(dummy), SHOT_DAMAGE + BURN_TICKS / AILMENT_PERIOD * BURN_PERCENT);
    assert_false(arena_sprite(arena, "puffcap")->look & LOOK_BURNING);
}

ARENA_TEST(nightshade_builds_up_and_stays) {
    Enemy *dummy = arena_dummy(arena, spot(9, 4));
    arena_give(arena, "nightshade");
    for (int hits = 1; hits <= POISON_DOSES + 1; hits++) {
        arena_shoot(arena);
        int before = dummy->health;
        arena_step(arena, STILL, 10 * AILMENT_PERIOD);
        assert_int_equal(before - dummy->health, 10 * wr_min(hits, POISON_DOSES) * POISON_PERCENT);
    }
}

ARENA_TEST(a_frost_bell_slows) {
    run->players->at = spot(1, 4);
    Enemy *rat = arena_spawn(arena, "rat", spot(10, 4));
    arena_step(arena, STILL, 80);
    WrFix speed = wr_vec_length(rat->velocity);
    arena_give(arena, "frost-bell");
    arena_shoot(arena);
    arena_step(arena, STILL, 40);
    assert_in_range(wr_vec_length(rat->velocity) * 100 / speed, CHILL_PERCENT - 2,
                    CHILL_PERCENT + 2);
}

ARENA_TEST(ailments_ride_on_sparks_bursts_and_pieces) {
    static const char *const carriers[] = {"storm-jar", "powder-keg", "forked-twig"};
    for (int i = 0; i < WR_COUNT(carriers); i++) {
        arena_restart(arena, 1, 1, NULL);
        arena_dummy(arena, spot(10, 4));
        Enemy *aside = arena_dummy(arena, wr_vec_add(spot(10, 5), (WrVec){TILES(20), 0}));
        arena_give(arena, "ember");
        arena_give(arena, "nightshade");
        arena_give(arena, "frost-bell");
        arena_give(arena, carriers[i]);
        arena_shoot(arena);
        assert_true(aside->burning > 0 && aside->poison > 0 && aside->chilled > 0);
    }
}

/* Whatever the two: the shot shows both effects, reaches six tiles, and comes to an end. */
ARENA_TEST(every_two_effects_combine) {
    for (int i = 0; i < count_of(ENTRY_ITEM); i++)
        for (int j = 0; j < i; j++) {
            const Gift *first = &item_at(i)->gift, *second = &item_at(j)->gift;
            if (!first->effects || !second->effects || first->condition || second->condition)
                continue;
            run->players->item_count = 0;
            gifts_take(run, run->players, item_at(i));
            gifts_take(run, run->players, item_at(j));
            wr_pool_clear(&run->enemies);
            Enemy *dummy = arena_dummy(arena, spot(13, 4));
            arena_until(arena, FIRE_RIGHT, EVENT_SHOT, SECOND);
            int both = first->effects | second->effects;
            assert_int_equal(arena_sprite(arena, "spark")->effects & both, both);
            arena_until(arena, STILL, EVENT_ENEMY_HIT, SECOND);
            arena_shoot(arena);
            assert_true(damage_done(dummy) >= SHOT_DAMAGE);
        }
}

ARENA_TEST(all_items_at_once_make_short_work_of_a_room) {
    for (int i = 0; i < count_of(ENTRY_ITEM); i++) gifts_take(run, run->players, item_at(i));
    for (int y = 2; y < 7; y++) arena_spawn(arena, "slime", spot(11, y));
    arena_until(arena, FIRE_RIGHT, EVENT_ROOM_CLEARED, 4 * SECOND);
    assert_int_equal(arena_frame(arena)->item_count, count_of(ENTRY_ITEM));
}

ARENA_TEST(items_raise_the_figures_that_they_name) {
    const Player *player = run->players;
    const struct {
        const char *item;
        const int *figure;
    } rows[] = {
        {"acorn", &player->max_health},        {"honeycomb", &player->max_health},
        {"swift-boots", &player->stats.speed}, {"lamp-oil", &player->stats.rate},
        {"whetstone", &player->stats.damage},  {"spyglass", &player->stats.range},
        {"lucky-clover", &player->stats.luck}, {"key-ring", &run->purse.keys},
        {"bomb-bag", &run->purse.bombs},       {"coin-purse", &run->purse.coins},
    };
    run->players->health = 1;
    for (int i = 0; i < WR_COUNT(rows); i++) {
        int before = *rows[i].figure;
        arena_give(arena, rows[i].item);
        assert_true(*rows[i].figure > before);
    }
    assert_int_equal(player->health, 10);
    arena_step(arena, FIRE_RIGHT, 10 * SECOND);
    assert_in_range(arena->told[EVENT_SHOT], 30 * player->stats.rate / 100,
                    30 * player->stats.rate / 100 + 1);
}

ARENA_TEST(an_old_map_shows_every_room) {
    int secret = wg_floor_find(run->plan.floor, WG_ROOM_SECRET);
    assert_int_equal(arena_frame(arena)->chart.rooms[secret].known, KNOWN_NOT);
    arena_give(arena, "old-map");
    const Chart *chart = &arena_frame(arena)->chart;
    for (int i = 1; i < chart->room_count; i++)
        assert_int_equal(chart->rooms[i].known, KNOWN_GLIMPSED);
}

ARENA_TEST(a_tin_helmet_is_proof_against_bombs) {
    arena_give(arena, "tin-helmet");
    arena_step(arena, DROP_BOMB, 1);
    arena_until(arena, STILL, EVENT_EXPLOSION, 2 * SECOND);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 0);
}

ARENA_TEST(a_snail_shell_blocks_one_hit_a_floor) {
    arena_give(arena, "snail-shell");
    for (int depth = 1; depth <= 2; depth++) {
        arena_paint(arena, (WrRect){5, 3, 5, 3}, TILE_SPIKES);
        for (int wound = 0; wound <= 1; wound++) {
            arena_until(arena, STILL, EVENT_PLAYER_HURT, 2 * SECOND);
            assert_int_equal(arena->latest[EVENT_PLAYER_HURT].amount, wound);
        }
        floors_start(run, content_floor(run->content, depth + 1));
    }
}

ARENA_TEST(a_skipping_stone_goes_on_to_a_second_enemy) {
    arena_dummy(arena, spot(10, 4));
    assert_newly_reaches(arena, "skipping-stone", spot(10, 1));
}

ARENA_TEST(a_dandelion_hits_harder_from_afar_and_chalk_the_second_time) {
    Enemy *dummy = arena_dummy(arena, spot(13, 4));
    arena_give(arena, "chalk");
    arena_shoot(arena);
    arena_shoot(arena);
    assert_int_equal(damage_done(dummy), 100 + 130);
    arena_step(arena, STILL, 3 * SECOND);
    arena_give(arena, "dandelion");
    arena_shoot(arena);
    assert_in_range(arena->latest[EVENT_ENEMY_HIT].amount, 150, 170);
}

ARENA_TEST(soap_leaves_a_shot_for_an_enemy_to_walk_into) {
    run->players->at = spot(2, 4);
    arena_give(arena, "soap");
    arena_step(arena, FIRE_RIGHT, 1);
    arena_step(arena, STILL, SECOND);
    Enemy *dummy = arena_dummy(arena, spot(9, 4));
    arena_step(arena, STILL, 1);
    assert_int_equal(damage_done(dummy), SHOT_DAMAGE);
}

ARENA_TEST(a_fly_swat_knocks_a_shot_down) {
    arena_give(arena, "fly-swat");
    shoot_from(run, arena_dummy(arena, spot(12, 4)), (WrVec){-SPEED(50), 0});
    arena_shoot(arena);
    arena_step(arena, STILL, SECOND);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 0);
}

ARENA_TEST(a_gift_with_a_condition_comes_and_goes_with_it) {
    arena_give(arena, "tripod");
    arena_step(arena, STILL, 1);
    assert_int_equal(arena_frame(arena)->players[0].rate, 180);
    arena_step(arena, GO_RIGHT, 1);
    assert_int_equal(arena_frame(arena)->players[0].rate, 100);
}

ARENA_TEST(a_phoenix_feather_works_once) {
    arena_give(arena, "phoenix-feather");
    arena_paint(arena, (WrRect){5, 3, 5, 3}, TILE_SPIKES);
    arena_until(arena, STILL, EVENT_PLAYER_ROSE, 6 * SECOND);
    assert_int_equal(run->players->health, 4);
    arena_until(arena, STILL, EVENT_LOST, 6 * SECOND);
}

ARENA_TEST(curses_cost_what_they_say) {
    static const char *const curses[] = {"glass-heart", "lead-boots", "misers-ring",
                                         "black-candle"};
    for (int i = 0; i < WR_COUNT(curses); i++) arena_give(arena, curses[i]);
    arena_paint(arena, (WrRect){5, 3, 5, 3}, TILE_SPIKES);
    arena_step(arena, HOP_RIGHT, 1);
    assert_int_equal(arena->told[EVENT_HOPPED], 0);
    assert_int_equal(run->players->health, 4);
    assert_int_equal(pickup_price(run, &(Pickup){.price = 7}), 14);
    assert_int_equal(arena_frame(arena)->players[0].tool_cost, 2 * item_named("flare")->cost);
}

ARENA_TEST(pets_fight_and_guard_and_come_through_doors) {
    static const char *const pets[] = {"glow-worm", "ferret", "ladybird"};
    for (int i = 0; i < WR_COUNT(pets); i++) {
        run = arena_restart(arena, 1, 1, NULL);
        arena_give(arena, pets[i]);
        arena_face_room(arena, WG_ROOM_TREASURE);
        run->players->at = spot(7, 4);
        Enemy *dummy = arena_dummy(arena, spot(8, 4));
        arena_step(arena, STILL, 5 * SECOND);
        assert_int_equal(arena_sprite(arena, pets[i]) != NULL, true);
        assert_true(damage_done(dummy) > 0);
    }
}

ARENA_TEST(a_pair_is_shown_on_the_offer_that_would_complete_it_and_then_made) {
    pickups_place(run,
                  (Pickup){.kind = PICKUP_ITEM, .item = item_named("ember"), .at = spot(9, 4)});
    assert_null(arena_sprite(arena, "ember")->detail);
    arena_give(arena, "frost-bell");
    assert_string_equal(arena_sprite(arena, "ember")->detail, "steam-cloud");
    arena_until(arena, GO_RIGHT, EVENT_PAIR_MADE, SECOND);
    assert_int_equal(arena_frame(arena)->item_count, 2);
    arena_dummy(arena, spot(13, 4));
    arena_step(arena, FIRE_RIGHT, 90);
    assert_non_null(arena_sprite(arena, "steam"));
}

int test_items(void) {
    const struct CMUnitTest tests[] = {
        ARENA(a_plain_shot_stops_at_the_first_enemy_and_a_needle_does_not),
        ARENA(rubber_sap_bounces),
        ARENA(a_lodestone_homes),
        ARENA(a_forked_twig_splits_once),
        ARENA(a_powder_keg_bursts_and_spares_the_player),
        ARENA(a_storm_jar_sparks_to_a_second_enemy),
        ARENA(a_ghost_veil_passes_rocks_and_pillars),
        ARENA(a_millstone_is_wider_and_harder),
        ARENA(an_eel_tail_weaves),
        ARENA(a_weaving_shot_still_goes_down_a_narrow_lane),
        ARENA(a_wishbone_comes_back_through_what_it_hit),
        ARENA(a_wishbone_that_misses_returns_to_the_hand),
        ARENA(a_twin_wick_hits_twice),
        ARENA(a_hand_mirror_fires_backward),
        ARENA(an_ember_burns_for_a_while),
        ARENA(nightshade_builds_up_and_stays),
        ARENA(a_frost_bell_slows),
        ARENA(ailments_ride_on_sparks_bursts_and_pieces),
        ARENA(every_two_effects_combine),
        ARENA(all_items_at_once_make_short_work_of_a_room),
        ARENA(items_raise_the_figures_that_they_name),
        ARENA(an_old_map_shows_every_room),
        ARENA(a_tin_helmet_is_proof_against_bombs),
        ARENA(a_snail_shell_blocks_one_hit_a_floor),
        ARENA(a_skipping_stone_goes_on_to_a_second_enemy),
        ARENA(a_dandelion_hits_harder_from_afar_and_chalk_the_second_time),
        ARENA(soap_leaves_a_shot_for_an_enemy_to_walk_into),
        ARENA(a_fly_swat_knocks_a_shot_down),
        ARENA(a_gift_with_a_condition_comes_and_goes_with_it),
        ARENA(a_phoenix_feather_works_once),
        ARENA(curses_cost_what_they_say),
        ARENA(pets_fight_and_guard_and_come_through_doors),
        ARENA(a_pair_is_shown_on_the_offer_that_would_complete_it_and_then_made),
    };
    return cmocka_run_group_tests_name("items", tests, NULL, NULL);
}
