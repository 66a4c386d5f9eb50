/* Several players, and what a tick can ask beyond presses. */
#include "sdl/rig.h"

enum { JUMP = WR_FIRST_ACTION };

static const WrBinding bindings[] = {
    {JUMP, "Space, Mouse Right", "x", .keys2 = "Q"},
    {WR_RIGHT, "Right, D", "dpright, +leftx", .keys2 = "D"},
};

typedef struct {
    int joined;
    bool pressed[WR_MAX_SEATS], released[WR_MAX_SEATS], any_released;
} Notes;

static void note(Rig *rig) {
    Notes *notes = rig->data;
    notes->joined = wr_seat_join(rig->app, JUMP);
    notes->any_released = wr_input_released(rig->app, JUMP);
    for (int seat = 0; seat < WR_MAX_SEATS; seat++) {
        notes->pressed[seat] = wr_seat_pressed(rig->app, seat, JUMP);
        notes->released[seat] = wr_seat_released(rig->app, seat, JUMP);
    }
}

static WrApp *open_for(Rig *rig, Notes *notes) {
    WrApp *app =
        rig_open(rig, (WrAppDesc){.bindings = bindings, .binding_count = WR_COUNT(bindings)});
    rig->tick = note;
    rig->data = notes;
    return app;
}

static void plug(Rig *rig, VirtualPad *pad, Uint16 product) {
    assert_true(virtual_pad_plug_as(pad, 0x1209, product));
    rig_frames(rig, 1);
}

static void jump(Rig *rig, VirtualPad *pad) {
    rig_frames(rig, 1);
    virtual_pad_button(pad, SDL_CONTROLLER_BUTTON_X, true);
    virtual_pad_button(pad, SDL_CONTROLLER_BUTTON_X, false);
    rig_frames(rig, 1);
}

static void hold(Rig *rig, SDL_Scancode key, bool down) {
    push_key(key, down, 0);
    rig_frames(rig, 1);
}

RIG_TEST(four_pads_join_in_turn_and_each_moves_its_own_seat) {
    Notes notes;
    VirtualPad pads[WR_MAX_SEATS + 1];
    WrApp *app = open_for(rig, &notes);
    for (int i = 0; i < WR_COUNT(pads); i++) {
        plug(rig, &pads[i], 1);
        jump(rig, &pads[i]);
        bool joins = i > 0 && i < WR_MAX_SEATS;
        assert_int_equal(notes.joined, joins ? i : WR_NO_SEAT);
        assert_int_equal(notes.pressed[0], !joins);
    }
    for (int i = 0; i < WR_MAX_SEATS; i++) {
        virtual_pad_axis(&pads[i], SDL_CONTROLLER_AXIS_LEFTX, 32767);
        jump(rig, &pads[i]);
        for (int seat = 0; seat < WR_MAX_SEATS; seat++) {
            assert_int_equal(notes.pressed[seat], seat == i);
            assert_int_equal(wr_seat_direction(app, seat, WR_UP).x > 0, seat <= i);
        }
        assert_true(rig->seen.pressed[JUMP]);
    }
    wr_seat_rumble(app, 2, 1, 100);
    assert_true(pads[2].rumble > 0 && pads[1].rumble == 0);

    wr_seat_leave(app, 1);
    assert_false(wr_seat_taken(app, 1));
    jump(rig, &pads[WR_MAX_SEATS]);
    assert_int_equal(notes.joined, 1);
    for (int i = 0; i < WR_COUNT(pads); i++) virtual_pad_unplug(&pads[i]);
}

RIG_TEST(replugged_pads_return_to_their_seats_in_any_order) {
    Notes notes;
    VirtualPad pads[3];
    WrApp *app = open_for(rig, &notes);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    for (int seat = 1; seat < 3; seat++) {
        plug(rig, &pads[seat], (Uint16)seat);
        jump(rig, &pads[seat]);
    }
    for (int seat = 1; seat < 3; seat++) {
        virtual_pad_unplug(&pads[seat]);
        rig_frames(rig, 1);
        assert_true(rig->seen.interrupted && wr_seat_waiting(app, seat));
    }
    for (int seat = 2; seat > 0; seat--) {
        plug(rig, &pads[seat], (Uint16)seat);
        assert_false(wr_seat_waiting(app, seat));
        jump(rig, &pads[seat]);
        assert_true(notes.pressed[seat] && notes.joined == WR_NO_SEAT);
    }
    for (int seat = 1; seat < 3; seat++) virtual_pad_unplug(&pads[seat]);
}

RIG_TEST(two_players_share_a_keyboard) {
    Notes notes;
    WrApp *app = open_for(rig, &notes);
    hold(rig, SDL_SCANCODE_D, true);
    assert_true(wr_seat_held(app, 0, WR_RIGHT));
    hold(rig, SDL_SCANCODE_Q, true);
    assert_int_equal(notes.joined, 1);
    rig_frames(rig, 1);
    assert_true(wr_seat_held(app, 1, WR_RIGHT));
    assert_false(wr_seat_held(app, 0, WR_RIGHT) || wr_seat_held(app, 1, JUMP));
    assert_string_equal(wr_seat_prompt(app, 0, JUMP), "Space");
    assert_string_equal(wr_seat_prompt(app, 1, JUMP), "Q");
}

RIG_TEST(the_keyboard_joins_a_player_who_has_a_pad) {
    Notes notes;
    VirtualPad pad;
    WrApp *app = open_for(rig, &notes);
    plug(rig, &pad, 1);
    jump(rig, &pad);
    hold(rig, SDL_SCANCODE_SPACE, true);
    assert_int_equal(notes.joined, 1);
    assert_int_equal(wr_seat_with_mouse(app), 1);
    assert_int_equal(wr_seat_device(app, 0), WR_GAMEPAD);
    assert_int_equal(wr_seat_device(app, 1), WR_KEYBOARD);
    virtual_pad_unplug(&pad);
}

RIG_TEST(a_player_who_goes_over_to_a_pad_does_not_join_with_it) {
    Notes notes;
    VirtualPad pad;
    WrApp *app = open_for(rig, &notes);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    plug(rig, &pad, 1);
    for (int i = 0; i < 8; i++) rig_tap_button(rig, &pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    jump(rig, &pad);
    assert_true(notes.pressed[0] && !wr_seat_taken(app, 1));
    virtual_pad_unplug(&pad);
}

RIG_TEST(a_taken_seat_waits_for_the_next_free_device) {
    Notes notes;
    VirtualPad pad;
    WrApp *app = open_for(rig, &notes);
    wr_seat_take(app, 1);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    plug(rig, &pad, 1);
    assert_true(wr_seat_waiting(app, 1));
    jump(rig, &pad);
    assert_true(notes.pressed[1] && !wr_seat_waiting(app, 1) && !wr_seat_taken(app, 2));
    virtual_pad_unplug(&pad);
}

RIG_TEST(a_release_is_seen_once_even_of_the_shortest_tap) {
    Notes notes;
    open_for(rig, &notes);
    push_key(SDL_SCANCODE_SPACE, true, 0);
    hold(rig, SDL_SCANCODE_SPACE, false);
    assert_true(notes.pressed[0] && !notes.released[0] && !notes.any_released);
    rig_frames(rig, 1);
    assert_true(notes.released[0] && notes.any_released);
    rig_frames(rig, 1);
    assert_false(notes.released[0] || notes.any_released);
}

RIG_TEST(the_other_mouse_buttons_are_seen_and_can_be_bound) {
    Notes notes;
    WrApp *app = open_for(rig, &notes);
    push_event((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    rig_frames(rig, 1);
    assert_true(rig->seen.mouse.right.pressed && rig->seen.mouse.right.held && notes.pressed[0]);
    assert_false(rig->seen.mouse.pressed || rig->seen.mouse.middle.held);
    push_event((SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}});
    rig_frames(rig, 1);
    assert_true(rig->seen.mouse.right.released && !rig->seen.held[JUMP]);

    assert_string_equal(wr_input_binding(app, JUMP, WR_KEYBOARD, 1), "Mouse Right");
    assert_string_equal(wr_input_binding(app, JUMP, WR_KEYS_2, 0), "Q");
    assert_null(wr_input_binding(app, JUMP, WR_GAMEPAD, 1));
}

static void go_through_a_door(Rig *rig) {
    if (!rig->seen.pressed[WR_UP]) return;
    wr_scene_replace(rig->app, &rig_scene, NULL);
    wr_scene_keep_input(rig->app);
    if (rig->data) wr_scene_fade(rig->app);
    rig->ticks = 0;
}

RIG_TEST(a_key_can_be_kept_held_across_a_scene_change) {
    for (int fade = 0; fade < 2; fade++) {
        WrApp *app = rig_open(rig, (WrAppDesc){0});
        rig->tick = go_through_a_door;
        rig->data = fade ? rig : NULL;
        hold(rig, SDL_SCANCODE_UP, true);
        rig_frames(rig, 60);
        assert_true(rig->ticks > 30); /* it was not pressed again */
        assert_true(rig->seen.held[WR_UP] && wr_seat_held(app, 0, WR_UP));
        hold(rig, SDL_SCANCODE_UP, false);
    }
}

static void note_darkness(WrApp *app, void *state) {
    (void)state;
    int *darkness = ((Rig *)wr_app_user(app))->data;
    *darkness += app->stack.darkness;
}

RIG_TEST(work_is_done_once_at_the_dark_point_of_a_fade) {
    int darkness = 0;
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    rig->data = &darkness;
    hold(rig, SDL_SCANCODE_UP, true);
    wr_scene_fade_and(app, note_darkness);
    rig_frames(rig, 4 * WR_FADE_TICKS);
    assert_int_equal(darkness, WR_FADE_TICKS);
    assert_int_equal(app->stack.darkness, 0);
    assert_true(rig->seen.held[WR_UP]);
}

int run_seat_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(four_pads_join_in_turn_and_each_moves_its_own_seat),
        RIG_CASE(replugged_pads_return_to_their_seats_in_any_order),
        RIG_CASE(two_players_share_a_keyboard),
        RIG_CASE(the_keyboard_joins_a_player_who_has_a_pad),
        RIG_CASE(a_player_who_goes_over_to_a_pad_does_not_join_with_it),
        RIG_CASE(a_taken_seat_waits_for_the_next_free_device),
        RIG_CASE(a_release_is_seen_once_even_of_the_shortest_tap),
        RIG_CASE(the_other_mouse_buttons_are_seen_and_can_be_bound),
        RIG_CASE(a_key_can_be_kept_held_across_a_scene_change),
        RIG_CASE(work_is_done_once_at_the_dark_point_of_a_fade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
