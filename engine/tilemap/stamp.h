/* Composing pictures in memory, which is how a tilemap's chunks are painted.
 *
 * Pixels composed here are right on every renderer, and tell us which chunks are opaque. */
#ifndef WARREN_TILEMAP_STAMP_H
#define WARREN_TILEMAP_STAMP_H

#include "graphics/image.h"

#include <warren/map.h>

enum { WR_CHUNK_SIDE = 256 };

/* A square of the map, at some scale. */
typedef struct {
    uint32_t pixels[WR_CHUNK_SIDE][WR_CHUNK_SIDE]; /* 0xAARRGGBB, not premultiplied */
    WrRect painted;                                /* every pixel outside this is clear */
    double scale;
    WrPair corner; /* its top left, in scaled pixels */
} WrPatch;

typedef struct {
    double x, y, w, h;
} WrBox;

/* Part of an image, and where it goes in the map's pixels. */
typedef struct {
    const WrImage *image;
    WrRect source; /* within the image, and not empty */
    WrBox box;
    WrGid flips;
    WrColor tint;
    double degrees; /* clockwise, about the pivot */
    WrPair pivot;
    WrLayerMode mode;
} WrStamp;

/* Clears the patch and moves it to a chunk, counted in chunks from the map's origin. */
void wr_patch_begin(WrPatch *patch, WrPoint chunk, double scale);

/* The map's pixels that the patch covers. */
WrBox wr_patch_box(const WrPatch *patch);

/* Stamps whose boxes touch leave no gap and do not overlap, at any scale. */
void wr_patch_stamp(WrPatch *patch, const WrStamp *stamp);

/* Whether every pixel within `painted` is opaque. */
bool wr_patch_opaque(const WrPatch *patch);

/* Lays `count` pixels on top of as many others. */
void wr_pixels_lay(uint32_t *bottom, const uint32_t *top, int count, WrLayerMode mode);

/* One pixel on top of another, in any mode. */
uint32_t wr_pixel_blend(uint32_t top, uint32_t bottom, WrLayerMode mode);

WrPair wr_pair_turn(WrPair point, WrPair pivot, double degrees);

#endif
