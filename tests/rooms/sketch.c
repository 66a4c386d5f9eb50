/* Helpers that make and compare layouts. */
#include "rooms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Layout sketch(WgRoomKind kind, const char *rows) {
    static const char grounds[] = ".#o?B~^", spawns[] = "ewfsXI$Cp"; /* in their enums' order */
    int stride = (int)strcspn(rows, " ") + 1, length = (int)strlen(rows);
    Layout layout = {.kind = kind,
                     .min_depth = 1,
                     .max_depth = LAYOUT_DEEPEST,
                     .width = stride + 1,
                     .height = CELL_HEIGHT};
    for (int i = 0; i < layout.width * layout.height; i++) {
        WrPoint at = {i % layout.width, i / layout.width};
        layout.tiles[i] = layout_is_edge(&layout, at) ? TILE_WALL : TILE_FLOOR;
    }
    for (int i = 0; i < length; i++) {
        if (rows[i] == ' ') continue;
        WrPoint at = {i % stride + 1, i / stride + 1};
        const char *ground = strchr(grounds, rows[i]), *spawn = strchr(spawns, rows[i]);
        set_tile(&layout, at.x, at.y, ground ? (Tile)(ground - grounds) : TILE_FLOOR);
        if (spawn) layout.spawns[layout.spawn_count++] = (Spawn){(SpawnKind)(spawn - spawns), at};
    }
    return layout;
}

void set_tile(Layout *layout, int x, int y, Tile tile) {
    layout->tiles[y * layout->width + x] = (uint8_t)tile;
}

void assert_same_room(const Layout *a, const Layout *b) {
    assert_int_equal(a->kind, b->kind);
    assert_int_equal(a->min_depth, b->min_depth);
    assert_int_equal(a->max_depth, b->max_depth);
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    assert_memory_equal(a->tiles, b->tiles, a->width * a->height);
    assert_int_equal(a->spawn_count, b->spawn_count);
    assert_memory_equal(a->spawns, b->spawns, a->spawn_count * sizeof(Spawn));
}

const char *shipped_folder(void) {
    static char path[4096];
    const char *assets = getenv("WARREN_ASSETS");
    snprintf(path, sizeof path, "%s/rooms", assets ? assets : "assets");
    return path;
}
