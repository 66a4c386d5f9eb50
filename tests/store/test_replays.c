/* Recording, watching and verifying. */
#include "store/desk.h"

#include "content/tuning.h"
#include "replay/first_release.h"
#include "replay/replay_file.h"
#include "sim/maze/plan.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/rng.h>

static Replay *close_into_replay(Desk *desk, Session *session) {
    WrError error;
    Path path = desk_path(desk, "game.replay");
    assert_true(session_write_replay(session, path.text, &error));
    session_close(session);
    Replay *replay = replay_open(path.text, &error);
    if (!replay) fail_msg("%s", error.message);
    return replay;
}

static size_t replay_size(const Desk *desk) {
    return wr_file_info(desk_path(desk, "game.replay").text).size;
}

static uint64_t frame_hash(const Frame *frame) {
    assert_non_null(frame);
    WrStream hasher = wr_stream_hasher();
    hash_frame(&hasher, frame);
    return hasher.hash;
}

/* The game is saved and continued on the way, and its replay is read in order and out of it. */
static void check_frames(Desk *desk, Setup setup, int ticks) {
    uint64_t *hashes = calloc(ticks + 1, sizeof *hashes);
    Session *session = desk_start(desk, setup);
    int last = 0;
    for (;; last++) {
        hashes[last] = frame_hash(game_frame(session_game(session)));
        if (last == ticks || game_outcome(session_game(session)) != OUTCOME_PLAYING) break;
        if (last == 700) {
            session_close(session);
            session = desk_continue(desk, setup.kind);
        }
        autoplay(session, 1);
    }
    uint64_t state = game_hash(session_game(session));
    Replay *replay = close_into_replay(desk, session);
    assert_int_equal(replay_info(replay)->ticks, last);
    for (int tick = 0; tick <= last; tick++)
        if (frame_hash(replay_frame(replay, tick, NULL)) != hashes[tick]) fail_msg("tick %d", tick);
    assert_int_equal(replay_hash(replay), state);

    WrRng rng = wr_rng_stream(1, 0, 0);
    for (int i = 0; i < 50; i++) {
        int tick = wr_rng_range(&rng, -5, last + 5);
        assert_int_equal(frame_hash(replay_frame(replay, tick, NULL)),
                         hashes[wr_clamp(tick, 0, last)]);
    }
    Verdict verdict = replay_verify(replay, desk->content);
    if (!verdict.matched) fail_msg("%s", verdict.text);
    replay_close(replay);
    free(hashes);
}

DESK_TEST(a_continued_maze_is_replayed_frame_for_frame) {
    check_frames(desk, maze_of("7", 20), 1500);
    check_frames(desk, maze_of("7", 60), 2000); /* too large for every block to be a key */
}

DESK_TEST(a_continued_run_is_replayed_frame_for_frame) {
    check_frames(desk, run_of("7"), getenv("WARREN_QUICK") ? 10000 : TO_THE_END);
}

DESK_TEST(twenty_minutes_of_running_take_less_than_five_megabytes) {
    enum { TWENTY_MINUTES = 20 * 60 * 60 };
    size_t size = 0;
    int ticks = 0;
    for (char seed[] = "a"; ticks < TWENTY_MINUTES; seed[0]++) {
        Setup setup = run_of(seed);
        setup.unlocks = (Unlocks){.all = true};
        Session *session = desk_start(desk, setup);
        autoplay(session, TWENTY_MINUTES - ticks);
        ticks += game_ticks(session_game(session));
        replay_close(close_into_replay(desk, session));
        size += replay_size(desk);
    }
    printf("%zu bytes\n", size);
    assert_true(size <= 5000000);
}

DESK_TEST(the_largest_maze_is_stored_once_and_not_in_every_block) {
    Session *session = desk_start(desk, maze_of("7", MAZE_MAX_SIDE));
    autoplay(session, 3 * BLOCK_FRAMES);
    uint64_t hash = frame_hash(game_frame(session_game(session)));
    Replay *replay = close_into_replay(desk, session);
    assert_int_equal(frame_hash(replay_frame(replay, INT_MAX, NULL)), hash);
    replay_close(replay);
    printf("%zu bytes\n", replay_size(desk));
    assert_true(replay_size(desk) < 300000);
}

DESK_TEST(recording_allocates_only_when_it_seals_a_block) {
    Session *session = desk_start(desk, maze_of("7", 30));
    int before = allocations();
    autoplay(session, BLOCK_FRAMES - 1);
    assert_int_equal(allocations(), before);
    session_close(session);
}

/* A recording in which the game got another command at one tick than the one stored. */
static Replay *replay_with_lie(const Desk *desk, Setup setup, int lying_tick) {
    Game *game = game_new(&setup, desk->content, NULL);
    Recorder *recorder = recorder_new(game, desk->content, 1);
    for (int tick = 1; tick <= 900; tick++) {
        game_step(game, solo((Command){.aim_x = tick == lying_tick ? COMMAND_FULL : 0}));
        recorder_add(recorder, game, (Commands){0});
    }
    Contents contents = {.head = wr_stream_writer(0)};
    recorder_lend(recorder, &contents);
    desk_write_wrapped(desk, replay_file("lie.replay"), contents);
    wr_stream_free(&contents.head);
    recorder_free(recorder);
    game_free(game);
    return replay_open(desk_path(desk, "lie.replay").text, NULL);
}

DESK_TEST(verifying_names_the_first_tick_that_differs) {
    Replay *replay = replay_with_lie(desk, run_of("7"), 777);
    Verdict verdict = replay_verify(replay, desk->content);
    assert_false(verdict.matched);
    assert_contains(verdict.text, "at tick 777,");
    replay_close(replay);
}

DESK_TEST(verifying_says_when_the_rules_or_the_rooms_differ) {
    Session *session = desk_start(desk, run_of("7"));
    autoplay(session, 900);
    Replay *replay = close_into_replay(desk, session);
    Verdict verdict = replay_verify(replay, desk->content);
    assert_true(verdict.matched);
    assert_string_equal(verdict.text, "All 900 ticks match");

    Content other = *desk->content;
    LayoutSet mirrored = {other.rooms.count, calloc(other.rooms.count, sizeof(Layout))};
    for (int i = 0; i < mirrored.count; i++)
        mirrored.layouts[i] = layout_mirrored(&other.rooms.layouts[i], true, false);
    other.rooms = mirrored;
    verdict = replay_verify(replay, &other);
    assert_false(verdict.matched);
    assert_contains(verdict.text, "The content differs");
    free(mirrored.layouts);

    ((ReplayFileHeader *)replay_header(replay))->rules_version--;
    verdict = replay_verify(replay, desk->content);
    assert_contains(verdict.text, "The rules differ");
    replay_close(replay);
}

TEST(frames_are_in_bounds_whatever_a_file_holds) {
    static ReplayFrame packed;
    static Names names;
    static Frame frame;
    for (int32_t extreme = INT_MIN; extreme != 0; extreme = extreme == INT_MIN ? INT_MAX : 0) {
        for (Table *table = packed.tables; table < packed.tables + TABLE_COUNT; table++)
            for (table->count = 0; table->count < TABLE_ROWS; table->count++)
                for (int column = 0; column < COLUMNS; column++)
                    table->rows[table->count].cells[column] = extreme;
        packed.tables[TABLE_BOARD].rows[0] = (Row){{CELL_WIDTH, CELL_HEIGHT}};
        replay_frame_unpack(&packed, &names, GAME_DUNGEON, &frame);
        assert_true(frame_is_in_bounds(&frame, GAME_DUNGEON));
    }
}

TEST(what_an_older_file_lacks_reads_as_zero) {
    static ReplayFrame packed;
    static Names names;
    static Frame frame;
    memset(frame.values, 1, sizeof frame.values);
    packed.tables[TABLE_VALUES].count = VALUE_COINS + 1;
    packed.tables[TABLE_VALUES].rows[VALUE_COINS].cells[0] = 5;
    packed.tables[TABLE_VALUES].rows[VALUE_KEYS].cells[0] = 9;
    replay_frame_unpack(&packed, &names, GAME_MAZE, &frame);
    assert_int_equal(frame.values[VALUE_COINS], 5);
    assert_int_equal(frame.values[VALUE_KEYS], 0);
    assert_null(frame.labels[LABEL_BOSS]);
}

TEST(what_was_added_since_a_recording_makes_no_difference) {
    static ReplayFrame stored, fresh;
    static Names names;
    static Frame frame = {.values[VALUE_COUNT - 1] = 7, .sprite_count = 2, .player_count = 1};
    static const uint8_t tiles[] = {0};
    frame.tiles = tiles;
    NameIndex index;
    assert_true(name_index_open(&index, &names));
    replay_frame_pack(&fresh, &frame, (Commands){0}, &index);
    name_index_close(&index);

    stored = fresh;
    stored.tables[TABLE_VALUES].count--;
    stored.tables[TABLE_LABELS].count--;
    assert_null(replay_frame_difference(&stored, &fresh, 2));

    stored.tables[TABLE_PLAYERS].count = 0;
    assert_string_equal(replay_frame_difference(&stored, &fresh, 2), "the players");
    stored.tables[TABLE_SPRITES].rows[1].cells[SPRITE_ID + 1]++;
    assert_string_equal(replay_frame_difference(&stored, &fresh, 2), "the sprites");
    assert_null(replay_frame_difference(&stored, &fresh, 1));

    stored = fresh;
    stored.tables[TABLE_VALUES].rows[VALUE_COINS].cells[0]++;
    assert_string_equal(replay_frame_difference(&stored, &fresh, 2), "the figures");
    stored.tables[TABLE_SPRITES].count--;
    assert_string_equal(replay_frame_difference(&stored, &fresh, 2), "the sprites");
}

/* The maze's rules are those of the first release, whatever has been added to frames and saves. */
TEST(the_first_releases_maze_verifies) {
    char path[1024];
    snprintf(path, sizeof path, "%s/1.0/maze.replay", getenv("WARREN_SAMPLES"));
    Replay *replay = replay_open(path, NULL);
    assert_non_null(replay);
    Verdict verdict = replay_verify(replay, NULL);
    if (!verdict.matched) fail_msg("%s", verdict.text);
    replay_close(replay);
}

TEST(the_first_releases_run_gets_roles_a_player_and_a_floor) {
    char path[1024];
    snprintf(path, sizeof path, "%s/1.0/dungeon.replay", getenv("WARREN_SAMPLES"));
    Replay *replay = replay_open(path, NULL);
    assert_non_null(replay);
    int seen[SPRITE_ROLE_COUNT] = {0};
    for (int tick = 0; tick <= replay_info(replay)->ticks; tick++) {
        const Frame *frame = replay_frame(replay, tick, NULL);
        for (int i = 0; i < frame->sprite_count; i++) seen[frame->sprites[i].role]++;
        assert_int_equal(frame->player_count, 1);
        assert_int_equal(frame->players[0].health, frame->values[VALUE_HEALTH]);
        assert_string_equal(frame->players[0].character, "wick");
        if (tick == 0) assert_string_equal(frame->labels[LABEL_FLOOR], "burrows");
    }
    assert_int_equal(seen[SPRITE_PLAYER], replay_info(replay)->ticks + 1);
    assert_int_equal(seen[SPRITE_PLAIN], 0);
    assert_true(seen[SPRITE_CREATURE] > 0 && seen[SPRITE_SHOT] > 0);
    replay_close(replay);

    static Frame frame = {.values[VALUE_DEPTH] = 5,
                          .sprite_count = 4,
                          .sprites = {{0, "wick"},
                                      {1, "shot", .look = 1 << 8 | 1 << 6},
                                      {2, "rat", .look = 1 << 6},
                                      {3, "bomb-bag", .look = 1 << 18}}};
    first_release_complete(&frame);
    assert_int_equal(frame.sprites[1].effects, EFFECT_PIERCE | EFFECT_FROZEN);
    assert_int_equal(frame.sprites[2].effects, 0);
    assert_int_equal(frame.sprites[3].role, SPRITE_OFFER);
    assert_string_equal(frame.labels[LABEL_FLOOR], "ember-deep");
}

/* Once it has all been seen, a block that stands alone holds every tile, and then its ticks. */
TEST(the_largest_board_of_each_grid_fits_in_a_block) {
    for (WgGridKind grid = 0; grid < WG_GRID_COUNT; grid++) {
        int side = maze_largest_side(grid);
        Setup setup = {.maze = {WG_BACKTRACKER, side, side, .grid = grid}};
        WgMaze *plan = maze_plan(&setup, NULL);
        assert_non_null(plan);
        WrPoint board = maze_board(plan);
        wg_maze_free(plan);
        assert_in_range(board.x * board.y, 1, MAX_BLOCK_SIZE * 3 / 4);
    }
}

DESK_TEST(a_replay_that_cannot_be_written_is_an_error) {
    Session *session = desk_start(desk, maze_of("7", 5));
    WrError error;
    assert_false(session_write_replay(session, desk_path(desk, "absent/game.replay").text, &error));
    assert_contains(error.message, "absent/game.replay");
    session_close(session);
}

int run_replay_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(a_continued_maze_is_replayed_frame_for_frame),
        DESK_CASE(a_continued_run_is_replayed_frame_for_frame),
        DESK_CASE(twenty_minutes_of_running_take_less_than_five_megabytes),
        DESK_CASE(the_largest_maze_is_stored_once_and_not_in_every_block),
        cmocka_unit_test(the_largest_board_of_each_grid_fits_in_a_block),
        DESK_CASE(recording_allocates_only_when_it_seals_a_block),
        DESK_CASE(verifying_names_the_first_tick_that_differs),
        DESK_CASE(verifying_says_when_the_rules_or_the_rooms_differ),
        cmocka_unit_test(frames_are_in_bounds_whatever_a_file_holds),
        cmocka_unit_test(what_an_older_file_lacks_reads_as_zero),
        cmocka_unit_test(what_was_added_since_a_recording_makes_no_difference),
        cmocka_unit_test(the_first_releases_maze_verifies),
        cmocka_unit_test(the_first_releases_run_gets_roles_a_player_and_a_floor),
        DESK_CASE(a_replay_that_cannot_be_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
