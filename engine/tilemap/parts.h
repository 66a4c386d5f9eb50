/* What the files of the tilemap renderer share.
 *
 * tilemap.c makes and changes a tilemap, paste.c copies another map into it, and load.c reads one
 * from Tiled's files. place.c says where each tile goes, paint.c turns the layers into a patch of
 * pixels, cache.c keeps patches as images, draw.c puts those on the canvas, and sorted.c puts a map
 * among sorted sprites. */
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
    WrLayerMode mode;  /* how it goes on the canvas; its pixels do not depend on that */
    uint32_t backdrop; /* the colour that it is laid on, to make it opaque; or 0 */
} WrChunkKey;

/* Times from `start`, up to but not including `end`. */
typedef struct {
    uint64_t start, end;
} WrPeriod;

typedef struct {
    WrChunkKey key;
    WrPeriod good; /* while no animated tile in it changes; empty when it must be painted again */
    WrRect painted;
    bool solid;             /* opaque by itself, and so right for any backdrop */
    WrImage *image;         /* may be NULL if nothing is painted */
    uint64_t used, used_at; /* its last use: by the count of all uses, and by the tick */
} WrChunk;

typedef struct {
    const WrObject *object;
} WrDrawnObject;

struct WrTilemap {
    WrApp *app;
    WrMap *map;
    WrImage *
        *images; /* one for each of the map's; NULL for one that nothing used and that failed */
    WrDrawnObject **objects; /* for each layer, in the order of drawing */
    WrBox reach;    /* from a cell's foot, round everything that a tile there could cover */
    bool *measured; /* for each tileset, whether `reach` allows for it */

    WrPatch *patch; /* where each chunk is painted */
    WrChunk chunks[WR_MOST_CHUNKS];
    int chunk_count;
    uint32_t backdrop;    /* the bare canvas that it was last drawn on */
    uint64_t steady_from; /* the tick at which that will have lasted long enough to rely on */
    uint64_t use_count, paint_count;
};

/* A tilemap that still lacks its images, or NULL. It takes the map over, even if it fails. */
WrTilemap *wr_tilemap_wrap(WrApp *app, WrMap *map);

/* As wr_tilemap_open, but the path is used as it is, and the app never ends. */
WrTilemap *wr_tilemap_read(WrApp *app, const char *path, const WrMapDesc *desc, WrError *error);

/* One whose map has just a tileset, from an asset; or NULL. */
WrTilemap *wr_tilemap_load_tileset(WrApp *app, const char *path, WrError *error);

/* Widens `reach` for the tileset of a tile that is put in a cell. A tileset of large pictures that
 * only objects use thus costs the tile layers nothing. */
void wr_tilemap_measure(WrTilemap *tilemap, WrGid gid);

/* How a cell's tile, or a tile object, is drawn at this time, in the map's pixels. False if there
 * is nothing to draw. `good` is shortened to the time that it goes on looking like that. */
bool wr_cell_stamp(const WrTilemap *tilemap, const WrLayer *layer, WrPoint cell,
                   uint64_t milliseconds, WrStamp *stamp, WrPeriod *good);
bool wr_object_stamp(const WrTilemap *tilemap, const WrLayer *layer, const WrObject *object,
                     uint64_t milliseconds, WrStamp *stamp, WrPeriod *good);

/* A layer's tint, with its opacity and a further one in the alpha. */
WrColor wr_layer_tint(const WrLayer *layer, double opacity);

/* The canvas has only two of the modes, and draws the others as normal. */
static inline WrBlend wr_mode_on_canvas(WrLayerMode mode) {
    return mode == WR_MODE_ADD        ? WR_BLEND_ADD
           : mode == WR_MODE_MULTIPLY ? WR_BLEND_MULTIPLY
                                      : WR_BLEND_ALPHA;
}

/* Whether a layer has anything to show. */
bool wr_layer_drawn(const WrLayer *layer, bool hide_objects);

/* Paints a chunk onto the tilemap's patch, and returns the times for which it looks like that. */
WrPeriod wr_tilemap_paint(WrTilemap *tilemap, const WrChunkKey *key, uint64_t milliseconds);

/* The chunk, painted if need be. It is good until the next call. NULL if the app has failed. */
const WrChunk *wr_tilemap_chunk(WrTilemap *tilemap, const WrChunkKey *key, uint64_t milliseconds);

/* Has the chunks that show a cell painted again when they are next drawn. */
void wr_tilemap_touch(WrTilemap *tilemap, int layer, int x, int y);

/* Lays what a camera sees on a picture of its viewport's size. */
void wr_tilemap_compose(WrTilemap *tilemap, const WrCamera *camera, uint32_t *picture);

/* Draws the layers of a complete camera, as pieces that are sorted by `depth`. */
void wr_tilemap_draw_flat(WrTilemap *tilemap, const WrCamera *camera, float depth);

/* The same, between wr_sort_begin and wr_sort_end. */
void wr_tilemap_draw_sorted(WrTilemap *tilemap, const WrCamera *camera);

/* Empties the cache. */
void wr_tilemap_forget(WrTilemap *tilemap);

#endif
