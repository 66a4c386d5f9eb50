/* The settings file, as people write it. */
#include "store/desk.h"

#include "settings/keys.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Settings load(Desk *desk, const char *text) {
    desk_write(desk, "settings.ini", text, strlen(text));
    return settings_load(desk->store);
}

static void assert_same(const Settings *a, const Settings *b) {
    for (int index = 0; index < KEY_COUNT; index++) {
        Key key = key_at(index);
        assert_string_equal(key_text(&key, a).text, key_text(&key, b).text);
    }
}

static Binding *bomb_keys(Settings *settings) {
    return &settings->bindings[WR_KEYBOARD][ACTION_BOMB - WR_FIRST_ACTION];
}

DESK_TEST(a_first_launch_writes_a_file_that_gives_the_defaults) {
    Settings defaults = settings_default();
    Settings first = settings_load(desk->store);
    assert_true(desk_has(desk, "settings.ini"));
    Settings second = settings_load(desk->store);
    assert_same(&first, &defaults);
    assert_same(&second, &defaults);
    assert_string_equal(desk_notices(desk), "");
}

DESK_TEST(every_way_to_write_a_value_reads_as_meant) {
    static const char *const volumes[] = {
        "[sound]\nmusic_volume = 40\n",
        "\xef\xbb\xbf[sound]\r\nmusic_volume=40\r\n",
        "[sound]\rmusic_volume = 40\r",
        "  [ SOUND ]  ; why\n\tshake = yes\n\t  Music Volume\t:  40  ",
        "# note\nMUSIC-VOLUME = 40 ; was 70",
        "music_volume = 40# was 70",
        "music_volume = \"40\" # was 70",
        "music_volume = ' 40 '",
        "music_volume\u00a0=\u00a040\u00a0%",
        "music_volume = 0.4",
        "music_volume = 0,40",
        "music_volume = .4",
        "music_volume = 39,5",
        "music_volume = 10\nmusic_volume = 40",
    };
    for (int i = 0; i < WR_COUNT(volumes); i++)
        if (load(desk, volumes[i]).music_volume != 40) fail_msg("%s", volumes[i]);

    Settings settings =
        load(desk, "fullscreen = YES\nswap_hands = On\nshake = 0\nflashes = \"false\"\n"
                   "rumble = off\nwindow_scale = 3x\nrenderer = Software\ngame_speed = 0,75\n"
                   "dead_zone = 1\n[Keyboard]\nBomb = left shift ,e\nmap = none\npause = esc\n"
                   "[gamepad]\nbomb = \"+RightTrigger\"\n");
    assert_true(settings.fullscreen && settings.swap_hands);
    assert_false(settings.shake || settings.flashes || settings.rumble);
    assert_int_equal(settings.window_scale, 3);
    assert_int_equal(settings.renderer, WR_RENDERER_SOFTWARE);
    assert_int_equal(settings.game_speed, 75);
    assert_int_equal(settings.dead_zone, 1);
    assert_string_equal(bomb_keys(&settings)->text, "Left Shift, E");
    assert_string_equal(settings.bindings[WR_KEYBOARD][ACTION_MAP - WR_FIRST_ACTION].text, "");
    assert_string_equal(settings.bindings[WR_GAMEPAD][ACTION_BOMB - WR_FIRST_ACTION].text,
                        "+righttrigger");
    assert_string_equal(desk_notices(desk), "");
}

DESK_TEST(utf_16_is_read_and_rewritten_as_utf_8) {
    static const char text[] = "; \xe9\r\nshake = no\r\n"; /* Latin-1, which widens byte by byte */
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        uint8_t wide[2 * sizeof text] = {0xff - big_endian, 0xfe + big_endian};
        for (size_t i = 0; text[i]; i++) wide[2 + 2 * i + big_endian] = (uint8_t)text[i];
        desk_write(desk, "settings.ini", wide, sizeof wide);
        Settings before = settings_load(desk->store);
        assert_false(before.shake);
        Settings after = settings_default();
        settings_save(desk->store, &before, &after);
        static const char rewritten[] = "; é\r\nshake = yes\r\n";
        desk_assert_holds(desk, "settings.ini", rewritten, strlen(rewritten));
    }
    assert_string_equal(desk_notices(desk), "");
}

DESK_TEST(each_bad_line_is_named_and_the_rest_applies) {
    Settings settings =
        load(desk, "shake = maybe\nnonsense\n[keyboard\nmusic_volume = 101\nflashes = no\n"
                   "bomb = E\n[keyboard]\nbomb = Spcae\nvolume = 3\nmap = W\nwindow_scale = 2,5\n"
                   "rumble = no\n");
    Settings expected = settings_default();
    expected.flashes = expected.rumble = false;
    expected.bindings[WR_KEYBOARD][ACTION_MAP - WR_FIRST_ACTION] = (Binding){"W"};
    assert_same(&settings, &expected);
    assert_string_equal(desk_notices(desk),
                        "settings.ini, line 1: shake takes yes or no, not \"maybe\"\n"
                        "settings.ini, line 2: expected \"name = value\" or \"[section]\"\n"
                        "settings.ini, line 3: expected \"name = value\" or \"[section]\"\n"
                        "settings.ini, line 4: music_volume takes 0 to 100 percent, not \"101\"\n"
                        "settings.ini, line 6: bomb belongs under [keyboard] or [gamepad]\n"
                        "settings.ini, line 8: no key is called \"Spcae\"\n"
                        "settings.ini, line 9: no setting is called \"volume\"\n"
                        "settings.ini, line 11: window_scale takes auto, or 1 to 8, not \"2,5\"\n"
                        "settings.ini, line 10: W is bound to both map and fire_up\n");
}

DESK_TEST(long_lines_spill_into_no_other) {
    char text[8000];
    snprintf(text, sizeof text,
             ";%1500s\nshake = no ;%1500s\nmod = %1500s\nflashes =%1500s\nrumble = no\n",
             "fullscreen = yes", "x", "y", "no");
    Settings settings = load(desk, text);
    assert_false(settings.fullscreen || settings.shake || settings.rumble);
    assert_string_equal(desk_notices(desk), "settings.ini, line 3: the line is too long\n"
                                            "settings.ini, line 4: the line is too long\n");
}

DESK_TEST(a_rewrite_changes_only_what_the_player_changed) {
    Settings before =
        load(desk, "; mine\r\n[sound]\r\nMusic Volume = 0,5   # quiet\r\nreverb = lots\r\n"
                   "effects_volume = 0,5\r\nwhat is this\r\n[mod]\r\ncolour = red");
    before.fullscreen = true; /* as an option for one launch would */
    Settings after = before;
    after.music_volume = 20;
    after.master_volume = 90;
    after.shake = false;
    settings_save(desk->store, &before, &after);
    static const char expected[] = "; mine\r\n[sound]\r\nmaster_volume = 90\r\nmusic_volume = 20   "
                                   "# quiet\r\nreverb = lots\r\n"
                                   "effects_volume = 0,5\r\nwhat is this\r\n[mod]\r\ncolour = "
                                   "red\r\n\r\n[comfort]\r\nshake = no\r\n";
    desk_assert_holds(desk, "settings.ini", expected, strlen(expected));
}

DESK_TEST(every_key_on_the_keyboard_survives_the_file) {
    Settings before = settings_load(desk->store);
    for (int scancode = 0; scancode < SDL_NUM_SCANCODES; scancode++) {
        const char *name = wr_input_name(WR_KEYBOARD, SDL_GetScancodeName(scancode));
        for (int second = 0; name && strcmp(name, "F1") != 0 && second < 2; second++) {
            Settings after = before;
            snprintf(bomb_keys(&after)->text, sizeof(Binding), "%s%s", second ? "F1, " : "", name);
            settings_save(desk->store, &before, &after);
            before = settings_load(desk->store);
            assert_string_equal(bomb_keys(&before)->text, bomb_keys(&after)->text);
        }
    }
}

DESK_TEST(a_file_that_cannot_be_read_is_not_replaced) {
    static const char broken[] = "\xff\xfe\x00\xd8x\x00"; /* half of a UTF-16 pair */
    desk_write(desk, "settings.ini", broken, sizeof broken - 1);
    Settings before = settings_load(desk->store);
    Settings after = before;
    after.shake = false;
    settings_save(desk->store, &before, &after);
    assert_contains(desk_notices(desk), "Cannot save settings.ini");
    desk_assert_holds(desk, "settings.ini", broken, sizeof broken - 1);
}

int run_settings_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(a_first_launch_writes_a_file_that_gives_the_defaults),
        DESK_CASE(every_way_to_write_a_value_reads_as_meant),
        DESK_CASE(utf_16_is_read_and_rewritten_as_utf_8),
        DESK_CASE(each_bad_line_is_named_and_the_rest_applies),
        DESK_CASE(long_lines_spill_into_no_other),
        DESK_CASE(a_rewrite_changes_only_what_the_player_changed),
        DESK_CASE(every_key_on_the_keyboard_survives_the_file),
        DESK_CASE(a_file_that_cannot_be_read_is_not_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
