/* Gathers what is solid in a map. It goes through the map twice: to count, and then to fill. */
#include "tiled/cells.h"
#include "tiled/orientation.h"
#include "tiled/outline.h"

#include <warren/name.h>

#include <stdlib.h>

enum { MAX_CORNERS = 1 << 24 };

typedef struct {
    const WrMap *map;
    const char *name;
    WrError *error;
    WrSolid *shapes; /* NULL while counting */
    WrVec *corners;
    int shape_count, corner_count;
} Gathering;

/* What a layer, an object, a tile or a tile's shape says of itself, or was told by its holder. */
typedef struct {
    bool solid, one_way;
} Marks;

static bool is_marked(const char *word, const char *type, const WrProperties *properties) {
    if (wr_name_matches(type, word)) return true;
    for (; properties; properties = properties->inherited)
        for (int i = 0; i < properties->count; i++)
            if (wr_name_matches(properties->items[i].name, word))
                return properties->items[i].number != 0;
    return false;
}

static Marks add_marks(const Gathering *all, Marks marks, const char *type,
                       WrProperties properties) {
    marks.one_way |= is_marked("one-way", type, &properties);
    marks.solid |= marks.one_way || is_marked(all->name, type, &properties);
    return marks;
}

static bool add_shape(Gathering *all, const WrObject *shape, WrPlacing placing, Marks marks) {
    int count = wr_outline_count(shape);
    if (!marks.solid || count < 2) return true;
    if (count > MAX_CORNERS - all->corner_count)
        return wr_fail(all->error, "its solid shapes have over %d corners", MAX_CORNERS);
    if (all->shapes) {
        WrVec *corners = all->corners + all->corner_count;
        for (int i = 0; i < count; i++)
            if (!wr_outline_corner(shape, i, &placing, &corners[i]))
                return wr_fail(all->error, "a solid shape is over %d tiles from (0, 0)",
                               WR_MAX_REACH);
        all->shapes[all->shape_count] =
            (WrSolid){corners, count, shape->shape == WR_SHAPE_POLYLINE, marks.one_way};
    }
    all->shape_count++;
    all->corner_count += count;
    return true;
}

/* A tile's collision shapes, if it has any; or else `whole`, if it is marked. */
static bool add_tile(Gathering *all, WrPlacing placing, const WrObject *whole, Marks marks) {
    const WrTile *tile = wr_map_tile(all->map, placing.gid);
    marks = add_marks(all, marks, tile->type, tile->properties);
    if (tile->shape_count == 0)
        return add_shape(
            all, whole, (WrPlacing){all->map, placing.offset, .in_pixels = !placing.holder}, marks);
    for (const WrObject *shape = tile->shapes; shape < tile->shapes + tile->shape_count; shape++) {
        Marks own = add_marks(all, (Marks){.solid = !*shape->type}, shape->type, shape->properties);
        own.one_way |= marks.one_way;
        if (!add_shape(all, shape, placing, own)) return false;
    }
    return true;
}

static bool add_run(Gathering *all, const WrLayer *layer, const WrCellRun *run, Marks marks) {
    for (int i = 0, same; i < run->length; i += same) {
        /* Like tiles side by side, if they are plain parallelograms, make one shape. */
        WrGid gid = run->gids[i];
        bool plain = wr_map_tile(all->map, gid)->shape_count == 0 && !wr_map_staggers(all->map);
        for (same = 1; plain && i + same < run->length && run->gids[i + same] == gid;) same++;
        WrPoint cell = {run->x + i, run->y};
        WrPair corners[6];
        WrObject cells = {.shape = WR_SHAPE_POLYGON, .points = corners};
        cells.point_count = wr_map_cell_outline(all->map, cell, same, corners);
        WrPlacing placing = {all->map, layer->offset, gid, .cell = cell};
        if (gid && !add_tile(all, placing, &cells, marks)) return false;
    }
    return true;
}

static Marks layer_marks(const Gathering *all, const WrLayer *layer) {
    Marks marks =
        layer->parent < 0 ? (Marks){0} : layer_marks(all, &all->map->layers[layer->parent]);
    marks = add_marks(all, marks, layer->name, layer->properties);
    return add_marks(all, marks, layer->type, layer->properties);
}

static bool add_layer(Gathering *all, const WrLayer *layer) {
    Marks marks = layer_marks(all, layer);
    for (int i = 0; i < layer->run_count; i++)
        if (!add_run(all, layer, &layer->runs[i], marks)) return false;
    for (int i = 0; i < layer->object_count; i++) {
        const WrObject *object = &layer->objects[i];
        WrPlacing placing = {all->map, layer->offset, object->gid, object};
        if (!add_tile(all, placing, object,
                      add_marks(all, marks, object->type, object->properties)))
            return false;
    }
    return true;
}

static bool gather(Gathering *all) {
    all->shape_count = all->corner_count = 0;
    for (int i = 0; i < all->map->layer_count; i++)
        if (!add_layer(all, &all->map->layers[i])) return false;
    if (all->shape_count > 0 && all->corner_count > 0) return true;
    wr_fail(all->error, "no tile has collision shapes, and no layer, class or property is \"%s\"",
            all->name);
    return false;
}

static WrSolids *make_solids(Gathering *all) {
    if (!gather(all)) return NULL;
    all->shapes = calloc((size_t)all->shape_count, sizeof(WrSolid));
    all->corners = calloc((size_t)all->corner_count, sizeof(WrVec));
    if (all->shapes && all->corners && !gather(all)) return NULL;
    WrSolids *solids =
        all->shapes && all->corners ? wr_solids_new(all->shapes, all->shape_count) : NULL;
    if (!solids) wr_fail(all->error, "out of memory");
    return solids;
}

WrSolids *wr_map_solids(const WrMap *map, const char *name, WrError *error) {
    if (!map) {
        wr_fail(error, "there is no map");
        return NULL;
    }
    Gathering all = {map, name, error};
    WrSolids *solids = make_solids(&all);
    free(all.shapes);
    free(all.corners);
    if (!solids && error && map->file_count > 0)
        wr_fail(error, "%s: %s", map->files[0], error->message);
    return solids;
}
