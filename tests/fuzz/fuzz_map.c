/* A libFuzzer target for the Tiled loader.
 *
 * Each input is a bundle of files. Whatever loads must answer every query; whatever does not must
 * say why. */
#include "tiled/bundle.h"
#include "tiled/orientation.h"
#include "tiled/world/pattern.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS_ASKED = 64, MOST_SOLID_CELLS = 1000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition) {
    if (!condition) abort();
}

static void check_properties(WrProperties properties) {
    (void)wr_property_int(properties, "missing", 0);
    for (int i = 0; i < properties.count; i++) {
        const WrProperty *property = &properties.items[i];
        require(wr_property(properties, property->name) && property->text && property->type);
        (void)wr_property_int(properties, property->name, 0);
        check_properties(property->members);
    }
}

static void check_gid(const WrMap *map, WrGid gid) {
    require(gid == 0 || wr_map_tileset(map, gid));
    check_properties(wr_map_tile(map, gid)->properties);
}

static void check_layer(const WrMap *map, const WrLayer *layer) {
    require(wr_map_layer(map, layer->name) && layer->parent < layer - map->layers);
    require(layer->opacity >= 0 && layer->opacity <= 1);
    check_properties(layer->properties);
    for (int i = 0; i < MOST_CELLS_ASKED && layer->bounds.w > 0; i++)
        check_gid(map, wr_layer_gid(layer, layer->bounds.x + i % layer->bounds.w,
                                    layer->bounds.y + i / layer->bounds.w));
    for (int i = 0; i < layer->object_count; i++) {
        const WrObject *object = &layer->objects[i];
        require(wr_map_object(map, object->name) && wr_map_object_by_id(map, object->id));
        require((object->shape == WR_SHAPE_TILE) == (object->gid != 0));
        check_gid(map, object->gid);
        (void)wr_object_contains(map, object, wr_object_center(map, object));
        check_properties(object->properties);
    }
}

static void check_cells(const WrMap *map) {
    WrRect pixels = wr_map_pixels(map);
    require(pixels.w >= 0 && pixels.h >= 0);
    WrPoint around[6];
    WrPoint cell = wr_map_cell_at(map, (WrPair){pixels.x, pixels.y + pixels.h});
    for (int i = 0; i < wr_map_neighbors(map, cell, around); i++)
        wr_map_cell_center(map, around[i]);
    if ((int64_t)map->bounds.w * map->bounds.h < MOST_SOLID_CELLS)
        wr_solids_free(wr_map_solids(map, "solid", NULL));
}

/* The same bytes as a world, and their first line as a pattern. */
static void check_world(const char *text, size_t size) {
    WrWorld *world = size > 0 && *text == '{' ? bundle_load_world(text, size, NULL) : NULL;
    for (int i = 0; world && i < world->map_count; i++)
        require(wr_world_map_at(world, (WrPair){world->maps[i].rect.x, world->maps[i].rect.y}) ||
                world->maps[i].rect.w == 0 || world->maps[i].rect.h == 0);
    wr_world_free(world);

    char pattern[64] = "";
    if (size > 0) memcpy(pattern, text, size < sizeof pattern ? size : sizeof pattern - 1);
    WrCapture captures[WR_PATTERN_CAPTURES];
    if (wr_pattern_check(pattern, NULL))
        wr_pattern_find(pattern, "map_-12_3.tmx", captures, &(int){10000});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_world((const char *)data, size);
    WrError error = {""};
    WrMapDesc desc = {.strict = size % 8 == 0, .memory_limit = size % 2 ? 1 << 20 : 0};
    WrMap *map = bundle_load((const char *)data, size, desc, &error);
    if (!map) {
        require(error.message[0] != '\0');
        return 0;
    }
    check_properties(map->properties);
    for (int i = 0; i < map->layer_count; i++) check_layer(map, &map->layers[i]);
    for (int i = 1; i < map->tileset_count; i++)
        require(map->tilesets[i - 1].first_gid <= map->tilesets[i].first_gid);

    for (int i = 0; i < map->warning_count; i++) require(map->warnings[i][0] != '\0');
    check_cells(map);

    WrGrid grid;
    if (wr_map_grid(map, "solid", &grid, NULL)) free(grid.tiles);
    wr_map_free(map);
    return 0;
}
