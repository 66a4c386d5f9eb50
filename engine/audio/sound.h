/* A loaded sound. It keeps its own rate, since the mixer resamples as it plays; only its samples
 * are made 16-bit, in one or two channels. */
#ifndef WARREN_AUDIO_SOUND_H
#define WARREN_AUDIO_SOUND_H

#include <warren/audio.h>

enum {
    WR_SOUND_DECODERS = 2, /* so that a streamed sound can start again while it fades out */
    WR_SOUND_EDGE = 64,    /* frames at each end that a streamed sound has ready at all times */
};

#define WR_NOT_A_SOUND "a sound must be a WAV or an Ogg Vorbis file, and this is neither"

/* One place in a streamed sound. */
typedef struct WrDecoder WrDecoder;

struct WrSound {
    int16_t *samples; /* frame by frame, from SDL_malloc; NULL if it is streamed */
    int frames;       /* at least 1 */
    int channels;     /* 1 or 2 */
    int rate;         /* frames a second */

    void *file; /* the bytes that the decoders read */
    WrDecoder *decoders[WR_SOUND_DECODERS];
};

/* A sound from its file's bytes, which come from malloc() and are taken over. The error gives only
 * the cause. */
WrSound *wr_sound_decode(void *bytes, size_t size, WrError *why);
void wr_sound_free(WrSound *sound);

/* Each fills in the rest of a sound that has only its `file`, and may write on that. */
bool wr_wav_decode(WrSound *sound, size_t size, WrError *why);
bool wr_ogg_decode(WrSound *sound, size_t size, WrError *why);

/* Reading on, or a few frames back, is cheap; anything else seeks. The frame is good until the next
 * call, and silent if the file is damaged there. */
const int16_t *wr_decoder_frame(WrDecoder *decoder, int frame);
void wr_decoder_free(WrDecoder *decoder);

/* A frame's samples. `decoder` is one of the sound's own. */
static inline const int16_t *wr_sound_frame(const WrSound *sound, WrDecoder *decoder, int frame) {
    if (decoder) return wr_decoder_frame(decoder, frame);
    return &sound->samples[frame * sound->channels];
}

#endif
