/* A floor under construction: adding rooms and doors, and finding what covers a cell. */
#ifndef GEN_LAYOUT_H
#define GEN_LAYOUT_H

#include <warren-gen/floor.h>

#include <assert.h>

typedef struct {
    WgFloor floor; /* first, so that the caller's WgFloor leads back here */
    WgRoom *rooms; /* the floor's arrays, writable */
    WgDoor *doors;
    WgPlace *places;
    int room_limit;

    /* A hash table from cell to room. The grid has (2 * rooms)^2 cells, too many to store. */
    int *table;
    uint32_t table_size;
} WgLayout;

/* The most rooms that the floor can have, special ones included. */
int wg_room_limit(const WgFloorDesc *desc);

/* A size that holds each of the normal rooms' sizes. */
WrPoint wg_largest_size(const WgFloorDesc *desc);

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

/* How many cells long one side of a room of that size is. */
static inline int wg_side_length(WrPoint size, WgSide side) {
    return side == WG_UP || side == WG_DOWN ? size.x : size.y;
}

/* The tile of a door place, in a room whose cells are `tiles` large and count from its top left. */
static inline WrPoint wg_doorway(WrPoint tiles, WrPoint cell, WgSide side) {
    WrPoint middles[WG_SIDES] = {
        [WG_UP] = {tiles.x / 2, 0},
        [WG_RIGHT] = {tiles.x - 1, tiles.y / 2},
        [WG_DOWN] = {tiles.x / 2, tiles.y - 1},
        [WG_LEFT] = {0, tiles.y / 2},
    };
    return (WrPoint){cell.x * tiles.x + middles[side].x, cell.y * tiles.y + middles[side].y};
}

/* The cell that a door place faces. */
static inline WrPoint wg_place_faces(const WgPlace *place) {
    return wg_beside(place->cell, place->side);
}

/* The `index`th of the 2 * (w + h) door places of an area, clockwise from the top left. */
static inline WgPlace wg_area_place(WrRect area, int index) {
    assert(index >= 0 && index < 2 * (area.w + area.h));
    int right = area.x + area.w - 1, bottom = area.y + area.h - 1;
    if (index < area.w) return (WgPlace){.cell = {area.x + index, area.y}, .side = WG_UP};
    index -= area.w;
    if (index < area.h) return (WgPlace){.cell = {right, area.y + index}, .side = WG_RIGHT};
    index -= area.h;
    if (index < area.w) return (WgPlace){.cell = {right - index, bottom}, .side = WG_DOWN};
    index -= area.w;
    return (WgPlace){.cell = {area.x, bottom - index}, .side = WG_LEFT};
}

#endif
