/* The app's side of warren/audio.h: a mixer, and the device that it plays on. */
#ifndef WARREN_AUDIO_AUDIO_H
#define WARREN_AUDIO_AUDIO_H

#include "audio/mixer.h"

#include <SDL.h>

typedef struct WrAudio {
    SDL_AudioDeviceID device; /* 0 while there is none */
    WrMixer mixer;            /* shared with the device's thread, under the device's lock */
    bool started;             /* the driver works */
    int frames_to_retry;      /* until the next try at a device; 0 when none is planned */
} WrAudio;

/* Makes the state that sounds are played into. It touches no device. NULL when out of memory. */
WrAudio *wr_audio_new(void);

/* Opens the device, or goes on silent. The app calls this once its first frame is on the screen,
 * and never when it is mute or headless. */
void wr_audio_open_device(WrAudio *audio);

/* Between them, these follow devices as they are unplugged and plugged in. */
void wr_audio_event(WrAudio *audio, const SDL_Event *event);
void wr_audio_frame(WrAudio *audio);

/* Called before the sounds are freed. */
void wr_audio_free(WrAudio *audio);

#endif
