/* The canvas: the texture that scenes draw on, and the batch of quads on its way there.
 *
 * A GPU wants many quads in one call, and SDL's software renderer wants plain copies, so the
 * drawing code asks `software` which to make. */
#ifndef WARREN_GRAPHICS_CANVAS_H
#define WARREN_GRAPHICS_CANVAS_H

#include "core/context.h"

#include <SDL.h>

typedef struct WrBatch WrBatch;

typedef struct WrCanvas {
    SDL_Renderer *renderer;
    SDL_Texture *target; /* opaque; the render target whenever scenes draw */
    SDL_Texture *swatch; /* a few rows for wr_canvas_fill to copy; only in software */
    int width, height;
    bool software;

    /* Grows when the system throws textures away. One made under an earlier number must be
     * destroyed and made again. */
    uint32_t generation;

    int draw_calls; /* in this frame; whoever calls the renderer adds to it */
    WrBatch *batch;
} WrCanvas;

static inline WrCanvas *wr_app_canvas(WrApp *app) {
    return wr_context(app)->canvas;
}

/* The renderer stays the caller's, and must outlive the canvas. */
bool wr_canvas_open(WrCanvas *canvas, SDL_Renderer *renderer, WrPoint size, WrError *error);
void wr_canvas_close(WrCanvas *canvas);

/* Answers SDL_RENDER_TARGETS_RESET and SDL_RENDER_DEVICE_RESET. */
bool wr_canvas_recover(WrCanvas *canvas, WrError *error);

/* Makes the canvas the render target, black and unclipped. */
void wr_canvas_begin(WrCanvas *canvas);

void wr_canvas_clear(WrCanvas *canvas, WrColor color);

/* Fills part of the canvas with an opaque colour. Only for the software renderer. */
void wr_canvas_fill(WrCanvas *canvas, WrRect rect, WrColor color);

/* Adds a quad, its corners in clockwise order, to the batch. `texture` may be NULL. */
void wr_canvas_quad(WrCanvas *canvas, SDL_Texture *texture, SDL_BlendMode blend,
                    const SDL_Vertex corners[4]);

/* Draws the batch and returns the renderer. Call it before using the renderer directly, and before
 * changing or destroying a texture. Whoever changes the render target puts it back, and the clip
 * rectangle too, which SDL forgets. */
SDL_Renderer *wr_canvas_flush(WrCanvas *canvas);

bool wr_surface_save_png(SDL_Surface *picture, const char *path, WrError *error);
bool wr_canvas_save_png(WrCanvas *canvas, const char *path, WrError *error);

#endif
