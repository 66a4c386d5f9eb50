/* The ground of a room: what its tiles block, where things may be put, and the way to the player.
 */
#ifndef SIM_DUNGEON_WORLD_TERRAIN_H
#define SIM_DUNGEON_WORLD_TERRAIN_H

#include "sim/dungeon/common.h"

#include <warren-gen/rooms.h>

/* What a tile means to the things that move. */
enum {
    GROUND_WALL = 1 << 0,
    GROUND_PILLAR = 1 << 1,
    GROUND_ROCK = 1 << 2,
    GROUND_PIT = 1 << 3,
    GROUND_SPIKES = 1 << 4,
    GROUND_STAIRS = 1 << 5,
    GROUND_CUT_OFF = 1 << 6, /* the player cannot walk here from the doors unhurt */

    STOPS_FLYER = GROUND_WALL | GROUND_PILLAR,
    STOPS_SHOT = STOPS_FLYER | GROUND_ROCK,
    STOPS_WALKER = STOPS_SHOT | GROUND_PIT,
};

typedef struct {
    Layout layout; /* a mirrored copy, whose tiles change as rocks break and doors open */
    bool visited, cleared;
    Feature feature;
    uint8_t ground[ROOM_TILES]; /* derived: GROUND_ flags */
    WrGrid grid;                /* derived: a view of `ground` */
} Room;

/* Each tile's steps from a goal, kept until the goal or a tile changes. */
typedef struct {
    bool current;
    WrPoint from;
    int32_t steps[ROOM_TILES];
} DistanceField;

extern const WgRoomTiles ROOM_TILE_NUMBERS;
/* Brings a room's door tiles and ground up to date with its layout and the doors. */
void terrain_refresh(Run *run, int index);
/* Breaks the rocks within a circle, which may leave something. */
void terrain_blast(Run *run, WrVec at, WrFix radius);
/* The free tile nearest to `near` that the player can walk to unhurt, with space for a body of
 * `half` and at least `clearance` from the players. Where no tile is all of that, the next best. */
WrVec terrain_free_spot(const Run *run, WrVec near, WrFix half, WrFix clearance);
/* Opens the stairs on such a tile, but not on one that is the only way to somewhere. */
WrPoint terrain_open_stairs(Run *run, WrVec near, WrFix clearance);
/* The unit vector that leads a walker or a flyer at `from` toward a player or a decoy. */
WrVec terrain_way(Run *run, WrVec from, WrVec goal, bool flies);
/* The nearest place within the room's ring of wall. */
WrVec terrain_clamp(const Run *run, WrVec at);
/* Spends part of a knock-back, and returns the movement that it makes this tick. */
WrVec push_spend(WrVec *push);

#endif
