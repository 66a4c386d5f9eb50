/* Only the classes of tiles and objects matter, so a map may use any layers, tilesets and tile
 * size. Hidden layers count too. Where layers overlap, the upper one wins. */
#include "content/room_map.h"

#include "content/tiles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <warren-gen/floor.h>
#include <warren/name.h>

enum { NO_SPAWN = SPAWN_COUNT, FAR_AWAY = 1 << 20 };

typedef struct {
    const WrMap *map;
    Layout *layout;
    WrPoint origin; /* the map's cell at the room's top left */
    uint8_t spawns[ROOM_TILES];
    WrError *error;

    /* The class painted last, and its ground: most cells are like the one before. */
    const char *last_type;
    int last_ground;
} Painter;

/* NULL also for text left blank, which is how Tiled shows a property that is not set. */
static const WrProperty *find_property(const WrMap *map, const char *name) {
    for (int i = 0; i < map->properties.count; i++) {
        const WrProperty *property = &map->properties.items[i];
        bool blank = property->kind == WR_PROPERTY_STRING && wr_name_matches(property->text, "");
        if (wr_name_matches(property->name, name) && !blank) return property;
    }
    return NULL;
}

/* The map's class may stand in for the property. */
static bool read_kind(const WrMap *map, int *kind, WrError *error) {
    const WrProperty *property = find_property(map, "kind");
    const char *word = property ? property->text : map->type;
    for (*kind = 0; *kind < WG_ROOM_KIND_COUNT; ++*kind) {
        if (wr_name_matches(word, wg_room_kind_name(*kind))) return true;
    }
    *kind = WG_ROOM_NORMAL;
    return !property ||
           wr_fail(error, "the kind \"%s\" is not start, normal, boss, treasure, shop or secret",
                   word);
}

static bool read_depth(const WrMap *map, const char *name, int *depth, WrError *error) {
    const WrProperty *property = find_property(map, name);
    if (!property) return true;
    double number = 0;
    if (property->kind == WR_PROPERTY_INT || property->kind == WR_PROPERTY_FLOAT) {
        number = property->number;
    } else if (property->kind == WR_PROPERTY_STRING) {
        char *rest;
        number = (double)strtol(property->text, &rest, 10);
        if (!wr_name_matches(rest, "")) number = 0;
    }
    if (!(number >= 1 && number <= LAYOUT_DEEPEST) || number != floor(number))
        return wr_fail(error, "%s must be a whole number from 1 to %d", name, LAYOUT_DEEPEST);
    *depth = (int)number;
    return true;
}

/* These two give -1 for a word that is not in the kit. */
static int ground_named(const char *word) {
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        if (layout_tile_name(tile) && wr_name_matches(word, layout_tile_name(tile))) return tile;
    }
    return -1;
}

static int spawn_named(const char *word) {
    for (int kind = 0; kind < SPAWN_COUNT; kind++) {
        if (wr_name_matches(word, layout_spawn_name(kind))) return kind;
    }
    return -1;
}

static bool paint(Painter *painter, WrPoint cell, const char *type) {
    Layout *layout = painter->layout;
    WrPoint at = {cell.x - painter->origin.x, cell.y - painter->origin.y};
    if (!wr_rect_contains((WrRect){0, 0, layout->width, layout->height}, at))
        return wr_fail(painter->error, "tile (%d, %d): this is outside the room", at.x, at.y);

    if (type != painter->last_type) painter->last_ground = ground_named(type);
    painter->last_type = type;
    int index = at.y * layout->width + at.x, ground = painter->last_ground;
    if (ground >= 0) {
        layout->tiles[index] = (uint8_t)ground;
    } else if (spawn_named(type) >= 0) {
        painter->spawns[index] = (uint8_t)spawn_named(type);
    } else if (!wr_name_matches(type, "door")) {
        return wr_fail(painter->error, "tile (%d, %d): the room kit has no class \"%s\"", at.x,
                       at.y, type);
    } else if (!layout_is_door_place(layout, at)) {
        return wr_fail(painter->error,
                       "tile (%d, %d): a door can only be at the middle of a cell's outer side",
                       at.x, at.y);
    }
    return true;
}

/* The cell that holds a position in pixels. */
static WrPoint cell_at(const WrMap *map, double x, double y) {
    return (WrPoint){(int)fmax(-FAR_AWAY, fmin(floor(x / map->tile_width), FAR_AWAY)),
                     (int)fmax(-FAR_AWAY, fmin(floor(y / map->tile_height), FAR_AWAY))};
}

static bool paint_tiles(Painter *painter, const WrLayer *layer) {
    const WrMap *map = painter->map;
    WrPoint shift = cell_at(map, layer->offset.x + map->tile_width / 2.0,
                            layer->offset.y + map->tile_height / 2.0);
    for (int y = 0; y < painter->layout->height; y++) {
        for (int x = 0; x < painter->layout->width; x++) {
            WrPoint cell = {painter->origin.x + x, painter->origin.y + y};
            WrGid gid = wr_layer_gid(layer, cell.x, cell.y);
            if (!wr_gid_number(gid)) continue;
            const char *type = wr_map_tile(map, gid)->type;
            if (!*type)
                return wr_fail(painter->error,
                               "tile (%d, %d): this tile has no class; paint with the room kit", x,
                               y);
            if (!paint(painter, (WrPoint){cell.x + shift.x, cell.y + shift.y}, type)) return false;
        }
    }
    return true;
}

/* A spawn goes where its middle is. Ground covers as many tiles as it was stretched to. */
static bool paint_object(Painter *painter, const WrLayer *layer, const WrObject *object) {
    const WrMap *map = painter->map;
    const char *type = *object->type ? object->type : wr_map_tile(map, object->gid)->type;
    if (!*type && spawn_named(object->name) >= 0) type = object->name;
    if (!*type && !object->gid) return true; /* a note, or a guide line */

    double angle = object->rotation * acos(-1) / 180, cosine = cos(angle), sine = sin(angle);
    double across = (0.5 - object->anchor.x) * object->width;
    double down = (0.5 - object->anchor.y) * object->height;
    double x = layer->offset.x + object->x + across * cosine - down * sine;
    double y = layer->offset.y + object->y + across * sine + down * cosine;

    WrPair spread = {0, 0};
    if (ground_named(type) >= 0) {
        bool sideways = fabs(sine) > fabs(cosine);
        spread.x = fmax(0, (sideways ? object->height : object->width) - map->tile_width) / 2;
        spread.y = fmax(0, (sideways ? object->width : object->height) - map->tile_height) / 2;
    }
    WrPoint first = cell_at(map, x - spread.x, y - spread.y);
    WrPoint last = cell_at(map, x + spread.x, y + spread.y);
    for (int row = first.y; row <= last.y; row++) {
        for (int column = first.x; column <= last.x; column++) {
            if (!paint(painter, (WrPoint){column, row}, type)) return false;
        }
    }
    return true;
}

static bool paint_layer(Painter *painter, const WrLayer *layer) {
    if (layer->kind == WR_LAYER_TILES) return paint_tiles(painter, layer);
    for (int i = 0; i < layer->object_count; i++) {
        if (!paint_object(painter, layer, &layer->objects[i])) return false;
    }
    return true;
}

/* Walls in whatever of the edge is open, and lists the spawns row by row. */
static bool finish(const Painter *painter) {
    Layout *layout = painter->layout;
    for (int i = 0; i < layout->width * layout->height; i++) {
        WrPoint at = {i % layout->width, i / layout->width};
        if (layout_is_edge(layout, at) && layout->tiles[i] == TILE_FLOOR)
            layout->tiles[i] = TILE_WALL;
        if (painter->spawns[i] == NO_SPAWN) continue;
        if (layout->spawn_count == LAYOUT_SPAWNS)
            return wr_fail(painter->error, "tile (%d, %d): a room holds %d spawns at most", at.x,
                           at.y, LAYOUT_SPAWNS);
        layout->spawns[layout->spawn_count++] = (Spawn){painter->spawns[i], at};
    }
    return true;
}

static bool is_painted(const WrMap *map, int x, int y) {
    for (int i = 0; i < map->layer_count; i++) {
        if (wr_gid_number(wr_layer_gid(&map->layers[i], x, y))) return true;
    }
    return false;
}

/* An infinite map is stored in whole chunks, so there the room is the part that is painted. */
static WrRect room_bounds(const WrMap *map) {
    enum { WIDEST_SEARCH = 256 };
    WrRect all = map->bounds;
    if (!map->infinite || all.w > WIDEST_SEARCH || all.h > WIDEST_SEARCH) return all;
    WrPoint first = {all.x + all.w, all.y + all.h}, end = {all.x, all.y};
    for (int y = all.y; y < all.y + all.h; y++) {
        for (int x = all.x; x < all.x + all.w; x++) {
            if (!is_painted(map, x, y)) continue;
            first = (WrPoint){wr_min(first.x, x), wr_min(first.y, y)};
            end = (WrPoint){wr_max(end.x, x + 1), wr_max(end.y, y + 1)};
        }
    }
    return (WrRect){first.x, first.y, wr_max(0, end.x - first.x), wr_max(0, end.y - first.y)};
}

bool room_map_read(const WrMap *map, Layout *layout, WrError *error) {
    if (map->orientation != WR_ORTHOGONAL)
        return wr_fail(error, "a room must be an orthogonal map");
    WrRect bounds = room_bounds(map);
    *layout = (Layout){
        .min_depth = 1, .max_depth = LAYOUT_DEEPEST, .width = bounds.w, .height = bounds.h};
    if (!read_kind(map, &layout->kind, error) || !layout_check_size(layout, error) ||
        !read_depth(map, "min-depth", &layout->min_depth, error) ||
        !read_depth(map, "max-depth", &layout->max_depth, error))
        return false;

    Painter painter = {
        .map = map, .layout = layout, .origin = {bounds.x, bounds.y}, .error = error};
    memset(layout->tiles, TILE_FLOOR, sizeof layout->tiles);
    memset(painter.spawns, NO_SPAWN, sizeof painter.spawns);
    for (int i = 0; i < map->layer_count; i++) {
        if (!paint_layer(&painter, &map->layers[i])) return false;
    }
    return finish(&painter);
}
