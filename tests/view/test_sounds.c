/* Which sounds a frame starts, as the mixer's voices show, and the files that they come from. */
#include "app/app.h"
#include "scratch.h"
#include "shipped.h"
#include "unit.h"
#include "view/stage.h"

#include <warren/assets.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    WrApp *app;
    WrMixer *mixer;
    Stage stage;
    Frame frame;
} Studio;

static void ignore_frame(void *view, WrApp *app, const Frame *frame) {
    (void)view;
    (void)app;
    (void)frame;
}

/* A stage that shows nothing. */
static void set_stage(Studio *studio, GameKind kind) {
    static const ViewKind blind = {.tick = ignore_frame};
    studio->stage = (Stage){&blind, studio, .sounds = {kind, shipped_entries()}};
}

static int set_up(void **state) {
    static const WrScene empty = {.name = "empty"};
    Studio *studio = calloc(1, sizeof *studio);
    *state = studio;
    if (!studio) return -1;
    WrAppDesc desc = {.headless = true, .assets = getenv("WARREN_ASSETS"), .first_scene = &empty};
    studio->app = wr_app_open(&desc, NULL);
    if (!studio->app) return -1;

    /* With the device paused, voices stay as they were started. */
    wr_audio_open_device(studio->app->audio);
    SDL_PauseAudioDevice(studio->app->audio->device, 1);
    studio->mixer = &studio->app->audio->mixer;
    studio->frame.sprite_count = 1;
    studio->frame.values[VALUE_DEPTH] = 1;
    set_stage(studio, GAME_DUNGEON);
    return 0;
}

static int tear_down(void **state) {
    Studio *studio = *state;
    bool succeeded = wr_app_close(studio->app, NULL);
    free(studio);
    return succeeded ? 0 : -1;
}

#define STUDIO_CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

/* The voice of a group that is playing, or a free one. There must not be two. */
static WrVoice only_voice(const Studio *studio, WrVolume group) {
    WrVoice found = {0};
    for (int i = 0; i < WR_MIXER_VOICES; i++) {
        WrVoice voice = studio->mixer->voices[i];
        if (!voice.sound || voice.group != group) continue;
        assert_null(found.sound);
        found = voice;
    }
    return found;
}

/* Shows the frame as it is, and returns the effect that it started. */
static WrVoice show(Studio *studio) {
    wr_mixer_restart(studio->mixer, studio->mixer->rate);
    stage_tick(&studio->stage, studio->app, &studio->frame);
    return only_voice(studio, WR_VOLUME_EFFECTS);
}

static WrVoice next_tick(Studio *studio, Event event, int copies) {
    studio->frame.tick++;
    studio->frame.event_count = copies;
    for (int i = 0; i < copies; i++) studio->frame.events[i] = event;
    return show(studio);
}

static WrVoice alone(Studio *studio, Event event) {
    set_stage(studio, GAME_DUNGEON);
    return next_tick(studio, event, 1);
}

static const WrSound *file(const Studio *studio, const char *name) {
    char path[WR_MAX_PATH];
    snprintf(path, sizeof path, "sounds/%s.ogg", name);
    return wr_sound(studio->app, path);
}

static void expect_music(Studio *studio, const char *name) {
    next_tick(studio, (Event){0}, 0);
    assert_ptr_equal(only_voice(studio, WR_VOLUME_MUSIC).sound, name ? file(studio, name) : NULL);
}

static void every_event_has_a_sound_of_its_own(void **state) {
    const WrSound *heard[EVENT_COUNT];
    for (int kind = 0; kind < EVENT_COUNT; kind++) {
        heard[kind] = alone(*state, (Event){kind}).sound;
        if (!heard[kind]) fail_msg("event %d has no sound", kind);
        for (int other = 0; other < kind; other++) assert_ptr_not_equal(heard[other], heard[kind]);
        assert_ptr_equal(alone(*state, (Event){kind, "from a later version"}).sound, heard[kind]);
    }
    assert_null(alone(*state, (Event){EVENT_COUNT}).sound);
}

static void a_name_chooses_the_sound_and_the_pitch(void **state) {
    static const char *const pickups[] = {"coin", "key", "bomb", "heart", "half-heart"};
    for (int i = 0; i < WR_COUNT(pickups); i++) {
        WrVoice voice = alone(*state, (Event){EVENT_PICKED_UP, pickups[i]});
        assert_ptr_equal(voice.sound, file(*state, pickups[i]));
        assert_true(voice.pitch == 1);
    }
    WrVoice slime = alone(*state, (Event){EVENT_ENEMY_DIED, "slime"});
    WrVoice slimelet = alone(*state, (Event){EVENT_ENEMY_DIED, "slimelet"});
    assert_ptr_equal(slime.sound, file(*state, "died-wet"));
    assert_true(slimelet.sound == slime.sound && slimelet.pitch > 1.2F * slime.pitch);

    assert_ptr_equal(alone(*state, (Event){EVENT_SHOT, "sling"}).sound, file(*state, "shot-sling"));
    assert_ptr_equal(alone(*state, (Event){EVENT_ITEM_TAKEN, "sling"}).sound, file(*state, "item"));
    assert_ptr_equal(alone(*state, (Event){EVENT_TOOL_USED, "horn"}).sound,
                     file(*state, "tool-horn"));
    assert_ptr_equal(alone(*state, (Event){EVENT_EXPLOSION, "cinder"}).sound,
                     file(*state, "explosion"));

    /* It is the rabbit who squeaks, whoever bit. */
    assert_float_equal(alone(*state, (Event){EVENT_PLAYER_HURT, "boar"}).pitch, 1, 0.1);
}

static void a_mods_wav_replaces_our_effect(void **state) {
    static const char wav[] =
        "RIFF\x28\0\0\0WAVEfmt "
        "\x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\4\0\0\0\x80\x90\x70\x80";
    Studio *studio = *state;
    char folder[256], path[300];
    assert_true(scratch_make(folder, sizeof folder, "warren-mod"));
    snprintf(path, sizeof path, "%s/sounds", folder);
    assert_true(wr_folder_make(path, NULL));
    snprintf(path, sizeof path, "%s/sounds/coin.wav", folder);
    assert_true(wr_file_write(path, wav, sizeof wav - 1, NULL));

    Mod mod = {"mod", folder};
    Content modded = *shipped_entries();
    modded.mods = &mod;
    modded.mod_count = 1;
    wr_assets_overlay(studio->app, &mod.folder, 1);
    studio->stage.sounds.content = &modded;
    assert_int_equal(next_tick(studio, (Event){EVENT_PICKED_UP, "coin"}, 1).sound->frames, 4);
    assert_ptr_equal(next_tick(studio, (Event){EVENT_PICKED_UP, "key"}, 1).sound,
                     file(studio, "key"));
    scratch_remove(folder);
}

static void a_sound_comes_from_its_side_of_the_player(void **state) {
    Studio *studio = *state;
    int player = studio->frame.sprites[0].x = 20 * FRAME_UNIT;
    WrStereo here = alone(studio, (Event){EVENT_SHOT, .x = player}).gain;
    WrStereo left = alone(studio, (Event){EVENT_SHOT, .x = player - 3 * FRAME_UNIT}).gain;
    WrStereo far_right = alone(studio, (Event){EVENT_SHOT, .x = INT32_MAX}).gain;
    assert_true(here.left == here.right && left.left > left.right);
    assert_true(far_right.right > left.left && far_right.left > 0.5F);
}

static void a_pile_of_one_event_is_thinned_and_varied(void **state) {
    int heard = 0, repeats = 0;
    float pitch = 0;
    for (int tick = 0; tick < 60; tick++) {
        WrVoice voice = next_tick(*state, (Event){EVENT_ENEMY_HIT, "rat"}, FRAME_EVENTS);
        if (!voice.sound) continue;
        heard++;
        repeats += voice.pitch == pitch;
        pitch = voice.pitch;
    }
    assert_in_range(heard, 8, 20);
    assert_in_range(repeats, 0, 1);
}

static void a_tick_that_comes_again_is_not_heard_again(void **state) {
    assert_non_null(next_tick(*state, (Event){EVENT_LOST}, 1).sound);
    for (int i = 0; i < 300; i++) assert_null(show(*state).sound);
}

static void the_music_follows_the_game(void **state) {
    Studio *studio = *state;
    expect_music(studio, "music-burrows");
    studio->frame.labels[LABEL_FLOOR] = "frozen-mere";
    expect_music(studio, "music-frozen-mere");
    studio->frame.values[VALUE_BOSS_MAX_HEALTH] = 100;
    expect_music(studio, "music-boss");
    studio->frame.values[VALUE_OUTCOME] = OUTCOME_LOST;
    expect_music(studio, NULL);
    studio->frame.values[VALUE_OUTCOME] = OUTCOME_PLAYING;
    set_stage(studio, GAME_MAZE);
    expect_music(studio, "music-maze");
}

static void a_wound_replay_has_only_music_and_a_demo_nothing(void **state) {
    Studio *studio = *state;
    studio->stage.silent = true;
    assert_null(next_tick(studio, (Event){EVENT_EXPLOSION}, 1).sound);
    expect_music(studio, "music-burrows");

    set_stage(studio, GAME_DUNGEON);
    studio->stage.backdrop = true;
    sounds_menu_music(studio->app);
    assert_null(next_tick(studio, (Event){EVENT_EXPLOSION}, 1).sound);
    expect_music(studio, "music-title");
}

/* No offset, no clipping, and ends that meet: each other in a loop, and silence in an effect. */
static void expect_clean(const WrSound *sound, const char *name) {
    enum { FULL = 32768 };
    double sum = 0;
    int peak = 0, usual = FULL / 100; /* a step like those beside it is no click */
    int first = *wr_sound_frame(sound, sound->decoders[0], 0), last = 0;
    assert_int_equal(sound->channels, 1);
    for (int i = 0; i < sound->frames; i++) {
        int sample = *wr_sound_frame(sound, sound->decoders[0], i);
        bool by_seam = i > 0 && (i < WR_SOUND_EDGE || i > sound->frames - WR_SOUND_EDGE);
        if (by_seam && strstr(name, "music")) usual = wr_max(usual, abs(sample - last));
        last = sample;
        sum += last;
        peak = wr_max(peak, abs(last));
    }
    int gap = strstr(name, "music") ? abs(first - last) : abs(first) + abs(last);
    if (fabs(sum / sound->frames) > FULL / 1000.0) fail_msg("%s has an offset", name);
    if (peak < FULL / 100 || peak > FULL * 9 / 10) fail_msg("%s peaks at %d", name, peak);
    if (gap > usual) fail_msg("%s has a step of %d at its ends", name, gap);
}

static void every_file_is_used_and_clean(void **state) {
    Studio *studio = *state;
    const WrTable *loaded = &studio->app->assets.table;
    assert_true(sounds_load(studio->app));
    sounds_menu_music(studio->app);
    sounds_ending_music(studio->app);
    for (GameKind kind = 0; kind < GAME_KINDS; kind++) {
        set_stage(studio, kind);
        show(studio);
    }
    for (int i = 0; i < content_count(shipped_entries(), ENTRY_FLOOR); i++) {
        const Blurb *floor = content_at(shipped_entries(), ENTRY_FLOOR, i);
        studio->frame.labels[LABEL_FLOOR] = floor->name;
        next_tick(studio, (Event){0}, 0);
    }

    char path[WR_MAX_PATH];
    assert_true(wr_asset_path(studio->app, "sounds", path, NULL));
    char **names = wr_folder_list(path, NULL, NULL);
    int used = (int)loaded->count, files = 0;
    for (char **name = names; name && *name; name++) {
        if (**name == '.') continue;
        snprintf(path, sizeof path, "sounds/%s", *name);
        const WrSound *sound = wr_sound(studio->app, path);
        if ((int)loaded->count > used) fail_msg("nothing plays %s", path);
        expect_clean(sound, path);
        files++;
    }
    free((void *)names);
    assert_true(files > EVENT_COUNT); /* one that is missing has failed the app */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_CASE(every_event_has_a_sound_of_its_own),
        STUDIO_CASE(a_name_chooses_the_sound_and_the_pitch),
        STUDIO_CASE(a_mods_wav_replaces_our_effect),
        STUDIO_CASE(a_sound_comes_from_its_side_of_the_player),
        STUDIO_CASE(a_pile_of_one_event_is_thinned_and_varied),
        STUDIO_CASE(a_tick_that_comes_again_is_not_heard_again),
        STUDIO_CASE(the_music_follows_the_game),
        STUDIO_CASE(a_wound_replay_has_only_music_and_a_demo_nothing),
        STUDIO_CASE(every_file_is_used_and_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
