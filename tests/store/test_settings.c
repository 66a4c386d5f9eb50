/* The settings file, as people write it. */
#include "store/desk.h"

#include "storage/settings.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Settings *load(Desk *desk, const char *text) {
    wr_storage_wait(desk->store->storage);
    desk_write(desk, "settings.ini", text, strlen(text));
    return desk_settings(desk);
}

/* The keys that are not at their defaults, a line each. */
static const char *changes(const Settings *settings) {
    static char text[4096];
    text[0] = '\0';
    for (int i = 0, used = 0; i < settings->file->key_count; i++) {
        const WrKey *key = &settings->file->keys[i];
        if (strcmp(wr_key_text(key).text, key->initial.text) != 0)
            used += snprintf(text + used, sizeof text - (size_t)used, "%s = %s\n",
                             key->setting.name, wr_key_text(key).text);
    }
    return text;
}

DESK_TEST(a_first_launch_writes_a_file_that_gives_the_defaults) {
    assert_string_equal(changes(desk_settings(desk)), "");
    assert_true(desk_has(desk, "settings.ini"));
    assert_string_equal(changes(desk_settings(desk)), "");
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
        if (load(desk, volumes[i])->music_volume != 40) fail_msg("%s", volumes[i]);

    Settings *settings = load(
        desk, "fullscreen = YES\nswap_hands = On\nshake = 0\nflashes = \"false\"\n"
              "rumble = off\nwindow_scale = 3x\nrenderer = Software\ngame_speed = 0,75\n"
              "dead_zone = 1\n[Keyboard]\nBomb = right shift ,keypad 1\nmap = none\npause = esc\n"
              "[gamepad]\nbomb = \"+RightTrigger\"\n");
    assert_true(settings->fullscreen && settings->swap_hands);
    assert_false(settings->shake || settings->flashes || settings->rumble);
    assert_int_equal(settings->window_scale, 3);
    assert_int_equal(settings->renderer, WR_RENDERER_SOFTWARE);
    assert_int_equal(settings->game_speed, 75);
    assert_int_equal(settings->dead_zone, 1);
    assert_string_equal(bound(settings, ACTION_BOMB, WR_KEYBOARD), "Right Shift, Keypad 1");
    assert_string_equal(bound(settings, ACTION_MAP, WR_KEYBOARD), "");
    assert_string_equal(bound(settings, ACTION_BOMB, WR_GAMEPAD), "+righttrigger");
    assert_string_equal(desk_notices(desk), "");
}

DESK_TEST(utf_16_is_read_and_rewritten_as_utf_8) {
    static const char text[] = "; \xe9\r\nshake = no\r\n"; /* Latin-1, which widens byte by byte */
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        uint8_t wide[2 * sizeof text] = {0xff - big_endian, 0xfe + big_endian};
        for (size_t i = 0; text[i]; i++) wide[2 + 2 * i + big_endian] = (uint8_t)text[i];
        desk_write(desk, "settings.ini", wide, sizeof wide);
        Settings *settings = desk_settings(desk);
        assert_false(settings->shake);
        settings->shake = true;
        wr_settings_save(settings->file);
        static const char rewritten[] = "; é\r\nshake = yes\r\n";
        desk_assert_holds(desk, "settings.ini", rewritten, strlen(rewritten));
    }
    assert_string_equal(desk_notices(desk), "");
}

DESK_TEST(each_bad_line_is_named_and_the_rest_applies) {
    Settings *settings =
        load(desk, "shake = maybe\nnonsense\n[keyboard\nmusic_volume = 101\nflashes = no\n"
                   "bomb = E\n[keyboard]\nbomb = Spcae\nvolume = 3\nmap = W\nwindow_scale = 2,5\n"
                   "rumble = no\n");
    assert_string_equal(changes(settings), "flashes = no\nrumble = no\nmap = W\n");
    assert_string_equal(desk_notices(desk),
                        "settings.ini, line 1: shake takes yes or no, not \"maybe\"\n"
                        "settings.ini, line 2: expected \"name = value\" or \"[section]\"\n"
                        "settings.ini, line 3: expected \"name = value\" or \"[section]\"\n"
                        "settings.ini, line 4: music_volume takes 0 to 100 percent, not \"101\"\n"
                        "settings.ini, line 6: bomb belongs under [keyboard] or [gamepad]\n"
                        "settings.ini, line 8: there is no key named \"Spcae\"\n"
                        "settings.ini, line 9: no setting is called \"volume\"\n"
                        "settings.ini, line 11: window_scale takes auto, or 1 to 8, not \"2,5\"\n"
                        "settings.ini, line 10: W is bound to both map and fire_up\n");
}

DESK_TEST(long_lines_spill_into_no_other) {
    char text[8000];
    snprintf(text, sizeof text,
             ";%1500s\nshake = no ;%1500s\nmod = %1500s\nflashes =%1500s\nrumble = no\n",
             "fullscreen = yes", "x", "y", "no");
    Settings *settings = load(desk, text);
    assert_false(settings->fullscreen || settings->shake || settings->rumble);
    assert_string_equal(desk_notices(desk), "settings.ini, line 3: the line is too long\n"
                                            "settings.ini, line 4: the line is too long\n");
}

DESK_TEST(a_rewrite_changes_only_what_the_player_changed) {
    Settings *settings =
        load(desk, "; mine\r\n[sound]\r\nMusic Volume = 0,5   # quiet\r\nreverb = lots\r\n"
                   "effects_volume = 0,5\r\nwhat is this\r\n[mod]\r\ncolour = red");
    settings->fullscreen = true; /* as an option for one launch would */
    wr_settings_skip(settings->file);
    settings->music_volume = 20;
    settings->master_volume = 90;
    settings->shake = false;
    wr_settings_save(settings->file);
    static const char expected[] = "; mine\r\n[sound]\r\nmaster_volume = 90\r\nmusic_volume = 20   "
                                   "# quiet\r\nreverb = lots\r\n"
                                   "effects_volume = 0,5\r\nwhat is this\r\n[mod]\r\ncolour = "
                                   "red\r\n\r\n[comfort]\r\nshake = no\r\n";
    desk_assert_holds(desk, "settings.ini", expected, strlen(expected));
}

DESK_TEST(every_key_on_the_keyboard_survives_the_file) {
    Settings *settings = desk_settings(desk);
    for (int scancode = 0; scancode < SDL_NUM_SCANCODES; scancode++) {
        const char *name = wr_input_name(WR_KEYBOARD, SDL_GetScancodeName(scancode));
        for (int second = 0; name && strcmp(name, "F1") != 0 && second < 2; second++) {
            char keys[WR_BINDING_TEXT];
            snprintf(keys, sizeof keys, "%s%s", second ? "F1, " : "", name);
            int bomb = wr_settings_find(settings->file, "keyboard", "bomb");
            assert_true(wr_key_read(&settings->file->keys[bomb], keys, NULL));
            wr_settings_save(settings->file);
            settings = desk_settings(desk);
            assert_string_equal(bound(settings, ACTION_BOMB, WR_KEYBOARD), keys);
        }
    }
    desk_notices(desk); /* of the conflicts on the way */
}

DESK_TEST(a_file_that_cannot_be_read_is_not_replaced) {
    static char huge[MEGABYTE + 1];
    desk_write(desk, "settings.ini", huge, sizeof huge);
    Settings *settings = desk_settings(desk);
    settings->shake = false;
    wr_settings_save(settings->file);
    assert_contains(desk_notices(desk), "Cannot save settings.ini");
    desk_assert_holds(desk, "settings.ini", huge, sizeof huge);
}

DESK_TEST(a_change_that_could_not_be_written_goes_with_the_next) {
    static char huge[MEGABYTE + 1];
    desk_write(desk, "settings.ini", huge, sizeof huge);
    Settings *settings = desk_settings(desk);
    settings->music_volume = 10;
    wr_settings_save(settings->file);
    assert_contains(desk_notices(desk), "Cannot save settings.ini");
    desk_write(desk, "settings.ini", "; mended\n", 9);
    settings->shake = false;
    wr_settings_save(settings->file);
    assert_int_equal(desk_settings(desk)->music_volume, 10);
}

DESK_TEST(a_file_that_is_turned_into_utf_8_is_kept_as_it_was) {
    static const char broken[] = "\xff\xfe\x00\xd8x\x00"; /* half of a UTF-16 pair */
    desk_write(desk, "settings.ini", broken, sizeof broken - 1);
    Settings *settings = desk_settings(desk);
    settings->shake = false;
    wr_settings_save(settings->file);
    desk_assert_holds(desk, "settings.ini.bak", broken, sizeof broken - 1);
    assert_false(desk_settings(desk)->shake);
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
        DESK_CASE(a_change_that_could_not_be_written_goes_with_the_next),
        DESK_CASE(a_file_that_is_turned_into_utf_8_is_kept_as_it_was),
        DESK_CASE(a_file_that_cannot_be_read_is_not_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
