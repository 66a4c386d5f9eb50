/* WAV files, decoded by SDL. */
#include "audio/sound.h"

#include "assets/assets.h"

#include <SDL.h>

#include <math.h>
#include <string.h>

enum { RIFF_HEADER = 12, CHUNK_HEADER = 8 };

/* Converting may need several times the room, and SDL counts that in an int. */
enum { MOST_CONVERTED_BYTES = 1 << 30 };

static size_t length_of(const uint8_t *chunk) {
    Uint32 length;
    memcpy(&length, chunk + 4, sizeof length);
    return SDL_SwapLE32(length);
}

static void set_length(uint8_t *chunk, size_t length) {
    Uint32 stored = SDL_SwapLE32((Uint32)length);
    memcpy(chunk + 4, &stored, sizeof stored);
}

/* The first chunk with that tag, whose end may lie past the file's; or NULL. */
static uint8_t *find_chunk(uint8_t *bytes, size_t size, const char *tag) {
    for (size_t at = RIFF_HEADER; at + CHUNK_HEADER <= size;) {
        if (memcmp(bytes + at, tag, 4) == 0) return bytes + at;
        size_t length = length_of(bytes + at);
        if (length > size - at - CHUNK_HEADER) break;
        at += CHUNK_HEADER + length + length % 2;
    }
    return NULL;
}

/* A program that writes to a pipe cannot go back to fill in the lengths, and leaves them zero or
 * huge; others are off by a few samples. SDL's versions disagree on such files, so the lengths are
 * put right first. Only a file that lacks over a tenth of its sound is taken to be broken. */
static bool mend_lengths(uint8_t *bytes, size_t size, uint8_t *data) {
    size_t stated = length_of(data), held = size - (size_t)(data - bytes) - CHUNK_HEADER;
    bool unfilled =
        stated > WR_MAX_ASSET_BYTES || (stated == 0 && length_of(bytes) != size - CHUNK_HEADER);
    if (!unfilled && held < stated - stated / 10) return false;
    if (unfilled || held < stated) set_length(data, held);
    set_length(bytes, size - CHUNK_HEADER);
    return true;
}

/* The encoding comes first in the format, or later if that says "extensible". */
static bool holds_floats(const uint8_t *format, const uint8_t *data) {
    enum { ENCODING = 8, EXTENDED_ENCODING = 32, FLOATS = 3, EXTENSIBLE = 0xFE };
    int at =
        data - format > ENCODING && format[ENCODING] == EXTENSIBLE ? EXTENDED_ENCODING : ENCODING;
    return data - format > at && format[at] == FLOATS;
}

/* SDL takes floats of 32 bits only, so those of 64 are narrowed where they lie. */
static void narrow_doubles(uint8_t *format, uint8_t *data) {
    enum { CHANNELS = 10, FRAME_BYTES = 20, BITS = 22, MOST_CHANNELS = 8 };
    if (data - format <= BITS || format[BITS] != 64 || format[CHANNELS] > MOST_CHANNELS) return;
    format[BITS] = 32;
    format[FRAME_BYTES] /= 2;
    size_t count = length_of(data) / sizeof(double);
    for (size_t i = 0; i < count; i++) {
        double wide;
        memcpy(&wide, data + CHUNK_HEADER + i * sizeof wide, sizeof wide);
        float narrow = (float)fmax(-1, fmin(wide, 1));
        memcpy(data + CHUNK_HEADER + i * sizeof narrow, &narrow, sizeof narrow);
    }
    set_length(data, count * sizeof(float));
}

/* On failure SDL_GetError says why. */
static bool convert(WrSound *sound, const SDL_AudioSpec *spec, Uint32 *size) {
    SDL_AudioCVT conversion;
    int needed = SDL_BuildAudioCVT(&conversion, spec->format, spec->channels, spec->freq,
                                   AUDIO_S16SYS, (Uint8)sound->channels, spec->freq);
    if (needed <= 0) return needed == 0;
    uint64_t room = (uint64_t)*size * (uint64_t)conversion.len_mult;
    if (room > MOST_CONVERTED_BYTES) return SDL_SetError("it is too long") == 0;

    conversion.len = (int)*size;
    conversion.buf = SDL_realloc(sound->samples, (size_t)room);
    if (!conversion.buf) return SDL_OutOfMemory() == 0;
    sound->samples = (int16_t *)conversion.buf;
    if (SDL_ConvertAudio(&conversion) != 0) return false;

    *size = (Uint32)conversion.len_cvt;
    int16_t *trimmed = SDL_realloc(sound->samples, *size);
    if (trimmed) sound->samples = trimmed;
    return true;
}

bool wr_wav_decode(WrSound *sound, size_t size, WrError *why) {
    if (size >= RIFF_HEADER && memcmp((char *)sound->file + CHUNK_HEADER, "WAVE", 4) != 0)
        return wr_fail(why, WR_NOT_A_SOUND);
    uint8_t *format = find_chunk(sound->file, size, "fmt ");
    uint8_t *data = find_chunk(sound->file, size, "data");
    if (!data || !mend_lengths(sound->file, size, data))
        return wr_fail(why, "the file is cut short");
    if (format && holds_floats(format, data)) narrow_doubles(format, data);

    SDL_AudioSpec spec;
    Uint8 *samples;
    Uint32 length;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(sound->file, (int)size), 1, &spec, &samples, &length))
        return wr_fail(why, "%s (a WAV may hold integers of 8 to 32 bits, or floats)",
                       SDL_GetError());

    sound->samples = (int16_t *)samples;
    sound->channels = wr_min(spec.channels, 2);
    sound->rate = spec.freq;
    if (length > 0 && !convert(sound, &spec, &length)) return wr_fail(why, "%s", SDL_GetError());
    sound->frames = (int)(length / sizeof(int16_t) / (size_t)sound->channels);
    return sound->frames > 0 || wr_fail(why, "it has no samples");
}
