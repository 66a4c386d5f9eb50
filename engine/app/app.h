/* What an app is made of: one of each module. No other module includes this. */
#ifndef WARREN_APP_APP_H
#define WARREN_APP_APP_H

#include "app/page.h"
#include "app/stats.h"
#include "app/window.h"
#include "assets/assets.h"
#include "audio/audio.h"
#include "core/clock.h"
#include "core/context.h"
#include "input/input.h"

/* Where the loop gets its time. Tests put a clock of their own here. */
typedef struct {
    uint64_t (*now)(void *user); /* in milliseconds */
    void (*sleep)(void *user, uint32_t milliseconds);
    void *user;
} WrTimeSource;

struct WrApp {
    WrContext context; /* first, and pointing at the parts below */
    WrAppDesc desc;    /* with the defaults filled in */
    WrWindow window;
    WrCanvas canvas;
    WrAssets assets;
    WrAudio *audio;
    WrInput input;
    WrStack stack;
    WrStats stats;
    WrTouchControls touch;

    WrTimeSource time;
    WrClock clock;
    uint64_t frames;

    bool started;      /* desc.start has been called, so desc.stop will be */
    bool display_lost; /* so the window may not be touched again */
};

/* Takes one event, as if from SDL's queue. */
void wr_app_event(WrApp *app, const SDL_Event *event);

/* Carries out the queued scene changes, and ends the app if no scene is left. */
void wr_app_change_scenes(WrApp *app);

/* Draws the scenes on the canvas. */
void wr_app_draw(WrApp *app, float blend);

#endif
