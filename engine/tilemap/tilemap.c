/* Making and changing a tilemap. One filled in code is a WrMap too, with a single tileset, so the
 * rest of the renderer knows only one kind. */
#include "tilemap/parts.h"

#include "tiled/arena.h"
#include "tiled/cells.h"
#include "tiled/orientation.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TILE_SIDE = 16 };

static const WrMapImage image_in_code = {.path = "", .named_at = ""};
static const WrMapImage *const images_in_code[] = {&image_in_code};

/* From the top down, and in their own order where they are level. */
static int compare_depths(const void *first, const void *second) {
    const WrObject *a = ((const WrDrawnObject *)first)->object;
    const WrObject *b = ((const WrDrawnObject *)second)->object;
    if (a->y != b->y) return a->y < b->y ? -1 : 1;
    return (a > b) - (a < b);
}

static bool sort_objects(WrTilemap *tilemap) {
    WrMap *map = tilemap->map;
    tilemap->objects = wr_arena_take(&map->arena, sizeof(void *) * (size_t)map->layer_count);
    for (int i = 0; tilemap->objects && i < map->layer_count; i++) {
        const WrLayer *layer = &map->layers[i];
        size_t count = (size_t)layer->object_count;
        WrDrawnObject *order = wr_arena_take(&map->arena, count * sizeof *order);
        if (!order) return false;
        for (size_t j = 0; j < count; j++) order[j].object = &layer->objects[j];
        if (!layer->index_order) qsort(order, count, sizeof *order, compare_depths);
        tilemap->objects[i] = order;
    }
    return tilemap->objects != NULL;
}

WrTilemap *wr_tilemap_wrap(WrApp *app, WrMap *map) {
    WrTilemap *tilemap = map ? calloc(1, sizeof *tilemap) : NULL;
    if (!tilemap) {
        wr_map_free(map);
        return NULL;
    }
    tilemap->app = app;
    tilemap->map = map;
    tilemap->patch = calloc(1, sizeof *tilemap->patch);
    tilemap->images = wr_arena_take(&map->arena, sizeof(void *) * (size_t)map->image_count);
    tilemap->measured = wr_arena_take(&map->arena, sizeof(bool) * (size_t)map->tileset_count);
    if (tilemap->patch && tilemap->images && tilemap->measured && sort_objects(tilemap))
        return tilemap;
    wr_tilemap_free(tilemap);
    return NULL;
}

/* Gives a map that has only its tileset the cells that `desc` asks for. */
static bool add_layers(WrTilemap *tilemap, const WrTilemapDesc *desc) {
    WrMap *map = tilemap->map;
    const WrTileset *tileset = map->tilesets;
    map->bounds = (WrRect){0, 0, desc->width, desc->height};
    map->tile_width = desc->tile_width ? desc->tile_width : wr_max(tileset->tile_width, 1);
    map->tile_height = desc->tile_height  ? desc->tile_height
                       : desc->tile_width ? desc->tile_width
                                          : wr_max(tileset->tile_height, 1);
    int count = wr_max(desc->layers, 1);
    WrLayer *layers = wr_arena_take(&map->arena, sizeof *layers * (size_t)count);
    if (!layers) return false;
    map->layers = layers;
    map->layer_count = count;
    for (int i = 0; i < count; i++) {
        layers[i] = wr_layer_blank(WR_LAYER_TILES);
        layers[i].bounds = map->bounds;
        if (!wr_layer_add_cells(map, &layers[i], map->bounds)) return false;
    }
    return sort_objects(tilemap);
}

static WrImage *copy_region(WrApp *app, const WrImage *image, WrRect region) {
    if (region.w == 0) region = (WrRect){0, 0, image->width, image->height};
    WrRect whole = {0, 0, image->width, image->height}, both = wr_rect_union(whole, region);
    if (region.w <= 0 || region.h <= 0 || memcmp(&whole, &both, sizeof whole) != 0) {
        wr_app_fail(app, "a tilemap's tiles lie outside their image, which is %d by %d pixels",
                    image->width, image->height);
        return NULL;
    }
    WrImage *copy = wr_image_new(app, region.w, region.h);
    for (int y = 0; copy && y < region.h; y++)
        memcpy(&copy->pixels[y * region.w],
               &image->pixels[(region.y + y) * image->width + region.x],
               sizeof *copy->pixels * (size_t)region.w);
    return copy;
}

/* A tilemap with just a tileset, cut from the image of `desc`. */
static WrTilemap *cut_tiles(WrApp *app, const WrTilemapDesc *desc) {
    WrMap *map = wr_map_new();
    WrTileset *tileset = map ? wr_arena_take(&map->arena, sizeof *tileset) : NULL;
    if (!tileset) {
        wr_map_free(map);
        return NULL;
    }
    *tileset = (WrTileset){.name = "", .type = "", .path = "", .first_gid = 1};
    tileset->tile_width = desc->tile_width ? desc->tile_width : DEFAULT_TILE_SIDE;
    tileset->tile_height = desc->tile_height ? desc->tile_height : tileset->tile_width;
    tileset->image = &image_in_code;
    map->tilesets = tileset;
    map->images = images_in_code;
    map->image_count = map->tileset_count = 1;

    WrTilemap *tilemap = wr_tilemap_wrap(app, map);
    WrImage *image = tilemap ? copy_region(app, desc->image, desc->region) : NULL;
    if (!image) {
        wr_tilemap_free(tilemap);
        return NULL;
    }
    tilemap->images[0] = image;
    wr_tileset_cut(tileset, image->width, image->height);
    return tilemap;
}

WrTilemap *wr_tilemap_new(WrApp *app, const WrTilemapDesc *desc) {
    assert(desc->width > 0 && desc->height > 0 && desc->tile_width >= 0 && desc->tile_height >= 0);
    if (!desc->image && !desc->tileset) {
        wr_app_fail(app, "a tilemap has no image");
        return NULL;
    }
    WrError error;
    wr_fail(&error, "out of memory for a map of %d by %d", desc->width, desc->height);
    WrTilemap *tilemap =
        desc->tileset ? wr_tilemap_load_tileset(app, desc->tileset, &error) : cut_tiles(app, desc);
    if (tilemap && add_layers(tilemap, desc)) return tilemap;
    wr_app_fail(app, "%s", error.message);
    wr_tilemap_free(tilemap);
    return NULL;
}

void wr_tilemap_free(WrTilemap *tilemap) {
    if (!tilemap) return;
    wr_tilemap_forget(tilemap);
    for (int i = 0; tilemap->images && i < tilemap->map->image_count; i++)
        wr_image_free(tilemap->images[i]);
    wr_map_free(tilemap->map);
    free(tilemap->patch);
    free(tilemap);
}

const WrMap *wr_tilemap_map(const WrTilemap *tilemap) {
    return tilemap ? tilemap->map : NULL;
}

static WrGid *find_cell(const WrTilemap *tilemap, int layer, int x, int y) {
    if (!tilemap) return NULL;
    assert(layer >= 0 && layer < tilemap->map->layer_count);
    return wr_layer_cell(&tilemap->map->layers[layer], x, y);
}

WrGid wr_tilemap_get(const WrTilemap *tilemap, int layer, int x, int y) {
    const WrGid *cell = find_cell(tilemap, layer, x, y);
    return cell ? *cell : 0;
}

void wr_tilemap_set(WrTilemap *tilemap, int layer, int x, int y, WrGid gid) {
    WrGid *cell = find_cell(tilemap, layer, x, y);
    if (!cell || *cell == gid) return;
    *cell = gid;
    wr_tilemap_measure(tilemap, gid);
    wr_tilemap_touch(tilemap, layer, x, y);
}

/* A tile's description, added if it has none. NULL if memory is short. */
static WrTile *describe(WrMap *map, WrTileset *tileset, int id) {
    WrTile *tiles = (WrTile *)wr_tileset_tile(tileset, id);
    if (tiles) return tiles;
    tiles = wr_arena_extend(&map->arena, tileset->tiles, tileset->described_count, sizeof *tiles);
    if (!tiles) return NULL;
    tileset->tiles = tiles;
    int place = tileset->described_count++;
    for (; place > 0 && tiles[place - 1].id > id; place--) tiles[place] = tiles[place - 1];
    tiles[place] = wr_tile_blank(id);
    return &tiles[place];
}

void wr_tilemap_animate(WrTilemap *tilemap, WrGid first, int frames, int milliseconds) {
    if (!tilemap) return;
    WrMap *map = tilemap->map;
    WrTileset *tileset = (WrTileset *)wr_map_tileset(map, first);
    assert(tileset && frames > 0 && milliseconds > 0);
    int id = wr_tileset_id(tileset, first);
    WrTile *tile = describe(map, tileset, id);
    WrTileFrame *list = wr_arena_take(&map->arena, sizeof *list * (size_t)frames);
    if (!tile || !list) {
        wr_app_fail(tilemap->app, "out of memory for an animated tile");
        return;
    }
    for (int i = 0; i < frames; i++) list[i] = (WrTileFrame){id + i, milliseconds};
    tile->frames = list;
    tile->frame_count = frames;
    tilemap->measured[tileset - map->tilesets] = false;
    wr_tilemap_measure(tilemap, first);
    wr_tilemap_forget(tilemap);
}

WrRect wr_tilemap_extent(const WrTilemap *tilemap) {
    if (!tilemap) return (WrRect){0};
    const WrMap *map = tilemap->map;
    WrRect plain = wr_map_pixels(map);
    WrRect extent = plain;
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].kind == WR_LAYER_GROUP) continue;
        WrPair offset = map->layers[i].offset;
        WrRect moved = {plain.x + (int)floor(offset.x), plain.y + (int)floor(offset.y),
                        plain.w + (offset.x != floor(offset.x)),
                        plain.h + (offset.y != floor(offset.y))};
        extent = wr_rect_union(extent, moved);
    }
    return extent;
}
