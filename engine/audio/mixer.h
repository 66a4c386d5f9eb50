/* Mixes sounds into stereo samples. It knows nothing of devices or threads. */
#ifndef WARREN_AUDIO_MIXER_H
#define WARREN_AUDIO_MIXER_H

#include "audio/sound.h"

#include <warren/rng.h>

enum {
    WR_MIXER_EFFECTS = 24, /* heard at once */
    /* Effects that gave way, and earlier music, need voices to fade out in. */
    WR_MIXER_VOICES = 2 * WR_MIXER_EFFECTS + 8,
    WR_MIXER_BLOCK = 64, /* frames mixed at a time; a gain moves in a straight line across each */
    WR_VOLUME_COUNT = WR_VOLUME_MUSIC + 1,
};

typedef struct {
    float left, right;
} WrStereo;

/* A number that glides to its target, because a jump in gain is heard as a click. */
typedef struct {
    float now, target;
} WrRamp;

typedef struct {
    const WrSound *sound; /* NULL while the voice is free */
    WrDecoder *decoder;   /* of a streamed sound; no other voice has it */
    WrVolume group;
    bool loop;
    bool seamless;   /* a loop whose end meets its start, and so needs no fade there */
    bool heard;      /* it has been mixed, so it cannot just stop */
    double position; /* in the sound's frames */
    float pitch;
    float variation; /* the random factor in the pitch */
    WrStereo gain;
    WrStereo gliding; /* the gain as it is heard, on its way to `gain` */
    WrRamp fade;
    WrPlaying playing; /* rises in the order of starting */
} WrVoice;

typedef struct {
    int rate;
    WrVoice voices[WR_MIXER_VOICES];
    WrPlaying started; /* the latest */
    WrRamp volumes[WR_VOLUME_COUNT];
    WrRng rng;

    /* Mixing runs a block ahead, so that the limiter can turn down before a peak comes. */
    WrStereo ahead[WR_MIXER_BLOCK], ready[WR_MIXER_BLOCK];
    int ready_left; /* frames not yet handed out */
    float limiter;  /* its gain */
} WrMixer;

void wr_mixer_init(WrMixer *mixer, int rate);

/* Prepares for another device: loops fade in again, and other effects are dropped. */
void wr_mixer_restart(WrMixer *mixer, int rate);

/* As their namesakes in warren/audio.h. A sound must outlive the mixer. */
WrPlaying wr_mixer_play(WrMixer *mixer, const WrSound *sound, WrSoundStyle style);
WrPlaying wr_mixer_music(WrMixer *mixer, const WrSound *music);
void wr_mixer_change(WrMixer *mixer, WrPlaying playing, WrSoundStyle style);
void wr_mixer_stop(WrMixer *mixer, WrPlaying playing);
void wr_mixer_set_volume(WrMixer *mixer, WrVolume group, float level);

/* False once it has ended or been stopped. */
bool wr_mixer_playing(WrMixer *mixer, WrPlaying playing);

/* The next `count` frames, with every sample between -1 and 1. */
void wr_mixer_render(WrMixer *mixer, WrStereo *out, int count);

#endif
