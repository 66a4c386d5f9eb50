/* Finds, loads and keeps assets of any kind. */
#include "assets/assets.h"

#include "core/context.h"
#include "tiled/load.h"

#include <SDL.h>

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const WrAssetKind *kind;
    void *asset; /* NULL after a failure, which is not tried again */
} Entry;

bool wr_assets_open(WrAssets *assets, const char *folder, WrError *error) {
    char *base = folder ? NULL : SDL_GetBasePath();
    if (!folder) folder = base ? base : "";
    size_t length = strlen(folder);
    bool complete = length == 0 || strchr("/\\", folder[length - 1]);
    assets->folder = malloc(length + 2);
    if (assets->folder) snprintf(assets->folder, length + 2, "%s%s", folder, complete ? "" : "/");
    SDL_free(base);
    return assets->folder || wr_fail(error, "out of memory");
}

static void free_entry(void *value) {
    Entry *entry = value;
    if (entry && entry->asset) entry->kind->free(entry->asset);
    free(entry);
}

void wr_assets_close(WrAssets *assets) {
    wr_table_free(&assets->table, free_entry);
    free(assets->folder);
}

bool wr_asset_path(const WrApp *app, const char *path, char full[WR_MAX_PATH], WrError *error) {
    const char *folder = wr_path_is_absolute(path) ? "" : wr_context(app)->assets->folder;
    return snprintf(full, WR_MAX_PATH, "%s%s", folder, path) < WR_MAX_PATH ||
           wr_fail(error, "the path is too long: %s", path);
}

static void *load(WrApp *app, const WrAssetKind *kind, const char *path, int variant) {
    char full[WR_MAX_PATH];
    WrError error;
    void *asset = NULL;
    if (wr_asset_path(app, path, full, &error)) asset = kind->load(app, full, variant, &error);
    if (!asset) wr_app_fail(app, "%s", error.message);
    return asset;
}

void *wr_asset(WrApp *app, const WrAssetKind *kind, const char *path, int variant) {
    assert(path && variant >= 0 && variant <= UINT16_MAX);
    WrTable *table = &wr_context(app)->assets->table;
    uint64_t number = (uint64_t)(uintptr_t)kind ^ ((uint64_t)variant << 48);
    Entry *entry = wr_table_find(table, path, number);
    if (entry) return entry->asset;

    entry = malloc(sizeof *entry);
    if (entry) *entry = (Entry){kind, load(app, kind, path, variant)};
    if (entry && wr_table_add(table, path, number, entry)) return entry->asset;
    free_entry(entry);
    wr_app_fail(app, "cannot load %s: out of memory", path);
    return NULL;
}
