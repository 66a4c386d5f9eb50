/* Chooses the pictures for a room's tiles, from its floor's tileset. */
#ifndef VIEW_DUNGEON_TILING_H
#define VIEW_DUNGEON_TILING_H

#include "view/dungeon/painter.h"

#include <warren/tilemap.h>

typedef struct {
    FloorLook look; /* with no field left out */
    uint64_t seed;  /* of its decoration */
    int kind;       /* a WgRoomKind */
    int width, height;
    uint8_t tiles[ROOM_TILES];
} RoomPlan;

/* Outside the room, all is wall. */
Tile plan_tile(const RoomPlan *plan, WrPoint at);

/* Bare floor, or rubble. */
bool plan_is_ground(const RoomPlan *plan, WrPoint at);

/* Whether a lamp stands on this tile of the outer wall. */
bool plan_has_lamp(const RoomPlan *plan, WrPoint at);

/* A tilemap large enough for any room. */
WrTilemap *tiling_new(WrApp *app, const char *tileset);
void tiling_paint(WrTilemap *tilemap, const RoomPlan *plan);

#endif
