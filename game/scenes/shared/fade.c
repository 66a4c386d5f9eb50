#include "scenes/shared/fade.h"

#include "view/ui.h"

enum { FADE_TICKS = 6, FADE_ALPHA = 180 };

static int ticks_left(const Fade *fade, const WrApp *app) {
    const WrScene *top = wr_scene_top(app);
    if (top == fade->top) return fade->ticks_left;
    return top && fade->top && !top->overlay && !fade->top->overlay ? FADE_TICKS : 0;
}

void fade_tick(Fade *fade, const WrApp *app) {
    fade->ticks_left = wr_max(ticks_left(fade, app) - 1, 0);
    fade->top = wr_scene_top(app);
}

void fade_draw(const Fade *fade, WrApp *app) {
    uint8_t alpha = (uint8_t)(FADE_ALPHA * ticks_left(fade, app) / FADE_TICKS);
    if (alpha) wr_draw_rect(app, (WrRect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, wr_rgba(INK, alpha));
}
