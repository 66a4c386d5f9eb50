/* A map among sorted sprites: its trees one by one, and the other layers under or over them all. */
#include "tilemap/parts.h"

#include <math.h>

/* An object layer whose draw order is "Top Down", and that shows a tile. */
static bool is_sorted(const WrLayer *layer, const WrCamera *camera) {
    bool with_camera = camera->no_parallax || (layer->parallax.x == 1 && layer->parallax.y == 1);
    if (layer->index_order || !with_camera || !wr_layer_drawn(layer, camera->hide_objects))
        return false;
    for (int i = 0; i < layer->object_count; i++)
        if (layer->objects[i].gid && layer->objects[i].visible) return true;
    return false;
}

static void draw_object(WrCanvas *canvas, const WrCamera *camera, const WrStamp *stamp) {
    WrBox box = stamp->box;
    WrPoint low = wr_camera_to_canvas(camera, box.x, box.y),
            high = wr_camera_to_canvas(camera, box.x + box.w, box.y + box.h);
    wr_canvas_put(canvas,
                  &(WrPiece){.image = stamp->image,
                             .from = stamp->source,
                             .to = {low.x, low.y, high.x - low.x, high.y - low.y},
                             .tint = stamp->tint,
                             .blend = wr_mode_on_canvas(stamp->mode),
                             .flip_x = stamp->flips & WR_FLIP_X,
                             .flip_y = stamp->flips & WR_FLIP_Y,
                             .angle = (float)stamp->degrees,
                             .pivot = wr_camera_to_canvas(camera, stamp->pivot.x, stamp->pivot.y),
                             .depth = (float)high.y});
}

static void draw_objects(WrTilemap *tilemap, int index, const WrCamera *camera) {
    const WrLayer *layer = &tilemap->map->layers[index];
    for (int i = 0; i < layer->object_count; i++) {
        WrStamp stamp;
        if (wr_object_stamp(tilemap, layer, &layer->objects[i], camera->milliseconds, &stamp,
                            &(WrPeriod){0}))
            draw_object(wr_app_canvas(tilemap->app), camera, &stamp);
    }
}

void wr_tilemap_draw_sorted(WrTilemap *tilemap, const WrCamera *camera) {
    wr_app_canvas(tilemap->app)->target.pinned = false;
    WrCamera flat = *camera;
    float depth = -INFINITY;
    for (int i = camera->first_layer, end = i + camera->layer_count; i <= end; i++) {
        if (i < end && !is_sorted(&tilemap->map->layers[i], camera)) continue;
        flat.layer_count = i - flat.first_layer;
        wr_tilemap_draw_flat(tilemap, &flat, depth);
        if (i < end) draw_objects(tilemap, i, camera);
        flat.first_layer = i + 1;
        depth = INFINITY;
    }
}
