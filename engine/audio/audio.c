/* Plays the mixer on SDL's audio device, for as long as there is one. */
#include "audio/audio.h"

#include "core/context.h"

#include <warren/page.h>

#include <stdlib.h>

enum {
    RATE = 48000,        /* unless the device prefers another */
    BUFFER_FRAMES = 512, /* about 11 ms, which is less than a tick */
    /* The system needs a moment to choose another device, and one that fails as soon as it is
     * opened must not be opened again every frame. */
    FRAMES_AFTER_LOSS = 60,
};

WrAudio *wr_audio_new(void) {
    WrAudio *audio = calloc(1, sizeof *audio);
    if (audio) wr_mixer_init(&audio->mixer, RATE);
    return audio;
}

static void SDLCALL fill_buffer(void *mixer, Uint8 *buffer, int size) {
    wr_mixer_render(mixer, (WrStereo *)buffer, size / (int)sizeof(WrStereo));
}

static void open_device(WrAudio *audio) {
    assert(!audio->device);
    SDL_AudioSpec given;
    const SDL_AudioSpec wanted = {
        .freq = RATE,
        .format = AUDIO_F32SYS,
        .channels = 2,
        /* On a page the mixer shares the game's thread, so its buffer must outlast a frame. */
        .samples = wr_on_page() ? 2 * BUFFER_FRAMES : BUFFER_FRAMES,
        .callback = fill_buffer,
        .userdata = &audio->mixer,
    };
    audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (!audio->device) return;
    wr_mixer_restart(&audio->mixer, given.freq); /* a device opens paused, so this needs no lock */
    SDL_PauseAudioDevice(audio->device, 0);
}

/* With no device to play them to their end, all but loops end now. */
static void end_effects(WrAudio *audio) {
    wr_mixer_restart(&audio->mixer, audio->mixer.rate);
}

static void close_device(WrAudio *audio) {
    if (audio->device) SDL_CloseAudioDevice(audio->device);
    audio->device = 0;
    end_effects(audio);
}

/* Apart from the other subsystems, because a failure here would fail them all. */
void wr_audio_open_device(WrAudio *audio) {
    audio->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (audio->started) open_device(audio);
}

void wr_audio_event(WrAudio *audio, const SDL_Event *event) {
    bool added = event->type == SDL_AUDIODEVICEADDED;
    bool removed = event->type == SDL_AUDIODEVICEREMOVED;
    if (!audio->started || !(added || removed) || event->adevice.iscapture) return;

    if (added && !audio->device) {
        audio->frames_to_retry = 1;
    } else if (removed && audio->device && event->adevice.which == audio->device) {
        close_device(audio);
        audio->frames_to_retry = FRAMES_AFTER_LOSS;
    }
}

void wr_audio_frame(WrAudio *audio) {
    if (audio->frames_to_retry > 0 && --audio->frames_to_retry == 0) open_device(audio);
}

void wr_audio_free(WrAudio *audio) {
    if (audio) close_device(audio);
    free(audio);
}

static WrMixer *lock_mixer(WrAudio *audio) {
    if (audio->device) SDL_LockAudioDevice(audio->device);
    return &audio->mixer;
}

static void unlock_mixer(const WrAudio *audio) {
    if (audio->device) SDL_UnlockAudioDevice(audio->device);
}

WrPlaying wr_audio_start(WrApp *app, const WrSound *sound, const WrSoundStyle *style) {
    WrAudio *audio = wr_context(app)->audio;
    WrSoundStyle full = style ? *style : (WrSoundStyle){0};
    if (!sound || !(audio->device || full.loop)) return 0; /* only a loop waits for a device */
    WrPlaying playing = wr_mixer_play(lock_mixer(audio), sound, full);
    unlock_mixer(audio);
    return playing;
}

WrPlaying wr_audio_start_music(WrApp *app, const WrSound *music) {
    WrAudio *audio = wr_context(app)->audio;
    WrPlaying playing = wr_mixer_music(lock_mixer(audio), music);
    unlock_mixer(audio);
    return playing;
}

void wr_audio_play(WrApp *app, const WrSound *sound, const WrSoundStyle *style) {
    wr_audio_start(app, sound, style);
}

void wr_audio_music(WrApp *app, const WrSound *music) {
    wr_audio_start_music(app, music);
}

void wr_audio_change(WrApp *app, WrPlaying playing, const WrSoundStyle *style) {
    WrAudio *audio = wr_context(app)->audio;
    wr_mixer_change(lock_mixer(audio), playing, style ? *style : (WrSoundStyle){0});
    unlock_mixer(audio);
    if (!audio->device) end_effects(audio);
}

void wr_audio_stop(WrApp *app, WrPlaying playing) {
    WrAudio *audio = wr_context(app)->audio;
    wr_mixer_stop(lock_mixer(audio), playing);
    unlock_mixer(audio);
}

void wr_audio_set_volume(WrApp *app, WrVolume group, float level) {
    WrAudio *audio = wr_context(app)->audio;
    wr_mixer_set_volume(lock_mixer(audio), group, level);
    unlock_mixer(audio);
}
