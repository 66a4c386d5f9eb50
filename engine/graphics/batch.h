/* Pieces on a GPU: quads, gathered into as few calls as their textures allow. */
#ifndef WARREN_GRAPHICS_BATCH_H
#define WARREN_GRAPHICS_BATCH_H

#include "graphics/canvas.h"

/* To be released with free(). NULL when memory is short. */
struct WrBatch *wr_batch_new(void);

void wr_batch_add(WrCanvas *canvas, const WrPiece *piece);

/* Draws the batch, if there is one. Call it before using the renderer directly, and before changing
 * or destroying a texture. */
void wr_batch_flush(WrCanvas *canvas);

#endif
