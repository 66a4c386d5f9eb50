/* The app's side of warren/audio.h. */
#ifndef WARREN_SDL_AUDIO_H
#define WARREN_SDL_AUDIO_H

#include <warren/audio.h>

#include <SDL.h>

typedef struct WrAudio WrAudio;

/* Makes the state that sounds are played into. It touches no device. NULL when out of memory. */
WrAudio *wr_audio_new(void);

/* Opens the device, or goes on silent. The app calls this once its first frame is on the screen,
 * and never when it is mute or headless. */
void wr_audio_start(WrAudio *audio);

/* Called before the sounds are freed. */
void wr_audio_free(WrAudio *audio);

#endif
