/* Drawing on the canvas: shapes, images and sprites, in canvas pixels.
 *
 * Assets are asked for by path, relative to WrAppDesc.assets unless absolute. The app loads each
 * once and keeps it, so asking again is cheap. One that is missing or damaged ends the app with a
 * message that names it, and the result is NULL, which every drawing function accepts. Consecutive
 * draws from one image are batched. */
#ifndef WARREN_DRAW_H
#define WARREN_DRAW_H

#include <warren/scene.h>

WR_BEGIN

typedef struct WrImage WrImage;
typedef struct WrSheet WrSheet;

/* Multiplying ignores the alpha of a tint. */
typedef enum { WR_BLEND_ALPHA, WR_BLEND_ADD, WR_BLEND_MULTIPLY } WrBlend;

typedef struct {
    float scale;         /* 1 */
    WrColor tint;        /* multiplies colour and alpha; all zero means none */
    bool flip_x, flip_y; /* within the same rectangle */
    bool flash;          /* a white silhouette, which `tint` then colours */
    float angle;         /* degrees clockwise, about the point drawn at */
    WrBlend blend;
    int frame; /* of a sprite; any number, as it wraps round */
} WrDrawStyle;

/* Part of an image, with its further frames side by side to the right. */
typedef struct {
    const WrImage *image;
    WrRect rect;    /* the first frame */
    WrPoint origin; /* the pixel of a frame that lands on the point drawn at */
    int frames;
    int ticks; /* that each frame lasts */
} WrSprite;

WR_API const WrImage *wr_image(WrApp *app, const char *path);
WR_API WrPoint wr_image_size(const WrImage *image);

/* A JSON file that names the sprites of one image, whose path starts from the file's folder.
 * `frames` (1), `ticks` (8) and `origin` (0, 0) are optional.
 *
 *     {"image": "bats.png",
 *      "sprites": {"bat": {"rect": [0, 0, 16, 16], "origin": [8, 12], "frames": 2, "ticks": 6}}} */
WR_API const WrSheet *wr_sheet(WrApp *app, const char *path);

/* NULL when the sheet has no such sprite. */
WR_API const WrSprite *wr_sheet_find(const WrSheet *sheet, const char *name);

/* An image whose pixels you compute: a light map, a minimap. It starts clear, and is yours to free
 * before the app closes. wr_image_update takes all pixels, row by row. A side is 1 to 16,384, or to
 * the GPU's limit; any other ends the app as a missing asset does. */
WR_API WrImage *wr_image_new(WrApp *app, int width, int height);
WR_API void wr_image_update(WrImage *image, const WrColor *pixels);
WR_API void wr_image_free(WrImage *image);

/* In each of these, `style` may be NULL. */
WR_API void wr_draw_image(WrApp *app, const WrImage *image, float x, float y,
                          const WrDrawStyle *style);
WR_API void wr_draw_sprite(WrApp *app, const WrSprite *sprite, float x, float y,
                           const WrDrawStyle *style);

WR_API void wr_draw_clear(WrApp *app, WrColor color);
WR_API void wr_draw_rect(WrApp *app, WrRect rect, WrColor color);
WR_API void wr_draw_outline(WrApp *app, WrRect rect, WrColor color);
WR_API void wr_draw_line(WrApp *app, WrPoint from, WrPoint to, WrColor color);

/* Keeps drawing within `rect` until the scene's draw ends or NULL is given. */
WR_API void wr_draw_clip(WrApp *app, const WrRect *rect);

WR_END

#endif
