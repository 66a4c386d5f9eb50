/* Rebinding, its conflicts, and the swap of hands. */
#include "store/desk.h"

#include "settings/bindings.h"

#include <warren/rng.h>

static void assert_bound(const Settings *settings, Action action, WrDevice device,
                         const char *text) {
    Inputs inputs = bindings_get(settings, action, device);
    assert_string_equal(inputs_join(&inputs).text, text);
}

static void assert_no_conflicts(const Settings *settings) {
    for (int device = 0; device < DEVICES; device++) {
        for (Action action = ACTION_MOVE_UP; action < ACTION_END; action++) {
            Inputs inputs = bindings_get(settings, action, device);
            assert_true(inputs.count > 0 || action == ACTION_SCREENSHOT);
            for (int i = 0; i < inputs.count; i++)
                assert_int_equal(bindings_rival(settings, action, device, inputs.names[i]),
                                 ACTION_END);
        }
    }
}

TEST(actions_in_conflict_trade_inputs) {
    Settings settings = settings_default();
    WrError note;
    assert_true(bindings_rebind(&settings, ACTION_BOMB, WR_KEYBOARD, "w", &note));
    assert_bound(&settings, ACTION_BOMB, WR_KEYBOARD, "W");
    assert_bound(&settings, ACTION_FIRE_UP, WR_KEYBOARD, "Space");
    assert_contains(note.message, "Fire up");
}

TEST(actions_of_different_scenes_share_an_input) {
    Settings settings = settings_default();
    WrError note;
    assert_true(bindings_rebind(&settings, ACTION_BOMB, WR_KEYBOARD, "R", &note));
    assert_bound(&settings, ACTION_REROLL, WR_KEYBOARD, "R");
    assert_string_equal(note.message, "");
}

TEST(a_button_replaces_a_button_and_leaves_the_stick) {
    Settings settings = settings_default();
    WrError note;
    assert_true(bindings_rebind(&settings, ACTION_FIRE_UP, WR_GAMEPAD, "leftshoulder", &note));
    assert_bound(&settings, ACTION_FIRE_UP, WR_GAMEPAD, "-righty, leftshoulder");
}

TEST(neither_the_menus_nor_an_action_can_be_left_without) {
    Settings settings = settings_default();
    WrError note;
    assert_false(bindings_rebind(&settings, ACTION_REROLL, WR_KEYBOARD, "Return", &note));
    assert_false(bindings_rebind(&settings, ACTION_SCREENSHOT, WR_GAMEPAD, "start", &note));
    assert_contains(note.message, "Pause");
    assert_bound(&settings, ACTION_PAUSE, WR_GAMEPAD, "start");
    assert_bound(&settings, ACTION_SCREENSHOT, WR_GAMEPAD, "");
}

TEST(swapped_hands_trade_keys_and_sticks_and_can_be_rebound) {
    Settings settings = settings_default();
    settings.swap_hands = true;
    assert_bound(&settings, ACTION_MOVE_LEFT, WR_KEYBOARD, "A");
    assert_bound(&settings, ACTION_FIRE_LEFT, WR_KEYBOARD, "Left");
    assert_bound(&settings, ACTION_MOVE_LEFT, WR_GAMEPAD, "-rightx, dpleft");
    WrError note;
    assert_true(bindings_rebind(&settings, ACTION_MOVE_LEFT, WR_KEYBOARD, "Q", &note));
    assert_bound(&settings, ACTION_MOVE_LEFT, WR_KEYBOARD, "Q");
    settings.swap_hands = false;
    assert_bound(&settings, ACTION_FIRE_LEFT, WR_KEYBOARD, "Q");
}

TEST(no_series_of_changes_leaves_a_conflict) {
    static const char *const names[DEVICES][8] = {
        {"W", "Up", "Space", "Tab", "H", "R", "Escape", "F12"},
        {"a", "y", "x", "start", "back", "-lefty", "+rightx", "+lefttrigger"}};
    Settings settings = settings_default();
    WrRng rng = wr_rng_stream(6, 0, 0);
    for (int i = 0; i < 300; i++) {
        assert_no_conflicts(&settings);
        settings.swap_hands = wr_rng_chance(&rng, 50);
        WrDevice device = wr_rng_below(&rng, DEVICES);
        Action action = wr_rng_range(&rng, ACTION_MOVE_UP, ACTION_END - 1);
        bindings_rebind(&settings, action, device, names[device][wr_rng_below(&rng, 8)],
                        &(WrError){0});
    }
}

int run_binding_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_in_conflict_trade_inputs),
        cmocka_unit_test(actions_of_different_scenes_share_an_input),
        cmocka_unit_test(a_button_replaces_a_button_and_leaves_the_stick),
        cmocka_unit_test(neither_the_menus_nor_an_action_can_be_left_without),
        cmocka_unit_test(swapped_hands_trade_keys_and_sticks_and_can_be_rebound),
        cmocka_unit_test(no_series_of_changes_leaves_a_conflict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
