/* Enlarging the canvas by a whole number, for the software renderer.
 *
 * SDL's own scaling looks up every pixel of the window. This widens each row of the canvas once and
 * repeats it, a band at a time, so that the work stays in the processor's cache. */
#ifndef WARREN_GRAPHICS_ENLARGE_H
#define WARREN_GRAPHICS_ENLARGE_H

#include "graphics/canvas.h"

/* Starts as all zero. */
typedef struct {
    uint32_t *pixels;  /* a copy of the canvas */
    SDL_Texture *band; /* a few of its rows, enlarged */
    int scale;         /* that the band was made for */
} WrEnlarger;

/* Draws the canvas on the window with its corner at `at`. False if memory runs out. Either way the
 * window is the render target afterwards. */
bool wr_enlarge(WrEnlarger *enlarger, const WrCanvas *canvas, WrPoint at, int scale);

/* Before the renderer is destroyed. */
void wr_enlarger_free(WrEnlarger *enlarger);

#endif
