/* Paints a map's layers onto one patch, placing tiles, objects and images as Tiled does. */
#include "tilemap/parts.h"

#include "tiled/cells.h"

#include <math.h>

typedef struct {
    const WrTilemap *tilemap;
    const WrLayer *layer;
    WrBox view; /* the patch, from the layer's origin */
    WrColor tint;
    uint64_t milliseconds;
    WrPeriod good;
} Painter;

/* The part of an image that a tile is. False if the tileset has no such tile. */
static bool find_source(const WrTilemap *tilemap, const WrTileset *tileset, int id,
                        WrStamp *stamp) {
    if (tileset->image) {
        int width = tileset->tile_width, height = tileset->tile_height;
        if (id >= tileset->tile_count) return false;
        stamp->image = tilemap->images[tileset->image->index];
        stamp->source = (WrRect){
            tileset->margin + id % tileset->columns * (width + tileset->spacing),
            tileset->margin + id / tileset->columns * (height + tileset->spacing), width, height};
        return true;
    }
    const WrTile *tile = wr_tileset_tile(tileset, id);
    if (!tile || !tile->image) return false;
    stamp->image = tilemap->images[tile->image->index];
    WrRect rect = tile->rect;
    WrPoint room = {stamp->image->width - rect.x, stamp->image->height - rect.y};
    stamp->source = (WrRect){rect.x, rect.y, rect.w ? wr_min(rect.w, room.x) : room.x,
                             rect.h ? wr_min(rect.h, room.y) : room.y};
    return stamp->source.w > 0 && stamp->source.h > 0;
}

/* The tile that shows in place of `id` now. Shortens `good` to the time that it goes on showing. */
static int current_frame(const WrTileset *tileset, int id, uint64_t now, WrPeriod *good) {
    const WrTile *tile = wr_tileset_tile(tileset, id);
    if (!tile || tile->frame_count == 0) return id;
    uint64_t cycle = 0;
    for (int i = 0; i < tile->frame_count; i++) cycle += (uint64_t)tile->frames[i].milliseconds;
    const WrTileFrame *frame = tile->frames;
    if (cycle == 0) return frame->tile;

    uint64_t start = now - now % cycle;
    for (; now - start >= (uint64_t)frame->milliseconds; frame++)
        start += (uint64_t)frame->milliseconds;
    uint64_t end = start + (uint64_t)frame->milliseconds;
    if (start > good->start) good->start = start;
    if (end < good->end) good->end = end;
    return frame->tile;
}

/* Where a picture of `size` goes when it is to fill `box`. */
static WrBox fit(const WrTileset *tileset, WrPoint size, WrGid flips, WrBox box) {
    WrPair stretch = {box.w / size.x, box.h / size.y};
    if (tileset->keep_aspect) stretch.x = stretch.y = fmin(stretch.x, stretch.y);
    WrPair middle = {box.x + box.w / 2 + tileset->offset.x * stretch.x,
                     box.y + box.h / 2 + tileset->offset.y * stretch.y};
    WrPair drawn = tileset->keep_aspect ? (WrPair){size.x * stretch.x, size.y * stretch.y}
                                        : (WrPair){box.w, box.h};
    if (flips & WR_FLIP_DIAGONAL) {
        /* On its side, it keeps its bottom left corner. */
        middle.x += (box.h - box.w) / 2;
        middle.y += (box.h - box.w) / 2;
        drawn = (WrPair){drawn.y, drawn.x};
    }
    return (WrBox){middle.x - drawn.x / 2, middle.y - drawn.y / 2, drawn.x, drawn.y};
}

/* The box of a tile in a cell, from the cell's top left. It stands on the bottom left corner. */
static WrBox cell_box(const WrMap *map, const WrTileset *tileset, WrRect source) {
    if (tileset->grid_size) return (WrBox){0, 0, map->tile_width, map->tile_height};
    return (WrBox){0, map->tile_height - source.h, source.w, source.h};
}

static WrPoint size_of(WrRect rect) {
    return (WrPoint){rect.w, rect.h};
}

static WrBox box_union(WrBox a, WrBox b) {
    double x = fmin(a.x, b.x), y = fmin(a.y, b.y);
    return (WrBox){x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y};
}

/* Widens the tilemap's reach for one tile, showing one frame, both upright and on its side. */
static void reach_for(WrTilemap *tilemap, const WrTileset *tileset, int id, int frame_id) {
    WrStamp tile, frame;
    if (!find_source(tilemap, tileset, id, &tile) ||
        !find_source(tilemap, tileset, frame_id, &frame))
        return;
    WrBox box = cell_box(tilemap->map, tileset, tile.source);
    WrBox upright = fit(tileset, size_of(frame.source), 0, box);
    WrBox sideways = fit(tileset, size_of(frame.source), WR_FLIP_DIAGONAL, box);
    tilemap->reach = box_union(tilemap->reach, box_union(upright, sideways));
}

static void reach_for_tileset(WrTilemap *tilemap, const WrTileset *tileset) {
    reach_for(tilemap, tileset, 0, 0);
    for (int i = 0; !tileset->image && i < tileset->described_count; i++) {
        const WrTile *tile = &tileset->tiles[i];
        reach_for(tilemap, tileset, tile->id, tile->id);
        for (int j = 0; j < tile->frame_count; j++)
            reach_for(tilemap, tileset, tile->id, tile->frames[j].tile);
    }
}

void wr_tilemap_measure(WrTilemap *tilemap, WrGid gid) {
    const WrTileset *tileset = wr_map_tileset(tilemap->map, gid);
    if (!tileset) return;
    bool *measured = &tilemap->measured[tileset - tilemap->map->tilesets];
    if (!*measured) reach_for_tileset(tilemap, tileset);
    *measured = true;
}

/* Fills in a stamp, but for its place. Returns the tileset, or NULL if there is nothing to draw. */
static const WrTileset *pick_tile(const Painter *painter, WrGid gid, WrStamp *stamp,
                                  WrPeriod *good) {
    const WrTileset *tileset = wr_map_tileset(painter->tilemap->map, gid);
    if (!tileset) return NULL;
    int id = wr_tileset_id(tileset, gid);
    *stamp = (WrStamp){.flips = gid, .tint = painter->tint};
    if (!find_source(painter->tilemap, tileset, id, stamp)) return NULL;

    /* Every frame is drawn at the size of the animated tile itself. */
    stamp->box = cell_box(painter->tilemap->map, tileset, stamp->source);
    int frame = current_frame(tileset, id, painter->milliseconds, good);
    bool found = frame == id || find_source(painter->tilemap, tileset, frame, stamp);
    return found ? tileset : NULL;
}

static void paint_cell(Painter *painter, int x, int y) {
    const WrMap *map = painter->tilemap->map;
    WrGid gid = wr_layer_gid(painter->layer, x, y);
    WrStamp stamp;
    const WrTileset *tileset = gid ? pick_tile(painter, gid, &stamp, &painter->good) : NULL;
    if (!tileset) return;
    stamp.box = fit(tileset, size_of(stamp.source), gid, stamp.box);
    stamp.box.x += (double)x * map->tile_width + painter->layer->offset.x;
    stamp.box.y += (double)y * map->tile_height + painter->layer->offset.y;
    wr_patch_stamp(painter->tilemap->patch, &stamp);
}

static int clamp_cell(double cell, int first, int count) {
    return (int)fmax(first, fmin(cell, first + count));
}

static void paint_tiles(Painter *painter) {
    const WrMap *map = painter->tilemap->map;
    WrBox view = painter->view, reach = painter->tilemap->reach;
    WrRect all = painter->layer->bounds;
    int left = clamp_cell(floor((view.x - reach.x - reach.w) / map->tile_width) + 1, all.x, all.w);
    int top = clamp_cell(floor((view.y - reach.y - reach.h) / map->tile_height) + 1, all.y, all.h);
    int right = clamp_cell(ceil((view.x + view.w - reach.x) / map->tile_width), all.x, all.w);
    int bottom = clamp_cell(ceil((view.y + view.h - reach.y) / map->tile_height), all.y, all.h);

    bool leftward = map->render_order == WR_LEFT_DOWN || map->render_order == WR_LEFT_UP;
    bool upward = map->render_order == WR_RIGHT_UP || map->render_order == WR_LEFT_UP;
    for (int row = 0; row < bottom - top; row++)
        for (int column = 0; column < right - left; column++)
            paint_cell(painter, leftward ? right - 1 - column : left + column,
                       upward ? bottom - 1 - row : top + row);
}

/* Whether a box could show in the view, however it is turned about `pivot`. */
static bool is_near(WrBox view, WrBox box, WrPair pivot) {
    double radius = fabs(box.x - pivot.x) + box.w + fabs(box.y - pivot.y) + box.h;
    return pivot.x + radius > view.x && pivot.x - radius < view.x + view.w &&
           pivot.y + radius > view.y && pivot.y - radius < view.y + view.h;
}

/* Fills in an object's stamp. False if there is nothing to draw. */
static bool place_object(const Painter *painter, const WrObject *object, WrStamp *stamp,
                         WrPeriod *good) {
    const WrTileset *tileset = pick_tile(painter, object->gid, stamp, good);
    if (!tileset || !object->visible) return false;

    /* A negative size mirrors the tile. */
    WrBox box = {0, 0, object->width ? object->width : stamp->source.w,
                 object->height ? object->height : stamp->source.h};
    box.x = object->x - object->anchor.x * box.w + fmin(box.w, 0);
    box.y = object->y - object->anchor.y * box.h + fmin(box.h, 0);
    stamp->flips ^= (box.w < 0 ? WR_FLIP_X : 0) | (box.h < 0 ? WR_FLIP_Y : 0);
    box = fit(tileset, size_of(stamp->source), stamp->flips,
              (WrBox){box.x, box.y, fabs(box.w), fabs(box.h)});

    WrPair offset = painter->layer->offset;
    stamp->box = (WrBox){box.x + offset.x, box.y + offset.y, box.w, box.h};
    stamp->pivot = (WrPair){object->x + offset.x, object->y + offset.y};
    stamp->degrees = fmod(object->rotation, 360);
    return true;
}

static void paint_object(Painter *painter, const WrObject *object) {
    WrStamp stamp;
    WrPeriod good = painter->good;
    WrPatch *patch = painter->tilemap->patch;
    if (!place_object(painter, object, &stamp, &good) ||
        !is_near(wr_patch_box(patch), stamp.box, stamp.pivot))
        return;
    painter->good = good;
    wr_patch_stamp(patch, &stamp);
}

static WrColor tint_of(const WrLayer *layer) {
    WrColor tint = layer->tint;
    tint.a = (uint8_t)lround(layer->tint.a * layer->opacity);
    return tint;
}

bool wr_tilemap_object_stamp(const WrTilemap *tilemap, const WrLayer *layer, const WrObject *object,
                             uint64_t milliseconds, WrStamp *stamp) {
    Painter painter = {tilemap, layer, .tint = tint_of(layer), .milliseconds = milliseconds};
    return place_object(&painter, object, stamp, &painter.good);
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

    WrStamp stamp = {image, {0, 0, image->width, image->height}, .tint = painter->tint};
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
        painter.tint = tint_of(layer);

        if (layer->kind == WR_LAYER_TILES) paint_tiles(&painter);
        if (layer->kind == WR_LAYER_IMAGE) paint_image(&painter);
        for (int j = 0; j < layer->object_count; j++)
            paint_object(&painter, tilemap->objects[i][j].object);
    }
    return painter.good;
}
