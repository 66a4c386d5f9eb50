/* The inner loops of the software renderer. Pixels are 0xAARRGGBB, and not premultiplied.
 *
 * pixels.c has each loop in plain C. pixels_sse2.c has the same four pixels at a time, and a test
 * holds the two equal to the last bit. */
#ifndef WARREN_GRAPHICS_PIXELS_H
#define WARREN_GRAPHICS_PIXELS_H

#include <warren/base.h>

#define WR_OPAQUE 0xff000000U
#define WR_WHITE 0xffffffffU

/* Rows of pixels, and the rows that they go to. With a `from_stride` of 0, one row serves for all.
 */
typedef struct {
    uint32_t *to;
    const uint32_t *from;
    ptrdiff_t to_stride, from_stride;
    int width, rows;
} WrBlock;

typedef void WrBlockLoop(const WrBlock *block);

typedef struct {
    WrBlockLoop *over;     /* onto opaque pixels */
    WrBlockLoop *add;      /* as much of the colour as its alpha says; leaves the alpha under it */
    WrBlockLoop *multiply; /* takes no notice of alpha, and leaves the alpha under it */

    /* Sets the bits of `raise` in each pixel, and then multiplies it by `tint`. */
    void (*tint)(const WrBlock *block, uint32_t raise, uint32_t tint);
    void (*fill)(uint32_t *to, uint32_t pixel, int count);

    /* Writes each of `count` pixels `scale` times. */
    void (*widen)(uint32_t *to, const uint32_t *from, int count, int scale);

    /* A share is how much comes from `b` and not from `a`: 0 to 255, in each of its four bytes. */
    void (*mix)(uint32_t *to, const uint32_t *a, const uint32_t *b, const uint32_t *shares,
                int count);
} WrPixelLoops;

extern const WrPixelLoops wr_plain_loops;

/* The fastest that this processor has. */
extern const WrPixelLoops *const wr_loops;

/* These gain nothing from vectors of our own. */
WrBlockLoop wr_block_copy;
WrBlockLoop wr_block_lay; /* `over`, onto pixels of any alpha */

uint32_t wr_pixel_lay(uint32_t under, uint32_t top);

/* Lays a pixel on white, which is what leaves the picture alone under multiplication. */
uint32_t wr_pixel_on_white(uint32_t pixel);

static inline uint32_t wr_pixel_of(WrColor color) {
    return (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

/* In a descriptor, a colour that is all zero stands for the default. */
static inline WrColor wr_color_or(WrColor color, WrColor fallback) {
    return wr_pixel_of(color) ? color : fallback;
}

#endif
