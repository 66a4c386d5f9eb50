/* Designed room layouts, as the rules use them. store/room_files.h reads them from Tiled maps. */
#ifndef SIM_ROOMS_LAYOUT_H
#define SIM_ROOMS_LAYOUT_H

#include <warren/base.h>

enum {
    CELL_WIDTH = 15, /* the tiles of one grid cell, walls included */
    CELL_HEIGHT = 9,
    ROOM_TILES = 4 * CELL_WIDTH * CELL_HEIGHT, /* of the largest room */
    LAYOUT_SPAWNS = 32,
    LAYOUT_NAME = 64,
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
} Layout;

/* In order of name, so that a seed picks the same rooms everywhere. */
typedef struct {
    int count;
    Layout *layouts;
} LayoutSet;

Layout layout_mirrored(const Layout *layout, bool across, bool down);

/* Whether a room can always be played through. The error names the tile and the cause. */
bool layout_check(const Layout *layout, WrError *error);

/* Differs when any layout does. */
uint64_t layout_set_hash(const LayoutSet *set);

#endif
