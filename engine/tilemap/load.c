/* A tilemap from Tiled's files. The loader has each image opened as it comes to it, because the
 * image has the last word on how many tiles there are, as in Tiled. */
#include "tilemap/parts.h"

#include "assets/assets.h"
#include "assets/map_file.h"
#include "graphics/image_header.h"
#include "tiled/cells.h"
#include "tiled/document.h"

#include <stdlib.h>

typedef struct {
    WrApp *app;
    WrMapDesc desc;
    WrImage **images; /* by their index; there is room for as many as a map may have */
    int count;
} Opener;

typedef WrMap *ReadMap(const char *path, WrMapSource source, WrError *error);

/* The error gives only the cause. */
static bool decode(Opener *opener, WrMapImage *wanted, const void *bytes, size_t size,
                   int64_t most_pixels, WrError *why) {
    WrImageHeader header = wr_image_header(bytes, size, wanted->path);
    if (opener->desc.memory_limit && !wr_image_header_has_size(header, why)) return false;
    if (header.width > WR_MAX_IMAGE_SIDE || header.height > WR_MAX_IMAGE_SIDE ||
        header.width * header.height <= most_pixels) {
        const WrColor *key = wanted->key.a ? &wanted->key : NULL;
        WrImage *image = wr_image_decode(opener->app, bytes, size, wanted->path, key, why);
        if (!image) return false;
        opener->images[wanted->index] = image;
        opener->count = wanted->index + 1;
        header.width = image->width;
        header.height = image->height;
    }
    wanted->width = (int)header.width;
    wanted->height = (int)header.height;
    return true;
}

static bool open_image(void *user, WrMapImage *wanted, int64_t most_pixels, WrError *error) {
    Opener *opener = user;
    if (wanted->data)
        return decode(opener, wanted, wanted->data, wanted->size, most_pixels, error) ||
               wr_fail(error, "cannot load the image stored here: %s", error->message);

    size_t size = 0, limit = opener->desc.memory_limit;
    if (limit == 0 || limit > WR_MAX_ASSET_BYTES) limit = WR_MAX_ASSET_BYTES;
    wr_fail(error, "%s: cannot be read", wanted->path);
    void *bytes = opener->desc.read(opener->desc.user, wanted->path, limit, &size, error);
    if (!bytes) return false;
    bool opened = decode(opener, wanted, bytes, size, most_pixels, error);
    free(bytes);
    return opened || wr_fail(error, "cannot load the image %s: %s", wanted->path, error->message);
}

static void measure_cells(WrTilemap *tilemap) {
    for (int i = 0; i < tilemap->map->layer_count; i++) {
        const WrLayer *layer = &tilemap->map->layers[i];
        for (int j = 0; j < layer->run_count; j++)
            for (int k = 0; k < layer->runs[j].length; k++)
                wr_tilemap_measure(tilemap, layer->runs[j].gids[k]);
    }
}

static WrTilemap *load(WrApp *app, ReadMap *read, const char *path, const WrMapDesc *desc,
                       WrError *error) {
    WrMapSource source = wr_map_source(desc);
    if (!source.desc.memory_limit && wr_asset_is_foreign(app, path))
        source.desc.memory_limit = sizeof(uint32_t) * WR_MAX_OVERLAY_PIXELS;
    Opener opener = {app, source.desc, (WrImage **)calloc(WR_MAP_MAX_IMAGES, sizeof(WrImage *))};
    source.open_image = open_image;
    source.user = &opener;
    wr_fail(error, "%s: out of memory", path);
    WrTilemap *tilemap = opener.images ? wr_tilemap_wrap(app, read(path, source, error)) : NULL;
    for (int i = 0; i < opener.count; i++) {
        if (tilemap) tilemap->images[i] = opener.images[i];
        if (!tilemap) wr_image_free(opener.images[i]);
    }
    free((void *)opener.images);
    if (tilemap) measure_cells(tilemap);
    return tilemap;
}

WrTilemap *wr_tilemap_read(WrApp *app, const char *path, const WrMapDesc *desc, WrError *error) {
    return load(app, wr_map_read, path, desc, error);
}

WrTilemap *wr_tilemap_load_tileset(WrApp *app, const char *path, WrError *error) {
    char full[WR_MAX_PATH];
    if (!wr_asset_path(app, path, full, error)) return NULL;
    return load(app, wr_map_read_tileset, full, &(WrMapDesc){.strict = true}, error);
}

WrTilemap *wr_tilemap_open(WrApp *app, const char *path, const WrMapDesc *desc, WrError *error) {
    char full[WR_MAX_PATH];
    WrError cause;
    bool own_reader = desc && desc->read; /* which knows nothing of the assets' folder */
    WrTilemap *tilemap = own_reader || wr_asset_path(app, path, full, &cause)
                             ? wr_tilemap_read(app, own_reader ? path : full, desc, &cause)
                             : NULL;
    if (!tilemap && error) *error = cause;
    if (!tilemap && !error) wr_app_fail(app, "%s", cause.message);
    return tilemap;
}

WrTilemap *wr_tilemap_load(WrApp *app, const char *path, WrError *error) {
    return wr_tilemap_open(app, path, NULL, error);
}
