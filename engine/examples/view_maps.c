#include "view_maps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WATCH_TICKS = 15, RETRY_TICKS = 60, LOADS_A_TICK = 2 };

static void hash_file(WrStream *hasher, const char *path) {
    WrFileInfo info = wr_file_info(path); /* a missing file counts as all zero */
    wr_stream_bytes(hasher, &info.size, sizeof info.size);
    wr_stream_bytes(hasher, &info.changed, sizeof info.changed);
}

/* A number that changes when the map, or any file that it uses, does. */
static uint64_t hash_files(const WrMap *map) {
    WrStream hasher = wr_stream_hasher();
    for (int i = 0; map && i < map->file_count; i++) hash_file(&hasher, map->files[i]);
    for (int i = 0; map && i < map->image_count; i++) hash_file(&hasher, map->images[i]->path);
    return hasher.hash;
}

static uint64_t hash_world(const char *path) {
    WrStream hasher = wr_stream_hasher();
    hash_file(&hasher, path);
    return hasher.hash;
}

static void warn(const char *const *warnings, int count) {
    for (int i = 0; i < count; i++) fprintf(stderr, "warren-view: warning: %s\n", warnings[i]);
}

static void announce(const char *deed, const char *path) {
    printf("%s %s\n", deed, path);
    fflush(stdout);
}

/* If it fails, the last good map stays. */
static bool load(WrApp *app, Shown *shown, WrError *error) {
    WrTilemap *fresh = wr_tilemap_load(app, shown->path, error);
    if (fresh) {
        wr_tilemap_free(shown->tilemap);
        shown->tilemap = fresh;
        shown->trouble.message[0] = '\0';
        warn(wr_tilemap_map(fresh)->warnings, wr_tilemap_map(fresh)->warning_count);
    }
    shown->files_hash = hash_files(wr_tilemap_map(shown->tilemap));
    return fresh != NULL;
}

static void unload(Shown *shown) {
    wr_tilemap_free(shown->tilemap);
    shown->tilemap = NULL;
}

static bool is_world(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && wr_name_matches(ending, ".world");
}

bool maps_open(WrApp *app, Maps *maps, const char *path, WrError *error) {
    *maps = (Maps){.path = path, .world_hash = hash_world(path)};
    WrWorld *world = maps->world = is_world(path) ? wr_world_load(path, NULL, error) : NULL;
    if (is_world(path) && !world) return false;
    if (world) warn(world->warnings, world->warning_count);
    if (world && world->map_count == 0) return wr_fail(error, "%s: the world has no maps", path);

    maps->list = calloc(world ? (size_t)world->map_count : 1, sizeof *maps->list);
    if (!maps->list) return wr_fail(error, "out of memory");
    for (; world && maps->count < world->map_count; maps->count++) {
        maps->list[maps->count].path = world->maps[maps->count].path;
        maps->list[maps->count].rect = world->maps[maps->count].rect;
    }
    if (world) return true;
    maps->list[maps->count++].path = path;
    return load(app, maps->list, error);
}

void maps_close(Maps *maps) {
    for (int i = 0; i < maps->count; i++) unload(&maps->list[i]);
    free(maps->list);
    wr_world_free(maps->world);
}

WrRect shown_area(const Shown *shown) {
    if (!shown->tilemap) return shown->rect;
    WrRect area = wr_tilemap_extent(shown->tilemap);
    return (WrRect){shown->rect.x + area.x, shown->rect.y + area.y, area.w, area.h};
}

WrRect maps_area(const Maps *maps) {
    WrRect all = shown_area(maps->list);
    for (int i = 1; i < maps->count; i++) {
        WrRect area = shown_area(&maps->list[i]);
        WrPoint end = {wr_max(all.x + all.w, area.x + area.w),
                       wr_max(all.y + all.h, area.y + area.h)};
        WrPoint start = {wr_min(all.x, area.x), wr_min(all.y, area.y)};
        all = (WrRect){start.x, start.y, end.x - start.x, end.y - start.y};
    }
    return all;
}

static bool within(WrRect area, WrRect view, int margin) {
    return area.x < view.x + view.w + margin && area.x + area.w > view.x - margin &&
           area.y < view.y + view.h + margin && area.y + area.h > view.y - margin;
}

/* The mend for a broken map may be a file that the last good one never used, so it is also tried
 * again now and then. */
static bool is_due(WrApp *app, const Shown *shown) {
    uint64_t tick = wr_app_ticks(app);
    if (shown->trouble.message[0] ? tick % RETRY_TICKS == 0 : !shown->tilemap) return true;
    return tick % WATCH_TICKS == 0 &&
           hash_files(wr_tilemap_map(shown->tilemap)) != shown->files_hash;
}

static void refresh(WrApp *app, Shown *shown) {
    const char *deed = shown->tilemap ? "Reloaded" : "Loaded";
    WrError error;
    if (load(app, shown, &error)) {
        announce(deed, shown->path);
    } else if (strcmp(error.message, shown->trouble.message) != 0) {
        shown->trouble = error;
        fprintf(stderr, "warren-view: %s\n", error.message);
    }
}

static void watch_world(WrApp *app, Maps *maps) {
    if (hash_world(maps->path) == maps->world_hash) return;
    Maps fresh;
    WrError error;
    bool opened = maps_open(app, &fresh, maps->path, &error);
    maps->world_hash = fresh.world_hash;
    if (opened) {
        Maps old = *maps;
        *maps = fresh;
        maps_close(&old);
        announce("Reloaded", maps->path);
    } else {
        maps_close(&fresh);
        fprintf(stderr, "warren-view: %s\n", error.message);
    }
}

void maps_update(WrApp *app, Maps *maps, WrRect view) {
    if (maps->world && wr_app_ticks(app) % WATCH_TICKS == 0) watch_world(app, maps);
    int loads = 0;
    for (Shown *shown = maps->list; shown < maps->list + maps->count; shown++) {
        bool wanted = !maps->world || within(shown->rect, view, view.h / 4);
        if (!wanted && !within(shown_area(shown), view, view.h)) unload(shown);
        if ((wanted || shown->tilemap) && loads < LOADS_A_TICK && is_due(app, shown)) {
            refresh(app, shown);
            loads += !shown->trouble.message[0];
        }
    }
}

bool maps_screenshot(WrApp *app, Maps *maps, bool hide_objects, const char *path, WrError *error) {
    for (int i = 0; maps->world && i < maps->count; i++) { /* for their warnings */
        if (!load(app, &maps->list[i], error)) return false;
        unload(&maps->list[i]);
    }
    if (maps->world) return wr_world_screenshot(app, maps->world, hide_objects, path, error);
    WrRect all = maps_area(maps);
    WrCamera camera = {.x = all.x, .y = all.y, .viewport = {0, 0, all.w, all.h}};
    camera.hide_objects = hide_objects;
    camera.no_parallax = true;
    return wr_tilemap_screenshot(maps->list->tilemap, &camera, path, error);
}
