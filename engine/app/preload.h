/* Loading WrAppDesc.preload on a thread, while SDL starts and the window opens. Until the thread is
 * joined, the assets and the canvas are its own. */
#ifndef WARREN_APP_PRELOAD_H
#define WARREN_APP_PRELOAD_H

#include <warren/scene.h>

#include <SDL.h>

/* For SDL_WaitThread. NULL if there is nothing to do, or no thread to do it. */
SDL_Thread *wr_preload_start(WrApp *app);

#endif
