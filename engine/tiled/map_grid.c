/* A grid of the cells that a name marks. */
#include "tiled/cells.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_GRID_CELLS = 1 << 26 };

static bool tile_is(const WrTile *tile, const char *name) {
    return strcmp(tile->type, name) == 0 || wr_property_bool(tile->properties, name, false);
}

static void mark_layer(const WrMap *map, const WrLayer *layer, const char *name, WrGrid *grid) {
    bool every_tile = strcmp(layer->name, name) == 0;
    for (int i = 0; i < layer->run_count; i++) {
        const WrCellRun *run = &layer->runs[i];
        for (int j = 0; j < run->length; j++) {
            int x = run->x + j - map->bounds.x, y = run->y - map->bounds.y;
            if (run->gids[j] == 0 || !wr_grid_contains(grid, x, y)) continue;
            if (every_tile || tile_is(wr_map_tile(map, run->gids[j]), name))
                grid->tiles[y * grid->width + x] = 1;
        }
    }
}

static bool mentions(const char *name, const char *type, WrProperties properties) {
    return strcmp(type, name) == 0 || wr_property(properties, name);
}

static bool objects_have(const WrMap *map, const char *name) {
    for (int i = 0; i < map->layer_count; i++) {
        const WrLayer *layer = &map->layers[i];
        for (int j = 0; j < layer->object_count; j++) {
            const WrObject *object = &layer->objects[j];
            if (strcmp(layer->name, name) == 0 || strcmp(object->type, name) == 0 ||
                wr_property_bool(object->properties, name, false))
                return true;
        }
    }
    return false;
}

/* An empty grid is right only for a name that the map knows, and has merely not put in any cell. */
static bool may_be_empty(const WrMap *map, const char *name, WrError *error) {
    bool known = false, shapes = false;
    for (int i = 0; i < map->layer_count; i++)
        known |= map->layers[i].kind == WR_LAYER_TILES && strcmp(map->layers[i].name, name) == 0;
    for (int i = 0; i < map->tileset_count; i++) {
        for (int j = 0; j < map->tilesets[i].described_count; j++) {
            const WrTile *tile = &map->tilesets[i].tiles[j];
            known |= mentions(name, tile->type, tile->properties);
            shapes |= tile->shape_count > 0;
        }
    }
    const char *file = map->file_count > 0 ? map->files[0] : "the map";
    if (objects_have(map, name))
        return wr_fail(error,
                       "%s: only objects are \"%s\", and a grid holds no shapes; use wr_map_solids",
                       file, name);
    return known ||
           wr_fail(error, "%s: no tile layer, and no tile's class or property, is \"%s\"%s", file,
                   name, shapes ? "; for the tiles' collision shapes use wr_map_solids" : "");
}

bool wr_map_grid(const WrMap *map, const char *name, WrGrid *grid, WrError *error) {
    *grid = (WrGrid){0};
    if (!map) return wr_fail(error, "there is no map");
    int width = map->bounds.w, height = map->bounds.h;
    if (wr_max(width, height) > WR_MAX_GRID_SIDE || width * height > MAX_GRID_CELLS)
        return wr_fail(error, "a map of %d by %d cells is too large for a grid", width, height);
    uint8_t *tiles = calloc((size_t)width, (size_t)height);
    if (!tiles) return wr_fail(error, "out of memory");

    *grid = (WrGrid){width, height, tiles};
    for (int i = 0; i < map->layer_count; i++) mark_layer(map, &map->layers[i], name, grid);
    if (memchr(tiles, 1, (size_t)width * (size_t)height) || may_be_empty(map, name, error))
        return true;
    free(tiles);
    *grid = (WrGrid){0};
    return false;
}
