/* The outlines of a map's objects, and of its tiles' collision shapes, in tiles. */
#ifndef WARREN_TILED_OUTLINE_H
#define WARREN_TILED_OUTLINE_H

#include <warren/map.h>

/* Where a shape's own pixels end up. Zero but for `map`, it leaves them as they are. */
typedef struct {
    const WrMap *map;
    WrPair offset; /* added last */

    /* For a tile's shape: the tile, and the object that shows it or else its cell. */
    WrGid gid;
    const WrObject *holder;
    WrPoint cell;

    bool in_pixels; /* a polygon whose points are the layer's pixels already */
} WrPlacing;

/* The number of corners. Round shapes are polygons too; a point has one. */
int wr_outline_count(const WrObject *shape);

/* False when it lies beyond WR_MAX_REACH. */
bool wr_outline_corner(const WrObject *shape, int index, const WrPlacing *placing, WrVec *corner);

#endif
