/* The room/door model: a floor's cells as tiles, and its doors as things that open and shut. */
#include "floor/layout.h"

#include <warren-gen/rooms.h>

#include <assert.h>
#include <string.h>

static const uint8_t state_of_lock[WG_LOCK_COUNT] = {
    [WG_LOCK_NONE] = WG_DOOR_OPEN,
    [WG_LOCK_KEY] = WG_DOOR_LOCKED,
    [WG_LOCK_BOMB] = WG_DOOR_HIDDEN,
};

static const WgRoom *room_of(const WgRooms *rooms, int room) {
    assert(room >= 0 && room < rooms->floor->room_count);
    assert(rooms->cell.x >= 3 && rooms->cell.y >= 3);
    return &rooms->floor->rooms[room];
}

void wg_rooms_reset(WgRooms *rooms) {
    for (int i = 0; i < rooms->floor->door_count; i++) {
        rooms->doors[i] = state_of_lock[rooms->floor->doors[i].lock];
    }
}

static void change_doors(WgRooms *rooms, int index, WgDoorState from, WgDoorState to) {
    const WgRoom *room = room_of(rooms, index);
    for (int i = 0; i < room->place_count; i++) {
        int door = rooms->floor->places[room->first_place + i].door;
        if (door != WG_NONE && rooms->doors[door] == from) rooms->doors[door] = (uint8_t)to;
    }
}

void wg_rooms_shut(WgRooms *rooms, int room) {
    change_doors(rooms, room, WG_DOOR_OPEN, WG_DOOR_SHUT);
}

void wg_rooms_open(WgRooms *rooms, int room) {
    change_doors(rooms, room, WG_DOOR_SHUT, WG_DOOR_OPEN);
}

bool wg_rooms_unlock(WgRooms *rooms, int door, WgLock with) {
    if (door == WG_NONE || with == WG_LOCK_NONE) return false;
    assert(door >= 0 && door < rooms->floor->door_count && with < WG_LOCK_COUNT);
    if (rooms->doors[door] != state_of_lock[with] || rooms->floor->doors[door].key) return false;
    rooms->doors[door] = WG_DOOR_OPEN;
    return true;
}

bool wg_rooms_use_keys(WgRooms *rooms, int door, int keys) {
    if (door == WG_NONE) return false;
    assert(door >= 0 && door < rooms->floor->door_count);
    int key = rooms->floor->doors[door].key;
    if (rooms->doors[door] != WG_DOOR_LOCKED || !key || !(keys >> key & 1)) return false;
    rooms->doors[door] = WG_DOOR_OPEN;
    return true;
}

WrRect wg_rooms_area(const WgRooms *rooms, int room) {
    const WgRoom *cells = room_of(rooms, room);
    WrPoint cell = rooms->cell;
    return (WrRect){cells->x * cell.x, cells->y * cell.y, cells->w * cell.x, cells->h * cell.y};
}

int wg_rooms_room_at(const WgRooms *rooms, WrPoint floor_tile) {
    if (floor_tile.x < 0 || floor_tile.y < 0) return WG_NONE;
    WrPoint cell = {floor_tile.x / rooms->cell.x, floor_tile.y / rooms->cell.y};
    return wg_floor_room_at(rooms->floor, cell);
}

WrPoint wg_rooms_place_tile(const WgRooms *rooms, int place) {
    assert(place >= 0 && place < rooms->floor->place_count);
    const WgPlace *at = &rooms->floor->places[place];
    const WgRoom *room = room_of(rooms, at->room);
    return wg_doorway(rooms->cell, (WrPoint){at->cell.x - room->x, at->cell.y - room->y}, at->side);
}

/* The door place on a tile if it has a door, or else WG_NONE. */
static int doorway_at(const WgRooms *rooms, int index, WrPoint tile) {
    WrRect area = wg_rooms_area(rooms, index);
    if (wr_rect_contains((WrRect){1, 1, area.w - 2, area.h - 2}, tile)) return WG_NONE;

    const WgRoom *room = room_of(rooms, index);
    for (int place = room->first_place; place < room->first_place + room->place_count; place++) {
        if (rooms->floor->places[place].door == WG_NONE) continue;
        WrPoint doorway = wg_rooms_place_tile(rooms, place);
        if (doorway.x == tile.x && doorway.y == tile.y) return place;
    }
    return WG_NONE;
}

int wg_rooms_door_at(const WgRooms *rooms, int room, WrPoint tile) {
    int place = doorway_at(rooms, room, tile);
    return place == WG_NONE ? WG_NONE : rooms->floor->places[place].door;
}

void wg_rooms_fill(const WgRooms *rooms, int room, const WgRoomTiles *tiles, WrGrid *grid) {
    WrRect area = wg_rooms_area(rooms, room);
    grid->width = area.w;
    grid->height = area.h;
    memset(grid->tiles, tiles->wall, (size_t)area.w * (size_t)area.h);
    for (int y = 1; y < area.h - 1; y++) {
        memset(&grid->tiles[y * area.w + 1], tiles->floor, (size_t)area.w - 2);
    }
    wg_rooms_fill_doors(rooms, room, tiles, grid);
}

void wg_rooms_fill_doors(const WgRooms *rooms, int room, const WgRoomTiles *tiles, WrGrid *grid) {
    const WgRoom *owner = room_of(rooms, room);
    for (int place = owner->first_place; place < owner->first_place + owner->place_count; place++) {
        int door = rooms->floor->places[place].door;
        if (door == WG_NONE) continue;
        WrPoint tile = wg_rooms_place_tile(rooms, place);
        assert(wr_grid_contains(grid, tile.x, tile.y) && rooms->doors[door] < WG_DOOR_STATE_COUNT);
        grid->tiles[tile.y * grid->width + tile.x] = tiles->doors[rooms->doors[door]];
    }
}

WgCrossing wg_rooms_beyond(const WgRooms *rooms, int place) {
    const WgPlace *near = &rooms->floor->places[place];
    assert(near->door != WG_NONE);
    const WgDoor *door = &rooms->floor->doors[near->door];
    int far = door->places[door->places[0] == place];
    return (WgCrossing){
        .door = near->door,
        .side = near->side,
        .room = wg_door_other(door, near->room),
        .place = far,
        .arrival = wr_tile_center(wg_beside(wg_rooms_place_tile(rooms, far), near->side)),
    };
}

bool wg_rooms_cross(const WgRooms *rooms, int room, WrVec at, WgCrossing *crossing) {
    int place = doorway_at(rooms, room, wr_tile_at(at));
    if (place == WG_NONE || rooms->doors[rooms->floor->places[place].door] != WG_DOOR_OPEN) {
        return false;
    }
    *crossing = wg_rooms_beyond(rooms, place);
    return true;
}
