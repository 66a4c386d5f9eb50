/* Pictures of a map or of a world, on a transparent background. */
#include "tilemap/parts.h"

#include "tiled/cells.h"
#include "tiled/orientation.h"

enum { MAX_PIXELS = 1 << 27 };

static SDL_Surface *new_picture(WrRect area, const char *path, WrError *error) {
    if (area.w <= 0 || area.h <= 0 || (int64_t)area.w * area.h > MAX_PIXELS) {
        wr_fail(error, "%s: cannot save %d by %d pixels; the limit is %d in all", path, area.w,
                area.h, MAX_PIXELS);
        return NULL;
    }
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!picture) wr_fail(error, "%s: out of memory", path);
    return picture;
}

bool wr_tilemap_screenshot(WrTilemap *tilemap, const WrCamera *camera, const char *path,
                           WrError *error) {
    if (!tilemap) return wr_fail(error, "%s: there is no map to save", path);
    WrCamera sized = wr_camera_complete(tilemap->app, camera ? camera : &(WrCamera){0});
    SDL_Surface *picture = new_picture(sized.viewport, path, error);
    if (picture) wr_tilemap_compose(tilemap, camera ? camera : &sized, picture->pixels);
    bool saved = picture && wr_surface_save_png(picture, path, error);
    SDL_FreeSurface(picture);
    return saved;
}

/* As Tiled does, it goes by the maps themselves, and not by the sizes that the world states. */
static bool measure_world(const WrWorld *world, WrRect *all, WrError *error) {
    for (int i = 0; i < world->map_count; i++) {
        WrMap *map = wr_map_load(world->maps[i].path, NULL, error);
        if (!map) return false;
        WrRect pixels = wr_map_pixels(map), at = world->maps[i].rect;
        wr_map_free(map);
        if ((int64_t)pixels.w * pixels.h > MAX_PIXELS)
            return wr_fail(error, "%s: too large for a picture", world->maps[i].path);
        *all = wr_rect_union(*all, (WrRect){at.x + pixels.x, at.y + pixels.y, pixels.w, pixels.h});
        if ((int64_t)all->w * all->h > MAX_PIXELS) break;
    }
    return true;
}

bool wr_world_screenshot(WrApp *app, const WrWorld *world, bool hide_objects, const char *path,
                         WrError *error) {
    if (!world || world->map_count == 0) return wr_fail(error, "%s: there is no map to save", path);
    WrRect all = {0};
    SDL_Surface *picture = measure_world(world, &all, error) ? new_picture(all, path, error) : NULL;
    bool good = picture != NULL;
    for (int i = 0; good && i < world->map_count; i++) {
        const WrWorldMap *entry = &world->maps[i];
        const WrCamera camera = {.x = all.x - entry->rect.x,
                                 .y = all.y - entry->rect.y,
                                 .viewport = {0, 0, all.w, all.h},
                                 .hide_objects = hide_objects,
                                 .no_parallax = true};
        WrTilemap *tilemap = wr_tilemap_read(app, entry->path, NULL, error);
        good = tilemap != NULL;
        if (good) wr_tilemap_compose(tilemap, &camera, picture->pixels);
        wr_tilemap_free(tilemap);
    }
    good = good && wr_surface_save_png(picture, path, error);
    SDL_FreeSurface(picture);
    return good;
}
