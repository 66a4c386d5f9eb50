/* Images: pixels in memory and, with a GPU, the textures that are made from them on demand. The
 * pixels are kept, so a lost texture can be made again. */
#ifndef WARREN_GRAPHICS_IMAGE_H
#define WARREN_GRAPHICS_IMAGE_H

#include "graphics/canvas.h"

#include <warren/draw.h>

enum { WR_MAX_IMAGE_SIDE = 16384 };

/* What a GPU cannot do to a texture as it draws, so that each needs a texture of its own. */
enum { WR_LOOK_WHITE = 1, WR_LOOK_ON_WHITE = 2, WR_LOOKS = 4 };

struct WrImage {
    WrCanvas *canvas;
    int width, height;
    uint32_t *pixels; /* 0xAARRGGBB, row by row */
    bool opaque;      /* every pixel is, so drawing need not blend */

    SDL_Texture *textures[WR_LOOKS];
    bool fresh[WR_LOOKS]; /* filled since the pixels last changed */
    uint32_t generation;  /* of the canvas, when the textures were made */
};

/* Whether the renderer can hold an image of this size. The error gives only the cause. */
bool wr_image_check_size(const WrCanvas *canvas, int64_t width, int64_t height, WrError *why);

/* A clear image, or NULL when memory runs out. */
WrImage *wr_image_blank(WrCanvas *canvas, int width, int height);

/* Reads an image file, whose path is used as it is. Pixels of `color_key`, which may be NULL,
 * become clear. The image is the caller's, to release with wr_image_free before the app closes. */
WrImage *wr_image_load(WrApp *app, const char *path, const WrColor *color_key, WrError *error);

/* The same for a file's bytes. The error gives only the cause. */
WrImage *wr_image_decode(WrApp *app, const void *bytes, size_t size, const char *name,
                         const WrColor *color_key, WrError *why);

/* As a PNG file, with no alpha if it is opaque. */
bool wr_image_save(const WrImage *image, const char *path, WrError *error);

/* NULL if the renderer refuses it. Ask again in each frame. */
SDL_Texture *wr_image_texture(const WrImage *image, int look);

/* To be called after writing to `pixels`. The second is for a caller who knows whether all that it
 * will draw of the image is opaque. */
void wr_image_changed(WrImage *image);
void wr_image_set_changed(WrImage *image, bool opaque);

/* Part of an image, as a sprite's frame or a glyph is. */
typedef struct {
    const WrImage *image;
    WrRect rect;
    WrPoint origin; /* the pixel that lands on the point drawn at */
    int foot;       /* how many of its pixels below that point it stands, for sorting */
} WrPart;

/* Draws through the camera. `style` may be NULL, and its `frame` is not used. */
void wr_draw_part(const WrPart *part, float x, float y, const WrDrawStyle *style);

#endif
