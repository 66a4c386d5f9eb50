/* A floor under construction: adding rooms and doors, and finding what covers a cell. */
#ifndef GEN_LAYOUT_H
#define GEN_LAYOUT_H

#include <warren-gen/floor.h>

enum { WG_SPECIAL_ROOMS = 4 };

typedef struct {
    WgFloor floor; /* first, so that the caller's WgFloor leads back here */
    WgRoom *rooms; /* the floor's arrays, writable */
    WgDoor *doors;
    WgPlace *places;

    /* A hash table from cell to room. The grid has (2 * rooms)^2 cells, too many to store. */
    int *table;
    uint32_t table_size;
} WgLayout;

/* An empty floor with space for all that `desc`, its defaults filled in, can ask for. */
WgLayout *wg_layout_new(const WgFloorDesc *desc);
void wg_layout_clear(WgLayout *layout);

/* Returns the new room's index. Its door places start as wall. */
int wg_layout_add_room(WgLayout *layout, WgRoomKind kind, WrRect area);

/* Makes a door from `place` to the room that it faces. */
void wg_layout_link(WgLayout *layout, int place, WgLock lock);

/* The door place on one side of a cell of a room. That side must be an outer one. */
int wg_room_place(const WgRoom *room, WrPoint cell, WgSide side);

static inline WrRect wg_room_area(const WgRoom *room) {
    return (WrRect){room->x, room->y, room->w, room->h};
}

/* The cell that a door place faces. */
static inline WrPoint wg_place_faces(const WgPlace *place) {
    return wg_beside(place->cell, place->side);
}

/* The `index`th of the 2 * (w + h) door places of an area, clockwise from the top left. */
WgPlace wg_area_place(WrRect area, int index);

#endif
