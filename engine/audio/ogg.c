/* Ogg Vorbis files, decoded by libvorbisfile: a short one at once, and a long one as it plays. That
 * happens on the device's thread, from the file's bytes in memory, so it never waits for a disk. */
#include "audio/sound.h"

#include <SDL.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_WHOLE_SECONDS = 10,
    HIGHEST_RATE = 768000,
    MOST_FRAMES = 1 << 30,
    CODEC_NAME = 29, /* its place in the file */
    WINDOW = 1024,   /* frames decoded at a time */
    LOOK_BACK = 4,   /* frames kept from the window before, for interpolation */
};

/* The side that each channel goes to, in Vorbis's order: left, right or both. */
static const char *const sides[] = {"",      "B",      "LR",      "LBR",     "LRLR",
                                    "LBRLR", "LBRLRB", "LBRLRBB", "LBRLRLRB"};

struct WrDecoder {
    const WrSound *sound;
    SDL_RWops *source;
    OggVorbis_File vorbis;
    bool open;

    int start, end; /* the frames that the window holds; `vorbis` stands at the end */
    int16_t window[2 * WINDOW];
    int16_t head[2 * WR_SOUND_EDGE], tail[2 * WR_SOUND_EDGE]; /* a loop needs both at once */
};

static size_t read_source(void *into, size_t size, size_t count, void *source) {
    return SDL_RWread(source, into, size, count);
}

static int seek_source(void *source, ogg_int64_t offset, int whence) {
    return SDL_RWseek(source, offset, whence) < 0 ? -1 : 0;
}

static long tell_source(void *source) {
    return (long)SDL_RWtell(source);
}

/* Returns 0, or libvorbisfile's error. */
static int open_vorbis(WrDecoder *decoder) {
    static const ov_callbacks callbacks = {read_source, seek_source, NULL, tell_source};
    int status = ov_open_callbacks(decoder->source, &decoder->vorbis, NULL, 0, callbacks);
    decoder->open = status == 0;
    return status;
}

/* Makes `count` frames of `channels` out of as many channels as `layout` has letters. */
static void mix_down(float **from, const char *layout, int count, int channels, int16_t *to) {
    for (int i = 0; i < count * channels; i++) {
        float sum = 0, weights = 0;
        for (int channel = 0; layout[channel]; channel++) {
            float weight = layout[channel] == 'B' ? 0.7F : layout[channel] == "LR"[i % channels];
            sum += weight * from[channel][i / channels];
            weights += weight;
        }
        to[i] = (int16_t)lrintf(fminf(fmaxf(sum / weights * 32768, INT16_MIN), INT16_MAX));
    }
}

/* Decodes the next frames. Returns false if some were damaged or missing; those are silent. */
static bool read_frames(WrDecoder *decoder, int16_t *to, int count) {
    int channels = decoder->sound->channels;
    bool whole = true;
    while (count > 0 && decoder->open) {
        float **from;
        int link, got = (int)ov_read_float(&decoder->vorbis, &from, count, &link);
        whole &= got > 0;
        if (got == OV_HOLE) continue;
        if (got <= 0) break;
        mix_down(from, sides[ov_info(&decoder->vorbis, link)->channels], got, channels, to);
        to += got * channels;
        count -= got;
    }
    memset(to, 0, sizeof *to * (size_t)(count * channels));
    return whole;
}

static void seek(WrDecoder *decoder, int frame) {
    if (!decoder->open) open_vorbis(decoder);
    if (decoder->open) ov_pcm_seek(&decoder->vorbis, frame);
}

static void move_window(WrDecoder *decoder, int frame) {
    int channels = decoder->sound->channels, kept = 0;
    if (decoder->end > 0 && frame >= decoder->end && frame < decoder->end + WINDOW - LOOK_BACK) {
        kept = LOOK_BACK;
        memcpy(decoder->window, decoder->window + (WINDOW - kept) * channels,
               sizeof(int16_t) * (size_t)(kept * channels));
        decoder->start = decoder->end - kept;
    } else {
        decoder->start = frame - LOOK_BACK;
        seek(decoder, decoder->start);
    }
    read_frames(decoder, decoder->window + kept * channels, WINDOW - kept);
    decoder->end = decoder->start + WINDOW;
}

const int16_t *wr_decoder_frame(WrDecoder *decoder, int frame) {
    const WrSound *sound = decoder->sound;
    assert(frame >= 0 && frame < sound->frames);
    int in_tail = frame - (sound->frames - WR_SOUND_EDGE);
    if (frame < WR_SOUND_EDGE) return &decoder->head[frame * sound->channels];
    if (in_tail >= 0) return &decoder->tail[in_tail * sound->channels];
    if (frame < decoder->start || frame >= decoder->end) move_window(decoder, frame);
    return &decoder->window[(frame - decoder->start) * sound->channels];
}

void wr_decoder_free(WrDecoder *decoder) {
    if (!decoder) return;
    if (decoder->open) ov_clear(&decoder->vorbis);
    if (decoder->source) SDL_RWclose(decoder->source);
    free(decoder);
}

/* Files that were joined end to end are one sound, if their rates agree. */
static bool read_form(WrSound *sound, OggVorbis_File *vorbis, WrError *why) {
    for (int link = 0; link < ov_streams(vorbis); link++) {
        const vorbis_info *info = ov_info(vorbis, link);
        if (info->channels >= WR_COUNT(sides))
            return wr_fail(why, "it has more than %d channels", WR_COUNT(sides) - 1);
        if (info->rate > HIGHEST_RATE) return wr_fail(why, "its rate is over %d", HIGHEST_RATE);
        if (link > 0 && info->rate != sound->rate) return wr_fail(why, "its rate changes midway");
        sound->rate = (int)info->rate;
        sound->channels = wr_max(sound->channels, wr_min(info->channels, 2));
    }
    ogg_int64_t frames = ov_pcm_total(vorbis, -1);
    if (frames <= 0) return wr_fail(why, "it has no samples, or is cut short");
    if (frames > MOST_FRAMES) return wr_fail(why, "it is too long");
    sound->frames = (int)frames;
    return true;
}

static bool decode_whole(WrSound *sound, WrError *why) {
    sound->samples = SDL_malloc(sizeof(int16_t) * (size_t)(sound->frames * sound->channels));
    if (!sound->samples) return wr_fail(why, "out of memory");
    if (!read_frames(sound->decoders[0], sound->samples, sound->frames))
        return wr_fail(why, "the file is damaged");
    for (int i = 0; i < WR_SOUND_DECODERS; i++) {
        wr_decoder_free(sound->decoders[i]);
        sound->decoders[i] = NULL;
    }
    return true;
}

/* The other decoders are seldom needed, so they open when they are first read. */
static bool decode_edges(WrSound *sound, WrError *why) {
    WrDecoder *first = sound->decoders[0];
    bool whole = read_frames(first, first->head, WR_SOUND_EDGE);
    seek(first, sound->frames - WR_SOUND_EDGE);
    whole &= read_frames(first, first->tail, WR_SOUND_EDGE);
    for (int i = 1; i < WR_SOUND_DECODERS; i++) {
        memcpy(sound->decoders[i]->head, first->head, sizeof first->head);
        memcpy(sound->decoders[i]->tail, first->tail, sizeof first->tail);
    }
    return whole || wr_fail(why, "the file is damaged");
}

bool wr_ogg_decode(WrSound *sound, size_t size, WrError *why) {
    for (int i = 0; i < WR_SOUND_DECODERS; i++) {
        WrDecoder *decoder = sound->decoders[i] = calloc(1, sizeof *decoder);
        if (decoder) decoder->source = SDL_RWFromConstMem(sound->file, (int)size);
        if (!decoder || !decoder->source) return wr_fail(why, "out of memory");
        decoder->sound = sound;
    }
    int status = open_vorbis(sound->decoders[0]);
    bool named_vorbis =
        size >= CODEC_NAME + 6 && !memcmp((char *)sound->file + CODEC_NAME, "vorbis", 6);
    if (status == OV_ENOTVORBIS && !named_vorbis)
        return wr_fail(why, "a sound must be a WAV or an Ogg Vorbis file, and this Ogg holds "
                            "something else, such as Opus or FLAC, or is damaged");
    if (status != 0) return wr_fail(why, "the file is damaged or cut short");
    if (!read_form(sound, &sound->decoders[0]->vorbis, why)) return false;
    bool whole = sound->frames <= wr_max(LONGEST_WHOLE_SECONDS * sound->rate, WINDOW);
    return whole ? decode_whole(sound, why) : decode_edges(sound, why);
}
