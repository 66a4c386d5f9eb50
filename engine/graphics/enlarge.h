/* Enlarging the canvas on the processor, with sharp and even pixels.
 *
 * Each row is widened once and then repeated. Where the scale is not whole, a pixel of the window
 * that lies on the edge between two of the canvas takes from each as much as it covers. */
#ifndef WARREN_GRAPHICS_ENLARGE_H
#define WARREN_GRAPHICS_ENLARGE_H

#include "graphics/pixels.h"

/* Pixels of four bytes, in any order. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    ptrdiff_t stride;
} WrPixels;

/* Working memory, kept from frame to frame. Starts as all zero. */
typedef struct {
    uint32_t *memory;
    size_t size;
} WrEnlarger;

/* Fills `to`, which is no smaller than `from` either way. False if memory runs out. */
bool wr_enlarge(WrEnlarger *enlarger, WrPixels from, WrPixels to);
void wr_enlarger_free(WrEnlarger *enlarger);

#endif
