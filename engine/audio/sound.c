/* Sounds as assets. A file's kind is told by how it starts, whatever its name. */
#include "audio/sound.h"

#include "assets/assets.h"

#include <warren/file.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

void wr_sound_free(WrSound *sound) {
    if (!sound) return;
    for (int i = 0; i < WR_SOUND_DECODERS; i++) wr_decoder_free(sound->decoders[i]);
    SDL_free(sound->samples);
    free(sound->file);
    free(sound);
}

static bool decode(WrSound *sound, size_t size, WrError *why) {
    if (size == 0) return wr_fail(why, "the file is empty");
    if (size >= 4 && memcmp(sound->file, "RIFF", 4) == 0) return wr_wav_decode(sound, size, why);
    if (size >= 4 && memcmp(sound->file, "OggS", 4) == 0) return wr_ogg_decode(sound, size, why);
    return wr_fail(why, WR_NOT_A_SOUND);
}

WrSound *wr_sound_decode(void *bytes, size_t size, WrError *why) {
    WrSound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        free(bytes);
        wr_fail(why, "out of memory");
        return NULL;
    }
    sound->file = bytes;
    if (!decode(sound, size, why)) {
        wr_sound_free(sound);
        return NULL;
    }
    if (sound->samples) {
        free(sound->file);
        sound->file = NULL;
    }
    return sound;
}

static void *load_asset(WrApp *app, const char *path, int variant, WrError *error) {
    (void)app, (void)variant;
    size_t size;
    void *bytes = wr_file_read(path, WR_MAX_ASSET_BYTES, &size, error);
    if (!bytes) return NULL;
    WrError why;
    WrSound *sound = wr_sound_decode(bytes, size, &why);
    if (!sound) wr_fail(error, "cannot load the sound %s: %s", path, why.message);
    return sound;
}

static void free_asset(void *sound) {
    wr_sound_free(sound);
}

const WrSound *wr_sound(WrApp *app, const char *path) {
    static const WrAssetKind kind = {load_asset, free_asset};
    return wr_asset(app, &kind, path, 0);
}
