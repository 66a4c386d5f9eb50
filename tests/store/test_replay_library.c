/* The replays that are kept by themselves. */
#include "store/desk.h"

#include "saves/replay_library.h"

#include <stdio.h>
#include <stdlib.h>

static void solve_slowly(Desk *desk, int dawdling) {
    Session *session = desk_start(desk, maze_of("7", 2));
    for (int i = 0; i < dawdling; i++) session_step(session, (Commands){0});
    autoplay(session, TO_THE_END);
    session_close(session);
}

DESK_TEST(the_latest_and_the_best_are_kept_and_so_are_the_players_own) {
    solve_slowly(desk, 30);
    ReplayLibrary list = replay_library_list(desk->store->storage);
    assert_int_equal(list.count, 1);
    assert_true(list.entries[0].best);
    int first = list.entries[0].info.ticks;
    free(list.entries);
    WrStream own = desk_read(desk, "replays/latest-maze-0001.replay");
    desk_write(desk, "replays/latest-maze-0001 copy.replay", own.data, own.size);
    wr_stream_free(&own);

    solve_slowly(desk, 10);
    for (int i = 0; i < LIBRARY_LATEST; i++) solve_slowly(desk, 40 + i);
    assert_false(desk_has(desk, "replays/latest-maze-0002.replay"));
    list = replay_library_list(desk->store->storage);
    assert_int_equal(list.count, LIBRARY_LATEST + 2);
    assert_int_equal(list.entries[0].info.ticks, first + 10 + LIBRARY_LATEST - 1);
    for (int i = 0; i < list.count; i++) {
        assert_int_equal(list.entries[i].best, list.entries[i].info.ticks == first - 20);
        Replay *replay = replay_library_open(desk->store->storage, &list.entries[i], NULL);
        assert_non_null(replay);
        replay_close(replay);
    }
    free(list.entries);
}

static ReplayInfo info_of(const Desk *desk, const char *name) {
    Replay *replay = replay_open(desk_path(desk, name).text, NULL);
    assert_non_null(replay);
    ReplayInfo info = *replay_info(replay);
    replay_close(replay);
    return info;
}

static void give_up_after(Desk *desk, int depth, int kills) {
    Setup setup = run_of("7");
    setup.depth = depth;
    Session *session = desk_start(desk, setup);
    Game *game = session_game(session);
    while (game_frame(game)->values[VALUE_KILLS] < kills && game_outcome(game) == OUTCOME_PLAYING)
        autoplay(session, 1);
    session_give_up(session);
    session_close(session);
}

DESK_TEST(the_best_run_is_the_full_one_that_got_farthest) {
    give_up_after(desk, 5, 0);
    assert_false(desk_has(desk, "replays/best-dungeon.replay"));
    give_up_after(desk, 1, 0);
    give_up_after(desk, 1, 6);
    give_up_after(desk, 1, 1);
    give_up_after(desk, 5, 0);
    ReplayInfo best = info_of(desk, "replays/best-dungeon.replay");
    assert_int_equal(best.setup.depth, 1);
    assert_true(best.kills >= 6);
    assert_int_equal(best.marks, 0);
    assert_int_equal(info_of(desk, "replays/latest-dungeon-0005.replay").marks, MARK_PRACTICE);
}

DESK_TEST(a_slowed_game_is_marked_for_good_and_takes_no_record) {
    solve_slowly(desk, 30);
    Setup setup = maze_of("7", 2);
    int full = store_best_ticks(desk->store, &setup);

    Session *session = desk_start(desk, setup);
    session_set_speed(session, 50);
    autoplay(session, 1);
    session_close(session);
    session = desk_continue(desk, GAME_MAZE);
    autoplay(session, TO_THE_END);
    assert_true(game_ticks(session_game(session)) < full);
    assert_int_equal(session_result(session).marks, MARK_SLOWED);
    session_close(session);

    assert_int_equal(store_best_ticks(desk->store, &setup), full);
    assert_int_equal(info_of(desk, "replays/latest-maze-0002.replay").marks, MARK_SLOWED);
    const char *best = "replays/best-maze-backtracker-2x2-loops0-farthest-fog.replay";
    assert_int_equal(info_of(desk, best).ticks, full);
}

DESK_TEST(the_oldest_give_way_to_the_budget) {
    enum { FILES = 3 };
    solve_slowly(desk, 0);
    WrStream ballast = wr_stream_writer(0);
    ballast.data = calloc(1, ballast.size = LIBRARY_BUDGET / FILES);
    for (int i = 1; i <= FILES; i++) {
        char name[64];
        snprintf(name, sizeof name, "replays/latest-maze-%04d.replay", i);
        desk_write_wrapped(desk, replay_file(name), (Contents){.head = ballast});
    }
    wr_stream_free(&ballast);

    solve_slowly(desk, 0);
    assert_false(desk_has(desk, "replays/latest-maze-0001.replay"));
    assert_true(desk_has(desk, "replays/latest-maze-0002.replay"));
    assert_true(desk_has(desk, "replays/latest-maze-0004.replay"));
}

DESK_TEST(a_damaged_replay_is_set_aside_when_the_library_is_listed) {
    solve_slowly(desk, 0);
    desk_write(desk, "replays/latest-maze-0001.replay", "rot", 3);
    ReplayLibrary list = replay_library_list(desk->store->storage);
    assert_int_equal(list.count, 1);
    free(list.entries);
    assert_contains(desk_notices(desk), "latest-maze-0001.replay is damaged");
    desk_assert_holds(desk, "replays/latest-maze-0001.replay.damaged-1", "rot", 3);
}

DESK_TEST(a_game_that_is_given_up_is_the_latest_and_its_save_is_gone) {
    const Setup setups[] = {maze_of("left", 30), run_of("left")};
    for (int i = 0; i < WR_COUNT(setups); i++) {
        Session *session = desk_start(desk, setups[i]);
        autoplay(session, 100);
        session_give_up(session);
        session_give_up(session);
        session_close(session);
        assert_int_equal(desk_saved_tick(desk, setups[i].kind), -1);
        assert_int_equal(store_best_ticks(desk->store, &setups[i]), 0);
    }
    assert_int_equal(store_totals(desk->store)->counts[STAT_RUNS], 1);
    assert_int_equal(store_totals(desk->store)->counts[STAT_MAZES], 0);
    ReplayLibrary list = replay_library_list(desk->store->storage);
    assert_int_equal(list.count, 2);
    for (int i = 0; i < list.count; i++) {
        const LibraryEntry *entry = &list.entries[i];
        assert_int_equal(entry->info.ticks, 100);
        assert_int_equal(entry->best, entry->info.setup.kind == GAME_DUNGEON);
    }
    free(list.entries);
}

int run_library_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(the_latest_and_the_best_are_kept_and_so_are_the_players_own),
        DESK_CASE(the_best_run_is_the_full_one_that_got_farthest),
        DESK_CASE(a_slowed_game_is_marked_for_good_and_takes_no_record),
        DESK_CASE(a_game_that_is_given_up_is_the_latest_and_its_save_is_gone),
        DESK_CASE(the_oldest_give_way_to_the_budget),
        DESK_CASE(a_damaged_replay_is_set_aside_when_the_library_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
