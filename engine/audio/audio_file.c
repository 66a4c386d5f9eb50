/* Loads WAV files. A sound keeps its own rate, since the mixer resamples as it plays; only its
 * samples are made 16-bit, in one or two channels, if they are not already. */
#include "assets/assets.h"
#include "assets/file.h"
#include "audio/mixer.h"

#include <stdlib.h>

/* Converting may need several times the room, and SDL counts that in an int. */
enum { MOST_CONVERTED_BYTES = 1 << 30 };

static void free_sound(void *asset) {
    WrSound *sound = asset;
    if (sound) SDL_free(sound->samples);
    free(sound);
}

/* On failure SDL_GetError says why, here and in `decode`. */
static bool convert(WrSound *sound, const SDL_AudioSpec *spec, Uint32 *size) {
    SDL_AudioCVT conversion;
    int needed = SDL_BuildAudioCVT(&conversion, spec->format, spec->channels, spec->freq,
                                   AUDIO_S16SYS, (Uint8)sound->channels, spec->freq);
    if (needed <= 0) return needed == 0;
    uint64_t room = (uint64_t)*size * (uint64_t)conversion.len_mult;
    if (room > MOST_CONVERTED_BYTES) return SDL_SetError("it is too long") == 0;

    conversion.len = (int)*size;
    conversion.buf = SDL_realloc(sound->samples, room);
    if (!conversion.buf) return SDL_OutOfMemory() == 0;
    sound->samples = (int16_t *)conversion.buf;
    if (SDL_ConvertAudio(&conversion) != 0) return false;

    *size = (Uint32)conversion.len_cvt;
    int16_t *trimmed = SDL_realloc(sound->samples, *size);
    if (trimmed) sound->samples = trimmed;
    return true;
}

/* SDL has a hint that refuses such files, but sdl2-compat ignores it. */
static bool is_cut_short(SDL_RWops *file) {
    enum { RIFF = 0x46464952, HEADER_BYTES = 8 };
    bool riff = SDL_ReadLE32(file) == RIFF;
    Sint64 stated = HEADER_BYTES + (Sint64)SDL_ReadLE32(file);
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return riff && SDL_RWsize(file) < stated - 1; /* a last byte of padding may be left out */
}

/* Straight from the file, so that a long piece of music is never in memory twice. */
static bool decode(WrSound *sound, SDL_RWops *file) {
    Sint64 length = SDL_RWsize(file);
    if (length == 0) return SDL_SetError("the file is empty") == 0;
    if (length > WR_MAX_ASSET_BYTES) return SDL_SetError("the file is too large") == 0;
    if (is_cut_short(file)) return SDL_SetError("the file is cut short") == 0;
    SDL_AudioSpec spec;
    Uint8 *samples;
    Uint32 size;
    if (!SDL_LoadWAV_RW(file, 0, &spec, &samples, &size)) return false;

    *sound = (WrSound){
        .samples = (int16_t *)samples, .channels = wr_min(spec.channels, 2), .rate = spec.freq};
    if (size > 0 && !convert(sound, &spec, &size)) return false;
    sound->frames = (int)(size / sizeof(int16_t) / (size_t)sound->channels);
    return sound->frames > 0 || SDL_SetError("it has no samples") == 0;
}

static void *load_sound(WrApp *app, const char *path, int variant, WrError *error) {
    (void)app;
    (void)variant;
    SDL_RWops *file = wr_file_open(path, error);
    if (!file) return NULL;
    WrSound *sound = calloc(1, sizeof *sound);
    bool loaded = sound && decode(sound, file);
    SDL_RWclose(file);
    if (loaded) return sound;
    wr_fail(error, "cannot load the sound %s: %s", path, sound ? SDL_GetError() : "out of memory");
    free_sound(sound);
    return NULL;
}

const WrSound *wr_sound(WrApp *app, const char *path) {
    static const WrAssetKind kind = {load_sound, free_sound};
    return wr_asset(app, &kind, path, 0);
}
