/* Saving and resuming, and what a reader makes of damaged bytes. */
#include "arena.h"
#include "samples.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/loot/pickups.h"

#include <stdlib.h>
#include <string.h>

static int scaled(int count) {
    return getenv("WARREN_QUICK") ? count / 5 : count;
}

static Run *start(uint64_t seed, int depth, const LayoutSet *layouts) {
    Setup setup = {.seed = seed, .depth = depth, .style = (WgFloorStyle)(seed % WG_STYLE_COUNT)};
    setup.unlocks = (Unlocks){.all = true};
    Run *run = dungeon_rules.create(&setup, with_rooms(layouts), NULL);
    assert_non_null(run);
    return run;
}

static void play(Run *run, int ticks) {
    for (int i = 0; i < ticks; i++) dungeon_rules.step(run, dungeon_rules.autoplay(run));
}

static WrStream save(Run *run) {
    WrStream writer = wr_stream_writer(0);
    dungeon_rules.stream(run, &writer);
    assert_false(writer.failed);
    return writer;
}

/* NULL if the bytes are refused. */
static Run *load(const Setup *setup, const LayoutSet *layouts, const uint8_t *bytes, size_t size) {
    Run *run = dungeon_rules.create(setup, with_rooms(layouts), NULL);
    WrStream reader = wr_stream_reader(bytes, size);
    dungeon_rules.stream(run, &reader);
    if (!reader.failed) return run;
    dungeon_rules.destroy(run);
    return NULL;
}

static Run *resume(Run *run, const LayoutSet *layouts) {
    WrStream saved = save(run);
    Run *resumed = load(&run->setup, layouts, saved.data, saved.size);
    assert_non_null(resumed);
    wr_stream_free(&saved);
    dungeon_rules.destroy(run);
    return resumed;
}

TEST(a_run_resumed_again_and_again_keeps_pace_with_one_played_straight) {
    enum { STRETCH = 97 };
    Layout layouts[SAMPLE_ROOMS];
    LayoutSet set = sample_rooms(layouts);
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        Run *straight = start((uint64_t)depth, depth, &set),
            *broken = start((uint64_t)depth, depth, &set);
        for (int i = 0; i < scaled(200) && straight->outcome == OUTCOME_PLAYING; i++) {
            play(straight, STRETCH);
            play(broken, STRETCH);
            broken = resume(broken, &set);
            assert_int_equal(run_hash(broken), run_hash(straight));
        }
        assert_true(straight->tally.counts[STAT_KILLS] > 0);
        dungeon_rules.destroy(straight);
        dungeon_rules.destroy(broken);
    }
}

TEST(a_save_outlives_its_room_files) {
    Layout layouts[SAMPLE_ROOMS];
    LayoutSet set = sample_rooms(layouts);
    Run *straight = start(1, 1, &set), *orphan = resume(start(1, 1, &set), NULL);
    play(straight, 40 * SECOND);
    play(orphan, 40 * SECOND);
    assert_true(straight->depth == 1 && straight->tally.counts[STAT_ROOMS] > 1);
    assert_int_equal(run_hash(orphan), run_hash(straight));
    dungeon_rules.destroy(straight);
    dungeon_rules.destroy(orphan);
}

static void rename_in(WrStream *saved, const char *from, const char *to) {
    size_t length = strlen(from);
    for (size_t i = 0; i + length <= saved->size; i++)
        if (memcmp(saved->data + i, from, length) == 0) memcpy(saved->data + i, to, length);
}

ARENA_TEST(content_goes_by_name) {
    arena_give(arena, "ember");
    arena_spawn(arena, "rat", spot(1, 1));
    WrStream saved = save(run);
    rename_in(&saved, "ember", "acorn");
    rename_in(&saved, "rat", "bat");
    Run *loaded = load(&run->setup, NULL, saved.data, saved.size);
    assert_ptr_equal(loaded->player.items[0], item_find("acorn"));
    assert_ptr_equal(((Enemy *)loaded->enemies.items)->kind, enemy_kind_find("bat"));
    dungeon_rules.destroy(loaded);

    rename_in(&saved, "bat", "cat");
    assert_null(load(&run->setup, NULL, saved.data, saved.size));
    wr_stream_free(&saved);
}

ARENA_TEST(an_attack_that_the_enemy_lacks_is_refused) {
    arena_spawn(arena, "puffcap", spot(1, 1))->attack = 1;
    WrStream saved = wr_stream_writer(0);
    dungeon_rules.stream(run, &saved);
    assert_true(saved.failed);
    assert_null(load(&run->setup, NULL, saved.data, saved.size));
    wr_stream_free(&saved);
}

/* Something of every sort, in mid-fight. */
static WrStream save_a_busy_room(Arena *arena) {
    Run *run = arena->run;
    arena->immortal = true;
    for (int i = 0; i < item_count; i++)
        if (items[i].gift.effects) player_take_item(&run->player, &items[i]);
    for (int i = 0; i < enemy_kind_count; i++)
        arena_spawn(arena, enemy_kinds[i].blurb.name, spot(2 + i % 4, 2 + i / 4));
    pickups_toss(run, (Pickup){.kind = PICKUP_CHEST}, spot(9, 4));
    pickups_toss(run, loot_ware(run, 0, 0), spot(10, 4));
    arena_until(arena, STILL, EVENT_ENEMY_SHOT, 3 * SECOND);
    arena_step(arena, (Command){.aim_x = 1, .buttons = BUTTON_BOMB}, 2);
    assert_true(run->shots.count > 0 && run->enemy_shots.count > 0 && run->strikes.count > 0);
    return save(run);
}

ARENA_TEST(a_save_cut_short_is_refused) {
    WrStream saved = save_a_busy_room(arena);
    for (int i = 0; i < scaled(300); i++)
        assert_null(
            load(&run->setup, NULL, saved.data, saved.size * (size_t)i / (size_t)scaled(300)));
    assert_null(load(&run->setup, NULL, saved.data, saved.size - 1));
    wr_stream_free(&saved);
}

/* The sanitizers do most of the checking. What loads must also play, show and save. */
ARENA_TEST(a_damaged_save_is_refused_or_safe_to_play) {
    WrStream saved = save_a_busy_room(arena);
    WrRng rng = wr_rng_stream(1, 0, 0);
    int accepted = 0, tries = scaled(2000);
    for (int i = 0; i < tries; i++) {
        uint8_t *byte = &saved.data[wr_rng_below(&rng, (uint32_t)saved.size)], sound = *byte;
        *byte ^= (uint8_t)wr_rng_range(&rng, 1, i % 2 ? UINT8_MAX : 15);
        Run *loaded = load(&run->setup, NULL, saved.data, saved.size);
        *byte = sound;
        if (!loaded) continue;
        accepted++;
        dungeon_rules.show(loaded, &arena->frame);
        play(loaded, SECOND);
        dungeon_rules.show(loaded, &arena->frame);
        WrStream again = save(loaded);
        wr_stream_free(&again);
        dungeon_rules.destroy(loaded);
    }
    assert_in_range(accepted, tries / 10, tries - tries / 10);
    wr_stream_free(&saved);
}

ARENA_TEST(an_enemy_that_rests_for_minutes_is_saved_and_loaded) {
    arena_spawn(arena, "puffcap", spot(2, 2))->timer = 3 * 60 * SECOND;
    arena->run = resume(run, NULL);
    assert_int_equal(((Enemy *)arena->run->enemies.items)->timer, 3 * 60 * SECOND);
}

int test_save(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_resumed_again_and_again_keeps_pace_with_one_played_straight),
        cmocka_unit_test(a_save_outlives_its_room_files),
        ARENA(an_enemy_that_rests_for_minutes_is_saved_and_loaded),
        ARENA(content_goes_by_name),
        ARENA(an_attack_that_the_enemy_lacks_is_refused),
        ARENA(a_save_cut_short_is_refused),
        ARENA(a_damaged_save_is_refused_or_safe_to_play),
    };
    return cmocka_run_group_tests_name("save", tests, NULL, NULL);
}
