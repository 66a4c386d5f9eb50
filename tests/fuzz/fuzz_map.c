/* A libFuzzer target for the Tiled loader.
 *
 * Each input is a bundle of files. Whatever loads must answer every query; whatever does not must
 * say why. */
#include "tiled/bundle.h"

#include <stdlib.h>

enum { MOST_CELLS_ASKED = 64 };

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
        check_properties(object->properties);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    WrError error = {""};
    WrMap *map = bundle_load((const char *)data, size, &error);
    if (!map) {
        require(error.message[0] != '\0');
        return 0;
    }
    check_properties(map->properties);
    for (int i = 0; i < map->layer_count; i++) check_layer(map, &map->layers[i]);
    for (int i = 1; i < map->tileset_count; i++)
        require(map->tilesets[i - 1].first_gid <= map->tilesets[i].first_gid);

    WrGrid grid;
    if (wr_map_grid(map, "solid", &grid, NULL)) free(grid.tiles);
    wr_map_free(map);
    return 0;
}
