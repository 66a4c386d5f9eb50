/* The names, geometry, mirror images and hash of layouts. */
#include "content/rooms/layout.h"

#include "content/tiles.h"

#include <assert.h>
#include <warren/stream.h>

const char *layout_spawn_name(SpawnKind kind) {
    static const char *const names[SPAWN_COUNT] = {
        [SPAWN_ENEMY] = "enemy",     [SPAWN_WALKER] = "walker", [SPAWN_FLYER] = "flyer",
        [SPAWN_SHOOTER] = "shooter", [SPAWN_BOSS] = "boss",     [SPAWN_ITEM] = "item",
        [SPAWN_WARE] = "ware",       [SPAWN_CHEST] = "chest",   [SPAWN_PICKUP] = "pickup",
    };
    assert((unsigned)kind < SPAWN_COUNT);
    return names[kind];
}

const char *layout_tile_name(int tile) {
    static const char *const names[TILE_COUNT] = {
        [TILE_FLOOR] = "floor", [TILE_WALL] = "wall", [TILE_ROCK] = "rock",
        [TILE_BLOCK] = "block", [TILE_PIT] = "pit",   [TILE_SPIKES] = "spikes",
    };
    return (unsigned)tile < TILE_COUNT ? names[tile] : NULL;
}

bool layout_is_door_place(const Layout *layout, WrPoint tile) {
    bool top_or_bottom = tile.y == 0 || tile.y == layout->height - 1;
    bool left_or_right = tile.x == 0 || tile.x == layout->width - 1;
    return (top_or_bottom && tile.x % CELL_WIDTH == CELL_WIDTH / 2) ||
           (left_or_right && tile.y % CELL_HEIGHT == CELL_HEIGHT / 2);
}

bool layout_is_edge(const Layout *layout, WrPoint tile) {
    return !wr_rect_contains((WrRect){1, 1, layout->width - 2, layout->height - 2}, tile);
}

static WrPoint mirror_tile(const Layout *layout, WrPoint tile, bool across, bool down) {
    return (WrPoint){across ? layout->width - 1 - tile.x : tile.x,
                     down ? layout->height - 1 - tile.y : tile.y};
}

Layout layout_mirrored(const Layout *layout, bool across, bool down) {
    Layout image = *layout;
    for (int y = 0; y < layout->height; y++) {
        for (int x = 0; x < layout->width; x++) {
            WrPoint to = mirror_tile(layout, (WrPoint){x, y}, across, down);
            image.tiles[to.y * layout->width + to.x] = layout->tiles[y * layout->width + x];
        }
    }
    for (int i = 0; i < layout->spawn_count; i++)
        image.spawns[i].tile = mirror_tile(layout, layout->spawns[i].tile, across, down);
    return image;
}

/* Takes a copy, because streams want fields that they could write to. */
static void hash_layout(WrStream *hasher, Layout layout) {
    wr_stream_text(hasher, layout.name, sizeof layout.name);
    wr_stream_bool(hasher, &layout.added);
    const int numbers[] = {layout.kind,  layout.min_depth, layout.max_depth,
                           layout.width, layout.height,    layout.spawn_count};
    for (int i = 0; i < WR_COUNT(numbers); i++)
        wr_stream_value(hasher, numbers[i], 0, LAYOUT_DEEPEST);
    wr_stream_bytes(hasher, layout.tiles, (size_t)layout.width * (size_t)layout.height);
    for (int i = 0; i < layout.spawn_count; i++) {
        wr_stream_value(hasher, (int)layout.spawns[i].kind, 0, SPAWN_COUNT - 1);
        wr_stream_int(hasher, &layout.spawns[i].tile.x, 0, layout.width - 1);
        wr_stream_int(hasher, &layout.spawns[i].tile.y, 0, layout.height - 1);
    }
}

uint64_t layout_set_hash(const LayoutSet *set) {
    WrStream hasher = wr_stream_hasher();
    for (int i = 0; i < set->count; i++) hash_layout(&hasher, set->layouts[i]);
    return hasher.hash;
}
