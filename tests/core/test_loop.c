/* The clock and the scene stack. */
#include "unit.h"

#include "core/clock.h"
#include "core/stack.h"

#include <stdio.h>
#include <string.h>

/* Just before 32 bits of milliseconds run out. */
static const uint64_t LATE = UINT32_MAX - 500;

TEST(every_display_rate_gives_sixty_ticks_a_second) {
    static const int rates[] = {30, 60, 75, 144, 1000};
    for (int i = 0; i < WR_COUNT(rates); i++) {
        WrClock clock = wr_clock_start(LATE);
        int ticks = 0;
        for (uint64_t frame = 1; frame <= 100U * (uint64_t)rates[i]; frame++) {
            ticks += wr_clock_advance(&clock, LATE + frame * 1000 / (uint64_t)rates[i]);
            assert_true(wr_clock_blend(&clock) >= 0 && wr_clock_blend(&clock) < 1);
        }
        assert_int_equal(ticks, 6000);
    }
}

TEST(a_long_sleep_is_not_caught_up) {
    WrClock clock = wr_clock_start(0);
    assert_int_equal(wr_clock_advance(&clock, 8ULL * 3600 * 1000), WR_MAX_CATCH_UP);
    assert_int_equal(wr_clock_advance(&clock, 8ULL * 3600 * 1000 + 1), 0);
    assert_int_equal(wr_clock_pace(&clock, 8ULL * 3600 * 1000 + 1, 60), 17);
}

TEST(speed_scales_the_ticks) {
    WrClock clock = wr_clock_start(0);
    clock.speed = 70;
    int ticks = 0;
    for (uint64_t now = 10; now <= 1000; now += 10) ticks += wr_clock_advance(&clock, now);
    assert_int_equal(ticks, 42);
}

TEST(pacing_makes_up_for_late_wakes_and_ticks_once_a_frame) {
    uint64_t now = LATE;
    WrClock clock = wr_clock_start(now);
    for (int frame = 0; frame < 6000; frame++) {
        now += (uint64_t)frame % 7; /* the frame's work */
        now += wr_clock_pace(&clock, now, 60) + (uint64_t)frame % 3;
        assert_int_equal(wr_clock_advance(&clock, now), 1);
    }
    assert_in_range(now - LATE, 100000, 100002);
}

/* The stack only passes the app on, so the test can define its own. */
struct WrApp {
    WrStack stack;
    char log[256];
};

static void note(WrApp *app, char what, const void *state) {
    size_t used = strlen(app->log);
    snprintf(app->log + used, sizeof app->log - used, "%c%c ", what, *(const char *)state);
}

static void on_enter(WrApp *app, void *state, const void *args) {
    assert_int_equal(*(char *)state, 0);
    *(char *)state = *(const char *)args;
    note(app, '+', state);
}

static void on_leave(WrApp *app, void *state) {
    note(app, '-', state);
}

static void on_resume(WrApp *app, void *state) {
    note(app, '^', state);
}

static void on_tick(WrApp *app, void *state) {
    note(app, 't', state);
}

static void on_draw(WrApp *app, void *state, float blend) {
    note(app, blend < 1 ? 'd' : 'D', state);
}

static const WrScene opaque = {"opaque", 1,         1,       false,  on_enter,
                               on_leave, on_resume, on_tick, on_draw};
static const WrScene overlay = {"overlay", 1,         1,       true,   on_enter,
                                on_leave,  on_resume, on_tick, on_draw};

static void expect_frame(WrApp *app, const char *expected) {
    wr_stack_tick(&app->stack, app);
    wr_stack_apply(&app->stack, app);
    for (int i = wr_stack_first_shown(&app->stack); i < app->stack.count; i++)
        wr_stack_draw(&app->stack, i, app, 0.5f);
    assert_string_equal(app->log, expected);
    app->log[0] = '\0';
}

TEST(changes_wait_for_the_safe_point_and_keep_their_arguments) {
    WrApp app = {0};
    char name = 'a';
    wr_stack_queue(&app.stack, WR_STACK_PUSH, &opaque, &name);
    name = 'b';
    wr_stack_queue(&app.stack, WR_STACK_PUSH, &opaque, &name);
    assert_null(wr_stack_top(&app.stack));
    expect_frame(&app, "+a +b Db ");

    wr_stack_queue(&app.stack, WR_STACK_PUSH, &overlay, "c");
    expect_frame(&app, "tb +c Db Dc ");
    expect_frame(&app, "tc Db dc ");
    wr_stack_queue(&app.stack, WR_STACK_REPLACE, &overlay, "d");
    expect_frame(&app, "tc -c +d Db Dd ");
    wr_stack_queue(&app.stack, WR_STACK_POP, NULL, NULL);
    expect_frame(&app, "td -d ^b Db ");
    wr_stack_queue(&app.stack, WR_STACK_RESET, &opaque, "e");
    expect_frame(&app, "tb -b -a +e De ");

    wr_stack_queue(&app.stack, WR_STACK_PUSH, &opaque, "f");
    wr_stack_clear(&app.stack, &app);
    assert_string_equal(app.log, "-e ");
}

TEST(a_fade_holds_changes_until_the_picture_is_black) {
    WrApp app = {0};
    wr_stack_queue(&app.stack, WR_STACK_PUSH, &opaque, "a");
    expect_frame(&app, "+a Da ");
    wr_stack_queue(&app.stack, WR_STACK_REPLACE, &opaque, "b");
    wr_stack_fade(&app.stack);
    for (int i = 1; i < WR_FADE_TICKS; i++) expect_frame(&app, "Da ");
    expect_frame(&app, "-a +b Db ");
    assert_int_equal(wr_stack_shade(&app.stack), 255);
    for (int i = 0; i < WR_FADE_TICKS; i++) expect_frame(&app, "tb db ");
    assert_int_equal(wr_stack_shade(&app.stack), 0);
    wr_stack_clear(&app.stack, &app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_rate_gives_sixty_ticks_a_second),
        cmocka_unit_test(a_long_sleep_is_not_caught_up),
        cmocka_unit_test(speed_scales_the_ticks),
        cmocka_unit_test(pacing_makes_up_for_late_wakes_and_ticks_once_a_frame),
        cmocka_unit_test(changes_wait_for_the_safe_point_and_keep_their_arguments),
        cmocka_unit_test(a_fade_holds_changes_until_the_picture_is_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
