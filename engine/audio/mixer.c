/* The mixer's controls: which voices play, and how. mixer_render.c turns them into samples. */
#include "audio/mixer.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SEAM_FRAMES = 64, MOST_GAIN = 16, MOST_PITCH = 16 };

/* Not-a-number becomes `low`, so that it cannot spread through the mix. */
static float clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

void wr_mixer_init(WrMixer *mixer, int rate) {
    *mixer = (WrMixer){.rng = wr_rng_stream(0, 0, 0)};
    for (int group = 0; group < WR_VOLUME_COUNT; group++) mixer->volumes[group].target = 1;
    wr_mixer_restart(mixer, rate);
}

/* Whether it plays, and is not on its way out. */
static bool is_wanted(const WrVoice *voice, WrVolume group) {
    return voice->sound && voice->group == group && voice->fade.target > 0;
}

void wr_mixer_restart(WrMixer *mixer, int rate) {
    assert(rate > 0);
    mixer->rate = rate;
    mixer->limiter = 1;
    mixer->ready_left = 0;
    memset(mixer->ahead, 0, sizeof mixer->ahead);
    for (int group = 0; group < WR_VOLUME_COUNT; group++)
        mixer->volumes[group].now = mixer->volumes[group].target;
    for (int i = 0; i < WR_MIXER_VOICES; i++) {
        WrVoice *voice = &mixer->voices[i];
        if (!is_wanted(voice, WR_VOLUME_MUSIC)) voice->sound = NULL;
        voice->fade.now = 0;
    }
}

static void fade_out(WrVoice *voice) {
    voice->fade.target = 0;
    if (!voice->heard) voice->sound = NULL;
}

/* A free voice or, failing that, the faintest of those that are fading out. */
static WrVoice *take_voice(WrMixer *mixer) {
    WrVoice *faintest = NULL;
    for (int i = 0; i < WR_MIXER_VOICES; i++) {
        WrVoice *voice = &mixer->voices[i];
        if (!voice->sound) return voice;
        if (voice->fade.target == 0 && (!faintest || voice->fade.now < faintest->fade.now))
            faintest = voice;
    }
    assert(faintest);
    return faintest;
}

static void make_room_for_effect(WrMixer *mixer) {
    WrVoice *oldest = NULL;
    int playing = 0;
    for (int i = 0; i < WR_MIXER_VOICES; i++) {
        WrVoice *voice = &mixer->voices[i];
        if (!is_wanted(voice, WR_VOLUME_EFFECTS)) continue;
        playing++;
        if (!oldest || voice->order < oldest->order) oldest = voice;
    }
    if (playing == WR_MIXER_EFFECTS) fade_out(oldest);
}

static float varied_pitch(WrMixer *mixer, WrSoundStyle style) {
    float chance = (float)wr_rng_range(&mixer->rng, -1000, 1000) / 1000;
    float pitch = (style.pitch == 0 ? 1 : style.pitch) * (1 + chance * clamp(style.vary, 0, 1));
    return clamp(pitch, 1.0F / MOST_PITCH, MOST_PITCH);
}

/* The two sides' powers add up to the same wherever the sound is, so panning keeps its loudness. */
static WrStereo panned_gain(WrSoundStyle style) {
    float gain = style.gain == 0 ? 1 : clamp(style.gain, 0, MOST_GAIN);
    float pan = clamp(style.pan, -1, 1);
    return (WrStereo){gain * sqrtf(1 - pan), gain * sqrtf(1 + pan)};
}

void wr_mixer_play(WrMixer *mixer, const WrSound *sound, WrSoundStyle style) {
    make_room_for_effect(mixer);
    WrVoice *voice = take_voice(mixer);
    *voice = (WrVoice){
        .sound = sound,
        .group = WR_VOLUME_EFFECTS,
        .pitch = varied_pitch(mixer, style),
        .gain = panned_gain(style),
        .fade = {1, 1},
        .order = mixer->started++,
    };
}

/* How far a channel moves from the frame before `frame`, going round the loop. */
static int step_into(const WrSound *sound, int frame, int channel) {
    int before = (frame ? frame : sound->frames) - 1;
    return abs(sound->samples[frame * sound->channels + channel] -
               sound->samples[before * sound->channels + channel]);
}

/* Whether the step from the last frame to the first is like the steps on either side of it. */
static bool is_seamless(const WrSound *sound) {
    for (int channel = 0; channel < sound->channels; channel++) {
        int usual = 0;
        for (int i = 1; i < wr_min(SEAM_FRAMES, sound->frames); i++) {
            usual = wr_max(usual, step_into(sound, i, channel));
            usual = wr_max(usual, step_into(sound, sound->frames - i, channel));
        }
        if (step_into(sound, 0, channel) > 2 * usual) return false;
    }
    return true;
}

void wr_mixer_music(WrMixer *mixer, const WrSound *music) {
    bool playing = false;
    for (int i = 0; i < WR_MIXER_VOICES; i++) {
        WrVoice *voice = &mixer->voices[i];
        if (!voice->sound || voice->group != WR_VOLUME_MUSIC) continue;
        if (voice->sound == music) {
            voice->fade.target = 1; /* it comes back, if it was fading out */
            playing = true;
        } else {
            fade_out(voice);
        }
    }
    if (playing || !music) return;
    WrVoice *voice = take_voice(mixer);
    *voice = (WrVoice){
        .sound = music,
        .group = WR_VOLUME_MUSIC,
        .seamless = is_seamless(music),
        .pitch = 1,
        .gain = {1, 1},
        .fade = {0, 1},
    };
}

void wr_mixer_set_volume(WrMixer *mixer, WrVolume group, float level) {
    assert((unsigned)group < WR_VOLUME_COUNT);
    mixer->volumes[group].target = clamp(level, 0, 1);
}
