/* Sound effects and looping music, mixed on SDL's audio device. With no device, or when it is
 * unplugged, everything here still works and nothing is heard; a device that comes later is used.
 *
 * Nothing clips or clicks: a limiter turns a loud mix down, and every change of gain is a short
 * fade. Call these from the app's own thread. Only loading a sound allocates. */
#ifndef WARREN_AUDIO_H
#define WARREN_AUDIO_H

#include <warren/scene.h>

WR_BEGIN

typedef struct WrSound WrSound;

typedef enum { WR_VOLUME_MASTER, WR_VOLUME_EFFECTS, WR_VOLUME_MUSIC } WrVolume;

/* A zero field means the default. */
typedef struct {
    float gain;  /* 1 */
    float pitch; /* 1; 2 is an octave up */
    float vary;  /* the pitch is off at random by up to this share */
    float pan;   /* -1 is left and 1 right */
} WrSoundStyle;

/* A WAV asset (see draw.h), of any rate, sample size and number of channels. */
WR_API const WrSound *wr_sound(WrApp *app, const char *path);

/* When all 24 voices are busy, the oldest gives way. `sound` and `style` may be NULL. */
WR_API void wr_audio_play(WrApp *app, const WrSound *sound, const WrSoundStyle *style);

/* Cross-fades in a second to a loop, or to silence for NULL. Asking for the one that plays changes
 * nothing. */
WR_API void wr_audio_music(WrApp *app, const WrSound *music);

/* `level` is 0 to 1, and 1 at first. It scales the samples, those of playing sounds too. */
WR_API void wr_audio_set_volume(WrApp *app, WrVolume group, float level);

WR_END

#endif
