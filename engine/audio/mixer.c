/* The mixer's controls: which voices play, and how. mixer_render.c turns them into samples. */
#include "audio/mixer.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_GAIN = 16, MOST_PITCH = 16 };

#define FAINTEST_GAIN 1e-6F /* less is silence, and would be slow to compute with */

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
static bool is_wanted(const WrVoice *voice) {
    return voice->sound && voice->fade.target > 0;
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
        if (!is_wanted(voice) || !voice->loop) voice->sound = NULL;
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

/* Whether `voice` should give way before `other`, which may be NULL. */
static bool matters_less(const WrVoice *voice, const WrVoice *other) {
    if (!other) return true;
    if (is_wanted(voice) != is_wanted(other)) return is_wanted(other);
    if (voice->group != other->group) return other->group == WR_VOLUME_MUSIC;
    if (voice->loop != other->loop) return other->loop;
    return voice->playing < other->playing;
}

static void make_room_for_effect(WrMixer *mixer) {
    WrVoice *least = NULL;
    int playing = 0;
    for (int i = 0; i < WR_MIXER_VOICES; i++) {
        WrVoice *voice = &mixer->voices[i];
        if (!is_wanted(voice) || voice->group != WR_VOLUME_EFFECTS) continue;
        playing++;
        if (matters_less(voice, least)) least = voice;
    }
    if (playing == WR_MIXER_EFFECTS) fade_out(least);
}

static WrVoice *user_of(WrMixer *mixer, const WrDecoder *decoder) {
    for (int i = 0; i < WR_MIXER_VOICES; i++)
        if (mixer->voices[i].sound && mixer->voices[i].decoder == decoder) return &mixer->voices[i];
    return NULL;
}

/* A free decoder of a streamed sound or, failing that, one whose voice is ended for it. */
static WrDecoder *take_decoder(WrMixer *mixer, const WrSound *sound) {
    if (sound->samples) return NULL;
    WrVoice *least = NULL;
    for (int i = 0; i < WR_SOUND_DECODERS; i++) {
        WrVoice *user = user_of(mixer, sound->decoders[i]);
        if (!user) return sound->decoders[i];
        if (matters_less(user, least)) least = user;
    }
    least->sound = NULL;
    return least->decoder;
}

/* How far a channel moves from the frame before `frame`, going round the loop. */
static int step_into(const WrVoice *voice, int frame, int channel) {
    const WrSound *sound = voice->sound;
    int before =
        wr_sound_frame(sound, voice->decoder, (frame ? frame : sound->frames) - 1)[channel];
    return abs(wr_sound_frame(sound, voice->decoder, frame)[channel] - before);
}

/* Whether the step from the last frame to the first is like the steps on either side of it. */
static bool is_seamless(const WrVoice *voice) {
    const WrSound *sound = voice->sound;
    for (int channel = 0; channel < sound->channels; channel++) {
        int usual = 0;
        for (int i = 1; i < wr_min(WR_SOUND_EDGE, sound->frames); i++) {
            usual = wr_max(usual, step_into(voice, i, channel));
            usual = wr_max(usual, step_into(voice, sound->frames - i, channel));
        }
        if (step_into(voice, 0, channel) > 2 * usual) return false;
    }
    return true;
}

/* The two sides' powers add up to the same wherever the sound is, so panning keeps its loudness. */
static WrStereo panned_gain(WrSoundStyle style) {
    float gain = style.gain == 0 ? 1 : clamp(style.gain, 0, MOST_GAIN);
    float pan = clamp(style.pan, -1, 1);
    if (gain < FAINTEST_GAIN) gain = 0;
    return (WrStereo){gain * sqrtf(1 - pan), gain * sqrtf(1 + pan)};
}

static void set_style(WrVoice *voice, WrSoundStyle style) {
    float pitch = (style.pitch == 0 ? 1 : style.pitch) * voice->variation;
    voice->pitch = clamp(pitch, 1.0F / MOST_PITCH, MOST_PITCH);
    voice->gain = panned_gain(style);
    if (!voice->heard) voice->gliding = voice->gain;

    bool loop = style.loop || voice->group == WR_VOLUME_MUSIC;
    if (loop != voice->loop) voice->seamless = loop && is_seamless(voice);
    voice->loop = loop;
}

static WrPlaying start(WrMixer *mixer, const WrSound *sound, WrVolume group, WrSoundStyle style) {
    float chance = (float)wr_rng_range(&mixer->rng, -1000, 1000) / 1000;
    WrDecoder *decoder = take_decoder(mixer, sound);
    WrVoice *voice = take_voice(mixer);
    *voice = (WrVoice){
        .sound = sound,
        .decoder = decoder,
        .group = group,
        .variation = 1 + chance * clamp(style.vary, 0, 1),
        .playing = ++mixer->started,
    };
    set_style(voice, style);
    voice->fade = (WrRamp){voice->loop ? 0 : 1, 1}; /* a loop may have no fade of its own */
    return voice->playing;
}

WrPlaying wr_mixer_play(WrMixer *mixer, const WrSound *sound, WrSoundStyle style) {
    make_room_for_effect(mixer);
    return start(mixer, sound, WR_VOLUME_EFFECTS, style);
}

WrPlaying wr_mixer_music(WrMixer *mixer, const WrSound *music) {
    WrPlaying playing = 0;
    for (int i = 0; i < WR_MIXER_VOICES; i++) {
        WrVoice *voice = &mixer->voices[i];
        if (!voice->sound || voice->group != WR_VOLUME_MUSIC) continue;
        if (voice->sound == music) {
            voice->fade.target = 1; /* it comes back, if it was fading out */
            playing = voice->playing;
        } else {
            fade_out(voice);
        }
    }
    return playing || !music ? playing : start(mixer, music, WR_VOLUME_MUSIC, (WrSoundStyle){0});
}

static WrVoice *find(WrMixer *mixer, WrPlaying playing) {
    for (int i = 0; i < WR_MIXER_VOICES; i++) {
        WrVoice *voice = &mixer->voices[i];
        if (is_wanted(voice) && voice->playing == playing) return voice;
    }
    return NULL;
}

void wr_mixer_change(WrMixer *mixer, WrPlaying playing, WrSoundStyle style) {
    WrVoice *voice = find(mixer, playing);
    if (voice) set_style(voice, style);
}

void wr_mixer_stop(WrMixer *mixer, WrPlaying playing) {
    WrVoice *voice = find(mixer, playing);
    if (voice) fade_out(voice);
}

bool wr_mixer_playing(WrMixer *mixer, WrPlaying playing) {
    return find(mixer, playing) != NULL;
}

void wr_mixer_set_volume(WrMixer *mixer, WrVolume group, float level) {
    assert((unsigned)group < WR_VOLUME_COUNT);
    mixer->volumes[group].target = clamp(level, 0, 1);
}
