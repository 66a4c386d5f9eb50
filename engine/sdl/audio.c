/* Sounds, and the device that plays them. */
#include "sdl/audio.h"

#include "sdl/state.h"

#include <warren/file.h>

#include <stdlib.h>

struct WrSound {
    SDL_AudioSpec format;
    Uint8 *samples;
    Uint32 size;
};

struct WrAudio {
    bool started;
    float volumes[WR_VOLUME_MUSIC + 1];
    const WrSound *music;
};

WrAudio *wr_audio_new(void) {
    WrAudio *audio = malloc(sizeof *audio);
    if (audio) *audio = (WrAudio){.volumes = {1, 1, 1}};
    return audio;
}

/* Apart from the other subsystems, because a failure here would fail them all. */
void wr_audio_start(WrAudio *audio) {
    audio->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

void wr_audio_free(WrAudio *audio) {
    free(audio);
}

static void *load_sound(WrApp *app, const char *path, int variant, WrError *error) {
    (void)app;
    (void)variant;
    size_t size;
    void *bytes = wr_file_read(path, WR_MAX_ASSET_BYTES, &size, error);
    if (!bytes) return NULL;
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");
    WrSound *sound = calloc(1, sizeof *sound);
    bool loaded = sound && SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes, (int)size), 1, &sound->format,
                                          &sound->samples, &sound->size);
    free(bytes);
    if (loaded) return sound;
    wr_fail(error, "cannot load the sound %s: %s", path,
            size ? SDL_GetError() : "the file is empty");
    free(sound);
    return NULL;
}

static void free_sound(void *asset) {
    WrSound *sound = asset;
    SDL_FreeWAV(sound->samples);
    free(sound);
}

const WrSound *wr_sound(WrApp *app, const char *path) {
    static const WrAssetKind kind = {load_sound, free_sound};
    return wr_asset(app, &kind, path, 0);
}

void wr_audio_play(WrApp *app, const WrSound *sound, const WrSoundStyle *style) {
    (void)app;
    (void)sound;
    (void)style;
}

void wr_audio_music(WrApp *app, const WrSound *music) {
    app->audio->music = music;
}

void wr_audio_set_volume(WrApp *app, WrVolume group, float level) {
    app->audio->volumes[group] = level;
}
