/* A map in memory, and the questions that a game asks of it. */
#include "tiled/arena.h"
#include "tiled/cells.h"

#include <stdlib.h>
#include <string.h>

static const WrTile blank_tile = {.id = -1, .type = ""};

WrMap *wr_map_new(void) {
    WrMap *map = calloc(1, sizeof *map);
    if (map) map->type = "";
    return map;
}

void wr_map_free(WrMap *map) {
    if (!map) return;
    wr_arena_free(map->arena);
    free(map);
}

WrLayer wr_layer_blank(WrLayerKind kind) {
    return (WrLayer){.kind = kind,
                     .name = "",
                     .type = "",
                     .parent = -1,
                     .visible = true,
                     .opacity = 1,
                     .tint = wr_rgb(0xFFFFFF),
                     .parallax = {1, 1}};
}

WrTile wr_tile_blank(int id) {
    WrTile tile = blank_tile;
    tile.id = id;
    return tile;
}

WrRect wr_rect_union(WrRect a, WrRect b) {
    if (a.w <= 0 || a.h <= 0) return b;
    if (b.w <= 0 || b.h <= 0) return a;
    int x = wr_min(a.x, b.x), y = wr_min(a.y, b.y);
    return (WrRect){x, y, wr_max(a.x + a.w, b.x + b.w) - x, wr_max(a.y + a.h, b.y + b.h) - y};
}

const WrLayer *wr_map_layer(const WrMap *map, const char *name) {
    for (int i = 0; map && i < map->layer_count; i++)
        if (strcmp(map->layers[i].name, name) == 0) return &map->layers[i];
    return NULL;
}

/* By name, or by id if `name` is NULL. */
static const WrObject *find_object(const WrMap *map, const char *name, int id) {
    for (int i = 0; map && i < map->layer_count; i++) {
        for (int j = 0; j < map->layers[i].object_count; j++) {
            const WrObject *object = &map->layers[i].objects[j];
            if (name ? strcmp(object->name, name) == 0 : object->id == id) return object;
        }
    }
    return NULL;
}

const WrObject *wr_map_object(const WrMap *map, const char *name) {
    return find_object(map, name, 0);
}

const WrObject *wr_map_next_object(const WrMap *map, const WrObject *after) {
    for (int i = 0; map && i < map->layer_count; i++) {
        const WrLayer *layer = &map->layers[i];
        size_t count = (size_t)layer->object_count;
        size_t place = ((uintptr_t)after - (uintptr_t)layer->objects) / sizeof *after;
        if (!after && count > 0) return layer->objects;
        if (after && place + 1 < count) return after + 1;
        if (after && place + 1 == count) after = NULL;
    }
    return NULL;
}

const WrObject *wr_map_object_by_id(const WrMap *map, int id) {
    return find_object(map, NULL, id);
}

WrGid *wr_layer_add_cells(WrMap *map, WrLayer *layer, WrRect area) {
    WrGid *gids = wr_arena_take(&map->arena, sizeof *gids * (size_t)area.w * (size_t)area.h);
    for (int row = 0; gids && row < area.h; row++) {
        WrCellRun *runs = wr_arena_extend(&map->arena, layer->runs, layer->run_count, sizeof *runs);
        if (!runs) return NULL;
        runs[layer->run_count++] = (WrCellRun){area.x, area.y + row, area.w, gids + row * area.w};
        layer->runs = runs;
    }
    return gids;
}

WrGid *wr_layer_cell(const WrLayer *layer, int x, int y) {
    if (!layer || !wr_rect_contains(layer->bounds, (WrPoint){x, y})) return NULL;

    /* A binary search, whose first guess is always right in a finite layer. */
    int low = 0, high = layer->run_count;
    for (int i = wr_min(y - layer->bounds.y, high - 1); low < high; i = (low + high) / 2) {
        const WrCellRun *run = &layer->runs[i];
        if (y < run->y || (y == run->y && x < run->x)) {
            high = i;
        } else if (y > run->y || x >= run->x + run->length) {
            low = i + 1;
        } else {
            return &run->gids[x - run->x];
        }
    }
    return NULL;
}

WrGid wr_layer_gid(const WrLayer *layer, int x, int y) {
    const WrGid *cell = wr_layer_cell(layer, x, y);
    return cell ? *cell : 0;
}

const WrTileset *wr_map_tileset(const WrMap *map, WrGid gid) {
    int low = 0, high = map ? map->tileset_count : 0;
    while (low < high) {
        int middle = (low + high) / 2;
        if (map->tilesets[middle].first_gid <= wr_gid_number(gid)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &map->tilesets[low - 1] : NULL;
}

static int compare_id_with_tile(const void *id, const void *tile) {
    return *(const int *)id - ((const WrTile *)tile)->id;
}

const WrTile *wr_tileset_tile(const WrTileset *tileset, int id) {
    if (tileset->described_count == 0) return NULL;
    return bsearch(&id, tileset->tiles, (size_t)tileset->described_count, sizeof(WrTile),
                   compare_id_with_tile);
}

bool wr_tileset_has(const WrTileset *tileset, int id) {
    if (!tileset->image) return wr_tileset_tile(tileset, id) != NULL;
    bool counted =
        tileset->tile_count > 0 || (tileset->image->width > 0 && tileset->image->height > 0);
    return !counted || id < tileset->tile_count;
}

/* As in Tiled, the margin is needed on the near side only. */
static int tiles_along(const WrTileset *tileset, int image_side, int tile_side) {
    int room = image_side - tileset->margin + tileset->spacing;
    return wr_max(0, room / (tile_side + tileset->spacing));
}

void wr_tileset_cut(WrTileset *tileset, int width, int height) {
    tileset->columns = tiles_along(tileset, width, tileset->tile_width);
    tileset->tile_count = tileset->columns * tiles_along(tileset, height, tileset->tile_height);
}

const WrTile *wr_map_tile(const WrMap *map, WrGid gid) {
    const WrTileset *tileset = wr_map_tileset(map, gid);
    if (!tileset) return &blank_tile;
    const WrTile *tile = wr_tileset_tile(tileset, wr_tileset_id(tileset, gid));
    return tile ? tile : &blank_tile;
}
