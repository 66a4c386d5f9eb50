/* Keys and the mouse, from pushed events. */
#include "sdl/rig.h"

enum { JUMP = WR_FIRST_ACTION, MAP };

static WrApp *open_with_actions(Rig *rig) {
    static const WrBinding bindings[] = {{JUMP, "J, Comma", "x"}, {MAP, "Tab", NULL}};
    return rig_open(rig, (WrAppDesc){.bindings = bindings, .binding_count = WR_COUNT(bindings)});
}

RIG_TEST(a_tap_within_one_tick_is_seen_once) {
    open_with_actions(rig);
    push_key(SDL_SCANCODE_D, true, 0);
    push_key(SDL_SCANCODE_D, false, 0);
    rig_frames(rig, 1);
    assert_true(rig->seen.pressed[WR_RIGHT] && rig->seen.held[WR_RIGHT]);
    assert_int_equal(rig->seen.direction.x, WR_FIX_ONE);
    assert_string_equal(rig->seen.any[WR_KEYBOARD], "D");
    rig_frames(rig, 1);
    assert_false(rig->seen.pressed[WR_RIGHT] || rig->seen.held[WR_RIGHT]);
    assert_null(rig->seen.any[WR_KEYBOARD]);
}

static void count_jumps(Rig *rig) {
    *(int *)rig->data += rig->seen.pressed[JUMP];
}

RIG_TEST(a_press_outlasts_frames_without_a_tick_and_counts_once) {
    int jumps = 0;
    open_with_actions(rig)->window.refresh_rate = 1000;
    rig->tick = count_jumps;
    rig->data = &jumps;
    rig_frames(rig, 2);
    rig_tap(rig, SDL_SCANCODE_COMMA);
    assert_int_equal(jumps, 0);
    rig->now += 90; /* several ticks in one frame */
    rig_frames(rig, 1);
    assert_int_equal(jumps, 1);
}

RIG_TEST(key_repeat_is_no_press_but_menus_repeat) {
    open_with_actions(rig);
    push_key(SDL_SCANCODE_DOWN, true, 0);
    int presses = 0, repeats = 0;
    for (int tick = 0; tick < 60; tick++) {
        rig_frames(rig, 1);
        push_key_repeat(SDL_SCANCODE_DOWN, 0);
        presses += rig->seen.pressed[WR_DOWN];
        repeats += rig->seen.repeated[WR_DOWN];
        if (tick == 15) assert_int_equal(repeats, 1);
    }
    assert_int_equal(presses, 1);
    assert_int_equal(repeats, 9);
}

RIG_TEST(diagonals_are_no_faster_and_opposites_cancel) {
    open_with_actions(rig);
    push_key(SDL_SCANCODE_W, true, 0);
    push_key(SDL_SCANCODE_D, true, 0);
    rig_frames(rig, 1);
    assert_in_range(rig->seen.direction.x, WR_FIX(70, 100), WR_FIX(71, 100));
    assert_true(rig->seen.direction.y == -rig->seen.direction.x);
    push_key(SDL_SCANCODE_LEFT, true, 0);
    rig_frames(rig, 1);
    assert_true(rig->seen.direction.x == 0 && rig->seen.direction.y == -WR_FIX_ONE);
}

RIG_TEST(alt_enter_switches_once_and_confirms_nothing) {
    WrApp *app = open_with_actions(rig);
    push_key(SDL_SCANCODE_RETURN, true, KMOD_LALT);
    for (int i = 0; i < 4; i++) {
        rig_frames(rig, 1);
        assert_true(wr_app_fullscreen(app));
        assert_false(rig->seen.held[WR_CONFIRM]);
        push_key_repeat(SDL_SCANCODE_RETURN, i < 2 ? KMOD_LALT : 0);
    }
    push_key(SDL_SCANCODE_RETURN, false, 0);
    push_key(SDL_SCANCODE_RETURN, true, KMOD_RALT);
    rig_frames(rig, 1);
    assert_false(wr_app_fullscreen(app));
}

RIG_TEST(alt_tab_leaves_no_key_stuck) {
    open_with_actions(rig);
    push_key(SDL_SCANCODE_W, true, 0);
    push_key(SDL_SCANCODE_TAB, true, KMOD_LALT);
    rig_frames(rig, 1);
    assert_true(rig->seen.held[WR_UP]);
    assert_false(rig->seen.held[MAP] || rig->seen.interrupted);

    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_frames(rig, 1);
    assert_true(rig->seen.interrupted);
    assert_false(rig->seen.held[WR_UP]);
    rig_frames(rig, 1);
    assert_false(rig->seen.interrupted);
}

RIG_TEST(a_key_held_across_a_scene_change_waits_for_its_release) {
    WrApp *app = open_with_actions(rig);
    push_key(SDL_SCANCODE_DOWN, true, 0);
    wr_scene_push(app, &rig_scene, NULL);
    rig_frames(rig, 1);
    for (int i = 0; i < 40; i++) {
        rig_frames(rig, 1);
        assert_false(rig->seen.held[WR_DOWN] || rig->seen.repeated[WR_DOWN]);
        assert_int_equal(rig->seen.direction.y, 0);
    }
    push_key(SDL_SCANCODE_DOWN, false, 0);
    push_key(SDL_SCANCODE_DOWN, true, 0);
    rig_frames(rig, 1);
    assert_true(rig->seen.pressed[WR_DOWN]);
}

static void fade_on_confirm(Rig *rig) {
    if (!rig->seen.pressed[WR_CONFIRM]) return;
    wr_scene_replace(rig->app, &rig_scene, NULL);
    wr_scene_fade(rig->app);
}

static void start_fade(Rig *rig) {
    open_with_actions(rig);
    rig->tick = fade_on_confirm;
    push_key(SDL_SCANCODE_RETURN, true, 0);
    rig_frames(rig, 2);
    rig->ticks = 0;
}

RIG_TEST(a_key_pressed_during_a_fade_is_held_in_the_next_scene) {
    start_fade(rig);
    push_key(SDL_SCANCODE_D, true, 0);
    while (rig->ticks == 0) rig_frames(rig, 1);
    assert_true(rig->seen.held[WR_RIGHT]);
    assert_false(rig->seen.pressed[WR_RIGHT] || rig->seen.held[WR_CONFIRM]);
}

RIG_TEST(focus_lost_during_a_fade_reaches_the_next_scene) {
    start_fade(rig);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    while (rig->ticks == 0) rig_frames(rig, 1);
    assert_true(rig->seen.interrupted);
}

RIG_TEST(text_input_is_off) {
    open_with_actions(rig);
    assert_false(SDL_IsTextInputActive());
}

RIG_TEST(keys_go_by_place_not_by_letter) {
    open_with_actions(rig);
    SDL_Keysym french = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z};
    push_event((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = french}});
    rig_frames(rig, 1);
    assert_true(rig->seen.held[WR_UP]);
}

RIG_TEST(a_bad_binding_changes_nothing) {
    WrApp *app = open_with_actions(rig);
    WrError error;
    assert_false(wr_input_bind(app, JUMP, WR_KEYBOARD, "K, Hyper Space", &error));
    assert_contains(error.message, "\"Hyper Space\"");
    assert_false(wr_input_bind(app, JUMP, WR_KEYBOARD, "1,2,3,4,5", &error));
    assert_contains(error.message, "at most 4");
    assert_string_equal(wr_input_prompt(app, JUMP), "J");

    assert_true(wr_input_bind(app, JUMP, WR_KEYBOARD, "  escape ,, LEFT shift,", &error));
    assert_string_equal(wr_input_prompt(app, JUMP), "Esc");
    push_key(SDL_SCANCODE_LSHIFT, true, 0);
    rig_frames(rig, 1);
    assert_true(rig->seen.pressed[JUMP]);
    assert_true(wr_input_bind(app, JUMP, WR_KEYBOARD, "", &error));
    assert_string_equal(wr_input_prompt(app, JUMP), "");

    assert_string_equal(wr_input_label(app, WR_KEYBOARD, "escape"), "Esc");
    assert_string_equal(wr_input_label(app, WR_KEYBOARD, "Hyper Space"), "");
    assert_string_equal(wr_input_label(app, WR_GAMEPAD, wr_input_any(app, WR_GAMEPAD)), "");
}

TEST(names_have_one_spelling_that_can_be_bound) {
    assert_string_equal(wr_input_name(WR_KEYBOARD, "left SHIFT"), "Left Shift");
    assert_string_equal(wr_input_name(WR_KEYBOARD, "enter"), "Return");
    assert_string_equal(wr_input_name(WR_GAMEPAD, "RightTrigger"), "+righttrigger");
    assert_null(wr_input_name(WR_GAMEPAD, "lefty"));
    assert_null(wr_input_name(WR_KEYBOARD, "dpup"));
    assert_null(wr_input_name(WR_KEYBOARD, ""));

    for (WrControl control = 1; control < WR_CONTROLS; control++) {
        const char *name = wr_control_name(control);
        if (!name) continue;
        WrControl parsed[WR_MAX_BINDINGS];
        assert_true(wr_controls_parse(wr_control_device(control), name, parsed, NULL));
        assert_string_equal(wr_control_name(parsed[0]), name);
    }
    for (int button = 0; button < WR_PAD_BUTTONS; button++)
        assert_string_equal(wr_control_name(WR_FIRST_BUTTON + button),
                            SDL_GameControllerGetStringForButton(button));
}

RIG_TEST(the_mouse_is_in_canvas_pixels) {
    open_with_actions(rig);
    push_motion(21, 40);
    rig_send(rig, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
    rig_frames(rig, 1);
    WrMouse mouse = rig->seen.mouse;
    assert_true(mouse.moved && mouse.at.x == 10 && mouse.at.y == 20 && mouse.wheel == -2);
    rig_frames(rig, 1);
    mouse = rig->seen.mouse;
    assert_true(!mouse.moved && mouse.at.x == 10 && mouse.wheel == 0);
}

RIG_TEST(a_resting_pointer_hides_in_full_screen) {
    WrApp *app = open_with_actions(rig);
    rig_frames(rig, WR_MOUSE_IDLE_TICKS);
    assert_true(SDL_ShowCursor(SDL_QUERY));
    wr_app_set_fullscreen(app, true);
    rig_frames(rig, WR_MOUSE_IDLE_TICKS);
    assert_false(SDL_ShowCursor(SDL_QUERY));
    push_motion(1, 1);
    rig_frames(rig, 1);
    assert_true(SDL_ShowCursor(SDL_QUERY));
}

int run_keyboard_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(a_tap_within_one_tick_is_seen_once),
        RIG_CASE(a_press_outlasts_frames_without_a_tick_and_counts_once),
        RIG_CASE(key_repeat_is_no_press_but_menus_repeat),
        RIG_CASE(diagonals_are_no_faster_and_opposites_cancel),
        RIG_CASE(alt_enter_switches_once_and_confirms_nothing),
        RIG_CASE(alt_tab_leaves_no_key_stuck),
        RIG_CASE(a_key_held_across_a_scene_change_waits_for_its_release),
        RIG_CASE(a_key_pressed_during_a_fade_is_held_in_the_next_scene),
        RIG_CASE(focus_lost_during_a_fade_reaches_the_next_scene),
        RIG_CASE(text_input_is_off),
        RIG_CASE(keys_go_by_place_not_by_letter),
        RIG_CASE(a_bad_binding_changes_nothing),
        cmocka_unit_test(names_have_one_spelling_that_can_be_bound),
        RIG_CASE(the_mouse_is_in_canvas_pixels),
        RIG_CASE(a_resting_pointer_hides_in_full_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
