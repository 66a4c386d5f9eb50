/* The canvas that scenes draw on, and the way that everything takes to it.
 *
 *     sprite.c, shapes.c, text, tilemaps  →  pieces  →  sort.c, if asked  →  raster.c or batch.c
 *
 * A piece is a rectangle of an image or of a colour, already in the target's whole pixels. So the
 * processor (raster.c) and the GPU (batch.c) give the same picture. */
#ifndef WARREN_GRAPHICS_CANVAS_H
#define WARREN_GRAPHICS_CANVAS_H

#include "core/context.h"
#include "graphics/pixels.h"

#include <warren/camera.h>
#include <warren/draw.h>

#include <SDL.h>

typedef struct {
    const WrImage *image; /* NULL for a rectangle of `tint` */
    WrRect from, to;
    WrColor tint; /* as it is: white for none */
    WrBlend blend;
    bool flip_x, flip_y, flash;
    float angle; /* degrees clockwise, about the pivot */
    WrPoint pivot;
    float depth; /* the y of the target that it is sorted by */
} WrPiece;

/* What is being drawn on, and how: the canvas, or an image. */
typedef struct {
    uint32_t *pixels; /* NULL when the GPU has them */
    int width, height;
    bool opaque;
    uint32_t bare; /* its one colour, from a clear until anything is drawn; else 0 */
    WrImage *image;

    WrRect clip;   /* as wr_draw_clip left it */
    WrRect bounds; /* what the clip, the camera's viewport and the target all cover */

    WrCamera camera; /* with its defaults filled in; if there is none, it changes nothing */
    WrPair shift;    /* where the world's origin lands */

    bool sorting;
    int first_held; /* of the canvas's held pieces, those from here on are this target's */
    bool pinned;    /* by wr_sort_at, to `depth` */
    float depth;
} WrTarget;

/* The lights so far: see light.c. */
typedef struct {
    WrImage *image; /* a pixel for each cell */
    WrRect area;    /* where its first cell lies on the target, and how many are in use */
    int cell;
    bool open;
} WrLightMap;

typedef struct WrCanvas {
    int width, height;
    bool software;

    uint32_t *pixels; /* in software */

    SDL_Renderer *renderer; /* with a GPU; and so are these two */
    SDL_Texture *texture;   /* the render target whenever scenes draw */
    struct WrBatch *batch;

    /* Grows when the system throws textures away. One made under an earlier number must be
     * destroyed and made again. */
    uint32_t generation;
    int draw_calls; /* in this frame */

    WrTarget target;
    WrTarget own; /* the canvas's, while an image is the target */
    WrLightMap light;

    /* The pieces that wait for wr_sort_end. */
    WrPiece *held;
    int *order;
    int held_count, held_capacity;
} WrCanvas;

static inline WrCanvas *wr_app_canvas(WrApp *app) {
    return wr_context(app)->canvas;
}

/* Without a renderer, the canvas is in software. A renderer stays the caller's, and must outlive
 * the canvas. */
bool wr_canvas_open(WrCanvas *canvas, SDL_Renderer *renderer, WrPoint size, WrError *error);
void wr_canvas_close(WrCanvas *canvas);

/* Answers SDL_RENDER_TARGETS_RESET and SDL_RENDER_DEVICE_RESET. */
bool wr_canvas_recover(WrCanvas *canvas, WrError *error);

/* Starts a frame, with the canvas black. */
void wr_canvas_begin(WrCanvas *canvas);

/* Ends what a scene's draw has left open: an image as the target, a sort, a camera, a clip. */
void wr_canvas_settle(WrCanvas *canvas);

/* Draws a piece, or holds it if the target is sorting. */
void wr_canvas_put(WrCanvas *canvas, const WrPiece *piece);

/* Works out the target's `bounds` and `shift` after a change of its clip or its camera. */
void wr_canvas_aim(WrCanvas *canvas);

/* Copies the canvas to `width` * `height` pixels, or sets SDL's error. */
bool wr_canvas_read(WrCanvas *canvas, uint32_t *pixels);

bool wr_surface_save_png(SDL_Surface *picture, const char *path, WrError *error);
bool wr_canvas_save_png(WrCanvas *canvas, const char *path, WrError *error);

/* sort.c. Holding fails when memory is short. An image that is about to go must be dropped. */
bool wr_canvas_hold(WrCanvas *canvas, const WrPiece *piece);
void wr_canvas_release(WrCanvas *canvas);
void wr_canvas_drop(WrCanvas *canvas, const WrImage *image);

/* camera.c: a copy with the defaults filled in, and any shake added to `x` and `y`. For NULL it is
 * the target's camera. */
WrCamera wr_camera_complete(WrApp *app, const WrCamera *camera);

/* Along one axis: the start nearest to `start` from which a view of `length` stays within `size`
 * from `low`, or has that in its middle. */
double wr_camera_confine(double start, double length, double low, double size);

/* raster.c */
void wr_raster(const WrTarget *target, const WrPiece *piece);

/* The nearest whole number, for a value that an int can hold. */
static inline int wr_nearest(double value) {
    double shifted = value + 0.5;
    int whole = (int)shifted;
    return whole - (shifted < whole);
}

/* Farther off than this nothing is in view, and arithmetic would overflow. */
#define WR_FAR_AWAY 1e7

/* A coordinate, brought within that. */
static inline double wr_near(double value) {
    return value > -WR_FAR_AWAY ? (value < WR_FAR_AWAY ? value : WR_FAR_AWAY) : -WR_FAR_AWAY;
}

#define WR_RADIANS (3.14159265358979323846 / 180) /* in a degree */

/* Where a point of the world lands on the target, before rounding. */
static inline WrPair wr_target_point(const WrTarget *target, double x, double y) {
    return (WrPair){x * target->camera.scale + target->shift.x,
                    y * target->camera.scale + target->shift.y};
}

/* What two rectangles share. If that is nothing, a side is 0 or less. */
static inline WrRect wr_rect_overlap(WrRect a, WrRect b) {
    int x = wr_max(a.x, b.x), y = wr_max(a.y, b.y);
    return (WrRect){x, y, wr_min(a.x + a.w, b.x + b.w) - x, wr_min(a.y + a.h, b.y + b.h) - y};
}

#endif
