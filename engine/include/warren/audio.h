/* Sound effects and looping music, mixed on SDL's audio device. With no device, or when it is
 * unplugged, everything here still works and nothing is heard; a device that comes later is used.
 *
 *     WrPlaying hum = wr_audio_start(app, wr_sound(app, "hum.ogg"), &(WrSoundStyle){.loop = true});
 *     wr_audio_change(app, hum, &(WrSoundStyle){.loop = true, .gain = wr_exact(nearness)});
 *     wr_audio_stop(app, hum);
 *
 * Nothing clips or clicks: a limiter turns a loud mix down, and every change of gain is a short
 * fade. Call these from the app's own thread. Only loading a sound allocates there. */
#ifndef WARREN_AUDIO_H
#define WARREN_AUDIO_H

#include <warren/scene.h>

WR_BEGIN

typedef struct WrSound WrSound;

/* One playing of a sound, or 0 for none. It is safe to use after the sound has ended. */
typedef uint64_t WrPlaying;

typedef enum { WR_VOLUME_MASTER, WR_VOLUME_EFFECTS, WR_VOLUME_MUSIC } WrVolume;

/* A zero field means the default. */
typedef struct {
    float gain;  /* zero means 1; to fall to silence, pass it through wr_exact */
    float pitch; /* 1; 2 is an octave up */
    float vary;  /* the pitch is off at random by up to this share */
    float pan;   /* -1 is left and 1 right */
    bool loop;   /* until it is stopped */
} WrSoundStyle;

/* A WAV or Ogg Vorbis asset (see draw.h), of any rate and number of channels. An Ogg of more than
 * ten seconds is streamed: it is decoded as it plays, and can be heard twice at once. */
WR_API const WrSound *wr_sound(WrApp *app, const char *path);

/* When all 24 voices are busy the oldest gives way, and a loop last of all. `sound` and `style` may
 * be NULL. */
WR_API void wr_audio_play(WrApp *app, const WrSound *sound, const WrSoundStyle *style);

/* Cross-fades in a second to a loop, or to silence for NULL. Asking for the one that plays changes
 * nothing. */
WR_API void wr_audio_music(WrApp *app, const WrSound *music);

/* The same two, with a handle for what follows. */
WR_API WrPlaying wr_audio_start(WrApp *app, const WrSound *sound, const WrSoundStyle *style);
WR_API WrPlaying wr_audio_start_music(WrApp *app, const WrSound *music);

/* Replaces the whole style, apart from the variation that was drawn. A loop that is no longer asked
 * to loop plays to its end; music always loops. */
WR_API void wr_audio_change(WrApp *app, WrPlaying playing, const WrSoundStyle *style);
WR_API void wr_audio_stop(WrApp *app, WrPlaying playing);

/* `level` is 0 to 1, and 1 at first. It scales the samples, those of playing sounds too. */
WR_API void wr_audio_set_volume(WrApp *app, WrVolume group, float level);

WR_END

#endif
