/* Drawing on the canvas: shapes, images and sprites, in canvas pixels, or through a camera
 * (camera.h) in the world's.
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
    /* Zero means 1: to shrink to nothing, use wr_exact. Below zero nothing is drawn: to mirror,
     * use the flips. */
    float scale;

    /* Multiplies colour and alpha. All zero means none: to fade to nothing, use wr_faded. */
    WrColor tint;

    bool flip_x, flip_y; /* within the same rectangle */
    bool flash;          /* a white silhouette, which `tint` then colours */
    float angle;         /* degrees clockwise, about the point drawn at */
    WrBlend blend;
    int frame;   /* of a sprite; any number, as it wraps round */
    float depth; /* added to the y that it is sorted by: for one in mid-jump, its height */
} WrDrawStyle;

/* Part of an image, with its further frames side by side to the right. */
typedef struct {
    const WrImage *image;
    WrRect rect;    /* the first frame */
    WrPoint origin; /* the pixel of a frame that lands on the point drawn at */
    int frames;
    int ticks; /* that each frame lasts */

    /* Private. Set for a sprite from Aseprite, whose frames lie anywhere and have their own times:
     * `rect` then has the size before trimming, and `ticks` is the mean. */
    const struct WrFrames *packed;
} WrSprite;

WR_API const WrImage *wr_image(WrApp *app, const char *path);
WR_API WrPoint wr_image_size(const WrImage *image);

/* A JSON file that names the sprites of one image, whose path starts from the file's folder.
 * `frames` (1), `ticks` (8) and `origin` (0, 0) are optional.
 *
 *     {"image": "bats.png",
 *      "sprites": {"bat": {"rect": [0, 0, 16, 16], "origin": [8, 12], "frames": 2, "ticks": 6}}}
 *
 * Or the JSON that Aseprite exports, as a hash or an array. Each tag is a sprite, with its frames
 * in the order of playing; so is each slice, each frame by its file name, and the whole animation
 * by the name "". The origin is the pivot of the first slice that has one, or else (0, 0). */
WR_API const WrSheet *wr_sheet(WrApp *app, const char *path);

/* NULL when the sheet has no such sprite. */
WR_API const WrSprite *wr_sheet_find(const WrSheet *sheet, const char *name);

/* An image whose pixels you compute: a light map, a minimap. It starts clear, and is yours to free
 * before the app closes. wr_image_update takes all pixels, row by row. A side is 1 to 16,384, or to
 * the GPU's limit; any other ends the app as a missing asset does. */
WR_API WrImage *wr_image_new(WrApp *app, int width, int height);
WR_API void wr_image_update(WrImage *image, const WrColor *pixels);
WR_API void wr_image_free(WrImage *image);

/* For any image: a copy of all its pixels, row by row. */
WR_API void wr_image_read(const WrImage *image, WrColor *pixels);

/* In each of these, `style` may be NULL. */
WR_API void wr_draw_image(WrApp *app, const WrImage *image, float x, float y,
                          const WrDrawStyle *style);
WR_API void wr_draw_sprite(WrApp *app, const WrSprite *sprite, float x, float y,
                           const WrDrawStyle *style);

/* Ignores the clip and the camera. In an image, it sets the alpha too. */
WR_API void wr_draw_clear(WrApp *app, WrColor color);
WR_API void wr_draw_rect(WrApp *app, WrRect rect, WrColor color);
WR_API void wr_draw_outline(WrApp *app, WrRect rect, WrColor color);
WR_API void wr_draw_line(WrApp *app, WrPoint from, WrPoint to, WrColor color);

/* A line of any width between exact points, with flat ends. */
WR_API void wr_draw_stroke(WrApp *app, WrPair from, WrPair to, float width, WrColor color);

/* These cover the pixels whose centres lie within the shape, so shapes that share an edge leave no
 * gap and do not overlap. A ring's `width` goes inward from its radius. A polygon need not be
 * convex; where it crosses itself, what is enclosed twice stays empty. */
WR_API void wr_draw_circle(WrApp *app, float x, float y, float radius, WrColor color);
WR_API void wr_draw_ring(WrApp *app, float x, float y, float radius, float width, WrColor color);
WR_API void wr_draw_polygon(WrApp *app, const WrPair *points, int count, WrColor color);

/* Keeps drawing within `rect`, which is in canvas pixels under any camera, until the scene's draw
 * ends or NULL is given. */
WR_API void wr_draw_clip(WrApp *app, const WrRect *rect);

/* What is drawn between these two is held back, and then drawn from the top of the picture down, so
 * that what stands lower is in front. Equals keep their order. A sprite stands at the y that it is
 * drawn at, or on its lower edge if its origin is in its top row; all else stands on its lower
 * edge. A map's trees take part too: see wr_draw_tilemap. The clip and the viewport at the end
 * hold for all, and sorts do not nest. */
WR_API void wr_sort_begin(WrApp *app);
WR_API void wr_sort_end(WrApp *app);

/* For a figure of several parts: all that follows stands at `y`, until the next call, a map, or the
 * sort's end. */
WR_API void wr_sort_at(WrApp *app, float y);

/* Draws into an image from wr_image_new, at first with no clip and no camera, until NULL is given;
 * then the canvas has its own back. It works in any callback and gives the same pixels on every
 * renderer, because the processor does it. Adding and multiplying leave the image's alpha alone. */
WR_API void wr_draw_into(WrApp *app, WrImage *image);

WR_END

#endif
