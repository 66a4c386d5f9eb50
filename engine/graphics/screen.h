/* Putting the canvas on the window, between black bars. */
#ifndef WARREN_GRAPHICS_SCREEN_H
#define WARREN_GRAPHICS_SCREEN_H

#include "graphics/canvas.h"
#include "graphics/enlarge.h"

/* What is kept from frame to frame. Starts as all zero. */
typedef struct {
    WrEnlarger enlarger;
    SDL_Surface *converted; /* the canvas, if the window's pixels are in another order */

    SDL_Texture *enlarged; /* the canvas at a whole scale, on its way to a fitted one */
    int scale;
    uint32_t generation;
} WrScreen;

/* In software. `window` may be NULL. */
void wr_screen_show_pixels(WrScreen *screen, const WrCanvas *canvas, SDL_Surface *window,
                           SDL_Rect area);

/* With a GPU. The window is the render target, before and after. */
void wr_screen_show_texture(WrScreen *screen, const WrCanvas *canvas, SDL_Rect area);

/* Before the renderer is destroyed. */
void wr_screen_free(WrScreen *screen);

#endif
