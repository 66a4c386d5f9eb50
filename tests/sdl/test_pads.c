/* Gamepads, played by SDL's virtual joystick. */
#include "sdl/rig.h"

#include <stdio.h>

static void plug(Rig *rig, VirtualPad *pad) {
    assert_true(virtual_pad_plug(pad));
    rig_frames(rig, 1);
}

static void unplug(Rig *rig, VirtualPad *pad) {
    virtual_pad_unplug(pad);
    rig_frames(rig, 1);
}

static bool confirms(Rig *rig, VirtualPad *pad) {
    virtual_pad_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    virtual_pad_button(pad, SDL_CONTROLLER_BUTTON_A, false);
    rig_frames(rig, 1);
    return rig->seen.pressed[WR_CONFIRM];
}

static WrVec push_stick(Rig *rig, VirtualPad *pad, int x, int y) {
    virtual_pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    virtual_pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    rig_frames(rig, 1);
    return rig->seen.direction;
}

RIG_TEST(a_pad_works_after_each_replugging) {
    rig_open(rig, (WrAppDesc){0});
    for (int i = 0; i < 2 * WR_MAX_PADS; i++) {
        VirtualPad pad;
        plug(rig, &pad);
        assert_true(confirms(rig, &pad));
        unplug(rig, &pad);
        assert_true(rig->seen.interrupted);
    }
}

RIG_TEST(the_second_pad_outlives_the_first) {
    VirtualPad first, second;
    rig_open(rig, (WrAppDesc){0});
    plug(rig, &first);
    plug(rig, &second);
    assert_true(confirms(rig, &first));
    assert_true(confirms(rig, &second));
    unplug(rig, &first);
    assert_false(rig->seen.interrupted); /* it was not the one in use */
    assert_true(confirms(rig, &second));
    unplug(rig, &second);
}

RIG_TEST(unplugging_releases_what_was_held) {
    VirtualPad pad;
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    plug(rig, &pad);
    virtual_pad_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    push_stick(rig, &pad, 32767, 0);
    assert_true(rig->seen.held[WR_UP] && rig->seen.held[WR_RIGHT]);
    unplug(rig, &pad);
    assert_false(rig->seen.held[WR_UP] || rig->seen.held[WR_RIGHT]);
    assert_int_equal(wr_input_device(app), WR_KEYBOARD);
}

RIG_TEST(the_dead_zone_is_round) {
    VirtualPad pad;
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    plug(rig, &pad);
    WrVec drift = push_stick(rig, &pad, 3000, -3000);
    assert_true(drift.x == 0 && drift.y == 0);
    assert_int_equal(wr_input_device(app), WR_KEYBOARD);

    /* Each axis alone is within a fifth of its travel, but together they are not. */
    WrVec diagonal = push_stick(rig, &pad, 6000, 6000);
    assert_true(diagonal.x > 0 && diagonal.x == diagonal.y && diagonal.x < WR_FIX(1, 10));
    assert_true(push_stick(rig, &pad, 32000, 3000).y > 0);
    assert_true(push_stick(rig, &pad, -32768, 0).x == -WR_FIX_ONE);
    assert_in_range(wr_vec_length(push_stick(rig, &pad, 32767, 32767)), WR_FIX(99, 100),
                    WR_FIX_ONE);

    wr_input_set_dead_zone(app, 50);
    assert_int_equal(push_stick(rig, &pad, 16000, 0).x, 0);
    unplug(rig, &pad);
}

RIG_TEST(a_stick_gives_its_true_position_in_the_tick_of_its_press) {
    VirtualPad pad;
    rig_open(rig, (WrAppDesc){0});
    plug(rig, &pad);
    WrVec at_first = push_stick(rig, &pad, 22000, 30000);
    rig_frames(rig, 1);
    assert_memory_equal(&at_first, &rig->seen.direction, sizeof at_first);
    unplug(rig, &pad);
}

RIG_TEST(a_trembling_stick_presses_once) {
    VirtualPad pad;
    rig_open(rig, (WrAppDesc){0});
    plug(rig, &pad);
    int presses = 0;
    for (int i = 0; i < 10; i++) {
        push_stick(rig, &pad, 0, i % 2 ? 17500 : 20000);
        presses += rig->seen.pressed[WR_DOWN];
    }
    assert_int_equal(presses, 1);
    unplug(rig, &pad);
}

RIG_TEST(a_trigger_rests_and_can_be_bound) {
    VirtualPad pad;
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    assert_true(wr_input_bind(app, WR_FIRST_ACTION, WR_GAMEPAD, "+righttrigger", NULL));
    plug(rig, &pad);
    assert_false(rig->seen.held[WR_FIRST_ACTION]);
    virtual_pad_axis(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    rig_frames(rig, 1);
    assert_true(rig->seen.pressed[WR_FIRST_ACTION]);
    assert_string_equal(rig->seen.any[WR_GAMEPAD], "+righttrigger");
    assert_string_equal(wr_input_prompt(app, WR_FIRST_ACTION), "RT");
    unplug(rig, &pad);
}

RIG_TEST(south_confirms_and_prompts_give_its_label) {
    static const struct {
        Uint16 vendor, product;
        const char *label;
    } pads[] = {{0x045e, 0x028e, "A"}, {0x057e, 0x2009, "B"}, {0x054c, 0x09cc, "Cross"}};
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    assert_false(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
    for (int i = 0; i < WR_COUNT(pads); i++) {
        VirtualPad pad;
        assert_true(virtual_pad_plug_as(&pad, pads[i].vendor, pads[i].product));
        rig_frames(rig, 1);
        assert_true(confirms(rig, &pad));
        assert_string_equal(wr_input_prompt(app, WR_CONFIRM), pads[i].label);
        rig_tap(rig, SDL_SCANCODE_X);
        assert_string_equal(wr_input_prompt(app, WR_CONFIRM), "Enter");
        unplug(rig, &pad);
        assert_false(rig->seen.interrupted); /* the player had gone over to the keyboard */
    }
}

RIG_TEST(only_the_pad_in_use_rumbles) {
    VirtualPad idle, used;
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    plug(rig, &idle);
    plug(rig, &used);
    assert_true(confirms(rig, &used));
    wr_input_rumble(app, 0.5F, 100);
    assert_int_equal(used.rumble, 32767);
    assert_int_equal(idle.rumble, 0);
    unplug(rig, &idle);
    unplug(rig, &used);
}

RIG_TEST(a_mappings_file_changes_a_pad) {
    VirtualPad pad;
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    assert_true(virtual_pad_plug_as(&pad, 0x1234, 0x5678));
    rig_frames(rig, 1);
    char guid[40], mapping[160];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad.joystick), guid, sizeof guid);
    snprintf(mapping, sizeof mapping, "# A comment\n%s,Swapped,a:b1,b:b0,platform:%s,\n", guid,
             SDL_GetPlatform());
    assert_true(wr_input_load_mappings(app, rig_write(rig, "pads.txt", mapping), NULL));
    assert_false(confirms(rig, &pad));
    assert_true(rig->seen.pressed[WR_BACK]);

    /* A BOM, CRLF and no platform; then a line for another platform, and one that is bad. */
    WrError error;
    snprintf(mapping, sizeof mapping,
             "\xef\xbb\xbf%s,Plain,a:b0,b:b1, \r\n%s,Other,a:b1,b:b0,platform:Amiga,\r\nwhat?",
             guid, guid);
    assert_false(wr_input_load_mappings(app, rig_write(rig, "pads.txt", mapping), &error));
    assert_contains(error.message, "pads.txt:3: ");
    assert_true(confirms(rig, &pad));

    assert_false(wr_input_load_mappings(app, rig_path(rig, "absent.txt"), &error));
    assert_contains(error.message, "absent.txt");
    unplug(rig, &pad);
}

int run_pad_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(a_pad_works_after_each_replugging),
        RIG_CASE(the_second_pad_outlives_the_first),
        RIG_CASE(unplugging_releases_what_was_held),
        RIG_CASE(the_dead_zone_is_round),
        RIG_CASE(a_stick_gives_its_true_position_in_the_tick_of_its_press),
        RIG_CASE(a_trembling_stick_presses_once),
        RIG_CASE(a_trigger_rests_and_can_be_bound),
        RIG_CASE(south_confirms_and_prompts_give_its_label),
        RIG_CASE(only_the_pad_in_use_rumbles),
        RIG_CASE(a_mappings_file_changes_a_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
