/* What the files of the tilemap renderer share.
 *
 * tilemap.c makes and changes a tilemap, load.c reads one from Tiled's files,
 * paint.c turns its layers into a patch of pixels, cache.c keeps patches as
 * images, draw.c puts those on the canvas, and sorted.c puts a map among sorted sprites. */
#ifndef WARREN_TILEMAP_PARTS_H
#define WARREN_TILEMAP_PARTS_H

#include "tilemap/stamp.h"

#include <warren/tilemap.h>

/* The cache holds what the last two ticks drew, within these bounds. A chunk takes 256 KiB. */
enum { WR_FEWEST_CHUNKS = 32, WR_MOST_CHUNKS = 512 };

/* Everything that decides what a chunk shows, apart from the time. */
typedef struct {
    WrPoint place; /* in chunks from the map's origin */
    double scale;
    int first_layer, end_layer;
    bool hide_objects;
} WrChunkKey;

/* Times from `start`, up to but not including `end`. */
typedef struct {
    uint64_t start, end;
} WrPeriod;

typedef struct {
    WrChunkKey key;
    WrPeriod good; /* while no animated tile in it changes; empty when it must be painted again */
    WrRect painted;
    WrImage *image;         /* may be NULL if nothing is painted */
    uint64_t used, used_at; /* its last use: by the count of all uses, and by the tick */
} WrChunk;

typedef struct {
    const WrObject *object;
} WrDrawnObject;

struct WrTilemap {
    WrApp *app;
    WrMap *map;
    WrImage **images;        /* one for each of the map's */
    WrDrawnObject **objects; /* for each layer, in the order of drawing */
    WrBox reach;    /* from a cell's top left, round everything that a tile there could cover */
    bool *measured; /* for each tileset, whether `reach` allows for it */

    WrPatch *patch; /* where each chunk is painted */
    WrChunk chunks[WR_MOST_CHUNKS];
    int chunk_count;
    uint64_t use_count, paint_count;
};

/* A tilemap that still lacks its images, or NULL. It takes the map over, even if it fails. */
WrTilemap *wr_tilemap_wrap(WrApp *app, WrMap *map);

/* Once the images are there: they have the last word on how many tiles there are, as in Tiled. */
void wr_tilemap_count_tiles(WrTilemap *tilemap);

/* Widens `reach` for the tileset of a tile that is put in a cell. A tileset of large pictures that
 * only objects use thus costs the tile layers nothing. */
void wr_tilemap_measure(WrTilemap *tilemap, WrGid gid);

/* Whether a layer has anything to show. */
bool wr_layer_drawn(const WrLayer *layer, bool hide_objects);

/* Paints a chunk onto the tilemap's patch, and returns the times for which it looks like that. */
WrPeriod wr_tilemap_paint(WrTilemap *tilemap, const WrChunkKey *key, uint64_t milliseconds);

/* How a tile object is drawn at this time. False if it shows nothing. */
bool wr_tilemap_object_stamp(const WrTilemap *tilemap, const WrLayer *layer, const WrObject *object,
                             uint64_t milliseconds, WrStamp *stamp);

/* The chunk, painted if need be. It is good until the next call. NULL if the app has failed. */
const WrChunk *wr_tilemap_chunk(WrTilemap *tilemap, const WrChunkKey *key, uint64_t milliseconds);

/* Has the chunks that show a cell painted again when they are next drawn. */
void wr_tilemap_touch(WrTilemap *tilemap, int layer, int x, int y);

/* Draws the layers of a complete camera, as pieces that are sorted by `depth`. */
void wr_tilemap_draw_flat(WrTilemap *tilemap, const WrCamera *camera, float depth);

/* The same, between wr_sort_begin and wr_sort_end. */
void wr_tilemap_draw_sorted(WrTilemap *tilemap, const WrCamera *camera);

/* Empties the cache. */
void wr_tilemap_forget(WrTilemap *tilemap);

#endif
