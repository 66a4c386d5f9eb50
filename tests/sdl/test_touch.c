/* The controls on a touch screen, and dropped files. tests/ports drives them on the real page. */
#include "sdl/rig.h"

enum { JUMP = WR_FIRST_ACTION, UNBOUND };

static WrApp *open_touching(Rig *rig) {
    static const WrBinding bindings[] = {{JUMP, "J", "x"}};
    WrApp *app = rig_open(rig, (WrAppDesc){.bindings = bindings, .binding_count = 1});
    app->input.touching = true;
    return app;
}

RIG_TEST(a_touch_drives_the_first_seat_with_no_binding) {
    WrApp *app = open_touching(rig);
    wr_input_touch(&app->input, UNBOUND, WR_FIX_ONE);
    wr_input_touch(&app->input, UNBOUND, 0);
    wr_input_touch(&app->input, WR_LEFT, WR_FIX(3, 4));
    rig_frames(rig, 1);
    assert_true(rig->seen.pressed[UNBOUND] && app->input.seats[0].actions[UNBOUND].pressed);
    assert_int_equal(rig->seen.direction.x, -WR_FIX(3, 4));

    rig_frames(rig, 1);
    assert_true(!rig->seen.held[UNBOUND] && rig->seen.held[WR_LEFT]);
    wr_input_ignore_held(&app->input);
    rig_frames(rig, 1);
    assert_false(rig->seen.held[WR_LEFT]);
}

static void ask_for_controls(Rig *rig) {
    wr_touch_control(rig->app, WR_UP, 4, "Walk");
    wr_touch_control(rig->app, WR_LEFT, 2, "Twice");
    *(bool *)rig->data = wr_touch_control(rig->app, JUMP, 1, "Jump\n5\t1\tBack");
}

RIG_TEST(the_controls_follow_the_bindings_until_a_scene_asks_for_its_own) {
    WrApp *app = open_touching(rig);
    rig_frames(rig, 1);
    assert_string_equal(app->touch.lines, "0\t4\t\n4\t1\tA\n5\t1\tB\n16\t1\tX\n");

    bool shown = false;
    rig->data = &shown;
    rig->draw = ask_for_controls;
    rig_frames(rig, 1);
    assert_true(shown);
    assert_string_equal(app->touch.lines, "0\t4\tWalk\n16\t1\tJump\n");
    assert_string_equal(wr_input_prompt(app, WR_LEFT), "Stick ←");

    app->input.touching = false;
    rig_frames(rig, 1);
    assert_false(shown);
    assert_string_equal(app->touch.lines, "");
    assert_string_equal(wr_input_prompt(app, JUMP), "J");
}

static void note_drop(WrApp *app, const char *path) {
    Rig *rig = wr_app_user(app);
    snprintf(rig->path, sizeof rig->path, "%s", path);
}

RIG_TEST(a_dropped_file_is_told_to_the_program) {
    WrApp *app = rig_open(rig, (WrAppDesc){.drop = note_drop});
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup("방/a.replay");
    wr_app_event(app, &event);
    assert_string_equal(rig->path, "방/a.replay");
}

int run_touch_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(a_touch_drives_the_first_seat_with_no_binding),
        RIG_CASE(the_controls_follow_the_bindings_until_a_scene_asks_for_its_own),
        RIG_CASE(a_dropped_file_is_told_to_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
