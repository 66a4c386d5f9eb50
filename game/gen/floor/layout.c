/* A floor's storage. Everything is allocated once, for the most that the request can need. */
#include "floor/layout.h"

#include <assert.h>
#include <stdlib.h>

enum { MIN_GRID_SIDE = 16, USUAL_ROOM_SIDE = 2, USUAL_SPECIAL_ROOMS = 4 };

/* The table keeps each square of cells together, so that looking round a room stays in the cache.
 * Its size is a multiple of SQUARE and one more, so steps of SQUARE pass through every entry. */
enum { SQUARE_SIDE = 4, SQUARE = SQUARE_SIDE * SQUARE_SIDE };

int wg_room_limit(const WgFloorDesc *desc) {
    int rooms = desc->rooms + USUAL_SPECIAL_ROOMS;
    for (int i = 0; i < WG_MAX_SPECIALS; i++) rooms += desc->specials[i].count;
    return rooms;
}

WrPoint wg_largest_size(const WgFloorDesc *desc) {
    WrPoint size = {1, 1};
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) {
        if (desc->sizes[i].weight == 0) continue;
        size.x = wr_max(size.x, desc->sizes[i].w);
        size.y = wr_max(size.y, desc->sizes[i].h);
    }
    return size;
}

WgLayout *wg_layout_new(const WgFloorDesc *desc) {
    WgLayout *layout = calloc(1, sizeof *layout);
    if (!layout) return NULL;

    WrPoint largest = wg_largest_size(desc);
    for (int i = 0; i < WG_MAX_SPECIALS; i++) {
        largest.x = wr_max(largest.x, desc->specials[i].w);
        largest.y = wr_max(largest.y, desc->specials[i].h);
    }
    size_t rooms = (size_t)wg_room_limit(desc);
    size_t places = rooms * 2 * (size_t)(largest.x + largest.y);
    size_t squares = rooms * 2 * (size_t)(largest.x * largest.y) / SQUARE + 1;
    layout->room_limit = (int)rooms;
    layout->table_size = (uint32_t)(squares * SQUARE + 1);
    layout->rooms = malloc(rooms * sizeof(WgRoom));
    layout->places = malloc(places * sizeof(WgPlace));
    layout->doors = malloc(places / 2 * sizeof(WgDoor));
    layout->table = malloc(layout->table_size * sizeof(int));

    /* Rooms larger than usual get a grid that is larger to match. */
    int scale = (wr_max(largest.x, largest.y) + USUAL_ROOM_SIDE - 1) / USUAL_ROOM_SIDE;
    int side = scale * wr_max(MIN_GRID_SIDE, 2 * desc->rooms);
    layout->floor = (WgFloor){
        .desc = *desc,
        .width = side,
        .height = side,
        .rooms = layout->rooms,
        .doors = layout->doors,
        .places = layout->places,
    };
    if (layout->rooms && layout->places && layout->doors && layout->table) return layout;
    wg_floor_free(&layout->floor);
    return NULL;
}

void wg_floor_free(WgFloor *floor) {
    WgLayout *layout = (WgLayout *)floor;
    if (!layout) return;
    free(layout->rooms);
    free(layout->doors);
    free(layout->places);
    free(layout->table);
    free(layout);
}

void wg_layout_clear(WgLayout *layout) {
    layout->floor.room_count = layout->floor.door_count = layout->floor.place_count = 0;
    for (uint32_t i = 0; i < layout->table_size; i++) layout->table[i] = WG_NONE;
}

/* The entry that holds a cell's room, or else the empty one where the search ends. The table needs
 * no keys, because a room knows which cells it covers. */
static uint32_t table_search(const WgLayout *layout, WrPoint cell) {
    uint32_t x = (uint32_t)cell.x, y = (uint32_t)cell.y;
    uint32_t hash = x / SQUARE_SIDE * 0x9e3779b1U + y / SQUARE_SIDE * 0x85ebca77U;
    hash = (hash ^ hash >> 15) * 0xc2b2ae3dU;
    uint32_t square = (uint32_t)((uint64_t)hash * (layout->table_size / SQUARE) >> 32);
    uint32_t entry = square * SQUARE + y % SQUARE_SIDE * SQUARE_SIDE + x % SQUARE_SIDE;
    for (;;) {
        int room = layout->table[entry];
        if (room == WG_NONE || wr_rect_contains(wg_room_area(&layout->rooms[room]), cell)) break;
        entry += SQUARE;
        if (entry >= layout->table_size) entry -= layout->table_size;
    }
    return entry;
}

int wg_floor_room_at(const WgFloor *floor, WrPoint cell) {
    const WgLayout *layout = (const WgLayout *)floor;
    return layout->table[table_search(layout, cell)];
}

int wg_room_place(const WgRoom *room, WrPoint cell, WgSide side) {
    assert(wr_rect_contains(wg_room_area(room), cell) &&
           !wr_rect_contains(wg_room_area(room), wg_beside(cell, side)));
    int x = cell.x - room->x, y = cell.y - room->y, w = room->w, h = room->h;
    int clockwise[WG_SIDES] = {x, w + y, w + h + (w - 1 - x), w + h + w + (h - 1 - y)};
    return room->first_place + clockwise[side];
}

static WrRect enclose(WrRect a, WrRect b) {
    int x = wr_min(a.x, b.x), y = wr_min(a.y, b.y);
    return (WrRect){x, y, wr_max(a.x + a.w, b.x + b.w) - x, wr_max(a.y + a.h, b.y + b.h) - y};
}

int wg_layout_add_room(WgLayout *layout, WgRoomKind kind, WrRect area) {
    WgFloor *floor = &layout->floor;
    assert(floor->room_count < layout->room_limit);
    int index = floor->room_count++;
    WgRoom *room = &layout->rooms[index];
    *room = (WgRoom){kind, area.x, area.y, area.w, area.h, .distance = WG_NONE};
    room->first_place = floor->place_count;
    room->place_count = 2 * (area.w + area.h);
    floor->bounds = index == 0 ? area : enclose(floor->bounds, area);

    for (int i = 0; i < room->place_count; i++) {
        WgPlace place = wg_area_place(area, i);
        place.room = index;
        place.door = WG_NONE;
        layout->places[floor->place_count++] = place;
    }
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            int *entry = &layout->table[table_search(layout, (WrPoint){x, y})];
            assert(*entry == WG_NONE || *entry == index);
            *entry = index;
        }
    }
    return index;
}

void wg_layout_link(WgLayout *layout, int place, WgLock lock) {
    WgPlace *near = &layout->places[place];
    WrPoint cell = wg_place_faces(near);
    int room = wg_floor_room_at(&layout->floor, cell);
    assert(room != WG_NONE && room != near->room && near->door == WG_NONE);
    int far = wg_room_place(&layout->rooms[room], cell, wg_opposite(near->side));

    int door = layout->floor.door_count++;
    layout->doors[door] = (WgDoor){{near->room, room}, {near->cell, cell}, {place, far}, lock};
    near->door = layout->places[far].door = door;
}
