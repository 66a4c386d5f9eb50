/* A tilemap from Tiled's files: the map, then its images, then whether the two agree. */
#include "tilemap/parts.h"

#include "assets/assets.h"
#include "assets/file.h"
#include "tiled/cells.h"
#include "tiled/load.h"

enum { MAX_IMAGE_PIXELS = 1 << 29 };

static WrImage *load_image(WrApp *app, const WrMapImage *wanted, WrError *error) {
    const WrColor *key = wanted->key.a ? &wanted->key : NULL;
    if (!wanted->data) return wr_image_load(app, wanted->path, key, error);
    WrImage *image = wr_image_decode(app, wanted->data, wanted->size, key, error);
    if (!image) wr_fail(error, "cannot load the image stored here: %s", error->message);
    return image;
}

static bool load_images(WrTilemap *tilemap, WrError *error) {
    int64_t pixels = 0;
    for (int i = 0; i < tilemap->map->image_count; i++) {
        const WrMapImage *wanted = tilemap->map->images[i];
        const WrImage *image = tilemap->images[i] = load_image(tilemap->app, wanted, error);
        if (!image) return wr_fail(error, "%s: %s", wanted->named_at, error->message);
        pixels += (int64_t)image->width * image->height;
        if (pixels > MAX_IMAGE_PIXELS)
            return wr_fail(error, "%s: more than the limit of %d pixels in all images",
                           wanted->named_at, MAX_IMAGE_PIXELS);
    }
    wr_tilemap_count_tiles(tilemap);
    return true;
}

/* The loader has checked the ids of collections already. */
static bool check_id(const WrMap *map, const WrTileset *tileset, int id, WrError *error) {
    if (!tileset->image || id < tileset->tile_count) return true;

    /* If the sizes that the files state show the fault too, the loader can give its line. */
    WrMap *again = wr_map_load(map->files[0], NULL, error);
    if (again)
        wr_fail(error, "%s: the tile id %u is out of range: the image at %s has %d tiles",
                map->files[0], tileset->first_gid + (WrGid)id, tileset->image->named_at,
                tileset->tile_count);
    wr_map_free(again);
    return false;
}

static bool check_gid(const WrMap *map, WrGid gid, WrError *error) {
    const WrTileset *tileset = gid ? wr_map_tileset(map, gid) : NULL;
    return !tileset || check_id(map, tileset, wr_tileset_id(tileset, gid), error);
}

static bool check_layer(const WrMap *map, const WrLayer *layer, WrError *error) {
    for (int i = 0; i < layer->run_count; i++)
        for (int j = 0; j < layer->runs[i].length; j++)
            if (!check_gid(map, layer->runs[i].gids[j], error)) return false;
    for (int i = 0; i < layer->object_count; i++)
        if (!check_gid(map, layer->objects[i].gid, error)) return false;
    return true;
}

static bool check_frames(const WrMap *map, const WrTileset *tileset, WrError *error) {
    for (int i = 0; i < tileset->described_count; i++)
        for (int j = 0; j < tileset->tiles[i].frame_count; j++)
            if (!check_id(map, tileset, tileset->tiles[i].frames[j].tile, error)) return false;
    return true;
}

static bool check_ids(const WrMap *map, WrError *error) {
    for (int i = 0; i < map->tileset_count; i++)
        if (!check_frames(map, &map->tilesets[i], error)) return false;
    for (int i = 0; i < map->layer_count; i++)
        if (!check_layer(map, &map->layers[i], error)) return false;
    return true;
}

static void measure_cells(WrTilemap *tilemap) {
    for (int i = 0; i < tilemap->map->layer_count; i++) {
        const WrLayer *layer = &tilemap->map->layers[i];
        for (int j = 0; j < layer->run_count; j++)
            for (int k = 0; k < layer->runs[j].length; k++)
                wr_tilemap_measure(tilemap, layer->runs[j].gids[k]);
    }
}

static WrTilemap *load(WrApp *app, const char *path, WrError *error) {
    char full[WR_MAX_PATH];
    if (!wr_asset_path(app, path, full, error)) return NULL;
    WrMapDesc from_disk = {.read = wr_file_read_for_map};
    WrMap *map = wr_map_read(full, from_disk, WR_TILES_COUNTED_LATER, error);
    if (!map) return NULL;
    WrTilemap *tilemap = wr_tilemap_wrap(app, map);
    if (!tilemap) wr_fail(error, "%s: out of memory", full);
    if (tilemap && load_images(tilemap, error) && check_ids(map, error)) {
        measure_cells(tilemap);
        return tilemap;
    }
    wr_tilemap_free(tilemap);
    return NULL;
}

WrTilemap *wr_tilemap_load(WrApp *app, const char *path, WrError *error) {
    WrError own;
    WrTilemap *tilemap = load(app, path, error ? error : &own);
    if (!tilemap && !error) wr_app_fail(app, "%s", own.message);
    return tilemap;
}
