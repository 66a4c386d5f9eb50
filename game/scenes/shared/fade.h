/* One screen that follows another fades in. It ticks meanwhile, so no input is lost. */
#ifndef SCENES_SHARED_FADE_H
#define SCENES_SHARED_FADE_H

#include <warren/app.h>

/* Zero is ready for use. */
typedef struct {
    const WrScene *top; /* as of the last tick */
    int ticks_left;
} Fade;

void fade_tick(Fade *fade, const WrApp *app);
void fade_draw(const Fade *fade, WrApp *app);

#endif
