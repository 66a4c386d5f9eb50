/* Playing a floor one room at a time: its tiles, the state of its doors, and going through them.
 *
 *     WgRooms rooms = {.floor = floor, .cell = {15, 9}, .doors = calloc(floor->door_count, 1)};
 *     wg_rooms_reset(&rooms);
 *     ...
 *     WgCrossing crossing;
 *     if (wg_rooms_cross(&rooms, room, player.at, &crossing)) {
 *         room = crossing.room;
 *         player.at = crossing.arrival;
 *     }
 *
 * Tiles and positions count from the top left of the room in question. A room's tiles include its
 * ring of wall, and a door place is the tile of that ring at the middle of a cell's side. Nothing
 * here allocates. */
#ifndef WARREN_GEN_ROOMS_H
#define WARREN_GEN_ROOMS_H

#include <warren-gen/floor.h>
#include <warren/grid.h>

WR_BEGIN

typedef enum {
    WG_DOOR_OPEN,
    WG_DOOR_SHUT,   /* until wg_rooms_open: during a fight, say */
    WG_DOOR_LOCKED, /* until it is given a key */
    WG_DOOR_HIDDEN, /* until it is given a bomb */
    WG_DOOR_STATE_COUNT
} WgDoorState;

/* Yours to fill in. `doors` is all the progress there is: save it beside the floor's descriptor. */
typedef struct {
    const WgFloor *floor;
    WrPoint cell;   /* the tiles of one cell; at least 3 by 3 */
    uint8_t *doors; /* a WgDoorState for each of the floor's doors, the same from both sides */
} WgRooms;

/* Sets every door as its lock says: open, locked or hidden. */
WR_API void wg_rooms_reset(WgRooms *rooms);

/* Shut a room's open doors, and open its shut ones. Locked and hidden doors stay as they are. */
WR_API void wg_rooms_shut(WgRooms *rooms, int room);
WR_API void wg_rooms_open(WgRooms *rooms, int room);

/* Opens a locked door with WG_LOCK_KEY or a hidden one with WG_LOCK_BOMB. False, with no change,
 * for anything else, a numbered lock and WG_NONE included. */
WR_API bool wg_rooms_unlock(WgRooms *rooms, int door, WgLock with);

/* The same for a numbered lock: it opens if `keys` has the bit 1 << WgDoor.key. */
WR_API bool wg_rooms_use_keys(WgRooms *rooms, int door, int keys);

/* A room's tiles within those of the whole floor. `w` and `h` are the room's size in tiles. */
WR_API WrRect wg_rooms_area(const WgRooms *rooms, int room);

/* The room that holds a tile of the whole floor, or WG_NONE. */
WR_API int wg_rooms_room_at(const WgRooms *rooms, WrPoint floor_tile);

/* The tile of one of WgFloor.places, within its room. */
WR_API WrPoint wg_rooms_place_tile(const WgRooms *rooms, int place);

/* The door on a tile of a room, in whatever state, or WG_NONE. */
WR_API int wg_rooms_door_at(const WgRooms *rooms, int room, WrPoint tile);

/* Your numbers for the tiles of a room. */
typedef struct {
    uint8_t floor, wall;
    uint8_t doors[WG_DOOR_STATE_COUNT];
} WgRoomTiles;

/* Makes `grid` an empty room: sets its size, and its tiles, for which it must have space. */
WR_API void wg_rooms_fill(const WgRooms *rooms, int room, const WgRoomTiles *tiles, WrGrid *grid);

/* Sets the door tiles alone, after a door has changed. */
WR_API void wg_rooms_fill_doors(const WgRooms *rooms, int room, const WgRoomTiles *tiles,
                                WrGrid *grid);

typedef struct {
    int door;
    WgSide side;   /* the way through it */
    int room;      /* the one beyond */
    int place;     /* that room's end of the door */
    WrVec arrival; /* the centre of the floor tile just inside it */
} WgCrossing;

/* Whether the position `at` is on the tile of an open door of `room`, and if so where that leads.
 */
WR_API bool wg_rooms_cross(const WgRooms *rooms, int room, WrVec at, WgCrossing *crossing);

/* Where the door at one of WgFloor.places leads, whatever its state. The place must have a door. */
WR_API WgCrossing wg_rooms_beyond(const WgRooms *rooms, int place);

WR_END

#endif
