/* Finds, loads and keeps assets of any kind. */
#include "assets/assets.h"

#include "core/context.h"
#include "tiled/load.h"

#include <warren/assets.h>
#include <warren/file.h>

#include <SDL.h>

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const uint64_t FNV_PRIME = 0x100000001b3;

typedef struct {
    const WrAssetKind *kind; /* NULL if the asset belongs to another entry */
    void *asset;             /* NULL after a failure, which is not tried again */
} Entry;

/* A copy that ends in a separator, unless it is empty. */
static char *folder_copy(const char *folder) {
    size_t length = strlen(folder);
    bool complete = length == 0 || strchr("/\\", folder[length - 1]);
    char *copy = malloc(length + 2);
    if (copy) snprintf(copy, length + 2, "%s%s", folder, complete ? "" : "/");
    return copy;
}

bool wr_assets_open(WrAssets *assets, const char *folder, WrError *error) {
    char *base = folder ? NULL : SDL_GetBasePath();
    assets->folder = folder_copy(folder ? folder : base ? base : "");
    SDL_free(base);
    return assets->folder || wr_fail(error, "out of memory");
}

static void drop_overlays(WrAssets *assets) {
    for (int i = 0; i < assets->overlay_count; i++) free(assets->overlays[i]);
    free((void *)assets->overlays);
    assets->overlays = NULL;
    assets->overlay_count = 0;
    assets->overlay_hash = 0;
    assets->overlay_pixels = 0;
}

void wr_assets_overlay(WrApp *app, const char *const *folders, int count) {
    assert(count >= 0);
    WrAssets *assets = wr_context(app)->assets;
    drop_overlays(assets);
    assets->overlays = (char **)calloc((size_t)count + 1, sizeof(char *));
    for (int i = 0; assets->overlays && i < count; i++) {
        assets->overlays[i] = folder_copy(folders[i]);
        if (!assets->overlays[i]) break;
        assets->overlay_count++;
        for (const char *at = assets->overlays[i]; *at; at++)
            assets->overlay_hash = (assets->overlay_hash ^ (uint8_t)*at) * FNV_PRIME;
    }
    if (assets->overlay_count < count) wr_app_fail(app, "out of memory");
}

void wr_assets_try(WrApp *app, WrError *error) {
    wr_context(app)->assets->trial = error;
}

static void free_entry(void *value) {
    Entry *entry = value;
    if (entry && entry->kind && entry->asset) entry->kind->free(entry->asset);
    free(entry);
}

void wr_assets_close(WrAssets *assets) {
    wr_table_free(&assets->table, free_entry);
    drop_overlays(assets);
    free(assets->folder);
}

static bool join(char full[WR_MAX_PATH], const char *folder, size_t length, const char *path,
                 WrError *error) {
    return snprintf(full, WR_MAX_PATH, "%.*s%s", (int)length, folder, path) < WR_MAX_PATH ||
           wr_fail(error, "the path is too long: %s", path);
}

static bool lies_in(char full[WR_MAX_PATH], const char *folder, const char *path) {
    return join(full, folder, strlen(folder), path, NULL) && wr_file_info(full).exists;
}

/* A map's paths are ready to open, so they start with the folder that the map came from. */
static const char *without_folder(const WrAssets *assets, const char *path) {
    for (int i = assets->overlay_count; i >= 0; i--) {
        const char *folder = i > 0 ? assets->overlays[i - 1] : assets->folder;
        if (strncmp(path, folder, strlen(folder)) == 0) return path + strlen(folder);
    }
    return NULL;
}

static bool find(const WrAssets *assets, const char *path, char full[WR_MAX_PATH]) {
    if (wr_path_is_absolute(path)) return false;
    for (int i = assets->overlay_count - 1; i >= 0; i--)
        if (lies_in(full, assets->overlays[i], path)) return true;
    return lies_in(full, assets->folder, path);
}

static bool has_relative_folder(const WrAssets *assets) {
    for (int i = 0; i < assets->overlay_count; i++)
        if (!wr_path_is_absolute(assets->overlays[i])) return true;
    return !wr_path_is_absolute(assets->folder);
}

/* A path that is no asset's may be one that a map gave, which starts at the working directory. */
bool wr_asset_path(const WrApp *app, const char *path, char full[WR_MAX_PATH], WrError *error) {
    const WrAssets *assets = wr_context(app)->assets;
    if (find(assets, path, full)) return true;
    bool ready =
        wr_path_is_absolute(path) || (has_relative_folder(assets) && lies_in(full, "", path));
    if (!ready && *assets->folder) ready = without_folder(assets, path) != NULL;
    return join(full, assets->folder, ready ? 0 : strlen(assets->folder), path, error);
}

bool wr_asset_is_foreign(const WrApp *app, const char *path) {
    const WrAssets *assets = wr_context(app)->assets;
    for (int i = 0; i < assets->overlay_count; i++)
        if (strncmp(path, assets->overlays[i], strlen(assets->overlays[i])) == 0) return true;
    return assets->trial && assets->overlay_count > 0 && !without_folder(assets, path);
}

bool wr_asset_beside(const WrApp *app, const char *file, const char *path, char full[WR_MAX_PATH],
                     WrError *error) {
    const WrAssets *assets = wr_context(app)->assets;
    char joined[WR_MAX_PATH];
    if (!join(joined, file, wr_path_prefix_length(file, path), path, error)) return false;
    const char *as_asset = without_folder(assets, joined);
    return (as_asset && find(assets, as_asset, full)) || join(full, "", 0, joined, error);
}

static void *remember(WrApp *app, const char *path, uint64_t number, Entry new_entry) {
    Entry *entry = malloc(sizeof *entry);
    if (entry) *entry = new_entry;
    if (entry && wr_table_add(&wr_context(app)->assets->table, path, number, entry))
        return entry->asset;
    if (new_entry.kind && new_entry.asset) new_entry.kind->free(new_entry.asset);
    free(entry);
    wr_app_fail(app, "cannot load %s: out of memory", path);
    return NULL;
}

/* An asset is kept under the path of its file, and under each path that it was asked for by. */
void *wr_asset(WrApp *app, const WrAssetKind *kind, const char *path, int variant) {
    assert(path && variant >= 0 && variant <= UINT16_MAX);
    WrAssets *assets = wr_context(app)->assets;
    uint64_t number = (uint64_t)(uintptr_t)kind ^ ((uint64_t)variant << 48) ^ assets->overlay_hash;
    const Entry *entry = wr_table_find(&assets->table, path, number);
    if (entry) return entry->asset;

    char full[WR_MAX_PATH];
    WrError own = {"out of memory"}, *error = assets->trial ? assets->trial : &own;
    void *asset = NULL;
    if (wr_asset_path(app, path, full, error)) {
        entry = wr_table_find(&assets->table, full, ~number);
        asset = entry ? entry->asset : kind->load(app, full, variant, error);
        if (asset && !entry) asset = remember(app, full, ~number, (Entry){kind, asset});
    }
    if (!asset && assets->trial) return NULL;
    if (!asset) wr_app_fail(app, "%s", error->message);
    return remember(app, path, number, (Entry){NULL, asset});
}
