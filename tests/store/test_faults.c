/* A disk that fails, a process that dies, and files that rot. */
#include "store/desk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum {
    FAILS_ONCE,
    DIES, /* from that step on nothing reaches the disk, as after a kill */
    FILLS /* from that step on nothing new can be written */
} Mishap;

typedef struct {
    WrDisk disk;
    Mishap mishap;
    int fault;
    int *steps_left; /* counts down to the mishap, and on below zero */
    char *log;
} FaultyDisk;

enum { NEVER = 1000000, LOG_SIZE = 256 };

static int step(const WrDisk *disk, char letter) {
    const FaultyDisk *faulty = (const FaultyDisk *)disk;
    if (faulty->log) faulty->log[strlen(faulty->log)] = letter;
    int left = (*faulty->steps_left)--;
    bool fails = faulty->mishap == FAILS_ONCE
                     ? left == 0
                     : left <= 0 && (faulty->mishap == DIES || letter == 'w');
    return fails ? faulty->fault : 0;
}

static int faulty_create(const WrDisk *disk, const char *path, int *file) {
    int fault = step(disk, 'o');
    return fault ? fault : wr_real_disk.create(disk, path, file);
}

static int faulty_write(const WrDisk *disk, int file, const void *data, size_t size) {
    int fault = step(disk, 'w');
    wr_real_disk.write(disk, file, data, fault ? size / 2 : size);
    return fault;
}

static int faulty_sync(const WrDisk *disk, int file) {
    (void)file;
    return step(disk, 's');
}

/* A close that fails has lost what was written, as on a full network disk. */
static int faulty_close(const WrDisk *disk, int file) {
    int fault = step(disk, 'c');
    if (fault && ftruncate(file, 1) != 0) fault = errno;
    wr_real_disk.close(disk, file);
    return fault;
}

static int faulty_rename(const WrDisk *disk, const char *from, const char *to) {
    int fault = step(disk, 'r');
    return fault ? fault : wr_real_disk.rename(disk, from, to);
}

static int faulty_remove(const WrDisk *disk, const char *path) {
    int fault = step(disk, 'x');
    return fault ? fault : wr_real_disk.remove(disk, path);
}

static int faulty_sync_folder(const WrDisk *disk, const char *path) {
    (void)path;
    return step(disk, 'f');
}

static FaultyDisk faulty_disk(Mishap mishap, int fault, int *steps_left) {
    return (FaultyDisk){{faulty_create, faulty_write, faulty_sync, faulty_close, faulty_rename,
                         faulty_remove, faulty_sync_folder},
                        mishap,
                        fault,
                        steps_left};
}

DESK_TEST(a_save_is_synced_before_it_is_renamed_and_the_folder_after) {
    desk_play(desk, maze_of("7", 5), 10);
    int steps_left = NEVER;
    char log[LOG_SIZE] = "";
    FaultyDisk faulty = faulty_disk(DIES, EIO, &steps_left);
    faulty.log = log;
    desk_reopen(desk, &faulty.disk);
    session_close(desk_continue(desk, GAME_MAZE));
    assert_string_equal(log, "owscrrf");
    desk_clear(desk);
}

/* Saves a game at tick 10, and continues it on a disk that goes wrong after some steps. */
static Session *continue_on(Desk *desk, Setup setup, const FaultyDisk *faulty) {
    desk_clear(desk);
    desk_reopen(desk, NULL);
    desk_play(desk, setup, 10);
    desk_reopen(desk, &faulty->disk);
    return desk_continue(desk, setup.kind);
}

DESK_TEST(a_mishap_at_each_step_of_saving_leaves_the_old_game_or_the_new) {
    for (Mishap mishap = FAILS_ONCE; mishap <= DIES; mishap++) {
        int olds = 0;
        for (int steps = 0, steps_left = -1; steps_left < 0; steps++) {
            steps_left = steps;
            FaultyDisk faulty = faulty_disk(mishap, EIO, &steps_left);
            Session *session = continue_on(desk, run_of("7"), &faulty);
            autoplay(session, 5);
            session_close(session);
            assert_int_equal(strstr(desk_notices(desk), "Cannot save") != NULL, steps_left < 0);

            int tick = desk_saved_tick(desk, GAME_DUNGEON);
            assert_true(tick == 15 || (tick == 10 && steps_left < 0));
            assert_string_equal(desk_notices(desk), "");
            olds += tick == 10;
        }
        assert_int_equal(olds, 6);
    }
}

DESK_TEST(a_mishap_at_each_step_of_ending_counts_the_game_or_keeps_it_but_never_both) {
    for (Mishap mishap = FAILS_ONCE; mishap <= DIES; mishap++) {
        int kept = 0;
        for (int steps = 0, steps_left = -1; steps_left < 0; steps++) {
            steps_left = steps;
            FaultyDisk faulty = faulty_disk(mishap, EIO, &steps_left);
            Session *session = continue_on(desk, maze_of("7", 4), &faulty);
            autoplay(session, TO_THE_END);
            session_close(session);

            int tick = desk_saved_tick(desk, GAME_MAZE);
            assert_true(tick == 10 || tick == -1);
            assert_int_equal(store_totals(desk->store)->counts[STAT_MAZES], tick == -1);
            assert_string_equal(desk_notices(desk), "");
            if (mishap == DIES && tick == -1)
                assert_true(desk_has(desk, "replays/latest-maze-0001.replay"));
            kept += tick == 10;
        }
        assert_int_equal(kept, mishap == DIES ? 17 : 0); /* two replays, then the profile */
    }
}

DESK_TEST(a_run_that_cannot_be_set_aside_is_not_replaced) {
    desk_play(desk, run_of("7"), 10);
    int steps_left = 2; /* removing the backup takes two */
    FaultyDisk faulty = faulty_disk(FAILS_ONCE, EIO, &steps_left);
    desk_reopen(desk, &faulty.disk);
    store_set_aside(desk->store, GAME_DUNGEON);
    desk_play(desk, run_of("8"), 20);
    assert_contains(desk_notices(desk), "could not be set aside");
    assert_int_equal(desk_saved_tick(desk, GAME_DUNGEON), 10);
}

DESK_TEST(a_full_or_read_only_disk_is_reported_once_and_the_game_goes_on) {
    for (Mishap mishap = DIES; mishap <= FILLS; mishap++) {
        int steps_left = 0;
        int fault = mishap == FILLS ? ENOSPC : EROFS;
        FaultyDisk faulty = faulty_disk(mishap, fault, &steps_left);
        Session *session = continue_on(desk, run_of("7"), &faulty);
        autoplay(session, 1500);
        assert_int_equal(game_ticks(session_game(session)), 1510);
        assert_contains(desk_notices(desk), strerror(fault));
        assert_string_equal(strchr(desk->notices, '\n'), "\n");
        session_close(session);
        assert_contains(desk_notices(desk), "Cannot save dungeon.save");
        if (mishap == FILLS) assert_false(desk_has(desk, "dungeon.save.tmp"));
        assert_int_equal(desk_saved_tick(desk, GAME_DUNGEON), 10);
    }
}

DESK_TEST(a_folder_that_cannot_be_made_is_reported) {
    desk_write(desk, "file", "", 0);
    store_close(desk->store);
    desk->store = store_open(desk_path(desk, "file/data").text);
    assert_contains(desk_notices(desk), "Cannot save in");
    desk_play(desk, maze_of("7", 3), TO_THE_END);
    assert_int_equal(store_totals(desk->store)->counts[STAT_MAZES], 1);
}

/* Cuts a file at each length and flips each of its bytes. `check` finds the backup in use. */
static void damage_everywhere(Desk *desk, const char *name, void (*check)(Desk *desk)) {
    char aside[64];
    snprintf(aside, sizeof aside, "%s.damaged-1", name);
    WrStream file = desk_read(desk, name);
    for (size_t at = 0; at < 2 * file.size; at++) {
        size_t place = at < file.size ? at : at - file.size;
        size_t size = at < file.size ? at : file.size;
        uint8_t flip = at < file.size ? 0 : (uint8_t)(1 << at % 8);
        file.data[place] ^= flip;
        desk_write(desk, name, file.data, size);
        desk_reopen(desk, NULL);
        assert_contains(desk_notices(desk), "backup is used");
        desk_assert_holds(desk, aside, file.data, size);
        check(desk);
        remove(desk_path(desk, aside).text);
        file.data[place] ^= flip;
    }
    wr_stream_free(&file);
}

static void check_save(Desk *desk) {
    SaveInfo info;
    assert_true(store_saved(desk->store, GAME_MAZE, &info));
    assert_int_equal(info.ticks, 0);
}

DESK_TEST(a_damaged_save_is_set_aside_and_its_backup_used) {
    desk_play(desk, maze_of("7", 5), 30);
    damage_everywhere(desk, "maze.save", check_save);
    assert_int_equal(desk_saved_tick(desk, GAME_MAZE), 0);
}

static void check_profile(Desk *desk) {
    assert_int_equal(store_totals(desk->store)->counts[STAT_MAZES], 1);
}

DESK_TEST(a_damaged_profile_is_set_aside_and_its_backup_used) {
    desk_play(desk, maze_of("7", 2), TO_THE_END);
    desk_play(desk, maze_of("8", 2), TO_THE_END);
    damage_everywhere(desk, "player.profile", check_profile);
}

DESK_TEST(a_damaged_replay_is_refused_by_name) {
    desk_play(desk, maze_of("7", 2), TO_THE_END);
    WrStream file = desk_read(desk, "replays/latest-maze-0001.replay");
    for (size_t at = 0; at < 2 * file.size; at++) {
        size_t place = at < file.size ? at : at - file.size;
        uint8_t flip = at < file.size ? 0 : 0x40;
        file.data[place] ^= flip;
        desk_write(desk, "bad.replay", file.data, at < file.size ? at : file.size);
        file.data[place] ^= flip;
        WrError error;
        assert_null(replay_open(desk_path(desk, "bad.replay").text, &error));
        assert_contains(error.message, "bad.replay");
    }
    wr_stream_free(&file);
}

DESK_TEST(damage_done_while_the_game_runs_is_not_overwritten) {
    Session *session = desk_start(desk, maze_of("7", 5));
    assert_true(desk_has(desk, "maze.save"));
    desk_write(desk, "maze.save", "one", 3);
    desk_write(desk, "maze.save.bak", "two", 3);
    desk_write(desk, "maze.save.damaged-1", "old", 3);
    session_close(session);
    desk_assert_holds(desk, "maze.save.damaged-1", "old", 3);
    desk_assert_holds(desk, "maze.save.damaged-2", "one", 3);
    desk_assert_holds(desk, "maze.save.bak.damaged-1", "two", 3);
    assert_int_equal(desk_saved_tick(desk, GAME_MAZE), 0);
}

DESK_TEST(nonsense_behind_a_good_checksum_falls_back_on_the_backup) {
    desk_play(desk, maze_of("7", 5), 30);
    enum { HEAD = MAGIC_SIZE + 8, TAIL = 4 };
    WrStream good = desk_read(desk, "maze.save");
    Contents cut = {.tail = good.data + HEAD, .tail_size = good.size - HEAD - TAIL - 1};
    desk_write_wrapped(desk, save_file(GAME_MAZE, NULL), cut);
    WrStream file = desk_read(desk, "maze.save");
    desk_reopen(desk, NULL);
    Session *session = desk_continue(desk, GAME_MAZE);
    assert_int_equal(game_ticks(session_game(session)), 0);
    session_close(session);
    desk_assert_holds(desk, "maze.save.damaged-1", file.data, file.size);
    wr_stream_free(&file);
    wr_stream_free(&good);
}

DESK_TEST(an_oversized_file_is_refused_and_left) {
    desk_write(desk, "maze.save", "", 0);
    assert_int_equal(truncate(desk_path(desk, "maze.save").text, (off_t)GAME_FILE_LIMIT + 1), 0);
    assert_int_equal(desk_saved_tick(desk, GAME_MAZE), -1);
    assert_contains(desk_notices(desk), "maze.save");
    desk_play(desk, maze_of("7", 5), 1);
    assert_int_equal(wr_file_info(desk_path(desk, "maze.save").text).size, GAME_FILE_LIMIT + 1);
    assert_null(replay_open(desk_path(desk, "maze.save").text, NULL));
}

int run_fault_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(a_save_is_synced_before_it_is_renamed_and_the_folder_after),
        DESK_CASE(a_mishap_at_each_step_of_saving_leaves_the_old_game_or_the_new),
        DESK_CASE(a_mishap_at_each_step_of_ending_counts_the_game_or_keeps_it_but_never_both),
        DESK_CASE(a_run_that_cannot_be_set_aside_is_not_replaced),
        DESK_CASE(a_full_or_read_only_disk_is_reported_once_and_the_game_goes_on),
        DESK_CASE(a_folder_that_cannot_be_made_is_reported),
        DESK_CASE(a_damaged_save_is_set_aside_and_its_backup_used),
        DESK_CASE(a_damaged_profile_is_set_aside_and_its_backup_used),
        DESK_CASE(a_damaged_replay_is_refused_by_name),
        DESK_CASE(damage_done_while_the_game_runs_is_not_overwritten),
        DESK_CASE(nonsense_behind_a_good_checksum_falls_back_on_the_backup),
        DESK_CASE(an_oversized_file_is_refused_and_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
