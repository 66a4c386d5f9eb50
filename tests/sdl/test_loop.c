/* The loop: time, pacing, and the ways in which an app ends. */
#include "sdl/rig.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void run_for(Rig *rig, uint64_t milliseconds) {
    for (uint64_t end = rig->now + milliseconds; rig->now < end;) rig_frames(rig, 1);
}

static void hash_tick(Rig *rig) {
    uint64_t *hash = rig->data;
    *hash = *hash * 31 + wr_app_ticks(rig->app) + (uint64_t)rig->seen.direction.x;
}

static uint64_t frozen_now(void *user) {
    return ((Rig *)user)->now;
}

static void never_sleep(void *user, uint32_t milliseconds) {
    (void)user, (void)milliseconds;
}

/* Three seconds of frames at this rate, with a key held during the second one. */
static uint64_t hash_at_rate(Rig *rig, int rate, uint64_t start) {
    uint64_t hash = 0;
    rig->now = start;
    rig->tick = hash_tick;
    rig->data = &hash;
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    app->time = (WrTimeSource){frozen_now, never_sleep, rig};
    for (int frame = 1; frame <= 3 * rate; frame++) {
        rig->now = start + (uint64_t)(frame * 1000 / rate);
        rig_frames(rig, 1);
        if (frame % rate == 0) push_key(SDL_SCANCODE_D, frame == rate, 0);
    }
    assert_int_equal(wr_app_ticks(app), 1 + 3 * WR_TICKS_PER_SECOND);
    rig->tick = NULL;
    rig->data = NULL;
    return hash;
}

RIG_TEST(any_frame_rate_gives_one_state) {
    uint64_t expected = hash_at_rate(rig, 60, 0);
    assert_int_equal(hash_at_rate(rig, 30, 0), expected);
    assert_int_equal(hash_at_rate(rig, 144, 0), expected);
    assert_int_equal(hash_at_rate(rig, 1000, 0), expected);
}

RIG_TEST(time_passes_the_limits_of_32_bits) {
    uint64_t expected = hash_at_rate(rig, 60, 0);
    assert_int_equal(hash_at_rate(rig, 60, INT32_MAX - 1500ULL), expected);
    assert_int_equal(hash_at_rate(rig, 60, UINT32_MAX - 1500ULL), expected);
}

RIG_TEST(a_long_sleep_is_not_caught_up) {
    rig_open(rig, (WrAppDesc){0});
    rig->ticks = 0;
    rig->now += 8ULL * 3600 * 1000;
    rig_frames(rig, 1);
    assert_int_equal(rig->ticks, WR_MAX_CATCH_UP);
    rig->ticks = rig->draws = 0;
    run_for(rig, 1000);
    assert_int_equal(rig->ticks, 60);
    assert_int_equal(rig->draws, 60);
}

RIG_TEST(frames_are_paced_by_sleeping) {
    static const int displays[][2] = {{0, 60}, {30, 60}, {59, 60}, {60, 60}, {144, 144}};
    for (int i = 0; i < WR_COUNT(displays); i++) {
        rig_open(rig, (WrAppDesc){0})->window.refresh_rate = displays[i][0];
        rig_frames(rig, 1);
        rig->ticks = rig->draws = 0;
        rig->slept = 0;
        rig_frames(rig, 10 * displays[i][1]);
        assert_int_equal(rig->slept, 10 * 1000);
        assert_int_equal(rig->ticks, 600);
    }
}

RIG_TEST(a_fast_display_sees_between_the_ticks) {
    rig_open(rig, (WrAppDesc){0})->window.refresh_rate = 240;
    float before = 0;
    for (int i = 0; i < 100; i++) {
        rig_frames(rig, 1);
        float moment = (float)rig->ticks + rig->blend;
        if (i > 0) assert_float_equal(moment - before, 0.25F, 0.06F);
        before = moment;
    }
}

RIG_TEST(a_minimised_app_sleeps_and_draws_nothing) {
    rig_open(rig, (WrAppDesc){0});
    push_window_event(SDL_WINDOWEVENT_MINIMIZED);
    rig_frames(rig, 1);
    rig->ticks = rig->draws = 0;
    rig->slept = 0;
    rig_frames(rig, 12);
    assert_int_equal(rig->slept, 1000);
    assert_int_equal(rig->draws, 0);
    assert_int_equal(rig->ticks, 60);

    push_window_event(SDL_WINDOWEVENT_RESTORED);
    rig_frames(rig, 1);
    assert_int_equal(rig->draws, 1);
}

static void slow_down(WrApp *app) {
    wr_app_set_speed(app, 50);
}

RIG_TEST(the_speed_changes_ticks_but_not_frames) {
    rig_open(rig, (WrAppDesc){.start = slow_down});
    rig->ticks = rig->draws = 0;
    run_for(rig, 2000);
    assert_int_equal(rig->ticks, 60);
    assert_int_equal(rig->draws, 120);
}

static void quit_in_third_tick(Rig *rig) {
    if (rig->ticks == 3) wr_app_quit(rig->app);
}

RIG_TEST(no_tick_runs_after_a_quit) {
    rig->tick = quit_in_third_tick;
    rig_open(rig, (WrAppDesc){0});
    rig->now += 100;
    assert_false(wr_app_frame(rig->app));
    assert_false(wr_app_frame(rig->app));
    assert_int_equal(rig->ticks, 3);
}

static void note(WrApp *app, const char *word) {
    SDL_strlcat(((Rig *)wr_app_user(app))->data, word, 128);
}

static void note_start(WrApp *app) {
    note(app, "start ");
}

static void note_tick(WrApp *app) {
    note(app, "tick ");
}

static void note_stop(WrApp *app) {
    note(app, wr_scene_top(app) ? "stop " : "stop-too-late ");
}

static void note_enter(WrApp *app, void *state, const void *args) {
    (void)state;
    note(app, *(const char *const *)args);
}

static void note_leave(WrApp *app, void *state) {
    (void)state;
    note(app, "leave");
}

static void note_and_quit(WrApp *app, void *state) {
    (void)state;
    note(app, "scene ");
    wr_app_quit(app);
}

RIG_TEST(the_callbacks_come_in_order) {
    static const WrScene scene = {.args_size = sizeof(char *),
                                  .enter = note_enter,
                                  .leave = note_leave,
                                  .tick = note_and_quit};
    char log[128] = "";
    const char *word = "enter ";
    rig->data = log;
    WrAppDesc desc = {.first_scene = &scene,
                      .first_args = &word,
                      .headless = true,
                      .start = note_start,
                      .tick = note_tick,
                      .stop = note_stop};
    desc = rig_describe(rig, desc);
    assert_int_equal(wr_app_run(&desc), 0);
    assert_string_equal(log, "start enter tick scene stop leave");
}

RIG_TEST(an_empty_stack_ends_the_app_well) {
    wr_scene_pop(rig_open(rig, (WrAppDesc){0}));
    assert_false(wr_app_frame(rig->app));
    assert_false(rig->app->context.failed);
}

RIG_TEST(the_first_failure_is_the_one_reported) {
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    wr_app_fail(app, "trouble number %d", 1);
    wr_app_fail(app, "trouble number %d", 2);
    rig_expect_failure(rig, "trouble number 1");
}

RIG_TEST(signals_end_the_app_in_good_order) {
    for (int i = 0; i < 4; i++) {
        int number = i % 2 ? SIGINT : SIGTERM;
        signal(number, SIG_DFL); /* a shell starts background jobs with SIGINT ignored */
        rig_open(rig, (WrAppDesc){.headless = i / 2});
        raise(number);
        for (int frame = 0; wr_app_frame(rig->app); frame++) assert_true(frame < 1000);
        assert_false(rig->app->context.failed);
    }
}

RIG_TEST(a_headless_app_only_ticks) {
    rig_open(rig, (WrAppDesc){.headless = true});
    rig_frames(rig, 999);
    assert_int_equal(rig->ticks, 1000);
    assert_int_equal(rig->draws, 0);
    assert_int_equal(rig->slept, 0);
    assert_int_equal(SDL_WasInit(SDL_INIT_VIDEO | SDL_INIT_AUDIO | SDL_INIT_JOYSTICK), 0);
}

RIG_TEST(devices_start_after_the_first_frame) {
    WrAppDesc desc = rig_describe(rig, (WrAppDesc){0});
    rig->app = wr_app_open(&desc, NULL);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO | SDL_INIT_JOYSTICK), 0);
    rig_frames(rig, 1);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO) && SDL_WasInit(SDL_INIT_JOYSTICK));

    rig_open(rig, (WrAppDesc){.mute = true});
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

RIG_TEST(it_goes_on_without_a_sound_card) {
    SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    rig_open(rig, (WrAppDesc){0});
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_null(SDL_GetCurrentAudioDriver());
    rig_frames(rig, 9);
    assert_int_equal(rig->ticks, 10);
}

RIG_TEST(dropped_text_is_released) {
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    int before = SDL_GetNumAllocations();
    SDL_Event event = {.type = SDL_DROPTEXT};
    event.drop.file = SDL_strdup("some words");
    wr_app_event(app, &event);
    assert_int_equal(SDL_GetNumAllocations(), before);
}

int run_loop_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(dropped_text_is_released),
        RIG_CASE(any_frame_rate_gives_one_state),
        RIG_CASE(time_passes_the_limits_of_32_bits),
        RIG_CASE(a_long_sleep_is_not_caught_up),
        RIG_CASE(frames_are_paced_by_sleeping),
        RIG_CASE(a_fast_display_sees_between_the_ticks),
        RIG_CASE(a_minimised_app_sleeps_and_draws_nothing),
        RIG_CASE(the_speed_changes_ticks_but_not_frames),
        RIG_CASE(no_tick_runs_after_a_quit),
        RIG_CASE(the_callbacks_come_in_order),
        RIG_CASE(an_empty_stack_ends_the_app_well),
        RIG_CASE(the_first_failure_is_the_one_reported),
        RIG_CASE(signals_end_the_app_in_good_order),
        RIG_CASE(a_headless_app_only_ticks),
        RIG_CASE(devices_start_after_the_first_frame),
        RIG_CASE(it_goes_on_without_a_sound_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
