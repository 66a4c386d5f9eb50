/* Draws maps: those made in Tiled, and those that you fill in code.
 *
 *     WrTilemap *cave = wr_tilemap_new(app, &(WrTilemapDesc){.width = 40, .height = 30,
 *                                                            .image = wr_image(app, "tiles.png")});
 *     wr_tilemap_set(cave, 0, x, y, 3 | WR_FLIP_X);
 *     wr_draw_tilemap(app, cave, &(WrCamera){.x = 100, .y = 50, .scale = 2});
 *
 * What the camera sees is kept as flattened chunks of 256 by 256 canvas pixels, so a frame costs
 * about one copy of the viewport on any size of map. A chunk is painted again only when one of its
 * tiles changes or animates, and the chunks seen longest ago make room for new ones.
 *
 * A tilemap is yours to free before the app closes. As with images, NULL draws nothing. */
#ifndef WARREN_TILEMAP_H
#define WARREN_TILEMAP_H

#include <warren/camera.h>
#include <warren/draw.h>
#include <warren/world.h>

WR_BEGIN

typedef struct WrTilemap WrTilemap;

typedef struct {
    int width, height;           /* in cells */
    int layers;                  /* 1 */
    int tile_width, tile_height; /* the tileset's, or else 16; as tile_width */

    /* The tiles, numbered from 1, row by row. Their pixels are copied. */
    const WrImage *image;
    WrRect region; /* the part of the image that holds them; all of it */

    /* Instead of the image, an asset that is one of Tiled's tilesets, such as a .tsx file. Its
     * tiles are numbered from 1, and bring their animations, classes, properties and shapes. */
    const char *tileset;
} WrTilemapDesc;

/* An empty map. If memory is short or its tiles cannot be had, the app ends as for a missing asset,
 * and the result is NULL. */
WR_API WrTilemap *wr_tilemap_new(WrApp *app, const WrTilemapDesc *desc);

/* A Tiled map and its images, from an asset's path (see draw.h). If it cannot be loaded the result
 * is NULL and `error` says why; if `error` is NULL, the app ends with that message instead. */
WR_API WrTilemap *wr_tilemap_load(WrApp *app, const char *path, WrError *error);

/* The same with a WrMapDesc, which holds for the images too. Its `read` gets `path` as it is. */
WR_API WrTilemap *wr_tilemap_open(WrApp *app, const char *path, const WrMapDesc *desc,
                                  WrError *error);
WR_API void wr_tilemap_free(WrTilemap *tilemap);

/* Its data, for the queries of map.h. */
WR_API const WrMap *wr_tilemap_map(const WrTilemap *tilemap);

/* `layer` is a place in WrMap.layers. Setting what is there already costs nothing. Outside the
 * layer (in an infinite map, outside the chunks that hold its tiles), and in a NULL tilemap, cells
 * are 0 and stay so. A number that no tile has draws nothing. */
WR_API WrGid wr_tilemap_get(const WrTilemap *tilemap, int layer, int x, int y);
WR_API void wr_tilemap_set(WrTilemap *tilemap, int layer, int x, int y, WrGid gid);

/* Copies the tiles of another map, such as a room, so that the corner of its bounds lands on the
 * cell `at`. Its empty cells, and its objects, change nothing.
 *
 * A tile layer goes to the one of its name; failing that, the nth visible one goes to the nth. A
 * tile goes to the tileset with the same file, image or name; an image given in code stands for the
 * first. If something has no place, the result is false and nothing has changed. */
WR_API bool wr_tilemap_stamp(WrTilemap *tilemap, const WrMap *from, WrPoint at, WrError *error);

/* Makes the tile `first` show itself and the tiles after it in turn, `frames` in all, each for
 * `milliseconds`. */
WR_API void wr_tilemap_animate(WrTilemap *tilemap, WrGid first, int frames, int milliseconds);

/* Moves a camera so that a pixel of the map is in the middle of its viewport, or as near as it can
 * be without looking past the edge. A map smaller than the viewport is centred. */
WR_API void wr_tilemap_follow(const WrTilemap *tilemap, WrCamera *camera, double x, double y);

/* The map's pixel p lands on viewport + p * scale - round(camera * scale). If `camera` is NULL, it
 * is the one given to wr_draw_camera, or else a zeroed one.
 *
 * Between wr_sort_begin and wr_sort_end, the tile objects of each layer whose draw order in Tiled
 * is "Top Down" are sorted with your sprites, by their lower edge. The layers before the first such
 * layer go under all that is sorted, and the other layers after it go over. Those objects are cut
 * to the viewport only if the camera is that of wr_draw_camera. */
WR_API void wr_draw_tilemap(WrApp *app, WrTilemap *tilemap, const WrCamera *camera);

/* The pixels that the whole map covers, with room for the layers' offsets, as Tiled exports it. */
WR_API WrRect wr_tilemap_extent(const WrTilemap *tilemap);

/* Saves what a camera sees as a PNG of its viewport's size, on a transparent background. */
WR_API bool wr_tilemap_screenshot(WrTilemap *tilemap, const WrCamera *camera, const char *path,
                                  WrError *error);

/* Likewise all of a world, at scale 1 and without parallax. Each map is loaded only for its turn.
 */
WR_API bool wr_world_screenshot(WrApp *app, const WrWorld *world, bool hide_objects,
                                const char *path, WrError *error);

WR_END

#endif
