/* Checks of every row in the content tables, so that a new row is checked too. */
#include "arena.h"
#include "samples.h"
#include "sim/catalog.h"

#include <limits.h>
#include <string.h>

static void assert_in_catalog(const Blurb *blurb) {
    assert_true(blurb->title[0] && blurb->text[0]);
    assert_ptr_equal(catalog_find(blurb->name).title, blurb->title); /* so the name is unique */
}

TEST(every_item_has_a_name_a_source_and_a_use) {
    int change_shots = 0;
    for (int i = 0; i < item_count; i++) {
        const Gift *gift = &items[i].gift;
        assert_in_catalog(&items[i].blurb);
        assert_true(items[i].sources != 0 && items[i].price > 0);
        assert_memory_not_equal(gift, &(Gift){0}, sizeof *gift);
        assert_true(gift->range >= 0); /* the room validator counts on the plain range */
        change_shots += gift->effects != 0 || gift->perks & (PERK_TWIN | PERK_MIRROR);
    }
    assert_true(item_count >= 24 && 2 * change_shots >= item_count);
}

static void assert_fair(const Attack *attack) {
    assert_true(attack->windup >= LEAST_WARNING && attack->duration > 0);
    if (attack->pattern == PATTERN_SUMMON)
        assert_int_equal(enemy_kind_find(attack->minion)->roles, 0);
    else if (attack->pattern == PATTERN_RAIN)
        assert_true(attack->reach >= 2 * attack->radius);
    else if (attack->count + attack->more_count > 0)
        assert_in_range(attack->shot_speed, SPEED(40), SPEED(60));
}

TEST(every_enemy_is_fair) {
    for (int i = 0; i < enemy_kind_count; i++) {
        const EnemyKind *kind = &enemy_kinds[i];
        assert_in_catalog(&kind->blurb);
        assert_true(kind->speed < WALK_SPEED / 3 * 2);
        if (kind->splits_into) assert_null(enemy_kind_find(kind->splits_into)->splits_into);
        if (kind->weight > 0) {
            assert_false(enemy_kind_is_boss(kind)); /* or it would turn up in any room */
            assert_in_range(kind->health, 2 * SHOT_DAMAGE, 4 * SHOT_DAMAGE);
            assert_true(kind->radius < WR_FIX_ONE / 2); /* it fits any gap that the player does */
        }
        for (int j = 0; j < ATTACKS && kind->attacks[j].pattern != PATTERN_NONE; j++)
            assert_fair(&kind->attacks[j]);
    }
}

TEST(floors_grow_harder) {
    for (int depth = 2; depth <= LAST_DEPTH; depth++) {
        const FloorKind *above = floor_kind(depth - 1), *floor = floor_kind(depth);
        assert_true(floor->health > above->health && floor->boss_health > above->boss_health);
        assert_string_not_equal(catalog_floor_title(depth), catalog_floor_title(depth - 1));
    }
}

TEST(each_character_starts_differently) {
    int seen = 0;
    for (int i = 0; catalog_character(i).name; i++) {
        Setup setup = {.depth = 1};
        memcpy(setup.character, catalog_character(i).name, strlen(catalog_character(i).name));
        Run *run = dungeon_rules.create(&setup, NULL, NULL);
        assert_in_catalog(&run->player.character->blurb);
        assert_false(seen & 1 << run->player.health);
        seen |= 1 << run->player.health;
        assert_int_equal(unlocks_allow(0, setup.character), i == 0);
        dungeon_rules.destroy(run);
    }
    assert_int_equal(seen, 1 << 4 | 1 << 6 | 1 << 8);
}

TEST(an_unknown_name_is_its_own_title) {
    assert_string_equal(catalog_find("dragon").title, "dragon");
    assert_string_equal(catalog_find("spikes").title, "Spikes");
}

TEST(each_milestone_unlocks_its_reward_at_its_goal) {
    int item_rewards = 0;
    for (int i = 0; i < milestone_count; i++) {
        const Milestone *milestone = &milestones[i];
        assert_true(item_find(milestone->reward) || character_find(milestone->reward));
        item_rewards += item_find(milestone->reward) != NULL;
        Tally totals = {{0}};
        totals.counts[milestone->stat] = milestone->goal - 1;
        assert_false(unlocks_allow(unlocks_earned(&totals), milestone->reward));
        totals.counts[milestone->stat]++;
        assert_true(unlocks_allow(unlocks_earned(&totals), milestone->reward));
    }
    assert_true(item_rewards >= 8);
}

TEST(totals_add_up_and_records_stand) {
    Tally totals = {{[STAT_KILLS] = 5, [STAT_DEEPEST] = 3, [STAT_COINS] = INT_MAX}};
    tally_add(&totals, &(Tally){{[STAT_KILLS] = 2, [STAT_DEEPEST] = 2, [STAT_COINS] = 9}});
    assert_int_equal(totals.counts[STAT_KILLS], 7);
    assert_int_equal(totals.counts[STAT_DEEPEST], 3);
    assert_int_equal(totals.counts[STAT_COINS], INT_MAX);
    for (int stat = 0; stat < STAT_COUNT; stat++) assert_non_null(stat_name((Stat)stat));
}

TEST(the_sample_rooms_are_valid) {
    Layout layouts[SAMPLE_ROOMS];
    sample_rooms(layouts);
    WrError error;
    for (int i = 0; i < SAMPLE_ROOMS; i++)
        if (!layout_check(&layouts[i], &error)) fail_msg("%s: %s", layouts[i].name, error.message);
}

int test_content(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_has_a_name_a_source_and_a_use),
        cmocka_unit_test(every_enemy_is_fair),
        cmocka_unit_test(floors_grow_harder),
        cmocka_unit_test(each_character_starts_differently),
        cmocka_unit_test(an_unknown_name_is_its_own_title),
        cmocka_unit_test(each_milestone_unlocks_its_reward_at_its_goal),
        cmocka_unit_test(totals_add_up_and_records_stand),
        cmocka_unit_test(the_sample_rooms_are_valid),
    };
    return cmocka_run_group_tests_name("content", tests, NULL, NULL);
}
