/* Designed room layouts, as the rules use them. content/room_files.h reads them from Tiled maps. */
#ifndef CONTENT_ROOMS_LAYOUT_H
#define CONTENT_ROOMS_LAYOUT_H

#include <warren/base.h>

enum {
    CELL_WIDTH = 15, /* the tiles of one grid cell, walls included */
    CELL_HEIGHT = 9,
    ROOM_TILES = 4 * CELL_WIDTH * CELL_HEIGHT, /* of the largest room */
    LAYOUT_SPAWNS = 32,
    LAYOUT_NAME = 64,
    LAYOUT_DEEPEST = 99, /* the max_depth of a room that names none */
};

typedef enum {
    SPAWN_ENEMY,   /* any kind that suits the floor */
    SPAWN_WALKER,  /* one that comes after the player */
    SPAWN_FLYER,   /* may be over a pit */
    SPAWN_SHOOTER, /* may be cut off by pits */
    SPAWN_BOSS,
    SPAWN_ITEM,  /* a pedestal */
    SPAWN_WARE,  /* something for sale */
    SPAWN_CHEST, /* these two are extras, and may cost a bomb or a wound to reach */
    SPAWN_PICKUP,
    SPAWN_COUNT
} SpawnKind;

typedef struct {
    SpawnKind kind;
    WrPoint tile;
} Spawn;

typedef struct {
    char name[LAYOUT_NAME]; /* its file's, without the ending */
    int kind;               /* a WgRoomKind */
    int min_depth, max_depth;
    int width, height;         /* in tiles, with the ring of wall: 15 or 30, and 9 or 18 */
    uint8_t tiles[ROOM_TILES]; /* TILE_FLOOR, _WALL, _ROCK, _BLOCK, _PIT or _SPIKES, row by row */
    int spawn_count;
    Spawn spawns[LAYOUT_SPAWNS];
    bool added; /* a player's own, rather than shipped */
} Layout;

/* In order of name, so that a seed picks the same rooms everywhere. */
typedef struct {
    int count;
    Layout *layouts;
} LayoutSet;

/* What the room kit calls a spawn, or a tile that a layout may hold (NULL for other tiles). */
const char *layout_spawn_name(SpawnKind kind);
const char *layout_tile_name(int tile);

/* Whether a door may open at this tile: the middle of an outer side of a cell. */
bool layout_is_door_place(const Layout *layout, WrPoint tile);

/* Whether the tile is part of the ring of wall. */
bool layout_is_edge(const Layout *layout, WrPoint tile);

Layout layout_mirrored(const Layout *layout, bool across, bool down);

/* Whether a room of this kind may have this size. layout_check begins with it. */
bool layout_check_size(const Layout *layout, WrError *error);

/* Whether a room can always be played through. The error names the tile and the cause. */
bool layout_check(const Layout *layout, WrError *error);

/* Differs when any layout does. */
uint64_t layout_set_hash(const LayoutSet *set);

#endif
