/* From voices to samples, a block at a time: each voice is resampled, faded and added in, and a
 * limiter keeps the sum from clipping. This runs on the device's thread. */
#include "audio/mixer.h"

#include <math.h>
#include <string.h>

/* How long each kind of change takes, in seconds. */
#define EDGE_TIME 0.002F /* a sound's own start and end */
#define GIVE_WAY_TIME 0.008F
#define VOLUME_TIME 0.04F
#define CROSS_FADE_TIME 1.0F
#define RECOVERY_TIME 0.5F /* the limiter's, from silence to full gain */

#define CEILING 0.9F /* leaves room for the overshoot of any resampling after ours */
#define FULL_SCALE 32768.0F

/* A gain at the start and at the end of a block. */
typedef struct {
    float from, to;
} Slope;

static float slope_at(Slope slope, int frame) {
    return slope.from + (slope.to - slope.from) * (float)(frame + 1) / WR_MIXER_BLOCK;
}

/* How much of a change that takes `seconds` happens in one block. */
static float share_of(const WrMixer *mixer, float seconds) {
    return WR_MIXER_BLOCK / (seconds * (float)mixer->rate);
}

static Slope advance(WrRamp *ramp, float most) {
    float from = ramp->now;
    ramp->now =
        from < ramp->target ? fminf(from + most, ramp->target) : fmaxf(from - most, ramp->target);
    return (Slope){from, ramp->now};
}

/* A voice's gain may be far above 1, and then moves faster. */
static Slope glide(float *now, float target, float share) {
    WrRamp ramp = {*now, target};
    Slope slope = advance(&ramp, share * fmaxf(1, fmaxf(*now, target)));
    *now = ramp.now;
    return slope;
}

static Slope product(Slope a, Slope b) {
    return (Slope){a.from * b.from, a.to * b.to};
}

/* Bows a fade upward, so that two pieces that cross do not leave a dip between them. */
static Slope bowed(Slope fade) {
    return product(fade, (Slope){2 - fade.from, 2 - fade.to});
}

/* Past either end of the sound, a loop goes round and an effect holds still. */
static float sample_at(const WrVoice *voice, int frame, int channel) {
    const WrSound *sound = voice->sound;
    if (frame < 0 || frame >= sound->frames)
        frame = voice->seamless ? (frame + sound->frames) % sound->frames
                                : wr_clamp(frame, 0, sound->frames - 1);
    return wr_sound_frame(sound, voice->decoder, frame)[channel];
}

/* A Catmull-Rom curve through the four nearest samples. Straight lines would add a metallic hiss
 * to sounds that were recorded at a low rate. */
static float interpolate(const WrVoice *voice, int channel) {
    int frame = (int)voice->position;
    float t = (float)(voice->position - frame);
    float a = sample_at(voice, frame - 1, channel), b = sample_at(voice, frame, channel);
    float c = sample_at(voice, frame + 1, channel), d = sample_at(voice, frame + 2, channel);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/* Fades a sound in and out over `edge` of its frames, for it may not start or end at zero. */
static float edge_gain(const WrVoice *voice, double edge) {
    double to_end = voice->sound->frames - voice->position;
    double nearest = voice->position < to_end ? voice->position : to_end;
    return voice->seamless || nearest >= edge ? 1 : (float)(nearest / edge);
}

static void mix_voice(WrMixer *mixer, WrVoice *voice, Slope volume) {
    const WrSound *sound = voice->sound;
    bool music = voice->group == WR_VOLUME_MUSIC;
    Slope fade = advance(&voice->fade, share_of(mixer, music ? CROSS_FADE_TIME : GIVE_WAY_TIME));
    Slope level = product(bowed(fade), volume);
    Slope lefts = glide(&voice->gliding.left, voice->gain.left, share_of(mixer, VOLUME_TIME));
    Slope rights = glide(&voice->gliding.right, voice->gain.right, share_of(mixer, VOLUME_TIME));
    double speed = (double)voice->pitch * sound->rate; /* its frames a second */
    double step = speed / mixer->rate, edge = speed * EDGE_TIME;

    for (int i = 0; i < WR_MIXER_BLOCK && voice->position < sound->frames; i++) {
        float gain = slope_at(level, i) * edge_gain(voice, edge) / FULL_SCALE;
        float left = interpolate(voice, 0);
        float right = sound->channels == 2 ? interpolate(voice, 1) : left;
        mixer->ahead[i].left += left * gain * slope_at(lefts, i);
        mixer->ahead[i].right += right * gain * slope_at(rights, i);
        voice->position += step;
        if (voice->loop && voice->position >= sound->frames)
            voice->position = fmod(voice->position, sound->frames);
    }
    voice->heard = true;
    if (voice->position >= sound->frames || fade.to == 0) voice->sound = NULL;
}

static void mix_ahead(WrMixer *mixer) {
    Slope volumes[WR_VOLUME_COUNT];
    for (int group = 0; group < WR_VOLUME_COUNT; group++)
        volumes[group] = advance(&mixer->volumes[group], share_of(mixer, VOLUME_TIME));

    memset(mixer->ahead, 0, sizeof mixer->ahead);
    for (int i = 0; i < WR_MIXER_VOICES; i++) {
        WrVoice *voice = &mixer->voices[i];
        if (voice->sound)
            mix_voice(mixer, voice, product(volumes[WR_VOLUME_MASTER], volumes[voice->group]));
    }
}

/* The most gain, up to 1, at which a block stays under the ceiling. */
static float headroom(const WrStereo *block) {
    float peak = CEILING;
    for (int i = 0; i < WR_MIXER_BLOCK; i++) {
        if (fabsf(block[i].left) > peak) peak = fabsf(block[i].left);
        if (fabsf(block[i].right) > peak) peak = fabsf(block[i].right);
    }
    return CEILING / peak;
}

/* The gain ends low enough for this block and the next. It began low enough for this one by the
 * same rule, so no sample between can pass the ceiling. */
static void limit_ready(WrMixer *mixer) {
    float allowed = fminf(headroom(mixer->ready), headroom(mixer->ahead));
    float recovered = mixer->limiter + share_of(mixer, RECOVERY_TIME);
    Slope gain = {mixer->limiter, fminf(allowed, recovered)};
    for (int i = 0; i < WR_MIXER_BLOCK; i++) {
        mixer->ready[i].left *= slope_at(gain, i);
        mixer->ready[i].right *= slope_at(gain, i);
    }
    mixer->limiter = gain.to;
}

void wr_mixer_render(WrMixer *mixer, WrStereo *out, int count) {
    for (int i = 0; i < count; i++) {
        if (mixer->ready_left == 0) {
            memcpy(mixer->ready, mixer->ahead, sizeof mixer->ready);
            mix_ahead(mixer);
            limit_ready(mixer);
            mixer->ready_left = WR_MIXER_BLOCK;
        }
        out[i] = mixer->ready[WR_MIXER_BLOCK - mixer->ready_left--];
    }
}
