/* Plays the platformer example to its end. */
#include "examples/example.h"

#include "examples/platformer/main.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

enum { PATIENCE = 10 * WR_TICKS_PER_SECOND };

static Game *game(void) {
    return first_state();
}

/* Until it stands still there, on the ground. It lets go early, as it takes a while to stop. */
static void run_to(double x, bool jump) {
    set_key(SDL_SCANCODE_SPACE, jump);
    for (int tick = 0;; tick++) {
        WrFix gap = (WrFix)(x * WR_FIX_ONE) - game()->hero.at.x;
        steer(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, gap - 4 * game()->speed.x, WR_FIX(1, 8));
        rig_frames(bench, 1);
        if (game()->won || (game()->grounded == GRACE && abs(gap) < WR_FIX(1, 4))) break;
        if (tick > PATIENCE)
            fail_msg("on the way to %g, stuck at %g, %g", x, wr_fix_to_float(game()->hero.at.x),
                     wr_fix_to_float(game()->hero.at.y));
    }
    set_key(SDL_SCANCODE_SPACE, false);
    steer(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, 0, 0);
    rig_frames(bench, 1);
}

RIG_TEST(every_gem_and_the_flag_can_be_reached) {
    /* Where to run, and from there where to jump. */
    static const double legs[][2] = {
        {9.5, 9.5},   {16.5, 16.5}, {18.5, 18.5}, {28.7, 32.5}, {34.5, 34.5}, {36.7, 40.5},
        {40.5, 40.5}, {38.3, 35.5}, {33.5, 33.5}, {35.7, 39.5}, {47.5, 50.5}, {52.5, 55.5},
        {57.5, 60.5}, {65.5, 65.5}, {66.7, 70.5}, {71.5, 71.5}, {79, 82.5},   {83.5, 83.5},
        {84.5, 87.5}, {90.5, 90.5}, {90.5, 91.5}, {92.5, 95.5}, {98.5, 98.5}, {101.5, 101.5},
    };
    bench = rig;
    launch();
    look("start");
    for (int i = 0; i < WR_COUNT(legs); i++) {
        run_to(legs[i][0], false);
        run_to(legs[i][1], true);
        assert_int_equal(rig->app->stack.darkness, 0);
        if (i == 10) look("platformer");
    }
    look("flag");
    assert_true(game()->won);
    assert_int_equal(game()->gem_count, 0);

    rig_frames(rig, WR_TICKS_PER_SECOND);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_true(!game()->won && game()->taken == 0);
}

RIG_TEST(down_drops_through_a_plank_and_a_pit_puts_the_frog_back) {
    bench = rig;
    launch();
    WrVec start = game()->checkpoint;
    run_to(28.7, false);
    look("pit");
    assert_true(game()->camera.x > 10 * TILE);
    run_to(32.5, true);
    set_key(SDL_SCANCODE_DOWN, true);
    rig_frames(rig, 2 * WR_TICKS_PER_SECOND);
    assert_int_equal(game()->hero.at.x, start.x);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(every_gem_and_the_flag_can_be_reached),
        RIG_CASE(down_drops_through_a_plank_and_a_pit_puts_the_frog_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
