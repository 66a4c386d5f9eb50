/* Tiled's shapes as polygons. Only the four operations are used, so every machine agrees. */
#include "tiled/outline.h"

#include "collision/geometry.h"
#include "tiled/cells.h"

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

/* From an object's own frame, whose origin is its anchor, to that of its layer or tile. */
static WrPair from_object(const WrObject *object, WrPair point) {
    WrPair turn = direction(object->rotation);
    return (WrPair){object->x + point.x * turn.x - point.y * turn.y,
                    object->y + point.x * turn.y + point.y * turn.x};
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

static WrPair from_tile(const WrPlacing *placing, WrPair point) {
    const WrMap *map = placing->map;
    const WrTileset *tileset = wr_map_tileset(map, placing->gid);
    WrPair size = tile_size(map, placing->gid), share = {point.x / size.x, point.y / size.y};
    if (tileset->grid_size) size = (WrPair){map->tile_width, map->tile_height};
    if (placing->gid & WR_FLIP_DIAGONAL) {
        share = (WrPair){share.y, share.x};
        size = (WrPair){size.y, size.x};
    }
    if (placing->gid & WR_FLIP_X) share.x = 1 - share.x;
    if (placing->gid & WR_FLIP_Y) share.y = 1 - share.y;

    WrPair shift = {tileset->offset.x, tileset->offset.y};
    if (placing->holder) {
        share = (WrPair){share.x + shift.x / size.x, share.y + shift.y / size.y};
        return from_object(placing->holder, in_box(map, placing->holder, share));
    }
    /* A tile stands on the bottom left corner of its cell. */
    return (WrPair){(double)placing->cell.x * map->tile_width + share.x * size.x + shift.x,
                    (placing->cell.y + 1.0) * map->tile_height + (share.y - 1) * size.y + shift.y};
}

static bool place(const WrPlacing *placing, WrPair point, WrVec *at) {
    if (placing->gid) point = from_tile(placing, point);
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
    default: return shape->gid || shape->width != 0 || shape->height != 0 ? 4 : 1;
    }
}

static WrPair own_corner(const WrMap *map, const WrObject *shape, int index) {
    if (shape->point_count > 0) return shape->points[index];
    if (shape->shape != WR_SHAPE_ELLIPSE)
        return in_box(map, shape, (WrPair){index == 1 || index == 2, index >= 2});
    WrPair way = direction(360.0 * index / ROUND_CORNERS);
    return in_box(map, shape, (WrPair){(1 + way.x) / 2, (1 + way.y) / 2});
}

bool wr_outline_corner(const WrObject *shape, int index, const WrPlacing *placing, WrVec *corner) {
    return place(placing, from_object(shape, own_corner(placing->map, shape, index)), corner);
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
