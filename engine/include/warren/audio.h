/* Sound effects and looping music, mixed on SDL's audio device. With no device, or when it is
 * unplugged, everything here still works and nothing is heard. */
#ifndef WARREN_AUDIO_H
#define WARREN_AUDIO_H

#include <warren/scene.h>

WR_BEGIN

typedef struct WrSound WrSound;

typedef enum { WR_VOLUME_MASTER, WR_VOLUME_EFFECTS, WR_VOLUME_MUSIC } WrVolume;

typedef struct {
    float gain;  /* 1 */
    float pitch; /* 1; 2 is an octave up */
    float vary;  /* the pitch is off at random by up to this share */
    float pan;   /* -1 is left and 1 right */
} WrSoundStyle;

/* A WAV asset (see draw.h). */
WR_API const WrSound *wr_sound(WrApp *app, const char *path);

/* When every voice is busy, the oldest gives way. `sound` and `style` may be NULL. */
WR_API void wr_audio_play(WrApp *app, const WrSound *sound, const WrSoundStyle *style);

/* Cross-fades to a loop, or to silence for NULL. Asking for the one that plays changes nothing. */
WR_API void wr_audio_music(WrApp *app, const WrSound *music);

/* `level` is 0 to 1. */
WR_API void wr_audio_set_volume(WrApp *app, WrVolume group, float level);

WR_END

#endif
