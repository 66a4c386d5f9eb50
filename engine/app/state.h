/* What an app is made of. */
#ifndef WARREN_APP_STATE_H
#define WARREN_APP_STATE_H

#include "app/stats.h"
#include "app/window.h"
#include "assets/assets.h"
#include "audio/audio.h"
#include "core/clock.h"
#include "core/stack.h"
#include "input/input_state.h"

/* Where the loop gets its time. Tests put a clock of their own here. */
typedef struct {
    uint64_t (*now)(void *user); /* in milliseconds */
    void (*sleep)(void *user, uint32_t milliseconds);
    void *user;
} WrTimeSource;

struct WrApp {
    WrAppDesc desc; /* with the defaults filled in */
    WrWindow window;
    WrCanvas canvas;
    WrAssets assets;
    WrFont *font; /* or NULL */
    WrAudio *audio;
    WrInput input;
    WrStack stack;
    WrStats stats;

    WrTimeSource time;
    WrClock clock;
    uint64_t ticks, frames;

    bool started; /* desc.start has been called, so desc.stop will be */
    bool ended, failed;
    WrError failure;
};

/* Carries out the queued scene changes, and ends the app if no scene is left. */
void wr_app_change_scenes(WrApp *app);

/* Draws the scenes on the canvas, which is left as the render target. */
void wr_app_draw(WrApp *app, float blend);

#endif
