/* WAV and Ogg files of every ordinary form, and devices that fail, go and come. */
#include "sdl/rig.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { INTEGERS = 1, FLOATS = 3, FRAMES = 400, HEADER_BYTES = 44 };

typedef struct {
    int encoding, bits, channels, rate;
} Form;

typedef struct {
    uint8_t bytes[HEADER_BYTES + FRAMES * 6 * 4];
    size_t size;
} Wav;

static void put(Wav *wav, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) wav->bytes[wav->size++] = (uint8_t)(value >> 8 * i);
}

static void put_tags(Wav *wav, const char *tags) {
    while (*tags) put(wav, (uint8_t)*tags++, 1);
}

static void put_sample(Wav *wav, Form form, float value) {
    if (form.bits == 64) {
        memcpy(wav->bytes + wav->size, &(double){value}, sizeof(double));
        wav->size += sizeof(double);
        return;
    }
    uint32_t stored = (uint32_t)lround(ldexp(value, form.bits - 1)) + (form.bits == 8 ? 128 : 0);
    if (form.encoding == FLOATS) memcpy(&stored, &value, sizeof stored);
    put(wav, stored, form.bits / 8);
}

/* The first channel holds a steady 0.5, the second -0.25, and any others nothing. */
static Wav make_wav(Form form, int frames) {
    static const float levels[6] = {0.5F, -0.25F};
    int frame_bytes = form.channels * form.bits / 8;
    Wav wav = {0};
    put_tags(&wav, "RIFF");
    put(&wav, HEADER_BYTES - 8 + frames * frame_bytes, 4);
    put_tags(&wav, "WAVEfmt ");
    put(&wav, 16, 4);
    put(&wav, form.encoding, 2);
    put(&wav, form.channels, 2);
    put(&wav, form.rate, 4);
    put(&wav, form.rate * frame_bytes, 4);
    put(&wav, frame_bytes, 2);
    put(&wav, form.bits, 2);
    put_tags(&wav, "data");
    put(&wav, frames * frame_bytes, 4);
    for (int i = 0; i < frames * form.channels; i++)
        put_sample(&wav, form, levels[i % form.channels]);
    return wav;
}

static const Form plain = {INTEGERS, 16, 1, 8000};

static const WrSound *load(Rig *rig, Wav wav) {
    assert_true(wr_file_write(rig_path(rig, "made.wav"), wav.bytes, wav.size, NULL));
    return wr_sound(rig->app, rig->path);
}

RIG_TEST(any_ordinary_wav_plays_at_its_level_and_length) {
    static const Form forms[] = {
        {INTEGERS, 8, 1, 8000},   {INTEGERS, 8, 2, 11025},  {INTEGERS, 16, 1, 22050},
        {INTEGERS, 16, 2, 44100}, {INTEGERS, 24, 1, 48000}, {INTEGERS, 24, 2, 96000},
        {INTEGERS, 32, 2, 48000}, {FLOATS, 32, 1, 44100},   {FLOATS, 32, 2, 88200},
        {FLOATS, 64, 1, 8000},    {FLOATS, 64, 2, 48000},
    };
    for (int i = 0; i < WR_COUNT(forms); i++) {
        WrMixer *mixer = &rig_open(rig, (WrAppDesc){.headless = true})->audio->mixer;
        wr_mixer_play(mixer, load(rig, make_wav(forms[i], FRAMES)), (WrSoundStyle){0});
        WrStereo heard[3000];
        wr_mixer_render(mixer, heard, WR_COUNT(heard));

        int length = FRAMES * mixer->rate / forms[i].rate, sounding = 0;
        for (int frame = 0; frame < WR_COUNT(heard); frame++) sounding += heard[frame].left != 0;
        assert_in_range(sounding, length - 1, length + 1);
        WrStereo middle = heard[WR_MIXER_BLOCK + length / 2];
        assert_float_equal(middle.left, 0.5, 0.001);
        assert_float_equal(middle.right, forms[i].channels == 2 ? -0.25F : 0.5F, 0.001);
    }
}

RIG_TEST(surround_sound_becomes_stereo) {
    rig_open(rig, (WrAppDesc){.headless = true});
    const WrSound *sound = load(rig, make_wav((Form){INTEGERS, 16, 6, 48000}, FRAMES));
    assert_true(sound->channels == 2 && sound->frames == FRAMES);
    assert_true(sound->samples[0] > 0 && sound->samples[1] < 0);
}

RIG_TEST(a_wav_with_nothing_to_play_is_refused_by_name) {
    Wav bad[] = {
        make_wav(plain, 0),
        make_wav((Form){INTEGERS, 16, 1, 0}, FRAMES),
        make_wav((Form){INTEGERS, 16, 0, 8000}, FRAMES),
        make_wav(plain, FRAMES),
    };
    bad[3].size /= 2;
    for (int i = 0; i < WR_COUNT(bad); i++) {
        rig_open(rig, (WrAppDesc){.headless = true});
        assert_null(load(rig, bad[i]));
        rig_expect_failure(rig, "made.wav");
    }
}

RIG_TEST(a_wav_whose_lengths_are_wrong_plays_what_it_holds) {
    static const uint32_t lengths[] = {0, 2 * FRAMES + 2, 0x7FFFF000, UINT32_MAX};
    for (int i = 0; i < WR_COUNT(lengths); i++) {
        Wav wav = make_wav(plain, FRAMES);
        size_t size = wav.size;
        wav.size = 4;
        put(&wav, lengths[i] ? lengths[i] + HEADER_BYTES - 8 : 0, 4);
        wav.size = HEADER_BYTES - 4;
        put(&wav, lengths[i], 4);
        wav.size = size;
        rig_open(rig, (WrAppDesc){.headless = true});
        assert_int_equal(load(rig, wav)->frames, FRAMES);
    }
}

/* The files in sounds/ hold sines at 8000 frames a second, from sox and oggenc. */
static const char *ogg_path(const char *name) {
    static char path[WR_MAX_PATH];
    snprintf(path, sizeof path, "%s/../tests/sdl/sounds/%s", getenv("WARREN_ASSETS"), name);
    return path;
}

static void expect_sine(const WrSound *sound, int frame, int channel, double hertz, double peak) {
    double heard = wr_sound_frame(sound, sound->decoders[0], frame)[channel] / 32768.0;
    assert_float_equal(heard, peak * sin(6.283185307179586 * hertz * frame / 8000), 0.05);
}

RIG_TEST(a_short_ogg_is_decoded_whole) {
    WrApp *app = rig_open(rig, (WrAppDesc){.headless = true});
    const WrSound *two = wr_sound(app, ogg_path("short.ogg"));
    assert_true(two->samples && two->frames == 4000 && two->channels == 2 && two->rate == 8000);
    const WrSound *six = wr_sound(app, ogg_path("right-of-six.ogg"));
    for (int frame = 500; frame < 1500; frame++) {
        expect_sine(two, frame, 0, 400, 0.5);
        expect_sine(two, frame, 1, 1000, 0.25);
        expect_sine(six, frame, 0, 400, 0);
        expect_sine(six, frame, 1, 400, 0.9 / 3.4);
    }
}

RIG_TEST(a_long_ogg_is_streamed_and_reads_the_same_in_any_order) {
    const WrSound *sound =
        wr_sound(rig_open(rig, (WrAppDesc){.headless = true}), ogg_path("long.ogg"));
    static int16_t in_order[11 * 8000];
    assert_true(!sound->samples && sound->frames == WR_COUNT(in_order));
    for (int frame = 0; frame < sound->frames; frame++) {
        if (frame > 500 && frame < sound->frames - 500) expect_sine(sound, frame, 0, 200, 0.5);
        in_order[frame] = *wr_sound_frame(sound, sound->decoders[0], frame);
    }
    WrRng rng = wr_rng_stream(1, 0, 0);
    for (int i = 0; i < 200; i++) {
        int frame = wr_rng_range(&rng, 0, sound->frames - 1);
        assert_int_equal(*wr_sound_frame(sound, sound->decoders[1], frame), in_order[frame]);
    }
}

RIG_TEST(streamed_music_loops_and_can_sound_twice_at_once) {
    WrApp *app = rig_open(rig, (WrAppDesc){.headless = true});
    WrMixer *mixer = &app->audio->mixer;
    const WrSound *sound = wr_sound(app, ogg_path("long.ogg"));
    WrPlaying music = wr_audio_start_music(app, sound);
    wr_audio_change(app, music, &(WrSoundStyle){.pitch = 8, .pan = -1});
    WrPlaying first = wr_mixer_play(mixer, sound, (WrSoundStyle){.pan = 1});
    WrPlaying second = wr_mixer_play(mixer, sound, (WrSoundStyle){.pan = 1});
    assert_false(wr_mixer_playing(&app->audio->mixer, first));

    for (int block = 0; block < 40; block++) { /* nearly three times round */
        WrStereo heard[4800], peak = {0, 0};
        wr_mixer_render(mixer, heard, WR_COUNT(heard));
        for (int i = 0; i < WR_COUNT(heard); i++)
            peak = (WrStereo){fmaxf(peak.left, heard[i].left), fmaxf(peak.right, heard[i].right)};
        if (block > 10) assert_float_equal(peak.left, sqrt(0.5), 0.1);
        assert_float_equal(peak.right, sqrt(0.5), 0.1);
    }
    assert_true(wr_mixer_playing(&app->audio->mixer, music) &&
                wr_mixer_playing(&app->audio->mixer, second));
}

RIG_TEST(a_bad_sound_is_refused_with_its_name_and_the_cause) {
    static const char *const others[] = {"ID3\4 an MP3", "fLaC", "RIFF....AVI LIST"};
    for (int i = 0; i < WR_COUNT(others); i++) {
        WrApp *app = rig_open(rig, (WrAppDesc){.headless = true});
        assert_null(wr_sound(app, rig_write(rig, "song.mp3", others[i])));
        rig_expect_failure(rig, "song.mp3: a sound must be a WAV or an Ogg Vorbis file");
    }
    size_t size;
    void *bytes = wr_file_read(ogg_path("short.ogg"), SIZE_MAX, &size, NULL);
    assert_true(wr_file_write(rig_path(rig, "cut.ogg"), bytes, size / 3, NULL));
    free(bytes);
    WrApp *app = rig_open(rig, (WrAppDesc){.headless = true});
    assert_null(wr_sound(app, rig_path(rig, "cut.ogg")));
    rig_expect_failure(rig, "cut.ogg: the file is damaged or cut short");
}

RIG_TEST(damage_anywhere_in_a_sound_is_refused_or_played) {
    size_t size;
    uint8_t *ogg = wr_file_read(ogg_path("long.ogg"), SIZE_MAX, &size, NULL);
    Wav wav = make_wav((Form){FLOATS, 64, 2, 8000}, FRAMES);
    WrRng rng = wr_rng_stream(2, 0, 0);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
        size_t length = i % 8 ? wav.size : size;
        uint8_t *bytes = memcpy(malloc(length), i % 8 ? wav.bytes : ogg, length);
        size_t place = wr_rng_below(&rng, i % 8 ? HEADER_BYTES : (uint32_t)size);
        bytes[place] = (uint8_t)wr_rng_below(&rng, 256);
        WrError why = {""};
        WrSound *sound = wr_sound_decode(bytes, i % 3 ? length : place, &why);
        assert_true(sound || why.message[0]);
        for (int frame = 0; sound && frame < sound->frames; frame += 100)
            assert_non_null(wr_sound_frame(sound, sound->decoders[0], frame));
        refused += !sound;
        wr_sound_free(sound);
    }
    assert_in_range(refused, 100, 380);
    free(ogg);
    (void)rig;
}

RIG_TEST(without_a_device_only_loops_go_on) {
    WrApp *app = rig_open(rig, (WrAppDesc){.headless = true});
    const WrSound *sound = load(rig, make_wav(plain, FRAMES));
    assert_false(wr_mixer_playing(&app->audio->mixer, wr_audio_start(app, sound, NULL)));
    WrPlaying hum = wr_audio_start(app, sound, &(WrSoundStyle){.loop = true});
    assert_true(wr_mixer_playing(&app->audio->mixer, hum));
    wr_audio_stop(app, hum);
    assert_false(wr_mixer_playing(&app->audio->mixer, hum));
}

/* SDL's disk driver is a device that exists only where its file can be made. SDL3, under
 * sdl2-compat, has another name for that file, and sees only the changes that SDL_setenv makes. */
static void use_disk_device(Rig *rig, const char *name) {
#ifdef _WIN32
    skip(); /* there SDL lets nobody read the file while it is open */
#endif
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", rig_path(rig, name), 1);
    SDL_setenv("SDL_AUDIO_DISK_OUTPUT_FILE", rig->path, 1);
}

/* Waits until the device's own thread has written a loud sample. */
static void expect_sound_in(Rig *rig, const char *name) {
    enum { MOST_WAITS = 6000 };
    for (int wait = 0; wait < MOST_WAITS; wait++) {
        size_t size = 0;
        float *samples = wr_file_read(rig_path(rig, name), WR_MAX_ASSET_BYTES, &size, NULL);
        bool heard = false;
        for (size_t i = 0; samples && i < size / sizeof *samples; i++) heard |= samples[i] > 0.1F;
        free(samples);
        if (heard) return;
        SDL_Delay(10);
    }
    fail_msg("nothing was heard in %s", name);
}

static void push_device_event(Uint32 type, Uint32 which, bool microphone) {
    push_event((SDL_Event){.adevice = {.type = type, .which = which, .iscapture = microphone}});
}

/* More effects than there are voices, and changes of music and volume. */
static void make_a_din(Rig *rig, const WrSound *sound) {
    for (int i = 0; i < 100; i++) {
        wr_audio_play(rig->app, i % 10 ? sound : NULL, NULL);
        wr_audio_music(rig->app, i % 2 ? sound : NULL);
        wr_audio_set_volume(rig->app, WR_VOLUME_MASTER, (float)(i % 2));
        rig_frames(rig, 1);
    }
}

RIG_TEST(an_effect_reaches_the_device) {
    use_disk_device(rig, "speaker");
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    wr_audio_play(app, load(rig, make_wav(plain, FRAMES)), NULL);
    expect_sound_in(rig, "speaker");
}

RIG_TEST(with_a_failed_driver_everything_still_works) {
    SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    push_device_event(SDL_AUDIODEVICEADDED, 0, false);
    make_a_din(rig, load(rig, make_wav(plain, FRAMES)));
    assert_int_equal(app->audio->device, 0);
    assert_int_equal(rig->ticks, 101);
}

RIG_TEST(a_device_that_comes_late_gets_the_music) {
    use_disk_device(rig, "no/speaker");
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    make_a_din(rig, load(rig, make_wav(plain, FRAMES)));
    assert_int_equal(app->audio->device, 0);

    use_disk_device(rig, "speaker");
    push_device_event(SDL_AUDIODEVICEADDED, 0, false);
    rig_frames(rig, 1);
    expect_sound_in(rig, "speaker");
}

RIG_TEST(it_goes_on_unplugged_and_sounds_again_when_plugged_in) {
    use_disk_device(rig, "first");
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    const WrSound *sound = load(rig, make_wav(plain, FRAMES));
    make_a_din(rig, sound);

    use_disk_device(rig, "no/speaker");
    push_device_event(SDL_AUDIODEVICEREMOVED, app->audio->device, false);
    make_a_din(rig, sound);
    assert_int_equal(app->audio->device, 0);

    use_disk_device(rig, "second");
    push_device_event(SDL_AUDIODEVICEADDED, 0, false);
    rig_frames(rig, 1);
    expect_sound_in(rig, "second");
}

RIG_TEST(it_moves_to_the_speakers_when_the_headphones_go) {
    use_disk_device(rig, "headphones");
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    wr_audio_music(app, load(rig, make_wav(plain, FRAMES)));
    use_disk_device(rig, "speakers");

    SDL_AudioDeviceID headphones = app->audio->device;
    push_device_event(SDL_AUDIODEVICEREMOVED, headphones, true);
    push_device_event(SDL_AUDIODEVICEREMOVED, headphones + 1, false);
    rig_frames(rig, 1);
    assert_int_equal(app->audio->device, headphones);

    push_device_event(SDL_AUDIODEVICEREMOVED, headphones, false);
    rig_frames(rig, 100);
    expect_sound_in(rig, "speakers");
}

int run_audio_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(any_ordinary_wav_plays_at_its_level_and_length),
        RIG_CASE(surround_sound_becomes_stereo),
        RIG_CASE(a_wav_with_nothing_to_play_is_refused_by_name),
        RIG_CASE(a_wav_whose_lengths_are_wrong_plays_what_it_holds),
        RIG_CASE(a_short_ogg_is_decoded_whole),
        RIG_CASE(a_long_ogg_is_streamed_and_reads_the_same_in_any_order),
        RIG_CASE(streamed_music_loops_and_can_sound_twice_at_once),
        RIG_CASE(a_bad_sound_is_refused_with_its_name_and_the_cause),
        RIG_CASE(damage_anywhere_in_a_sound_is_refused_or_played),
        RIG_CASE(without_a_device_only_loops_go_on),
        RIG_CASE(an_effect_reaches_the_device),
        RIG_CASE(with_a_failed_driver_everything_still_works),
        RIG_CASE(a_device_that_comes_late_gets_the_music),
        RIG_CASE(it_goes_on_unplugged_and_sounds_again_when_plugged_in),
        RIG_CASE(it_moves_to_the_speakers_when_the_headphones_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
