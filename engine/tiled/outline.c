/* Tiled's shapes as polygons. Only the four operations are used, so every machine agrees. */
#include "tiled/outline.h"

#include "collision/geometry.h"
#include "tiled/cells.h"
#include "tiled/orientation.h"

#include <math.h>

enum { ROUND_CORNERS = 24 };

/* Whole degrees come from the engine's table; between two of them a straight line will do. */
static WrPair direction(double degrees) {
    double turned = fmod(degrees, 360), whole = floor(turned), rest = turned - whole;
    WrVec a = wr_vec_turn((WrVec){WR_FIX_ONE, 0}, (int)whole);
    WrVec b = wr_vec_turn((WrVec){WR_FIX_ONE, 0}, (int)whole + 1);
    return (WrPair){(a.x + (b.x - a.x) * rest) / WR_FIX_ONE,
                    (a.y + (b.y - a.y) * rest) / WR_FIX_ONE};
}

static WrPair turn_about(WrPair pivot, WrPair way, double degrees) {
    WrPair turn = direction(degrees);
    return (WrPair){pivot.x + way.x * turn.x - way.y * turn.y,
                    pivot.y + way.x * turn.y + way.y * turn.x};
}

/* From an object's own frame, whose origin is its anchor, to the pixels of its layer or tile. A
 * shape lies flat on the grid of `ground`, and a tile or a text stands upright. */
static WrPair from_object(const WrMap *ground, const WrObject *object, WrPair point) {
    WrPair anchor = wr_object_pixel(ground, object);
    bool slanted = ground->orientation == WR_ISOMETRIC || ground->orientation == WR_OBLIQUE;
    if (slanted && !object->gid && object->shape != WR_SHAPE_TEXT) {
        point = wr_map_project(ground, point);
        point.x -= ground->origin_x;
    }
    return turn_about(anchor, point, object->rotation);
}

static WrPair tile_size(const WrMap *map, WrGid gid) {
    const WrTile *tile = wr_map_tile(map, gid);
    const WrTileset *tileset = wr_map_tileset(map, gid);
    if (tile->rect.w > 0) return (WrPair){tile->rect.w, tile->rect.h};
    if (tile->image && tile->image->width > 0 && tile->image->height > 0)
        return (WrPair){tile->image->width, tile->image->height};
    if (!tileset || tileset->tile_width <= 0 || tileset->tile_height <= 0)
        return (WrPair){map->tile_width, map->tile_height};
    return (WrPair){tileset->tile_width, tileset->tile_height};
}

/* A place in an object's box, each way from 0 to 1, in the object's own frame. */
static WrPair in_box(const WrMap *map, const WrObject *object, WrPair share) {
    WrPair size = object->gid ? tile_size(map, object->gid) : (WrPair){0, 0};
    return (WrPair){(share.x - object->anchor.x) * (object->width ? object->width : size.x),
                    (share.y - object->anchor.y) * (object->height ? object->height : size.y)};
}

/* A tileset's shapes may be drawn on an isometric cell of its own, at the foot of the tile. */
static WrPair in_tile(const WrPlacing *placing, const WrObject *shape, WrPair point) {
    WrPoint grid = wr_map_tileset(placing->map, placing->gid)->isometric_grid;
    if (grid.x == 0 || grid.y == 0) return from_object(&(WrMap){0}, shape, point);
    const WrMap cell = {.orientation = WR_ISOMETRIC,
                        .tile_width = grid.x,
                        .tile_height = grid.y,
                        .origin_x = grid.x / 2};
    point = from_object(&cell, shape, point);
    point.y += tile_size(placing->map, placing->gid).y - grid.y;
    return point;
}

static WrPair from_tile(const WrPlacing *placing, WrPair point) {
    const WrMap *map = placing->map;
    const WrTileset *tileset = wr_map_tileset(map, placing->gid);
    WrPair size = tile_size(map, placing->gid), share = {point.x / size.x, point.y / size.y};
    if (tileset->grid_size) size = (WrPair){map->tile_width, map->tile_height};
    WrGid flips = wr_map_flips(map, placing->gid);
    if (flips & WR_FLIP_DIAGONAL) {
        share = (WrPair){share.y, share.x};
        size = (WrPair){size.y, size.x};
    }
    if (flips & WR_FLIP_X) share.x = 1 - share.x;
    if (flips & WR_FLIP_Y) share.y = 1 - share.y;
    if (wr_map_hex_turn(map, placing->gid)) {
        WrPair way = {(share.x - 0.5) * size.x, (share.y - 0.5) * size.y};
        way = turn_about((WrPair){0, 0}, way, wr_map_hex_turn(map, placing->gid));
        share = (WrPair){way.x / size.x + 0.5, way.y / size.y + 0.5};
    }

    WrPair shift = {tileset->offset.x, tileset->offset.y};
    if (placing->holder) {
        share = (WrPair){share.x + shift.x / size.x, share.y + shift.y / size.y};
        return from_object(map, placing->holder, in_box(map, placing->holder, share));
    }
    WrPair foot = wr_map_cell_foot(map, placing->cell);
    return (WrPair){foot.x + share.x * size.x + shift.x, foot.y + (share.y - 1) * size.y + shift.y};
}

static bool place(const WrPlacing *placing, WrPair point, WrVec *at) {
    double x = (point.x + placing->offset.x) / placing->map->tile_width;
    double y = (point.y + placing->offset.y) / placing->map->tile_height;
    bool within = fabs(x) <= WR_MAX_REACH && fabs(y) <= WR_MAX_REACH;
    *at = within ? (WrVec){(WrFix)lround(x * WR_FIX_ONE), (WrFix)lround(y * WR_FIX_ONE)}
                 : (WrVec){0, 0};
    return within;
}

int wr_outline_count(const WrObject *shape) {
    switch (shape->shape) {
    case WR_SHAPE_POLYGON:
    case WR_SHAPE_POLYLINE: return shape->point_count;
    case WR_SHAPE_ELLIPSE: return ROUND_CORNERS;
    case WR_SHAPE_CAPSULE: return shape->width == shape->height ? ROUND_CORNERS : ROUND_CORNERS + 2;
    default: return shape->gid || shape->width != 0 || shape->height != 0 ? 4 : 1;
    }
}

/* Two half circles, each with both its ends: the right or lower one first. */
static WrPair capsule_corner(const WrObject *shape, int index) {
    WrPair half = {shape->width / 2, shape->height / 2};
    double radius = fmin(fabs(half.x), fabs(half.y)), side = index > ROUND_CORNERS / 2 ? -1 : 1;
    double start = fabs(half.x) > fabs(half.y) ? -90 : 0;
    WrPair way = direction(start + 360.0 * (side < 0 ? index - 1 : index) / ROUND_CORNERS);
    return (WrPair){half.x + side * (fabs(half.x) - radius) + way.x * radius,
                    half.y + side * (fabs(half.y) - radius) + way.y * radius};
}

static WrPair own_corner(const WrMap *map, const WrObject *shape, int index) {
    if (shape->shape == WR_SHAPE_POLYGON || shape->shape == WR_SHAPE_POLYLINE)
        return shape->points[index];
    if (wr_outline_count(shape) > ROUND_CORNERS) return capsule_corner(shape, index);
    if (wr_outline_count(shape) < ROUND_CORNERS)
        return in_box(map, shape, (WrPair){index == 1 || index == 2, index >= 2});
    WrPair way = direction(360.0 * index / ROUND_CORNERS);
    return in_box(map, shape, (WrPair){(1 + way.x) / 2, (1 + way.y) / 2});
}

bool wr_outline_corner(const WrObject *shape, int index, const WrPlacing *placing, WrVec *corner) {
    WrPair point = own_corner(placing->map, shape, index);
    if (placing->gid)
        return place(placing, from_tile(placing, in_tile(placing, shape, point)), corner);
    return place(placing, placing->in_pixels ? point : from_object(placing->map, shape, point),
                 corner);
}

static WrPlacing placing_of(const WrMap *map, const WrObject *object) {
    for (const WrLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        if ((uintptr_t)object - (uintptr_t)layer->objects < layer->object_count * sizeof *object)
            return (WrPlacing){.map = map, .offset = layer->offset};
    return (WrPlacing){.map = map};
}

WrVec wr_object_center(const WrMap *map, const WrObject *object) {
    if (!map || !object) return (WrVec){0, 0};
    WrPlacing placing = placing_of(map, object);
    WrBounds bounds = {0};
    for (int i = 0; i < wr_outline_count(object); i++) {
        WrVec corner;
        wr_outline_corner(object, i, &placing, &corner);
        bounds =
            i > 0 ? wr_bounds_join(bounds, (WrBounds){corner, corner}) : (WrBounds){corner, corner};
    }
    return wr_part(wr_vec_add(bounds.low, bounds.high), 1, 2);
}

bool wr_object_contains(const WrMap *map, const WrObject *object, WrVec point) {
    if (!map || !object || object->shape == WR_SHAPE_POLYLINE) return false;
    WrPlacing placing = placing_of(map, object);
    int count = wr_outline_count(object);
    bool inside = false;
    WrVec from = {0, 0}, to;
    for (int i = 0; count > 0 && i <= count; i++, from = to) {
        if (!wr_outline_corner(object, i % count, &placing, &to)) return false;
        inside ^= i > 0 && wr_edge_lies_right(from, to, point);
    }
    return inside;
}
