/* The asset cache: each file is loaded once, and kept until the app closes. */
#ifndef WARREN_ASSETS_ASSETS_H
#define WARREN_ASSETS_ASSETS_H

#include <warren/scene.h>
#include <warren/table.h>

enum { WR_MAX_PATH = 4096, WR_MAX_ASSET_BYTES = 256 << 20, WR_MAX_OVERLAY_PIXELS = 1 << 24 };

typedef struct {
    /* `path` is ready to open. The error must name it. */
    void *(*load)(WrApp *app, const char *path, int variant, WrError *error);
    void (*free)(void *asset);
} WrAssetKind;

typedef struct WrAssets {
    char *folder;    /* ends in a separator, unless empty */
    char **overlays; /* likewise; the last is searched first */
    int overlay_count;
    uint64_t overlay_hash;  /* tells apart in the table what was loaded under different overlays */
    int64_t overlay_pixels; /* in the images that have come from them */
    WrError *trial;         /* see wr_assets_try */
    WrTable table;
} WrAssets;

/* `folder` may be NULL for the program's own. */
bool wr_assets_open(WrAssets *assets, const char *folder, WrError *error);
void wr_assets_close(WrAssets *assets);

/* The cached asset. A failure to load it fails the app and gives NULL. `variant` tells apart
 * assets made from one file, such as a font's sizes. */
void *wr_asset(WrApp *app, const WrAssetKind *kind, const char *path, int variant);

/* As PNG and TrueType files store their numbers. */
static inline uint32_t wr_big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* Where an asset's path leads. */
bool wr_asset_path(const WrApp *app, const char *path, char full[WR_MAX_PATH], WrError *error);

/* Whether a path that is ready to open leads into an overlay or, in a trial, out of all folders. */
bool wr_asset_is_foreign(const WrApp *app, const char *path);

/* Where a path leads that `file`, which is ready to open, gives from its own folder. */
bool wr_asset_beside(const WrApp *app, const char *file, const char *path, char full[WR_MAX_PATH],
                     WrError *error);

#endif
