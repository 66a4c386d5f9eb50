/* Weapons and tools, and that every item and pair does something. */
#include "arena.h"
#include "sim/dungeon/actors/deeds.h"

#include <stdlib.h>

/* Where everything is and what state it is in, but not what the frame says that a shot would do. */
static void look(Arena *arena, WrStream *hasher) {
    const Frame *frame = arena_frame(arena);
    for (const Sprite *it = frame->sprites; it < frame->sprites + frame->sprite_count; it++) {
        int seen[] = {it->role, it->x, it->y, it->radius, it->dx, it->dy, it->look};
        for (int i = 0; i < WR_COUNT(seen); i++)
            wr_stream_int(hasher, &seen[i], INT32_MIN, INT32_MAX);
    }
    for (int i = 0; i < frame->event_count; i++)
        wr_stream_value(hasher, frame->events[i].kind, 0, EVENT_COUNT);
}

static Enemy *tough(Arena *arena, const char *kind, WrVec at) {
    Enemy *enemy = arena_spawn(arena, kind, at);
    enemy->health = enemy->max_health = MOST_DAMAGE;
    return enemy;
}

/* A fight with something for every gift to work on: a crowd, shots, a rock, a wall, a kill, a hop,
 * a wound, and every condition. The last two of `held` may be NULL. */
static uint64_t watch_fight(Arena *arena, const Item *const held[3], const Item *pair) {
    Content content = *shipped_entries();
    content.lists[ENTRY_PAIR] = (struct EntryList){pair != NULL, (const Blurb **)&pair};
    Run *run = arena_restart(arena, 1, 1, &content);
    for (int i = 0; i < 3 && held[i]; i++) gifts_take(run, run->players, held[i]);
    run->purse = (Purse){.coins = RICH_COINS, .oil = FULL_LANTERN};
    run->players->max_health = MOST_HEALTH;
    arena_paint(arena, (WrRect){5, 4, 1, 1}, TILE_ROCK);
    arena_spawn(arena, "puffcap", spot(9, 4))->health = 1;
    tough(arena, "slime", spot(12, 4));
    tough(arena, "slime", spot(13, 5));
    const Enemy *puffcap = tough(arena, "puffcap", spot(13, 4));
    deeds_trigger(run, run->players, ON_FIGHT, run->players->at);

    WrStream hasher = wr_stream_hasher();
    for (int tick = 0; tick < 9 * SECOND; tick++) {
        Command command = tick < 2 * SECOND ? (Command){.aim_x = -COMMAND_FULL} : FIRE_RIGHT;
        if (tick == 6 * SECOND) command.buttons = BUTTON_HOP;
        if (tick % 20 == 0) shoot_from(run, puffcap, (WrVec){-SPEED(50), 0});
        run->players->health = MOST_HEALTH / 2;
        arena_step(arena, command, 1);
        look(arena, &hasher);
    }
    arena_restart(arena, 1, 1, NULL);
    return hasher.hash;
}

static bool changes_shots(const Gift *gift) {
    for (int i = 0; i < gift->deed_count; i++)
        if (gift->deeds[i].on >= ON_FIRE && gift->deeds[i].on <= ON_KILL &&
            gift->deeds[i].action <= DO_PATCH)
            return true;
    return gift->effects || gift->perks & PERKS_OF_SHOTS || gift->condition != WHILE_ALWAYS;
}

/* An item's plain numbers are left out, as those alone would change the picture. */
ARENA_TEST(every_shot_item_does_something_visible_with_every_weapon) {
    int shot_items = 0;
    for (int w = 0; w < count_of(ENTRY_WEAPON); w++) {
        const Item *weapon = content_at(shipped_entries(), ENTRY_WEAPON, w);
        uint64_t plain = watch_fight(arena, (const Item *[3]){weapon}, NULL);
        for (int i = 0; i < count_of(ENTRY_ITEM); i++) {
            Item item = *item_at(i);
            if (!changes_shots(&item.gift)) continue;
            shot_items += w == 0;
            if (item.gift.condition == WHILE_ALWAYS || item.gift.effects)
                item.gift.damage = item.gift.rate = item.gift.range = item.gift.shot_speed = 0;
            if (watch_fight(arena, (const Item *[3]){weapon, &item}, NULL) == plain)
                fail_msg("%s shows nothing with %s", item.blurb.name, weapon->blurb.name);
        }
        if (getenv("WARREN_QUICK")) break;
    }
    assert_true(2 * shot_items >= count_of(ENTRY_ITEM));
}

ARENA_TEST(every_pair_does_a_third_thing) {
    for (int i = 0; i < count_of(ENTRY_PAIR); i++) {
        const Item *pair = content_at(shipped_entries(), ENTRY_PAIR, i);
        const Item *held[3] = {pair->parts[0], pair->parts[1]};
        if (pair->gift.perks & PERK_LIVELY && !pair->gift.effects) continue; /* the next test's */
        if (watch_fight(arena, held, pair) == watch_fight(arena, held, NULL))
            fail_msg("%s adds nothing", pair->blurb.name);
    }
}

ARENA_TEST(a_pinball_hits_harder_for_a_bounce) {
    arena_give(arena, "rubber-sap");
    arena_give(arena, "skipping-stone");
    arena_paint(arena, (WrRect){9, 4, 1, 1}, TILE_BLOCK);
    Enemy *behind = arena_dummy(arena, spot(5, 4));
    arena_step(arena, FIRE_RIGHT, 1);
    arena_until(arena, STILL, EVENT_ENEMY_HIT, SECOND);
    assert_true(damage_done(behind) > run->players->stats.damage);
}

/* The room check promises no more than this, so it is what keeps any room winnable. */
ARENA_TEST(every_weapon_reaches_six_tiles_over_a_pit) {
    for (int i = 0; i < count_of(ENTRY_WEAPON); i++) {
        run = arena_restart(arena, 1, 1, NULL);
        gifts_take(run, run->players, content_at(run->content, ENTRY_WEAPON, i));
        arena_paint(arena, (WrRect){8, 2, 5, 5}, TILE_PIT);
        arena_dummy(arena, spot(13, 4));
        arena_until(arena, FIRE_RIGHT, EVENT_ENEMY_HIT, 2 * SECOND);
    }
}

ARENA_TEST(a_beam_hits_at_once_and_shows_each_bend) {
    arena_give(arena, "beam");
    arena_give(arena, "rubber-sap");
    arena_paint(arena, (WrRect){10, 4, 1, 1}, TILE_BLOCK);
    Enemy *behind = arena_dummy(arena, spot(4, 4));
    arena_step(arena, FIRE_RIGHT, 1);
    assert_true(damage_done(behind) > 0);
    assert_int_equal(run->traces.count, 2);
    assert_int_equal(arena_sprite(arena, "beam")->role, SPRITE_BEAM);
}

ARENA_TEST(a_sling_hits_harder_the_longer_it_is_held) {
    arena_give(arena, "sling");
    arena_dummy(arena, spot(11, 4));
    arena_step(arena, FIRE_RIGHT, 20);
    assert_int_equal(arena->told[EVENT_SHOT], 0);
    assert_in_range(arena_frame(arena)->players[0].charge, 30, 50);
    arena_until(arena, STILL, EVENT_ENEMY_HIT, SECOND);
    int early = arena->latest[EVENT_ENEMY_HIT].amount;
    arena_until(arena, FIRE_RIGHT, EVENT_CHARGED, SECOND);
    arena_until(arena, STILL, EVENT_ENEMY_HIT, SECOND);
    assert_true(arena->latest[EVENT_ENEMY_HIT].amount > 2 * early);
}

ARENA_TEST(a_swing_hits_all_in_front_and_beats_shots_back) {
    arena_give(arena, "swing");
    Enemy *upper = arena_dummy(arena, spot(8, 3)), *lower = arena_dummy(arena, spot(8, 5));
    Enemy *behind = arena_dummy(arena, spot(6, 4));
    shoot_from(run, upper, (WrVec){0, SPEED(40)});
    arena_step(arena, FIRE_RIGHT, 1);
    assert_true(damage_done(upper) > 0 && damage_done(lower) > 0 && damage_done(behind) == 0);
    assert_int_equal(run->enemy_shots.count, 0);
}

ARENA_TEST(fireflies_sting_what_is_near_with_no_fire_at_all) {
    arena_give(arena, "fireflies");
    Enemy *beside = arena_dummy(arena, spot(6, 5)), *away = arena_dummy(arena, spot(10, 4));
    arena_step(arena, STILL, 2 * SECOND);
    assert_true(damage_done(beside) > 0 && damage_done(away) == 0);
}

ARENA_TEST(a_scatter_is_best_from_close_by) {
    arena_give(arena, "scatter");
    Enemy *dummy = arena_dummy(arena, spot(13, 4));
    arena_shoot(arena);
    int from_afar = damage_done(dummy);
    dummy->at = spot(8, 4);
    arena_shoot(arena);
    assert_int_equal(damage_done(dummy), 6 * from_afar);
}

static void use(Arena *arena, const char *tool) {
    arena_give(arena, tool);
    arena->run->purse.oil = FULL_LANTERN;
    arena_step(arena, USE_TOOL, 1);
    assert_int_equal(arena->run->purse.oil, FULL_LANTERN - item_named(tool)->cost);
}

ARENA_TEST(a_tool_needs_oil_and_takes_none_for_nothing) {
    arena_step(arena, USE_TOOL, 1);
    assert_int_equal(run->purse.oil, 40);
    arena_dummy(arena, spot(1, 1));
    run->purse.oil = item_named("flare")->cost - 1;
    arena_step(arena, USE_TOOL, 1);
    assert_int_equal(arena->told[EVENT_TOOL_USED], 0);
    assert_string_equal(arena->latest[EVENT_REFUSED].name, "oil");
}

ARENA_TEST(a_flare_clears_shots_and_a_rocket_and_a_snare_hurt) {
    Enemy *dummy = arena_dummy(arena, spot(12, 4));
    shoot_from(run, dummy, (WrVec){-SPEED(40), 0});
    use(arena, "flare");
    assert_int_equal(run->enemy_shots.count, 0);
    arena_step(arena, GO_RIGHT, 1);
    use(arena, "rocket");
    arena_until(arena, STILL, EVENT_EXPLOSION, SECOND);
    assert_int_equal(damage_done(dummy), 900);
    use(arena, "snare");
    arena_step(arena, (Command){.move_y = COMMAND_FULL}, SECOND);
    dummy->at = spot(7, 4);
    arena_step(arena, STILL, SECOND);
    assert_int_equal(damage_done(dummy), 1500);
}

ARENA_TEST(a_decoy_draws_enemies_and_a_horn_drives_them_off) {
    Enemy *rat = arena_spawn(arena, "rat", spot(12, 4));
    use(arena, "decoy");
    run->players->at = spot(12, 1);
    arena_step(arena, STILL, 4 * SECOND);
    assert_true(wr_vec_near(rat->at, spot(7, 4), TILES(60)));
    arena_step(arena, STILL, 3 * SECOND);
    use(arena, "horn");
    arena_step(arena, STILL, 3 * SECOND);
    assert_false(wr_vec_near(rat->at, run->players->at, TILES(400)));
}

ARENA_TEST(a_bubble_blocks_a_hit_and_a_salve_heals_one) {
    use(arena, "bubble");
    arena_paint(arena, (WrRect){5, 3, 5, 3}, TILE_SPIKES);
    arena_step(arena, STILL, 2 * SECOND + 10);
    assert_int_equal(arena->told[EVENT_PLAYER_HURT], 3);
    assert_int_equal(run->players->health, 4);
    use(arena, "salve");
    assert_int_equal(run->players->health, 6);
}

ARENA_TEST(a_spade_leaves_a_fight_to_be_fought_again) {
    arena_until(arena, arena_face_room(arena, WG_ROOM_BOSS), EVENT_BOSS_APPEARED, SECOND);
    const EnemyKind *boss = enemies_boss(run)->kind;
    arena_step(arena, STILL, SLIDE_TICKS);
    use(arena, "spade");
    assert_int_equal(run->room, 0);
    arena_until(arena, arena_face_room(arena, WG_ROOM_BOSS), EVENT_BOSS_APPEARED, SECOND);
    assert_ptr_equal(enemies_boss(run)->kind, boss);
}

ARENA_TEST(dice_change_an_offer_and_a_dowser_opens_the_secret_room) {
    pickups_place(run, (Pickup){.kind = PICKUP_ITEM, .item = item_at(0), .at = spot(1, 1)});
    use(arena, "dice");
    assert_ptr_not_equal(((Pickup *)run->pickups.items)->item, item_at(0));
    use(arena, "dowser");
    const Chart *chart = &arena_frame(arena)->chart;
    for (int i = 0; i < chart->room_count; i++)
        assert_int_not_equal(chart->rooms[i].known, KNOWN_NOT);
    arena_until(arena, arena_face_room(arena, WG_ROOM_SECRET), EVENT_ROOM_ENTERED, SECOND);
}

ARENA_TEST(a_weapon_is_swapped_by_standing_on_it_and_only_once) {
    pickups_place(run, (Pickup){.kind = PICKUP_ITEM, .item = item_named("beam"), .at = spot(7, 4)});
    assert_int_equal(arena_until(arena, STILL, EVENT_ITEM_TAKEN, SECOND), HOLD_TICKS);
    arena_step(arena, STILL, 3 * SECOND);
    assert_string_equal(arena_frame(arena)->players[0].weapon, "beam");
    assert_int_equal(arena_sprite(arena, "spark")->role, SPRITE_OFFER);
}

int test_gear(void) {
    const struct CMUnitTest tests[] = {
        ARENA(every_shot_item_does_something_visible_with_every_weapon),
        ARENA(every_pair_does_a_third_thing),
        ARENA(a_pinball_hits_harder_for_a_bounce),
        ARENA(every_weapon_reaches_six_tiles_over_a_pit),
        ARENA(a_beam_hits_at_once_and_shows_each_bend),
        ARENA(a_sling_hits_harder_the_longer_it_is_held),
        ARENA(a_swing_hits_all_in_front_and_beats_shots_back),
        ARENA(fireflies_sting_what_is_near_with_no_fire_at_all),
        ARENA(a_scatter_is_best_from_close_by),
        ARENA(a_tool_needs_oil_and_takes_none_for_nothing),
        ARENA(a_flare_clears_shots_and_a_rocket_and_a_snare_hurt),
        ARENA(a_decoy_draws_enemies_and_a_horn_drives_them_off),
        ARENA(a_bubble_blocks_a_hit_and_a_salve_heals_one),
        ARENA(a_spade_leaves_a_fight_to_be_fought_again),
        ARENA(dice_change_an_offer_and_a_dowser_opens_the_secret_room),
        ARENA(a_weapon_is_swapped_by_standing_on_it_and_only_once),
    };
    return cmocka_run_group_tests_name("gear", tests, NULL, NULL);
}
