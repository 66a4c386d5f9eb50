/* Paints a map's layers onto one patch, in the order that Tiled does. */
#include "tilemap/parts.h"

#include "tiled/orientation.h"

#include <math.h>

typedef struct {
    const WrTilemap *tilemap;
    const WrLayer *layer;
    WrBox view;       /* the patch, from the layer's origin */
    WrPair low, high; /* the feet of the cells that could show in it lie between these */
    uint64_t milliseconds;
    WrPeriod good;
} Painter;

/* Whether a box from this foot could show in the view. */
static bool reaches(const Painter *painter, WrPair foot) {
    return foot.x > painter->low.x && foot.x < painter->high.x && foot.y > painter->low.y &&
           foot.y < painter->high.y;
}

static void paint_cell(Painter *painter, int x, int y) {
    const WrTilemap *tilemap = painter->tilemap;
    WrPoint cell = {x, y};
    WrStamp stamp;
    if (wr_layer_gid(painter->layer, x, y) &&
        reaches(painter, wr_map_cell_foot(tilemap->map, cell)) &&
        wr_cell_stamp(tilemap, painter->layer, cell, painter->milliseconds, &stamp, &painter->good))
        wr_patch_stamp(tilemap->patch, &stamp);
}

/* Only orthogonal and oblique maps have a choice of order. */
static void paint_rows(Painter *painter, WrRect cells, WrRenderOrder order) {
    bool leftward = order == WR_LEFT_DOWN || order == WR_LEFT_UP;
    bool upward = order == WR_RIGHT_UP || order == WR_LEFT_UP;
    for (int row = 0; row < cells.h; row++)
        for (int column = 0; column < cells.w; column++)
            paint_cell(painter, cells.x + (leftward ? cells.w - 1 - column : column),
                       cells.y + (upward ? cells.h - 1 - row : row));
}

/* An isometric map's rows on the screen are its diagonals. */
static void paint_diagonals(Painter *painter, WrRect cells) {
    for (int sum = 0; sum < cells.w + cells.h - 1; sum++)
        for (int x = wr_max(0, sum - cells.h + 1); x <= sum && x < cells.w; x++)
            paint_cell(painter, cells.x + x, cells.y + sum - x);
}

/* Where columns stagger, each row is two on the screen. */
static void paint_half_rows(Painter *painter, WrRect cells) {
    int first_upper = wr_map_shifts(painter->tilemap->map, cells.x);
    for (int half = 0; half < 2 * cells.h; half++)
        for (int x = (first_upper + half) % 2; x < cells.w; x += 2)
            paint_cell(painter, cells.x + x, cells.y + half / 2);
}

static void paint_tiles(Painter *painter) {
    const WrMap *map = painter->tilemap->map;
    WrBox view = painter->view, reach = painter->tilemap->reach;
    painter->low = (WrPair){view.x - reach.x - reach.w, view.y - reach.y - reach.h};
    painter->high = (WrPair){view.x + view.w - reach.x, view.y + view.h - reach.y};
    WrRect cells = wr_map_cells_between(map, painter->low, painter->high, painter->layer->bounds);
    if (map->orientation == WR_ISOMETRIC) {
        paint_diagonals(painter, cells);
    } else if (map->stagger_x) {
        paint_half_rows(painter, cells);
    } else {
        paint_rows(painter, cells, wr_map_staggers(map) ? WR_RIGHT_DOWN : map->render_order);
    }
}

/* Whether a box could show in the view, however it is turned about `pivot`. */
static bool is_near(WrBox view, WrBox box, WrPair pivot) {
    double radius = fabs(box.x - pivot.x) + box.w + fabs(box.y - pivot.y) + box.h;
    return pivot.x + radius > view.x && pivot.x - radius < view.x + view.w &&
           pivot.y + radius > view.y && pivot.y - radius < view.y + view.h;
}

static void paint_object(Painter *painter, const WrObject *object) {
    WrPatch *patch = painter->tilemap->patch;
    WrStamp stamp;
    WrPeriod good = painter->good;
    if (!wr_object_stamp(painter->tilemap, painter->layer, object, painter->milliseconds, &stamp,
                         &good) ||
        !is_near(wr_patch_box(patch), stamp.box, stamp.pivot))
        return;
    painter->good = good;
    wr_patch_stamp(patch, &stamp);
}

static void paint_image(const Painter *painter) {
    const WrLayer *layer = painter->layer;
    const WrImage *image = painter->tilemap->images[layer->image->index];
    WrBox view = painter->view;

    /* Copies closer together than the patch's pixels would only take time. */
    double pixel = view.w / WR_CHUNK_SIDE;
    double width = fmax(image->width, layer->repeat_x ? pixel : 0);
    double height = fmax(image->height, layer->repeat_y ? pixel : 0);
    WrPair first = {layer->repeat_x ? floor(view.x / width) : 0,
                    layer->repeat_y ? floor(view.y / height) : 0};
    int columns = layer->repeat_x ? (int)ceil(view.w / width) + 1 : 1;
    int rows = layer->repeat_y ? (int)ceil(view.h / height) + 1 : 1;

    WrStamp stamp = {image,
                     {0, 0, image->width, image->height},
                     .tint = wr_layer_tint(layer, 1),
                     .mode = layer->mode};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            stamp.box = (WrBox){(first.x + column) * width + layer->offset.x,
                                (first.y + row) * height + layer->offset.y, width, height};
            wr_patch_stamp(painter->tilemap->patch, &stamp);
        }
    }
}

bool wr_layer_drawn(const WrLayer *layer, bool hide_objects) {
    bool has_objects = layer->object_count > 0 && !hide_objects;
    return layer->visible && layer->opacity > 0 &&
           (layer->run_count > 0 || layer->image || has_objects);
}

WrPeriod wr_tilemap_paint(WrTilemap *tilemap, const WrChunkKey *key, uint64_t milliseconds) {
    Painter painter = {.tilemap = tilemap, .milliseconds = milliseconds, .good = {0, UINT64_MAX}};
    wr_patch_begin(tilemap->patch, key->place, key->scale);
    tilemap->paint_count++;

    for (int i = key->first_layer; i < key->end_layer; i++) {
        const WrLayer *layer = painter.layer = &tilemap->map->layers[i];
        if (!wr_layer_drawn(layer, key->hide_objects)) continue;
        painter.view = wr_patch_box(tilemap->patch);
        painter.view.x -= layer->offset.x;
        painter.view.y -= layer->offset.y;

        if (layer->kind == WR_LAYER_TILES) paint_tiles(&painter);
        if (layer->kind == WR_LAYER_IMAGE) paint_image(&painter);
        for (int j = 0; j < layer->object_count; j++)
            paint_object(&painter, tilemap->objects[i][j].object);
    }
    return painter.good;
}
