/* Rebinding, its conflicts, and the swap of hands. */
#include "store/desk.h"

#include "storage/settings.h"

#include <warren/rng.h>

static char note[WR_NOTE_SIZE];

static bool rebind(Settings *settings, Action action, WrDevice device, const char *name) {
    WrControl controls[WR_MAX_BINDINGS];
    assert_true(wr_controls_parse(device, name, controls, NULL));
    return wr_bindings_rebind(&settings->file->bindings, (int)action - WR_FIRST_ACTION, device,
                              controls[0], note);
}

static void assert_no_conflicts(const Settings *settings) {
    const WrBindings *bindings = &settings->file->bindings;
    for (int device = 0; device < WR_STORED_DEVICES; device++) {
        for (int row = 0; row < GAME_ACTIONS; row++) {
            WrInputs inputs = wr_bindings_get(bindings, row, device);
            assert_true(inputs.controls[0] || game_actions[row].action == ACTION_SCREENSHOT ||
                        !wr_bindings_offer(bindings, row, device));
            for (int i = 0; i < wr_inputs_count(inputs); i++)
                assert_int_equal(wr_bindings_rival(bindings, row, device, inputs.controls[i]),
                                 WR_NO_ROW);
        }
    }
}

DESK_TEST(actions_in_conflict_trade_inputs) {
    Settings *settings = desk_settings(desk);
    assert_true(rebind(settings, ACTION_BOMB, WR_KEYBOARD, "w"));
    assert_string_equal(bound(settings, ACTION_BOMB, WR_KEYBOARD), "W");
    assert_string_equal(bound(settings, ACTION_FIRE_UP, WR_KEYBOARD), "Space");
    assert_contains(note, "Fire up");
}

DESK_TEST(actions_of_different_scenes_share_an_input) {
    Settings *settings = desk_settings(desk);
    assert_true(rebind(settings, ACTION_BOMB, WR_KEYBOARD, "R"));
    assert_string_equal(bound(settings, ACTION_REROLL, WR_KEYBOARD), "R");
    assert_string_equal(note, "");
}

DESK_TEST(a_button_replaces_a_button_and_leaves_the_stick) {
    Settings *settings = desk_settings(desk);
    assert_true(rebind(settings, ACTION_FIRE_UP, WR_GAMEPAD, "leftshoulder"));
    assert_string_equal(bound(settings, ACTION_FIRE_UP, WR_GAMEPAD), "-righty, leftshoulder");
}

DESK_TEST(neither_the_menus_nor_an_action_can_be_left_without) {
    Settings *settings = desk_settings(desk);
    assert_false(rebind(settings, ACTION_REROLL, WR_KEYBOARD, "Return"));
    assert_false(rebind(settings, ACTION_SCREENSHOT, WR_GAMEPAD, "start"));
    assert_contains(note, "Pause");
    assert_string_equal(bound(settings, ACTION_PAUSE, WR_GAMEPAD), "start");
    assert_string_equal(bound(settings, ACTION_SCREENSHOT, WR_GAMEPAD), "");
}

DESK_TEST(the_second_players_keys_are_kept_and_take_none_from_the_first) {
    Settings *settings = desk_settings(desk);
    assert_false(rebind(settings, ACTION_BOMB, WR_KEYS_2, "Space"));
    assert_contains(note, "first player");
    assert_true(rebind(settings, ACTION_BOMB, WR_KEYS_2, "O"));
    wr_settings_save(settings->file);
    settings = desk_settings(desk);
    assert_string_equal(bound(settings, ACTION_BOMB, WR_KEYS_2), "O");
    assert_string_equal(bound(settings, ACTION_HOP, WR_KEYS_2), "U");
    assert_string_equal(bound(settings, ACTION_BOMB, WR_KEYBOARD), "Space");
}

DESK_TEST(the_first_player_is_told_of_a_key_that_the_second_will_take) {
    assert_true(rebind(desk_settings(desk), ACTION_BOMB, WR_KEYBOARD, "U"));
    assert_contains(note, "second player");
}

TEST(the_second_player_can_have_a_default_back_that_the_first_shares) {
    WrBindings bindings;
    const WrActionInfo up = {WR_UP, "up", "Up", .keys2 = "W"};
    wr_bindings_init(&bindings, &(WrSettingsDesc){.actions = &up, .action_count = 1});
    assert_true(wr_bindings_rebind(&bindings, 0, WR_KEYS_2, SDL_SCANCODE_I, note));
    assert_false(wr_bindings_rebind(&bindings, 0, WR_KEYS_2, SDL_SCANCODE_UP, note));
    assert_true(wr_bindings_rebind(&bindings, 0, WR_KEYS_2, SDL_SCANCODE_W, note));
}

DESK_TEST(swapped_hands_trade_keys_and_sticks_and_can_be_rebound) {
    Settings *settings = desk_settings(desk);
    settings->swap_hands = true;
    assert_string_equal(bound(settings, ACTION_MOVE_LEFT, WR_KEYBOARD), "A");
    assert_string_equal(bound(settings, ACTION_FIRE_LEFT, WR_KEYBOARD), "Left");
    assert_string_equal(bound(settings, ACTION_MOVE_LEFT, WR_GAMEPAD), "-rightx, dpleft");
    assert_true(rebind(settings, ACTION_MOVE_LEFT, WR_KEYBOARD, "Q"));
    assert_string_equal(bound(settings, ACTION_MOVE_LEFT, WR_KEYBOARD), "Q");
    settings->swap_hands = false;
    assert_string_equal(bound(settings, ACTION_FIRE_LEFT, WR_KEYBOARD), "Q");
}

DESK_TEST(no_series_of_changes_leaves_a_conflict) {
    static const char *const names[WR_STORED_DEVICES][8] = {
        {"W", "Up", "Space", "Tab", "H", "R", "Escape", "F12"},
        {"a", "y", "x", "start", "back", "-lefty", "+rightx", "+lefttrigger"},
        {"I", "K", "U", "2", "W", "Space", "M", "Keypad 8"}};
    Settings *settings = desk_settings(desk);
    WrRng rng = wr_rng_stream(6, 0, 0);
    for (int i = 0; i < 300; i++) {
        assert_no_conflicts(settings);
        settings->swap_hands = wr_rng_chance(&rng, 50);
        WrDevice device = wr_rng_below(&rng, WR_STORED_DEVICES);
        Action action = wr_rng_range(&rng, ACTION_MOVE_UP, ACTION_END - 1);
        rebind(settings, action, device, names[device][wr_rng_below(&rng, 8)]);
    }
}

DESK_TEST(a_new_action_gives_way_to_what_the_player_has_bound) {
    static const char old[] = "[keyboard]\nbomb = Left Shift\nmap = E, Q\n"
                              "[gamepad]\nbomb = leftshoulder\n";
    desk_write(desk, "settings.ini", old, strlen(old));
    for (int launch = 0; launch < 2; launch++) {
        const Settings *settings = desk_settings(desk);
        assert_no_conflicts(settings);
        assert_string_equal(bound(settings, ACTION_BOMB, WR_KEYBOARD), "Left Shift");
        assert_string_equal(bound(settings, ACTION_HOP, WR_KEYBOARD), "Right Shift, Mouse Right");
        assert_string_equal(bound(settings, ACTION_TOOL, WR_KEYBOARD), "F");
        assert_string_equal(bound(settings, ACTION_HOP, WR_GAMEPAD), "+lefttrigger");
        assert_string_equal(bound(settings, ACTION_TOOL, WR_GAMEPAD), "+righttrigger");
        assert_int_equal(strstr(desk_notices(desk), "\"Hop, run\" is new") != NULL, launch == 0);
    }
}

int run_binding_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(actions_in_conflict_trade_inputs),
        DESK_CASE(actions_of_different_scenes_share_an_input),
        DESK_CASE(a_button_replaces_a_button_and_leaves_the_stick),
        DESK_CASE(neither_the_menus_nor_an_action_can_be_left_without),
        DESK_CASE(the_second_players_keys_are_kept_and_take_none_from_the_first),
        DESK_CASE(the_first_player_is_told_of_a_key_that_the_second_will_take),
        cmocka_unit_test(the_second_player_can_have_a_default_back_that_the_first_shares),
        DESK_CASE(swapped_hands_trade_keys_and_sticks_and_can_be_rebound),
        DESK_CASE(a_new_action_gives_way_to_what_the_player_has_bound),
        DESK_CASE(no_series_of_changes_leaves_a_conflict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
