/* Files that other releases wrote must load: the committed ones in samples/, which are never made
 * again, and fresh ones from a build with other tuning. Nothing here depends on today's balance. */
#include "scratch.h"
#include "store/desk.h"

#include "saves/last_used.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <process.h>
#endif
#include <warren/file.h>

static void check_replay(Desk *desk, const char *name, const char *digest_name) {
    WrError error;
    Replay *replay = replay_open(desk_path(desk, name).text, &error);
    if (!replay) fail_msg("%s", error.message);
    assert_string_equal(replay_info(replay)->setup.seed_text, "sample");
    WrStream digest = desk_read(desk, digest_name);
    assert_int_equal(replay_digest(replay), strtoull((char *)digest.data, NULL, 16));
    wr_stream_free(&digest);
    replay_close(replay);
}

/* The game goes on from where its replay ends, and that replay stays whole. */
static void check_save(Desk *desk, GameKind kind, const char *replay_name) {
    Replay *so_far = replay_open(desk_path(desk, replay_name).text, NULL);
    int ticks = replay_info(so_far)->ticks;
    const Frame *then = replay_frame(so_far, ticks, NULL);
    Session *session = desk_continue(desk, kind);
    const Frame *now = game_frame(session_game(session));
    assert_int_equal(now->tick, ticks);
    assert_int_equal(now->sprites[0].x, then->sprites[0].x);
    assert_int_equal(now->sprites[0].y, then->sprites[0].y);
    assert_int_equal(now->values[VALUE_KILLS], then->values[VALUE_KILLS]);
    if (kind == GAME_DUNGEON) assert_int_equal(now->player_count, then->player_count);
    assert_int_equal(now->chart.room_count, then->chart.room_count);
    replay_close(so_far);

    autoplay(session, 30);
    Path path = desk_path(desk, "continued.replay");
    assert_true(session_write_replay(session, path.text, NULL));
    Replay *whole = replay_open(path.text, NULL);
    assert_int_equal(replay_info(whole)->ticks, game_ticks(session_game(session)));
    assert_true(replay_info(whole)->ticks > ticks && replay_digest(whole) != 0);
    replay_close(whole);
    session_close(session);
}

static void check_folder(Desk *desk) {
    desk_reopen(desk, NULL);
    const Tally *totals = store_totals(desk->store);
    assert_int_equal(totals->counts[STAT_MAZES], 1);
    assert_int_equal(totals->counts[STAT_RUNS], 1);
    Setup solved = maze_of("any", 5);
    assert_true(store_best_ticks(desk->store, &solved) > 0);

    const Settings *settings = desk_settings(desk);
    assert_int_equal(settings->music_volume, 30);
    assert_true(settings->swap_hands);
    assert_string_equal(bound(settings, ACTION_BOMB, WR_KEYBOARD), "Left Shift, E");
    assert_string_equal(bound(settings, ACTION_TOOL, WR_KEYBOARD), "Q");
    desk_notices(desk); /* which tell of that */

    if (desk_has(desk, "last-used.choices")) { /* the first release had none of these */
        LastUsed last = last_used_load(desk->store);
        assert_int_equal(last.window_size.x, 1000);
        assert_int_equal(last.setups[GAME_MAZE].maze.grid, WG_HEX);
        assert_true(ledger_get(&store_profile(desk->store)->met, "burrows"));
    }

    check_replay(desk, "maze.replay", "maze.digest");
    check_replay(desk, "dungeon.replay", "dungeon.digest");
    check_save(desk, GAME_MAZE, "maze.replay");
    check_save(desk, GAME_DUNGEON, "dungeon.replay");
    assert_string_equal(desk_notices(desk), "");
}

typedef struct {
    Desk *desk;
    Path release;
    int releases;
} Visit;

static void copy_sample(void *user, const char *name) {
    const Visit *visit = user;
    char path[2 * sizeof(Path)];
    snprintf(path, sizeof path, "%s/%s", visit->release.text, name);
    size_t size = 0;
    void *bytes = wr_file_read(path, MEGABYTE, &size, NULL);
    if (bytes) desk_write(visit->desk, name, bytes, size);
    free(bytes);
}

static void check_release(void *user, const char *name) {
    Visit *visit = user;
    if (name[0] == '.' || strstr(name, "-runs")) return; /* test_sample_runs.c has those */
    snprintf(visit->release.text, sizeof(Path), "%s/%s", getenv("WARREN_SAMPLES"), name);
    desk_clear(visit->desk);
    wr_disk_list(visit->release.text, copy_sample, visit);
    check_folder(visit->desk);
    visit->releases++;
}

DESK_TEST(the_files_of_every_release_load) {
    Visit visit = {desk};
    assert_non_null(getenv("WARREN_SAMPLES"));
    wr_disk_list(getenv("WARREN_SAMPLES"), check_release, &visit);
    assert_true(visit.releases > 0);
}

static int run_with(const char *program, const char *path) {
    char command[2048];
#ifdef _WIN32
    snprintf(command, sizeof command, "\"%s\"", path);
    return (int)_spawnl(_P_WAIT, program, "program", command, NULL);
#else
    snprintf(command, sizeof command, "'%s' '%s'", program, path);
    return system(command); /* NOLINT: the paths are the test's own */
#endif
}

DESK_TEST(a_replay_made_under_other_tuning_plays_as_it_was_but_does_not_verify) {
    const char *maker = getenv("WARREN_ALTERED_MAKER");
    assert_non_null(maker);
    desk_clear(desk);
    assert_true(scratch_remove(desk->folder));
    assert_int_equal(run_with(maker, desk->folder), 0);
    check_folder(desk);

    Replay *replay = replay_open(desk_path(desk, "dungeon.replay").text, NULL);
    Verdict verdict = replay_verify(replay, desk->content);
    assert_false(verdict.matched);
    assert_contains(verdict.text, "differs at tick");
    assert_contains(verdict.text, "the rules differ");
    replay_close(replay);
}

int run_sample_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(the_files_of_every_release_load),
        DESK_CASE(a_replay_made_under_other_tuning_plays_as_it_was_but_does_not_verify),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
