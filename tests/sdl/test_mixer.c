/* The mixed samples themselves, with no device. */
#include "audio/mixer.h"
#include "sdl/rig.h"

#include <math.h>
#include <stdlib.h>

enum { RATE = 48000, SECOND = RATE, TENTH = RATE / 10 };

/* A step that is heard as a click is far larger than this, and the tones here move by less. */
#define SMOOTH 0.02F
#define TURN 6.283185307179586

typedef struct {
    WrMixer mixer;
    WrSound sounds[3];
    int16_t samples[3][SECOND];
    int sound_count;
    WrStereo heard[5 * SECOND];
    int length;
} Desk;

static int set_up(void **state) {
    Desk *desk = calloc(1, sizeof *desk);
    if (desk) wr_mixer_init(&desk->mixer, RATE);
    *state = desk;
    return desk ? 0 : -1;
}

static int tear_down(void **state) {
    free(*state);
    return 0;
}

#define DESK_CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

/* A second of a cosine at half of full scale, so it starts at its peak. 0 Hz is a steady 0.5. */
static const WrSound *tone(Desk *desk, double hertz, int rate) {
    int16_t *samples = desk->samples[desk->sound_count];
    for (int i = 0; i < rate; i++)
        samples[i] = (int16_t)lround(16384 * cos(TURN * hertz * i / rate));
    desk->sounds[desk->sound_count] = (WrSound){samples, rate, 1, rate};
    return &desk->sounds[desk->sound_count++];
}

/* Mixes more frames, and returns the last. */
static WrStereo run(Desk *desk, int frames) {
    assert_true(desk->length + frames <= WR_COUNT(desk->heard));
    wr_mixer_render(&desk->mixer, desk->heard + desk->length, frames);
    desk->length += frames;
    return desk->heard[desk->length - 1];
}

static void clear(Desk *desk) {
    wr_mixer_restart(&desk->mixer, RATE);
    desk->length = 0;
}

static float largest_step(const Desk *desk) {
    float largest = fabsf(desk->heard[0].left);
    for (int i = 1; i < desk->length; i++)
        largest = fmaxf(largest, fabsf(desk->heard[i].left - desk->heard[i - 1].left));
    return largest;
}

static int rising_crossings(const Desk *desk) {
    int count = 0;
    for (int i = 1; i < desk->length; i++)
        count += desk->heard[i - 1].left < 0 && desk->heard[i].left >= 0;
    return count;
}

/* How far the last `frames` stray from a cosine that began with the first block heard. */
static double error_from(const Desk *desk, int frames, double hertz, double peak) {
    double worst = 0;
    for (int i = desk->length - frames; i < desk->length; i++) {
        double ideal = peak * cos(TURN * hertz * (i - WR_MIXER_BLOCK) / RATE);
        worst = fmax(worst, fabs(desk->heard[i].left - ideal));
    }
    return worst;
}

static void a_sound_of_any_rate_keeps_its_shape(void **state) {
    static const int rates[] = {16000, 22050, 48000};
    Desk *desk = *state;
    for (int i = 0; i < WR_COUNT(rates); i++) {
        clear(desk);
        wr_mixer_play(&desk->mixer, tone(desk, 1000, rates[i]), (WrSoundStyle){0});
        run(desk, 2 * TENTH);
        assert_true(error_from(desk, TENTH, 1000, 0.5) < 0.001); /* straight lines give 0.01 */
    }
}

static void pitch_changes_the_note_and_the_length(void **state) {
    Desk *desk = *state;
    wr_mixer_play(&desk->mixer, tone(desk, 300, 22050), (WrSoundStyle){.pitch = 2, .gain = 0.5F});
    run(desk, SECOND / 2 - TENTH);
    assert_true(error_from(desk, TENTH, 600, 0.25) < 0.001);
    run(desk, 3 * TENTH);
    assert_true(error_from(desk, TENTH, 0, 0) == 0);
}

static void variation_spreads_the_pitch_within_its_share(void **state) {
    Desk *desk = *state;
    const WrSound *sound = tone(desk, 2000, RATE);
    int lowest = RATE, highest = 0;
    for (int i = 0; i < 60; i++) {
        clear(desk);
        wr_mixer_play(&desk->mixer, sound, (WrSoundStyle){.vary = 0.1F});
        run(desk, TENTH + WR_MIXER_BLOCK);
        lowest = wr_min(lowest, rising_crossings(desk));
        highest = wr_max(highest, rising_crossings(desk));
    }
    assert_in_range(lowest, 179, 185);
    assert_in_range(highest, 215, 221);
}

static void pan_moves_a_sound_and_keeps_its_power(void **state) {
    Desk *desk = *state;
    const WrSound *steady = tone(desk, 0, RATE);
    for (int quarters = -4; quarters <= 4; quarters++) {
        clear(desk);
        float pan = (float)quarters / 4;
        wr_mixer_play(&desk->mixer, steady, (WrSoundStyle){.pan = pan});
        WrStereo last = run(desk, TENTH);
        assert_float_equal(last.left * last.left, (1 - pan) / 4, 1e-5);
        assert_float_equal(last.right * last.right, (1 + pan) / 4, 1e-5);
    }
}

static void each_volume_turns_its_own_group_smoothly(void **state) {
    Desk *desk = *state;
    const WrSound *steady = tone(desk, 0, RATE);
    wr_mixer_music(&desk->mixer, steady);
    run(desk, SECOND + TENTH);
    wr_mixer_play(&desk->mixer, steady, (WrSoundStyle){.gain = 0.5F});
    assert_float_equal(run(desk, TENTH).left, 0.5 + 0.25, 1e-5);
    wr_mixer_set_volume(&desk->mixer, WR_VOLUME_MUSIC, 0.2F);
    assert_float_equal(run(desk, TENTH).left, 0.1 + 0.25, 1e-5);
    wr_mixer_set_volume(&desk->mixer, WR_VOLUME_EFFECTS, 0.4F);
    assert_float_equal(run(desk, TENTH).left, 0.1 + 0.1, 1e-5);
    wr_mixer_set_volume(&desk->mixer, WR_VOLUME_MASTER, 0.5F);
    assert_float_equal(run(desk, TENTH).left, 0.1, 1e-5);
    wr_mixer_set_volume(&desk->mixer, WR_VOLUME_MASTER, 0);
    assert_true(run(desk, TENTH).left == 0);
    assert_true(largest_step(desk) < SMOOTH);
}

static void a_volume_set_before_the_device_opens_holds_from_the_first_sample(void **state) {
    Desk *desk = *state;
    wr_mixer_set_volume(&desk->mixer, WR_VOLUME_MASTER, 0);
    clear(desk);
    wr_mixer_play(&desk->mixer, tone(desk, 0, RATE), (WrSoundStyle){0});
    run(desk, TENTH);
    assert_true(largest_step(desk) == 0);
}

static void a_sound_cut_off_at_both_ends_does_not_click(void **state) {
    Desk *desk = *state;
    wr_mixer_play(&desk->mixer, tone(desk, 0, 22050), (WrSoundStyle){0});
    assert_float_equal(run(desk, SECOND / 100).left, 0.5, 1e-5);
    assert_true(run(desk, SECOND).left == 0);
    assert_true(largest_step(desk) < SMOOTH);
}

static void the_oldest_effect_gives_way_without_a_click(void **state) {
    Desk *desk = *state;
    const WrSound *steady = tone(desk, 0, RATE);
    const WrSoundStyle right = {.gain = 0.01F, .pan = 1};
    wr_mixer_play(&desk->mixer, steady, (WrSoundStyle){.pan = -1});
    for (int i = 1; i < WR_MIXER_EFFECTS; i++) wr_mixer_play(&desk->mixer, steady, right);
    assert_true(run(desk, TENTH).left > 0.7F);

    /* Far more than there are voices, all before the device next asks. */
    for (int i = 0; i < 500; i++) wr_mixer_play(&desk->mixer, steady, right);
    WrStereo last = run(desk, TENTH);
    assert_true(last.left == 0);
    assert_float_equal(last.right, WR_MIXER_EFFECTS * 0.005 * sqrt(2), 1e-4);
    assert_true(largest_step(desk) < SMOOTH);
}

static void effects_never_take_the_musics_voice(void **state) {
    Desk *desk = *state;
    const WrSound *steady = tone(desk, 0, RATE);
    wr_mixer_music(&desk->mixer, steady);
    run(desk, SECOND + TENTH);
    for (int i = 0; i < 1000; i++) {
        wr_mixer_play(&desk->mixer, steady, (WrSoundStyle){.gain = 0.001F, .pan = 1});
        assert_float_equal(run(desk, 3).left, 0.5, 1e-5);
    }
}

static void a_loud_mix_is_turned_down_whole_and_then_recovers(void **state) {
    Desk *desk = *state;
    const WrSound *sound = tone(desk, 1000, RATE);
    for (int i = 0; i < 20; i++) wr_mixer_play(&desk->mixer, sound, (WrSoundStyle){0});
    run(desk, 3 * TENTH);
    assert_true(error_from(desk, TENTH, 1000, 0.9) < 0.001); /* a clipped wave would be square */
    run(desk, SECOND);
    for (int i = 0; i < desk->length; i++) assert_true(fabsf(desk->heard[i].left) < 0.901F);

    wr_mixer_play(&desk->mixer, tone(desk, 0, RATE), (WrSoundStyle){0});
    assert_float_equal(run(desk, SECOND / 2).left, 0.5, 1e-5);
}

static void no_style_or_sound_can_make_it_clip(void **state) {
    static const float odd[] = {0, 1, -1, 0.3F, 1e-30F, 1e30F, INFINITY, -INFINITY, NAN};
    Desk *desk = *state;
    const WrSound speck = {(int16_t[]){INT16_MAX, INT16_MIN}, 1, 2, 192000};
    const WrSound *sounds[] = {tone(desk, 50, 8000), tone(desk, 9000, RATE), &speck};
    WrRng rng = wr_rng_stream(1, 0, 0);
    while (desk->length < SECOND) {
        float picks[5];
        for (int i = 0; i < 5; i++) picks[i] = odd[wr_rng_below(&rng, WR_COUNT(odd))];
        const WrSound *sound = sounds[wr_rng_below(&rng, WR_COUNT(sounds))];
        wr_mixer_play(&desk->mixer, sound, (WrSoundStyle){picks[0], picks[1], picks[2], picks[3]});
        wr_mixer_set_volume(&desk->mixer, WR_VOLUME_MASTER, picks[4]);
        wr_mixer_music(&desk->mixer, sound);
        run(desk, wr_rng_range(&rng, 1, 200));
    }
    for (int i = 0; i < desk->length; i++)
        assert_true(fabsf(desk->heard[i].left) <= 1 && fabsf(desk->heard[i].right) <= 1);
    assert_true(largest_step(desk) > 0.1F);
}

static void a_seamless_loop_goes_round_untouched(void **state) {
    Desk *desk = *state;
    const WrSound *loop = tone(desk, 441, 22050);
    for (int i = 0; i < 25; i++) {
        wr_mixer_music(&desk->mixer, loop); /* asking again must not start it again */
        run(desk, TENTH);
    }
    assert_true(error_from(desk, SECOND, 441, 0.5) < 0.001);
}

static void a_loop_whose_ends_do_not_meet_does_not_click(void **state) {
    Desk *desk = *state;
    wr_mixer_music(&desk->mixer, tone(desk, 50.5, 22050));
    run(desk, 3 * SECOND);
    assert_in_range(rising_crossings(desk), 150, 154);
    assert_true(largest_step(desk) < SMOOTH);
}

static void music_cross_fades_and_can_turn_back(void **state) {
    Desk *desk = *state;
    const WrSound left = {(int16_t[]){16384, 0}, 1, 2, RATE};
    const WrSound right = {(int16_t[]){0, 16384}, 1, 2, RATE};
    wr_mixer_music(&desk->mixer, &left);
    run(desk, SECOND + TENTH);
    wr_mixer_music(&desk->mixer, &right);
    WrStereo midway = run(desk, SECOND / 2);
    assert_float_equal(midway.left, midway.right, 0.01);
    assert_float_equal(hypotf(midway.left, midway.right), 0.5, 0.04);

    wr_mixer_music(&desk->mixer, &left);
    WrStereo back = run(desk, SECOND / 2 + TENTH);
    assert_true(back.left == 0.5F && back.right == 0);
    wr_mixer_music(&desk->mixer, NULL);
    assert_true(run(desk, SECOND + TENTH).left == 0);
    assert_true(largest_step(desk) < 0.001F);
}

static void a_handle_changes_a_loop_smoothly_down_to_silence(void **state) {
    Desk *desk = *state;
    WrPlaying hum = wr_mixer_play(&desk->mixer, tone(desk, 0, RATE), (WrSoundStyle){.loop = true});
    assert_float_equal(run(desk, 2 * SECOND).left, 0.5, 1e-5);
    for (int quarters = 3; quarters >= -1; quarters--) {
        float gain = (float)quarters / 4;
        wr_mixer_change(&desk->mixer, hum, (WrSoundStyle){.loop = true, .gain = wr_exact(gain)});
        assert_float_equal(run(desk, TENTH).left, fmaxf(gain, 0) / 2, 1e-5);
    }
    assert_true(wr_mixer_playing(&desk->mixer, hum));
    wr_mixer_change(&desk->mixer, hum, (WrSoundStyle){0});
    assert_float_equal(run(desk, TENTH).left, 0.5, 1e-5);
    assert_true(run(desk, SECOND).left == 0); /* it no longer loops */
    assert_false(wr_mixer_playing(&desk->mixer, hum));
    assert_true(largest_step(desk) < SMOOTH);
}

static void a_handle_stops_its_own_sound_and_no_later_one(void **state) {
    Desk *desk = *state;
    const WrSound *steady = tone(desk, 0, RATE);
    WrPlaying first = wr_mixer_play(&desk->mixer, steady, (WrSoundStyle){0});
    run(desk, TENTH);
    wr_mixer_stop(&desk->mixer, first);
    assert_true(run(desk, TENTH).left == 0);
    wr_mixer_play(&desk->mixer, steady, (WrSoundStyle){0});
    wr_mixer_stop(&desk->mixer, first);
    wr_mixer_stop(&desk->mixer, 0);
    wr_mixer_change(&desk->mixer, first, (WrSoundStyle){.gain = 0.1F});
    assert_float_equal(run(desk, TENTH).left, 0.5, 1e-5);
    assert_true(largest_step(desk) < SMOOTH);
}

static void a_loop_outlasts_a_crowd_of_effects(void **state) {
    Desk *desk = *state;
    const WrSound *steady = tone(desk, 0, RATE);
    WrPlaying hum = wr_mixer_play(&desk->mixer, steady, (WrSoundStyle){.loop = true});
    for (int i = 0; i < 100; i++) wr_mixer_play(&desk->mixer, steady, (WrSoundStyle){0});
    assert_true(wr_mixer_playing(&desk->mixer, hum));
}

static void the_size_of_the_devices_buffer_changes_nothing(void **state) {
    Desk *desk = *state;
    const WrSound *sound = tone(desk, 440, 22050);
    wr_mixer_play(&desk->mixer, sound, (WrSoundStyle){.gain = 4});
    WrMixer copy = desk->mixer;
    run(desk, TENTH);
    desk->mixer = copy;
    for (int size = 1; desk->length < 2 * TENTH; size++) run(desk, size);
    assert_memory_equal(desk->heard, desk->heard + TENTH, TENTH * sizeof(WrStereo));
}

int run_mixer_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(a_sound_of_any_rate_keeps_its_shape),
        DESK_CASE(pitch_changes_the_note_and_the_length),
        DESK_CASE(variation_spreads_the_pitch_within_its_share),
        DESK_CASE(pan_moves_a_sound_and_keeps_its_power),
        DESK_CASE(each_volume_turns_its_own_group_smoothly),
        DESK_CASE(a_volume_set_before_the_device_opens_holds_from_the_first_sample),
        DESK_CASE(a_sound_cut_off_at_both_ends_does_not_click),
        DESK_CASE(the_oldest_effect_gives_way_without_a_click),
        DESK_CASE(effects_never_take_the_musics_voice),
        DESK_CASE(a_loud_mix_is_turned_down_whole_and_then_recovers),
        DESK_CASE(no_style_or_sound_can_make_it_clip),
        DESK_CASE(a_seamless_loop_goes_round_untouched),
        DESK_CASE(a_loop_whose_ends_do_not_meet_does_not_click),
        DESK_CASE(music_cross_fades_and_can_turn_back),
        DESK_CASE(a_handle_changes_a_loop_smoothly_down_to_silence),
        DESK_CASE(a_handle_stops_its_own_sound_and_no_later_one),
        DESK_CASE(a_loop_outlasts_a_crowd_of_effects),
        DESK_CASE(the_size_of_the_devices_buffer_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
