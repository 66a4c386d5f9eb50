#include "samples.h"

#include "sim/frame.h"

#include <warren-gen/floor.h>

#include <stdio.h>
#include <string.h>

enum { INNER_WIDTH = CELL_WIDTH - 2, INNER_HEIGHT = CELL_HEIGHT - 2 };

static const char TILE_LETTERS[] = ".#o?B_^", SPAWN_LETTERS[] = "ewfsXI$cp";

/* clang-format off */
static const char *const mixed =
    "w.....e.....s" "..o.......o.." "..B..^....B.." "............."
    "..__.....oo.." "..__f....oco." "e........oo..";
static const char *const islands =
    "s_........._e" "__..o...o..__" "............." "w...^...^...w"
    "............." "__..o...o..__" "f_....p...._f";
static const char *const throne =
    "............." ".B.........B." "............." "......X......"
    "............." ".o.........o." ".............";
static const char *const choice =
    "............." "............." "....I...I...." "............."
    "............." "............." "c............";
static const char *const counter =
    "............." "............." "..$.$.$.$.$.." "............."
    "............." "............." ".............";
static const char *const hoard =
    "c...........c" "............." "....p...p...." "......I......"
    "............." "............." ".............";
/* clang-format on */

/* A large room gets the picture in its first cell, and floor in the rest. */
static Layout draw(const char *picture, WgRoomKind kind, int cells_wide, int cells_high) {
    Layout layout = {.kind = (int)kind,
                     .min_depth = 1,
                     .max_depth = LAYOUT_DEEPEST,
                     .width = cells_wide * CELL_WIDTH,
                     .height = cells_high * CELL_HEIGHT};
    for (int i = 0; i < layout.width * layout.height; i++)
        if (layout_is_edge(&layout, (WrPoint){i % layout.width, i / layout.width}))
            layout.tiles[i] = TILE_WALL;
    for (int i = 0; picture && i < INNER_WIDTH * INNER_HEIGHT; i++) {
        WrPoint at = {1 + i % INNER_WIDTH, 1 + i / INNER_WIDTH};
        const char *tile = strchr(TILE_LETTERS, picture[i]);
        const char *spawn = strchr(SPAWN_LETTERS, picture[i]);
        if (tile) layout.tiles[at.y * layout.width + at.x] = (uint8_t)(tile - TILE_LETTERS);
        if (spawn)
            layout.spawns[layout.spawn_count++] = (Spawn){(SpawnKind)(spawn - SPAWN_LETTERS), at};
    }
    return layout;
}

const Content *sample_content(void) {
    enum { SAMPLE_ROOMS = 10 };
    static Layout layouts[SAMPLE_ROOMS];
    static Content content;
    content = *shipped_entries();
    layouts[0] = draw(NULL, WG_ROOM_START, 1, 1);
    layouts[1] = draw(mixed, WG_ROOM_NORMAL, 1, 1);
    layouts[2] = draw(islands, WG_ROOM_NORMAL, 1, 1);
    layouts[3] = draw(mixed, WG_ROOM_NORMAL, 2, 1);
    layouts[4] = draw(islands, WG_ROOM_NORMAL, 1, 2);
    layouts[5] = draw(mixed, WG_ROOM_NORMAL, 2, 2);
    layouts[6] = draw(throne, WG_ROOM_BOSS, 1, 1);
    layouts[7] = draw(choice, WG_ROOM_TREASURE, 1, 1);
    layouts[8] = draw(counter, WG_ROOM_SHOP, 1, 1);
    layouts[9] = draw(hoard, WG_ROOM_SECRET, 1, 1);
    for (int i = 0; i < SAMPLE_ROOMS; i++) snprintf(layouts[i].name, LAYOUT_NAME, "sample-%d", i);
    content.rooms = (LayoutSet){SAMPLE_ROOMS, layouts};
    return &content;
}
