/* What a room is made of. Replays hold these numbers: add to the end, and never renumber. */
#ifndef CONTENT_TILES_H
#define CONTENT_TILES_H

#include <stdbool.h>

/* A dungeon's tiles. A door's tile lies in the wall; the chart says where it leads. */
typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_ROCK,
    TILE_RUBBLE, /* a broken rock */
    TILE_BLOCK,  /* a pillar that no bomb breaks */
    TILE_PIT,
    TILE_SPIKES,
    TILE_STAIRS,
    TILE_DOOR_OPEN,
    TILE_DOOR_SHUT,
    TILE_DOOR_LOCKED,
    TILE_DOOR_HIDDEN,
    TILE_COUNT
} Tile;

static inline bool tile_is_door(int tile) {
    return tile >= TILE_DOOR_OPEN && tile <= TILE_DOOR_HIDDEN;
}

enum { LAST_DEPTH = 5 };

#endif
