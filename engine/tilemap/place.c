/* Which picture a tile shows, and where it goes, as in Tiled. */
#include "tilemap/parts.h"

#include "tiled/cells.h"
#include "tiled/orientation.h"

#include <math.h>

/* The part of an image that a tile is. False if the tileset has no such tile. */
static bool find_source(const WrTilemap *tilemap, const WrTileset *tileset, int id,
                        WrStamp *stamp) {
    if (tileset->image) {
        int width = tileset->tile_width, height = tileset->tile_height;
        stamp->image = tilemap->images[tileset->image->index];
        if (!stamp->image || id >= tileset->tile_count) return false;
        stamp->source = (WrRect){
            tileset->margin + id % tileset->columns * (width + tileset->spacing),
            tileset->margin + id / tileset->columns * (height + tileset->spacing), width, height};
        return true;
    }
    const WrTile *tile = wr_tileset_tile(tileset, id);
    stamp->image = tile && tile->image ? tilemap->images[tile->image->index] : NULL;
    if (!stamp->image) return false;
    WrRect rect = tile->rect;
    WrPoint room = {stamp->image->width - rect.x, stamp->image->height - rect.y};
    stamp->source = (WrRect){rect.x, rect.y, rect.w ? wr_min(rect.w, room.x) : room.x,
                             rect.h ? wr_min(rect.h, room.y) : room.y};
    return stamp->source.w > 0 && stamp->source.h > 0;
}

/* The tile that shows in place of `id` now. Shortens `good` to the time that it goes on showing. An
 * animation stops for good on a frame that has no duration. */
static int current_frame(const WrTileset *tileset, int id, uint64_t now, WrPeriod *good) {
    const WrTile *tile = wr_tileset_tile(tileset, id);
    if (!tile || tile->frame_count == 0) return id;
    uint64_t cycle = 0;
    bool stops = false;
    for (int i = 0; i < tile->frame_count; i++) {
        cycle += (uint64_t)tile->frames[i].milliseconds;
        stops |= tile->frames[i].milliseconds == 0;
    }

    const WrTileFrame *frame = tile->frames;
    uint64_t start = stops || cycle == 0 ? 0 : now - now % cycle;
    for (; frame->milliseconds > 0 && now - start >= (uint64_t)frame->milliseconds; frame++)
        start += (uint64_t)frame->milliseconds;
    uint64_t end = frame->milliseconds > 0 ? start + (uint64_t)frame->milliseconds : UINT64_MAX;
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

/* The box of a tile in a cell, from the cell's foot. */
static WrBox cell_box(const WrMap *map, const WrTileset *tileset, WrRect source) {
    if (tileset->grid_size) return (WrBox){0, -map->tile_height, map->tile_width, map->tile_height};
    return (WrBox){0, -source.h, source.w, source.h};
}

static WrPoint size_of(WrRect rect) {
    return (WrPoint){rect.w, rect.h};
}

static WrBox box_union(WrBox a, WrBox b) {
    double x = fmin(a.x, b.x), y = fmin(a.y, b.y);
    return (WrBox){x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y};
}

/* Widens the tilemap's reach for one tile, showing one frame, however it is turned. */
static void reach_for(WrTilemap *tilemap, const WrTileset *tileset, int id, int frame_id) {
    WrStamp tile, frame;
    if (!find_source(tilemap, tileset, id, &tile) ||
        !find_source(tilemap, tileset, frame_id, &frame))
        return;
    WrBox box = cell_box(tilemap->map, tileset, tile.source);
    WrBox upright = fit(tileset, size_of(frame.source), 0, box);
    WrBox turned = fit(tileset, size_of(frame.source), WR_FLIP_DIAGONAL, box);
    if (tilemap->map->orientation == WR_HEXAGONAL) {
        double side = hypot(upright.w, upright.h);
        turned = (WrBox){upright.x + (upright.w - side) / 2, upright.y + (upright.h - side) / 2,
                         side, side};
    }
    tilemap->reach = box_union(tilemap->reach, box_union(upright, turned));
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

WrColor wr_layer_tint(const WrLayer *layer, double opacity) {
    WrColor tint = layer->tint;
    tint.a = (uint8_t)lround(tint.a * layer->opacity * opacity);
    return tint;
}

/* Fills in a stamp's picture, and its box as in a cell. Returns the tileset, or NULL if there is
 * nothing to draw. */
static const WrTileset *pick_tile(const WrTilemap *tilemap, WrGid gid, uint64_t milliseconds,
                                  WrStamp *stamp, WrPeriod *good) {
    const WrTileset *tileset = wr_map_tileset(tilemap->map, gid);
    if (!tileset) return NULL;
    int id = wr_tileset_id(tileset, gid);
    stamp->flips = wr_map_flips(tilemap->map, gid);
    stamp->degrees = wr_map_hex_turn(tilemap->map, gid);
    if (!find_source(tilemap, tileset, id, stamp)) return NULL;

    /* Every frame is drawn at the size of the animated tile itself. */
    stamp->box = cell_box(tilemap->map, tileset, stamp->source);
    int frame = current_frame(tileset, id, milliseconds, good);
    return frame == id || find_source(tilemap, tileset, frame, stamp) ? tileset : NULL;
}

static WrPair middle_of(WrBox box) {
    return (WrPair){box.x + box.w / 2, box.y + box.h / 2};
}

bool wr_cell_stamp(const WrTilemap *tilemap, const WrLayer *layer, WrPoint cell,
                   uint64_t milliseconds, WrStamp *stamp, WrPeriod *good) {
    *stamp = (WrStamp){.tint = wr_layer_tint(layer, 1), .mode = layer->mode};
    WrGid gid = wr_layer_gid(layer, cell.x, cell.y);
    const WrTileset *tileset = pick_tile(tilemap, gid, milliseconds, stamp, good);
    if (!tileset) return false;
    WrPair foot = wr_map_cell_foot(tilemap->map, cell);
    stamp->box = fit(tileset, size_of(stamp->source), stamp->flips, stamp->box);
    stamp->box.x += foot.x + layer->offset.x;
    stamp->box.y += foot.y + layer->offset.y;
    stamp->pivot = middle_of(stamp->box);
    return true;
}

bool wr_object_stamp(const WrTilemap *tilemap, const WrLayer *layer, const WrObject *object,
                     uint64_t milliseconds, WrStamp *stamp, WrPeriod *good) {
    *stamp = (WrStamp){.tint = wr_layer_tint(layer, object->opacity), .mode = layer->mode};
    const WrTileset *tileset = pick_tile(tilemap, object->gid, milliseconds, stamp, good);
    if (!tileset || !object->visible) return false;
    WrPair anchor = wr_object_pixel(tilemap->map, object);
    anchor = (WrPair){anchor.x + layer->offset.x, anchor.y + layer->offset.y};

    /* A negative size mirrors the tile. */
    WrPair size = {object->width ? object->width : stamp->source.w,
                   object->height ? object->height : stamp->source.h};
    WrBox box = {anchor.x - object->anchor.x * size.x + fmin(size.x, 0),
                 anchor.y - object->anchor.y * size.y + fmin(size.y, 0), fabs(size.x),
                 fabs(size.y)};
    stamp->flips ^= (size.x < 0 ? WR_FLIP_X : 0) | (size.y < 0 ? WR_FLIP_Y : 0);
    stamp->box = fit(tileset, size_of(stamp->source), stamp->flips, box);
    stamp->pivot = anchor;

    /* A hex turn is about the middle, so the object's own turn first takes the middle round. */
    if (stamp->degrees != 0) {
        stamp->pivot = wr_pair_turn(middle_of(stamp->box), anchor, object->rotation);
        stamp->box.x = stamp->pivot.x - stamp->box.w / 2;
        stamp->box.y = stamp->pivot.y - stamp->box.h / 2;
    }
    stamp->degrees = fmod(stamp->degrees + object->rotation, 360);
    return true;
}
