/* Where the canvas lies in the window. */
#ifndef WARREN_GRAPHICS_VIEWPORT_H
#define WARREN_GRAPHICS_VIEWPORT_H

#include <warren/base.h>

#include <SDL.h>

/* What is needed to tell where on the canvas the mouse is. */
typedef struct {
    WrPoint canvas;
    WrPoint pixels; /* the window, as the renderer measures it */
    WrPoint points; /* the window, as the mouse measures it: fewer on a HiDPI display */
    bool fit;       /* WR_SCALING_FIT */
} WrViewport;

/* Where the canvas goes, in pixels: centred, at a whole scale or fitted. */
SDL_Rect wr_viewport_area(WrViewport viewport);
WrPoint wr_viewport_to_canvas(WrViewport viewport, WrPoint mouse);

#endif
