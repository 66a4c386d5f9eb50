/* Saving and resuming, and what a reader makes of damaged bytes. */
#include "arena.h"
#include "sim/dungeon/loot/drops.h"

#include <stdlib.h>
#include <string.h>

static int scaled(int count) {
    return getenv("WARREN_QUICK") ? count / 5 : count;
}

static Run *start(uint64_t seed, int depth, const Content *content) {
    Setup setup = {.seed = seed,
                   .players = 1 + (int)(seed % 3 == 2),
                   .depth = depth,
                   .style = (WgFloorStyle)(seed % WG_STYLE_COUNT)};
    setup.unlocks = (Unlocks){.all = true};
    Run *run = dungeon_rules.create(&setup, content ? content : shipped_entries(), NULL);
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
static Run *load(const Setup *setup, const Content *content, const uint8_t *bytes, size_t size) {
    Run *run = dungeon_rules.create(setup, content ? content : shipped_entries(), NULL);
    WrStream reader = wr_stream_reader(bytes, size);
    dungeon_rules.stream(run, &reader);
    if (!reader.failed) return run;
    dungeon_rules.destroy(run);
    return NULL;
}

static Run *resume(Run *run, const Content *content) {
    WrStream saved = save(run);
    Run *resumed = load(&run->setup, content, saved.data, saved.size);
    assert_non_null(resumed);
    wr_stream_free(&saved);
    dungeon_rules.destroy(run);
    return resumed;
}

TEST(a_run_resumed_again_and_again_keeps_pace_with_one_played_straight) {
    enum { STRETCH = 97 };
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        Run *straight = start((uint64_t)depth, depth, sample_content()),
            *broken = start((uint64_t)depth, depth, sample_content());
        for (int i = 0; i < scaled(200) && straight->outcome == OUTCOME_PLAYING; i++) {
            play(straight, STRETCH);
            play(broken, STRETCH);
            broken = resume(broken, sample_content());
            assert_int_equal(run_hash(broken), run_hash(straight));
        }
        assert_true(straight->tally.counts[STAT_KILLS] > 0);
        dungeon_rules.destroy(straight);
        dungeon_rules.destroy(broken);
    }
}

TEST(a_save_outlives_its_room_files) {
    Run *straight = start(1, 1, sample_content()),
        *orphan = resume(start(1, 1, sample_content()), NULL);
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
    assert_ptr_equal(loaded->players->items[0], item_named("acorn"));
    assert_ptr_equal(((Enemy *)loaded->enemies.items)->kind, enemy_named("bat"));
    dungeon_rules.destroy(loaded);

    rename_in(&saved, "bat", "cat");
    assert_null(load(&run->setup, NULL, saved.data, saved.size));
    wr_stream_free(&saved);
}

ARENA_TEST(an_attack_that_the_enemy_no_longer_has_is_dropped) {
    Enemy *puffcap = arena_spawn(arena, "puffcap", spot(1, 1));
    puffcap->attack = 1;
    puffcap->state = STATE_ATTACK;
    arena->run = resume(run, NULL);
    assert_int_equal(arena_sprite(arena, "puffcap")->pose, POSE_IDLE);
    arena_until(arena, STILL, EVENT_ENEMY_SHOT, 5 * SECOND);
}

/* Something of every sort, in mid-fight. */
static WrStream save_a_busy_room(Arena *arena) {
    Run *run = arena->run;
    arena->immortal = true;
    for (int i = 0; i < count_of(ENTRY_ITEM); i++)
        if (item_at(i)->gift.effects) gifts_take(run, run->players, item_at(i));
    arena_give(arena, "ferret");
    arena_give(arena, "swing");
    arena_spawn(arena, "old-root", spot(12, 2));
    for (int i = 0; i < count_of(ENTRY_ENEMY); i++)
        arena_spawn(arena, ((const Blurb *)content_at(run->content, ENTRY_ENEMY, i))->name,
                    spot(1 + i % 4, 1 + i / 4));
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
    int accepted = 0, tries = scaled(1000);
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
        ARENA(content_goes_by_name),
        ARENA(an_attack_that_the_enemy_no_longer_has_is_dropped),
        ARENA(a_save_cut_short_is_refused),
        ARENA(a_damaged_save_is_refused_or_safe_to_play),
        ARENA(an_enemy_that_rests_for_minutes_is_saved_and_loaded),
    };
    return cmocka_run_group_tests_name("save", tests, NULL, NULL);
}
