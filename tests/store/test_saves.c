/* Saving, continuing and the profile, on a disk that works. */
#include "store/desk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t straight_hash(const Desk *desk, Setup setup, int ticks) {
    Game *game = game_new(&setup, desk->content, NULL);
    for (int i = 0; i < ticks; i++) game_step(game, game_autoplay(game));
    uint64_t hash = game_hash(game);
    game_free(game);
    return hash;
}

DESK_TEST(n_ticks_and_m_more_give_the_hash_of_n_plus_m) {
    static const int legs[] = {0, 1, 97, 250, 13, 600, 431};
    const Setup setups[] = {maze_of("7", 30), run_of("7"), run_of("warren")};
    for (int i = 0; i < WR_COUNT(setups); i++) {
        desk_play(desk, setups[i], 0);
        for (int leg = 0, total = 0; leg < WR_COUNT(legs); leg++) {
            desk_reopen(desk, leg == 0 ? &wr_real_disk : NULL);
            Session *session = desk_continue(desk, setups[i].kind);
            autoplay(session, legs[leg]);
            total += legs[leg];
            assert_int_equal(game_hash(session_game(session)),
                             straight_hash(desk, setups[i], total));
            bool over = game_outcome(session_game(session)) != OUTCOME_PLAYING;
            session_close(session);
            assert_string_equal(desk_notices(desk), "");
            if (over) break;
        }
    }
}

DESK_TEST(each_kind_has_a_slot_and_the_later_is_continued) {
    GameKind kind;
    assert_false(store_saved_last(desk->store, &kind));
    assert_null(session_continue(desk->store, GAME_MAZE, NULL, NULL));
    desk_play(desk, run_of("1"), 20);
    desk_play(desk, maze_of("Two", 9), 30);
    desk_reopen(desk, NULL);
    assert_true(store_saved_last(desk->store, &kind));
    assert_int_equal(kind, GAME_MAZE);
    SaveInfo info;
    assert_true(store_saved(desk->store, GAME_MAZE, &info));
    assert_string_equal(info.setup.seed_text, "Two");

    assert_int_equal(desk_saved_tick(desk, GAME_MAZE), 30);
    assert_int_equal(desk_saved_tick(desk, GAME_DUNGEON), 20);
    desk_reopen(desk, NULL);
    assert_true(store_saved_last(desk->store, &kind));
    assert_int_equal(kind, GAME_DUNGEON);
}

/* What a launch would find, were this one killed now. */
static int tick_on_disk(const Desk *desk, GameKind kind) {
    wr_storage_wait(desk->store->storage);
    Store *onlooker = store_open(desk->folder);
    assert_contains(wr_storage_notice(store_storage(onlooker)), "already running");
    SaveInfo info;
    assert_true(store_saved(onlooker, kind, &info));
    store_close(onlooker);
    return info.ticks;
}

DESK_TEST(both_games_are_saved_every_ten_seconds_at_any_speed) {
    const Setup setups[] = {maze_of("7", 30), run_of("7")};
    for (int i = 0; i < 2 * WR_COUNT(setups); i++) {
        int speed = i % 2 ? 50 : 100, ten_seconds = 6 * speed;
        Session *session = desk_start(desk, setups[i / 2]);
        session_set_speed(session, speed);
        for (int tick = 1; tick <= 2 * ten_seconds; tick++) {
            session_step(session, (Commands){0});
            if (tick % 100 == 0)
                assert_int_equal(tick_on_disk(desk, setups[i / 2].kind), tick - tick % ten_seconds);
        }
        session_close(session);
    }
}

DESK_TEST(a_run_is_saved_at_each_door) {
    Session *session = desk_start(desk, run_of("7"));
    Game *game = session_game(session);
    for (int doors = 0; doors < 3;) {
        int room = game_frame(game)->values[VALUE_ROOM];
        autoplay(session, 1);
        assert_int_equal(game_outcome(game), OUTCOME_PLAYING);
        if (game_frame(game)->values[VALUE_ROOM] == room) continue;
        doors++;
        assert_int_equal(tick_on_disk(desk, GAME_DUNGEON), game_ticks(game));
    }
    session_close(session);
}

DESK_TEST(death_ends_the_save_and_no_copy_brings_it_back) {
    desk_play(desk, run_of("7"), 50);
    WrStream copy = desk_read(desk, "dungeon.save");
    Session *session = desk_continue(desk, GAME_DUNGEON);
    play_to_lose(session);
    assert_int_equal(game_outcome(session_game(session)), OUTCOME_LOST);
    assert_false(desk_has(desk, "dungeon.save") || desk_has(desk, "dungeon.save.bak"));
    session_step(session, (Commands){0});
    session_close(session);

    desk_write(desk, "dungeon.save.bak", copy.data, copy.size);
    wr_stream_free(&copy);
    assert_int_equal(desk_saved_tick(desk, GAME_DUNGEON), -1);
    assert_int_equal(store_totals(desk->store)->counts[STAT_RUNS], 1);
}

DESK_TEST(a_run_that_is_set_aside_can_be_put_back) {
    for (int i = 1; i <= 2; i++) {
        desk_play(desk, run_of("7"), 10 * i);
        store_set_aside(desk->store, GAME_DUNGEON);
    }
    assert_contains(desk_notices(desk), desk_path(desk, "dungeon.save.kept-2").text);
    assert_int_equal(desk_saved_tick(desk, GAME_DUNGEON), -1);
    rename(desk_path(desk, "dungeon.save.kept-1").text, desk_path(desk, "dungeon.save").text);
    assert_int_equal(desk_saved_tick(desk, GAME_DUNGEON), 10);
}

DESK_TEST(a_run_goes_on_after_room_files_are_removed) {
    uint64_t hash = desk_play(desk, run_of("7"), 300);
    const LayoutSet all = desk->content->rooms;
    LayoutSet few = {0, calloc(all.count, sizeof(Layout))};
    for (int i = 0; i < all.count; i++)
        if (all.layouts[i].kind != WG_ROOM_NORMAL ||
            all.layouts[i].width * all.layouts[i].height > CELL_WIDTH * CELL_HEIGHT || i % 2)
            few.layouts[few.count++] = all.layouts[i];
    assert_true(few.count < all.count);
    Content fewer = *desk->content;
    fewer.rooms = few;
    desk->content = &fewer;

    Session *session = desk_continue(desk, GAME_DUNGEON);
    assert_int_equal(game_hash(session_game(session)), hash);
    autoplay(session, 600);
    assert_int_equal(game_hash(session_game(session)),
                     straight_hash(&(Desk){.content = shipped_content()}, run_of("7"), 900));
    session_close(session);
    free(few.layouts);
}

DESK_TEST(a_second_copy_overwrites_nothing) {
    desk_play(desk, maze_of("7", 5), 10);
    WrStream save = desk_read(desk, "maze.save");
    Store *first = desk->store;
    desk->store = store_open(desk->folder);
    assert_contains(desk_notices(desk), "already running");
    store_set_aside(desk->store, GAME_MAZE);
    desk_play(desk, maze_of("8", 5), TO_THE_END);
    desk_assert_holds(desk, "maze.save", save.data, save.size);
    assert_false(desk_has(desk, "player.profile") || desk_has(desk, "replays"));

    store_close(first);
    desk_reopen(desk, NULL);
    assert_string_equal(desk_notices(desk), "");
    wr_stream_free(&save);
}

DESK_TEST(files_from_a_newer_version_are_left_alone) {
    static const char *const names[] = {
        "maze.save", "player.profile",
        "replays/best-maze-backtracker-5x5-loops0-farthest-fog.replay"};
    desk_play(desk, maze_of("7", 5), TO_THE_END);
    desk_play(desk, maze_of("7", 5), 10);
    WrStream files[WR_COUNT(names)];
    for (int i = 0; i < WR_COUNT(names); i++) {
        files[i] = desk_read(desk, names[i]);
        files[i].data[MAGIC_SIZE]++;
        mend_checksum(&files[i]);
        desk_write(desk, names[i], files[i].data, files[i].size);
    }
    assert_int_equal(desk_saved_tick(desk, GAME_MAZE), -1);
    assert_contains(desk_notices(desk), "maze.save is from a newer version");
    assert_contains(desk->notices, "player.profile is from a newer version");

    desk_play(desk, maze_of("8", 5), TO_THE_END);
    assert_contains(desk_notices(desk), "Cannot save");
    for (int i = 0; i < WR_COUNT(names); i++) {
        desk_assert_holds(desk, names[i], files[i].data, files[i].size);
        wr_stream_free(&files[i]);
    }
}

static SessionResult solve_after(Desk *desk, Setup setup, int dawdling) {
    Session *session = desk_start(desk, setup);
    for (int i = 0; i < dawdling; i++) session_step(session, (Commands){0});
    autoplay(session, TO_THE_END);
    SessionResult result = session_result(session);
    session_close(session);
    desk_reopen(desk, NULL);
    return result;
}

DESK_TEST(the_profile_keeps_totals_and_best_times) {
    Setup setup = maze_of("7", 5);
    assert_int_equal(solve_after(desk, setup, 50).best_ticks, 0);
    int first = store_best_ticks(desk->store, &setup);
    assert_true(first > 50);
    assert_int_equal(solve_after(desk, setup, 90).best_ticks, first);
    assert_int_equal(solve_after(desk, setup, 20).best_ticks, first);
    assert_int_equal(store_best_ticks(desk->store, &setup), first - 30);
    assert_int_equal(store_totals(desk->store)->counts[STAT_MAZES], 3);
    setup.fog = false;
    assert_int_equal(store_best_ticks(desk->store, &setup), 0);
}

DESK_TEST(unlocks_go_by_name_and_outlast_their_goals) {
    Ledger *unlocks = &desk->store->profile.unlocks;
    *unlocks = (Ledger){2, {{"from-another-release", 1}, {"", 1}}};
    snprintf(unlocks->entries[1].name, LEDGER_NAME, "%s", "flick");
    solve_after(desk, maze_of("7", 2), 0);
    Unlocks earned = {0}, kept = store_unlocks(desk->store, desk->content);
    unlocks_earn(&earned, desk->content, store_totals(desk->store));
    assert_false(unlocks_have(&earned, "flick"));
    assert_true(unlocks_have(&kept, "flick"));
    assert_string_equal(desk->store->profile.unlocks.entries[0].name, "from-another-release");
}

DESK_TEST(a_milestone_is_announced_once) {
    const Milestone *milestone = content_find(desk->content, ENTRY_MILESTONE, "old-map");
    Stat stat = milestone->stat;
    Ledger *totals = &desk->store->profile.totals;
    *totals = (Ledger){1, {{"", milestone->goal - 1}}};
    snprintf(totals->entries[0].name, LEDGER_NAME, "%s", stat_name(stat));
    for (int game = 0; game < 2; game++) {
        Session *session = desk_start(desk, stat == STAT_MAZES ? maze_of("7", 2) : run_of("7"));
        play_to_lose(session);
        Unlocks unlocked = session_result(session).unlocked;
        assert_int_equal(unlocks_have(&unlocked, "old-map"), game == 0);
        session_close(session);
    }
}

DESK_TEST(a_store_without_a_folder_keeps_nothing_and_costs_nothing) {
    store_close(desk->store);
    desk->store = store_open(NULL);
    Session *session = desk_start(desk, run_of("7"));
    int before = allocations();
    autoplay(session, 1000);
    assert_int_equal(allocations(), before);
    assert_false(session_write_replay(session, desk_path(desk, "unrecorded").text, NULL));
    session_close(session);
    assert_false(store_saved(desk->store, GAME_DUNGEON, NULL));
    assert_null(wr_storage_folder(desk->store->storage));
    assert_string_equal(desk_notices(desk), "");
}

int run_save_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(n_ticks_and_m_more_give_the_hash_of_n_plus_m),
        DESK_CASE(each_kind_has_a_slot_and_the_later_is_continued),
        DESK_CASE(both_games_are_saved_every_ten_seconds_at_any_speed),
        DESK_CASE(a_run_is_saved_at_each_door),
        DESK_CASE(death_ends_the_save_and_no_copy_brings_it_back),
        DESK_CASE(a_run_that_is_set_aside_can_be_put_back),
        DESK_CASE(a_run_goes_on_after_room_files_are_removed),
        DESK_CASE(a_second_copy_overwrites_nothing),
        DESK_CASE(files_from_a_newer_version_are_left_alone),
        DESK_CASE(the_profile_keeps_totals_and_best_times),
        DESK_CASE(unlocks_go_by_name_and_outlast_their_goals),
        DESK_CASE(a_milestone_is_announced_once),
        DESK_CASE(a_store_without_a_folder_keeps_nothing_and_costs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
