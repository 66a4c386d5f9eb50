/* Layers' blend modes, by the formulas of the W3C's "Compositing and Blending". */
#include "tilemap/stamp.h"

#include <math.h>

static float screen(float below, float above) {
    return below + above - below * above;
}

static float hard_light(float below, float above) {
    return above <= 0.5F ? below * 2 * above : screen(below, 2 * above - 1);
}

static float soft_light(float below, float above) {
    if (above <= 0.5F) return below - (1 - 2 * above) * below * (1 - below);
    float lifted = below <= 0.25F ? ((16 * below - 12) * below + 4) * below : sqrtf(below);
    return below + (2 * above - 1) * (lifted - below);
}

static float dodge(float below, float above) {
    return below == 0 ? 0 : below + above >= 1 ? 1 : below / (1 - above);
}

/* One channel, from 0 to 1, where both pixels are opaque. */
static float mix(WrLayerMode mode, float below, float above) {
    switch (mode) {
    case WR_MODE_NORMAL: break;
    case WR_MODE_ADD: return fminf(below + above, 1);
    case WR_MODE_MULTIPLY: return below * above;
    case WR_MODE_SCREEN: return screen(below, above);
    case WR_MODE_OVERLAY: return hard_light(above, below);
    case WR_MODE_DARKEN: return fminf(below, above);
    case WR_MODE_LIGHTEN: return fmaxf(below, above);
    case WR_MODE_COLOR_DODGE: return dodge(below, above);
    case WR_MODE_COLOR_BURN: return 1 - dodge(1 - below, 1 - above);
    case WR_MODE_HARD_LIGHT: return hard_light(below, above);
    case WR_MODE_SOFT_LIGHT: return soft_light(below, above);
    case WR_MODE_DIFFERENCE: return fabsf(below - above);
    case WR_MODE_EXCLUSION: return below + above - 2 * below * above;
    }
    return above;
}

static float share(uint32_t pixel, int shift) {
    return (float)(pixel >> shift & 255) / 255;
}

uint32_t wr_pixel_blend(uint32_t top, uint32_t bottom, WrLayerMode mode) {
    enum { ALPHA = 24 };
    if (top >> ALPHA == 0) return bottom;
    float upper = share(top, ALPHA), lower = share(bottom, ALPHA), alpha = screen(lower, upper);
    uint32_t pixel = (uint32_t)(alpha * 255 + 0.5F) << ALPHA;
    for (int shift = 0; shift < ALPHA; shift += 8) {
        float above = share(top, shift), below = share(bottom, shift);
        float sum = upper * (1 - lower) * above + upper * lower * mix(mode, below, above) +
                    (1 - upper) * lower * below;
        pixel |= (uint32_t)(sum / alpha * 255 + 0.5F) << shift;
    }
    return pixel;
}
