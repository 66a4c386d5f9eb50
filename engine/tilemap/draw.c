/* Cameras: which chunks one sees, and putting them on the canvas or in a screenshot. */
#include "tiled/orientation.h"
#include "tilemap/parts.h"

#include <math.h>

static const double max_scroll = 1e11; /* canvas pixels; keeps a chunk's place within an int */

/* Shows the chunk `key`, whose top left lands on `at`, as far as it is within the viewport. */
typedef void ShowChunk(WrTilemap *tilemap, const WrCamera *camera, const WrChunkKey *key,
                       WrPoint at, void *target);

static WrCamera with_defaults(const WrTilemap *tilemap, const WrCamera *given) {
    WrCamera camera = wr_camera_complete(tilemap->app, given);
    int layers = tilemap->map->layer_count;
    camera.first_layer = wr_clamp(camera.first_layer, 0, layers);
    int rest = layers - camera.first_layer;
    camera.layer_count = camera.layer_count == 0 ? rest : wr_clamp(camera.layer_count, 0, rest);
    return camera;
}

/* The scaled pixel at the viewport's edge. A layer lags behind the camera by 1 - `parallax` of the
 * way from the parallax origin to the middle of the view. */
static double scroll(double at, int length, double scale, double parallax, double origin) {
    double middle = at + length / scale / 2;
    double scrolled = round((at - (1 - parallax) * (middle - origin)) * scale);
    return fmax(-max_scroll, fmin(scrolled, max_scroll));
}

/* Layers that scroll together. */
static void show_layers(WrTilemap *tilemap, const WrCamera *camera, WrChunkKey key, WrPair parallax,
                        ShowChunk *show, void *target) {
    WrRect view = camera->viewport;
    WrPair origin = tilemap->map->parallax_origin;
    WrPair corner = {scroll(camera->x, view.w, camera->scale, parallax.x, origin.x),
                     scroll(camera->y, view.h, camera->scale, parallax.y, origin.y)};
    WrPoint first = {(int)floor(corner.x / WR_CHUNK_SIDE), (int)floor(corner.y / WR_CHUNK_SIDE)};
    WrPoint start = {(int)((double)first.x * WR_CHUNK_SIDE - corner.x),
                     (int)((double)first.y * WR_CHUNK_SIDE - corner.y)};

    key.place.y = first.y;
    for (int y = start.y; y < view.h; y += WR_CHUNK_SIDE, key.place.y++) {
        key.place.x = first.x;
        for (int x = start.x; x < view.w; x += WR_CHUNK_SIDE, key.place.x++)
            show(tilemap, camera, &key, (WrPoint){view.x + x, view.y + y}, target);
    }
}

static bool has_layers_below(const WrMap *map, const WrCamera *camera) {
    for (int i = 0; i < camera->first_layer; i++)
        if (wr_layer_drawn(&map->layers[i], camera->hide_objects)) return true;
    return false;
}

/* Neighbouring layers are flattened into the same chunks for as long as they share a parallax. A
 * layer that adds or multiplies needs all that is below it: where its chunks would lack some of
 * that, it gets its own, which the canvas blends. */
static void show_map(WrTilemap *tilemap, const WrCamera *camera, ShowChunk *show, void *target) {
    WrChunkKey key = {.scale = camera->scale, .hide_objects = camera->hide_objects};
    WrPair shared = {1, 1};
    bool raised = has_layers_below(tilemap->map, camera);
    for (int i = camera->first_layer; i < camera->first_layer + camera->layer_count; i++) {
        const WrLayer *layer = &tilemap->map->layers[i];
        if (!wr_layer_drawn(layer, camera->hide_objects)) continue;
        WrPair parallax = camera->no_parallax ? shared : layer->parallax;
        bool started = key.end_layer > 0, parted = parallax.x != shared.x || parallax.y != shared.y;
        raised |= started && parted;
        bool alone = raised && wr_mode_on_canvas(layer->mode) != WR_BLEND_ALPHA;
        parted |= alone || key.mode != WR_MODE_NORMAL;
        if (started && parted) show_layers(tilemap, camera, key, shared, show, target);
        if (!started || parted) key.first_layer = i;
        key.end_layer = i + 1;
        key.mode = alone ? layer->mode : WR_MODE_NORMAL;
        shared = parallax;
    }
    if (key.end_layer > 0) show_layers(tilemap, camera, key, shared, show, target);
}

/* Where the painted part of a chunk at `at` falls within the viewport. */
static bool visible_part(WrRect painted, WrPoint at, WrRect view, SDL_Rect *part) {
    return SDL_IntersectRect(&(SDL_Rect){at.x + painted.x, at.y + painted.y, painted.w, painted.h},
                             &(SDL_Rect){view.x, view.y, view.w, view.h}, part);
}

typedef struct {
    float depth;
    uint32_t backdrop;
    int lowest; /* the first layer of the chunks that lie on it, or -1 before any is shown */
} OnCanvas;

/* In software a blend costs five copies, and isometric tiles leave faint seams in every chunk. So
 * chunks that go on a bare canvas take its colour in, unless that keeps changing. */
static uint32_t steady_backdrop(WrTilemap *tilemap) {
    const WrTarget *target = &wr_app_canvas(tilemap->app)->target;
    uint64_t tick = wr_app_ticks(tilemap->app);
    if (!target->pixels || !target->bare) return 0;
    if (tilemap->backdrop && tilemap->backdrop != target->bare)
        tilemap->steady_from = tick + WR_TICKS_PER_SECOND;
    tilemap->backdrop = target->bare;
    return tick >= tilemap->steady_from ? target->bare : 0;
}

static void show_on_canvas(WrTilemap *tilemap, const WrCamera *camera, const WrChunkKey *key,
                           WrPoint at, void *target) {
    OnCanvas *on = target;
    WrChunkKey wanted = *key;
    if (on->lowest < 0) on->lowest = key->first_layer;
    if (key->first_layer == on->lowest && key->mode == WR_MODE_NORMAL)
        wanted.backdrop = on->backdrop;
    const WrChunk *chunk = wr_tilemap_chunk(tilemap, &wanted, camera->milliseconds);
    SDL_Rect to;
    if (!chunk || !visible_part(chunk->painted, at, camera->viewport, &to)) return;
    wr_canvas_put(wr_app_canvas(tilemap->app),
                  &(WrPiece){.image = chunk->image,
                             .from = {to.x - at.x, to.y - at.y, to.w, to.h},
                             .to = {to.x, to.y, to.w, to.h},
                             .tint = wr_rgb(0xffffff),
                             .blend = wr_mode_on_canvas(key->mode),
                             .depth = on->depth});
}

void wr_tilemap_draw_flat(WrTilemap *tilemap, const WrCamera *camera, float depth) {
    show_map(tilemap, camera, show_on_canvas, &(OnCanvas){depth, steady_backdrop(tilemap), -1});
}

void wr_draw_tilemap(WrApp *app, WrTilemap *tilemap, const WrCamera *camera) {
    if (!tilemap) return;
    WrCamera full = with_defaults(tilemap, camera);
    if (wr_app_canvas(app)->target.sorting)
        wr_tilemap_draw_sorted(tilemap, &full);
    else
        wr_tilemap_draw_flat(tilemap, &full, 0);
}

static void show_in_picture(WrTilemap *tilemap, const WrCamera *camera, const WrChunkKey *key,
                            WrPoint at, void *target) {
    uint32_t *picture = target;
    const WrPatch *patch = tilemap->patch;
    wr_tilemap_paint(tilemap, key, camera->milliseconds);
    SDL_Rect to;
    if (!visible_part(patch->painted, at, camera->viewport, &to)) return;
    for (int y = to.y; y < to.y + to.h; y++)
        wr_pixels_lay(&picture[y * camera->viewport.w + to.x],
                      &patch->pixels[y - at.y][to.x - at.x], to.w, key->mode);
}

void wr_tilemap_compose(WrTilemap *tilemap, const WrCamera *camera, uint32_t *picture) {
    WrCamera full = with_defaults(tilemap, camera);
    full.viewport.x = full.viewport.y = 0;
    show_map(tilemap, &full, show_in_picture, picture);
}

/* Along one axis: where a view `length` long starts, over a map from `low` that is `size` long. */
static double follow(double target, double length, double low, double size) {
    return wr_camera_confine(target - length / 2, length, low, size);
}

void wr_tilemap_follow(const WrTilemap *tilemap, WrCamera *camera, double x, double y) {
    if (!tilemap) return;
    WrRect all = wr_map_pixels(tilemap->map);
    WrCamera full = with_defaults(tilemap, camera);
    camera->x = follow(x, full.viewport.w / full.scale, all.x, all.w);
    camera->y = follow(y, full.viewport.h / full.scale, all.y, all.h);
}
