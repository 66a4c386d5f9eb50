/* Images: pixels in memory, and the textures made from them on demand.
 *
 * The pixels are kept so that a lost texture can be made again, and so that an image can have
 * several looks. SDL's software renderer is slow to scale or flip while it blends, and no renderer
 * can whiten a texture, so each such look is prepared once and then drawn as a plain copy. */
#ifndef WARREN_GRAPHICS_IMAGE_H
#define WARREN_GRAPHICS_IMAGE_H

#include "graphics/canvas.h"

#include <warren/draw.h>

enum { WR_MAX_IMAGE_SIDE = 16384, WR_IMAGE_LOOKS = 24 };

/* A treatment of the whole image. */
typedef struct {
    int scale;
    bool flip_x, flip_y;
    bool white;    /* a silhouette */
    bool on_white; /* laid on white, which is what leaves the canvas alone under multiplication */
} WrLook;

typedef struct {
    WrLook look;
    SDL_Texture *texture;
    bool stale; /* the pixels have changed since it was filled */
} WrImageTexture;

struct WrImage {
    WrCanvas *canvas;
    int width, height;
    uint32_t *pixels; /* 0xAARRGGBB, row by row */
    bool opaque;      /* every pixel is, so drawing need not blend */

    WrImageTexture textures[WR_IMAGE_LOOKS];
    int texture_count;
    uint32_t generation; /* of the canvas, when the textures were made */
};

/* Whether the renderer can hold an image of this size. The error gives only the cause. */
bool wr_image_check_size(const WrCanvas *canvas, int64_t width, int64_t height, WrError *why);

/* A clear image, or NULL when memory runs out. */
WrImage *wr_image_blank(WrCanvas *canvas, int width, int height);

/* Reads an image file, whose path is used as it is. Pixels of `color_key`, which may be NULL,
 * become clear. The image is the caller's, to release with wr_image_free before the app closes. */
WrImage *wr_image_load(WrApp *app, const char *path, const WrColor *color_key, WrError *error);

/* The same for a file's bytes. The error gives only the cause. */
WrImage *wr_image_decode(WrApp *app, const void *bytes, size_t size, const WrColor *color_key,
                         WrError *why);

/* The image as it is, or NULL if the renderer refuses it. Ask again in each frame. The texture is
 * shared: set its blend mode, colour and alpha before each use. */
SDL_Texture *wr_image_texture(const WrImage *image);

/* The same with a look. */
SDL_Texture *wr_image_texture_as(const WrImage *image, WrLook look);

/* To be called after writing to `pixels`. */
void wr_image_changed(WrImage *image);

/* Draws `part` of an image so that the part's pixel `origin` lands on (x, y). It leaves the render
 * target alone, and `style->frame` is not used. `style` may be NULL. */
void wr_draw_part(const WrImage *image, WrRect part, WrPoint origin, float x, float y,
                  const WrDrawStyle *style);

#endif
