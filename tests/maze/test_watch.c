/* Watch mode: what is watched is what is played, and winding loses nothing. */
#include "mazes.h"

#include "view/watch/lesson.h"

#include <warren/scene.h>

#include <string.h>

enum { WIDTH = 7, HEIGHT = 5 };

static void run_to_a_stop(Lesson *lesson) {
    while (lesson->transport.direction != RUN_PAUSED) {
        transport_tick(&lesson->transport);
        lesson_follow(lesson);
    }
}

/* Of all that the screen shows of the current step. */
static uint64_t hash_of(const Lesson *lesson) {
    WrStream hasher = wr_stream_hasher();
    WgStep step = *lesson->tracks[0].step;
    wr_stream_text(&hasher, step.caption, sizeof step.caption);
    int numbers[] = {step.line, step.kind, step.rooms, step.doors, step.places};
    wr_stream_bytes(&hasher, numbers, sizeof numbers);
    for (int i = 0; lesson->syllabus.topic != TOPIC_FLOOR && i < WIDTH * HEIGHT; i++) {
        WgTraceCell cell = wg_trace_cell(lesson->tracks[0].trace, i % WIDTH, i / WIDTH);
        int fields[] = {cell.sides, cell.mark, cell.arrow, cell.set};
        wr_stream_bytes(&hasher, fields, sizeof fields);
    }
    for (int room = 0; room < step.rooms; room++)
        wr_stream_value(&hasher, wg_trace_room(lesson->tracks[0].trace, room), 0, WG_MARK_PATH);
    return hasher.hash;
}

static void assert_walls_are_played(const Lesson *lesson) {
    Game *game = game_new(&lesson->setup, NULL, NULL);
    const Frame *frame = game_frame(game);
    for (WrPoint cell = {0, 0}; cell.y < frame->height / 2; cell.y++) {
        for (cell.x = 0; cell.x < frame->width / 2; cell.x++) {
            int sides = 0;
            for (WgSide side = 0; side < WG_SIDES; side++)
                sides |= !(tile_of(frame, wg_beside(wg_cell_tile(cell), side)) & MAZE_WALL) << side;
            assert_int_equal(wg_trace_cell(lesson->tracks[0].trace, cell.x, cell.y).sides, sides);
        }
    }
    const WgMaze *maze = wg_trace_final_maze(lesson->tracks[0].trace);
    assert_int_equal(frame->width, wg_maze_tiles(maze).x);
    assert_int_equal(sprite_tile(frame, 0).x, wg_cell_tile(maze->entrance).x);
    assert_int_equal(sprite_tile(frame, 0).y, wg_cell_tile(maze->entrance).y);
    game_free(game);
}

TEST(the_maze_that_was_watched_is_the_one_that_is_played) {
    for (int seed = 0; seed < seeds_to_try(8); seed++) {
        Lesson lesson = {{TOPIC_MAKING}, maze_setup((WgMazeDesc){0, 9, 6, seed, seed % 2 * 60})};
        lesson_start(&lesson);
        for (WgAlgorithm algorithm = 0; algorithm < WG_ALGORITHM_COUNT; algorithm++) {
            assert_int_equal(lesson.tracks[0].choice, algorithm);
            run_to_a_stop(&lesson);
            assert_int_equal(lesson.tracks[0].step->kind, WG_STEP_DONE);
            assert_walls_are_played(&lesson);
            lesson_next(&lesson);
        }
        lesson_close(&lesson);
    }
}

static void check_winding(Lesson *lesson) {
    Transport *transport = &lesson->transport;
    uint64_t *hashes = calloc((size_t)transport->last + 1, sizeof *hashes);
    assert_non_null(hashes);
    for (int step = 0; hashes && step <= transport->last; step++) {
        transport_seek(transport, step);
        lesson_follow(lesson);
        hashes[step] = hash_of(lesson);
    }
    transport_shift(transport, 6);
    for (transport_rewind(transport); hashes && transport->direction != RUN_PAUSED;) {
        transport_tick(transport);
        lesson_follow(lesson);
        assert_int_equal(hash_of(lesson), hashes[transport->step]);
    }
    assert_int_equal(lesson->tracks[0].step->index, 0);
    transport->gear_is_set = false;
    free(hashes);
}

TEST(rewinding_shows_each_step_as_it_was) {
    static const int choices[] = {[TOPIC_MAKING] = WG_ALGORITHM_COUNT,
                                  [TOPIC_SOLVING] = WG_SOLVER_COUNT,
                                  [TOPIC_FLOOR] = WG_STYLE_COUNT};
    for (Topic topic = 0; topic <= TOPIC_FLOOR; topic++) {
        Lesson lesson = {{topic}, maze_setup((WgMazeDesc){0, WIDTH, HEIGHT, 11, .braid = 40})};
        lesson_start(&lesson);
        for (int i = 0; i < choices[topic]; i++, lesson_next(&lesson)) check_winding(&lesson);
        lesson_close(&lesson);
    }
}

TEST(a_maze_too_large_to_watch_is_cut_to_the_limit_for_playing_too) {
    Lesson lesson = {{TOPIC_MAKING}, maze_setup((WgMazeDesc){WG_ALDOUS_BRODER, MAZE_MAX_SIDE})};
    lesson_start(&lesson);
    assert_true(lesson.shrunk);
    assert_int_equal(lesson.setup.maze.width, lesson_largest(WG_SQUARE).x);
    assert_int_equal(lesson.setup.maze.height, lesson_largest(WG_SQUARE).y);
    run_to_a_stop(&lesson);
    assert_walls_are_played(&lesson);
    lesson_close(&lesson);
}

TEST(other_grids_pass_over_the_algorithms_that_need_rows) {
    for (WgGridKind grid = WG_HEX; grid < WG_GRID_COUNT; grid++) {
        Lesson lesson = {{TOPIC_MAKING}, maze_setup((WgMazeDesc){WG_BACKTRACKER, 6, .grid = grid})};
        for (int i = 0; i < 7; i++) {
            lesson_next(&lesson);
            run_to_a_stop(&lesson);
            assert_true(track_is_done(&lesson.tracks[0]));
        }
        assert_int_equal(lesson.setup.maze.algorithm, WG_BACKTRACKER);
        lesson_close(&lesson);
    }
}

TEST(compared_tracks_keep_step_until_each_is_done) {
    Lesson lesson = {{TOPIC_MAKING, 3, {WG_BINARY_TREE, WG_ALDOUS_BRODER, WG_PRIM}},
                     maze_setup((WgMazeDesc){.seed = 7})};
    lesson_start(&lesson);
    while (lesson.transport.direction != RUN_PAUSED) {
        transport_tick(&lesson.transport);
        lesson_follow(&lesson);
        for (const Track *track = lesson.tracks; track < lesson.tracks + 3; track++)
            assert_int_equal(track->step->index,
                             wr_min(lesson.transport.step, wg_trace_length(track->trace) - 1));
    }
    for (const Track *track = lesson.tracks; track < lesson.tracks + 3; track++) {
        assert_true(track_is_done(track));
        assert_int_equal(wg_trace_final_maze(track->trace)->desc.algorithm, track->choice);
        assert_int_equal(track->farthest, track->stats.solution);
    }
    lesson_close(&lesson);
}

TEST(a_floor_of_any_style_has_room_for_the_keys_that_are_asked_for) {
    for (int i = 0; i < WG_STYLE_COUNT * LAST_DEPTH * WG_MAX_KEYS; i++) {
        int keys = 1 + i % WG_MAX_KEYS;
        Setup setup = {.seed = i,
                       .style = i / WG_MAX_KEYS % WG_STYLE_COUNT,
                       .depth = 1 + i / WG_MAX_KEYS / WG_STYLE_COUNT};
        Lesson lesson = {{TOPIC_FLOOR, .keys = keys}, setup};
        lesson_start(&lesson);
        run_to_a_stop(&lesson);
        assert_int_equal(lesson.tracks[0].step->locks, (2 << keys) - 2);
        lesson_close(&lesson);
    }
}

TEST(a_lesson_that_cannot_be_recorded_says_why_and_stays_still) {
    Lesson lesson = {{TOPIC_MAKING}, maze_setup((WgMazeDesc){.braid = 101})};
    lesson_start(&lesson);
    assert_null(lesson.tracks[0].trace);
    assert_true(strlen(lesson.tracks[0].error.message) > 0);
    transport_tick(&lesson.transport);
    assert_false(lesson_follow(&lesson));
}

TEST(the_transport_keeps_its_speed_and_stops_at_either_end) {
    Transport transport = {0};
    transport_load(&transport, 1001);
    int speed = transport_speed(&transport);
    for (int i = 0; i < 2 * WR_TICKS_PER_SECOND; i++) transport_tick(&transport);
    assert_int_equal(transport.step, 2 * speed);

    transport_toggle(&transport);
    for (int i = 0; i < WR_TICKS_PER_SECOND; i++) transport_tick(&transport);
    assert_int_equal(transport.step, 2 * speed);

    transport_shift(&transport, 100);
    transport_toggle(&transport);
    transport_tick(&transport);
    assert_int_equal(transport.step, 1000);
    assert_int_equal(transport.direction, RUN_PAUSED);

    transport_rewind(&transport);
    assert_int_equal(transport.step, 1000);
    transport_rewind(&transport);
    assert_int_equal(transport.step, 0);
    transport_seek(&transport, -1);
    assert_int_equal(transport.step, 0);

    transport_shift(&transport, -100);
    transport_load(&transport, 1000000);
    assert_int_equal(transport_speed(&transport), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_maze_that_was_watched_is_the_one_that_is_played),
        cmocka_unit_test(rewinding_shows_each_step_as_it_was),
        cmocka_unit_test(a_maze_too_large_to_watch_is_cut_to_the_limit_for_playing_too),
        cmocka_unit_test(other_grids_pass_over_the_algorithms_that_need_rows),
        cmocka_unit_test(compared_tracks_keep_step_until_each_is_done),
        cmocka_unit_test(a_floor_of_any_style_has_room_for_the_keys_that_are_asked_for),
        cmocka_unit_test(a_lesson_that_cannot_be_recorded_says_why_and_stays_still),
        cmocka_unit_test(the_transport_keeps_its_speed_and_stops_at_either_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
