#include "graphics/viewport.h"

#include <assert.h>
#include <math.h>

enum { NEARLY_FULL = 97 }; /* per cent */

SDL_Rect wr_viewport_area(WrViewport viewport) {
    WrPoint canvas = viewport.canvas, window = viewport.pixels;
    assert(canvas.x > 0 && canvas.y > 0);
    int scale = wr_min(window.x / canvas.x, window.y / canvas.y);
    WrPoint size = {canvas.x * scale, canvas.y * scale};
    WrPoint fitted = {wr_max(wr_min(window.x, window.y * canvas.x / canvas.y), 1),
                      wr_max(wr_min(window.y, window.x * canvas.y / canvas.x), 1)};
    if (scale == 0 || (viewport.fit && size.x * 100 < fitted.x * NEARLY_FULL)) size = fitted;
    return (SDL_Rect){(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y};
}

WrPoint wr_viewport_to_canvas(WrViewport viewport, WrPoint mouse) {
    SDL_Rect area = wr_viewport_area(viewport);
    double x = (double)mouse.x * viewport.pixels.x / wr_max(viewport.points.x, 1);
    double y = (double)mouse.y * viewport.pixels.y / wr_max(viewport.points.y, 1);
    return (WrPoint){(int)floor((x - area.x) * viewport.canvas.x / area.w),
                     (int)floor((y - area.y) * viewport.canvas.y / area.h)};
}
