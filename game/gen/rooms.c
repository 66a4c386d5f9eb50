#include <warren-gen/rooms.h>

#include <assert.h>
#include <string.h>

static const WgDoorState state_of_lock[WG_LOCK_COUNT] = {
    [WG_LOCK_NONE] = WG_DOOR_OPEN,
    [WG_LOCK_KEY] = WG_DOOR_LOCKED,
    [WG_LOCK_BOMB] = WG_DOOR_HIDDEN,
};

void wg_rooms_reset(WgRooms *rooms) {
    for (int i = 0; i < rooms->floor->door_count; i++)
        rooms->doors[i] = (uint8_t)state_of_lock[rooms->floor->doors[i].lock];
}

static bool change_door(WgRooms *rooms, int door, WgDoorState from, WgDoorState to) {
    if (door == WG_NONE || rooms->doors[door] != from) return false;
    rooms->doors[door] = (uint8_t)to;
    return true;
}

static void change_doors(WgRooms *rooms, int room, WgDoorState from, WgDoorState to) {
    const WgRoom *owner = &rooms->floor->rooms[room];
    for (int i = 0; i < owner->place_count; i++)
        change_door(rooms, rooms->floor->places[owner->first_place + i].door, from, to);
}

void wg_rooms_shut(WgRooms *rooms, int room) {
    change_doors(rooms, room, WG_DOOR_OPEN, WG_DOOR_SHUT);
}

void wg_rooms_open(WgRooms *rooms, int room) {
    change_doors(rooms, room, WG_DOOR_SHUT, WG_DOOR_OPEN);
}

bool wg_rooms_unlock(WgRooms *rooms, int door, WgLock with) {
    return (with == WG_LOCK_KEY || with == WG_LOCK_BOMB) &&
           change_door(rooms, door, state_of_lock[with], WG_DOOR_OPEN);
}

WrRect wg_rooms_area(const WgRooms *rooms, int room) {
    const WgRoom *cells = &rooms->floor->rooms[room];
    WrPoint cell = rooms->cell;
    return (WrRect){cells->x * cell.x, cells->y * cell.y, cells->w * cell.x, cells->h * cell.y};
}

int wg_rooms_room_at(const WgRooms *rooms, WrPoint floor_tile) {
    if (floor_tile.x < 0 || floor_tile.y < 0) return WG_NONE;
    WrPoint cell = {floor_tile.x / rooms->cell.x, floor_tile.y / rooms->cell.y};
    return wg_floor_room_at(rooms->floor, cell);
}

WrPoint wg_rooms_place_tile(const WgRooms *rooms, int place) {
    const WgPlace *at = &rooms->floor->places[place];
    const WgRoom *room = &rooms->floor->rooms[at->room];
    WrPoint size = rooms->cell;
    const WrPoint within_cell[WG_SIDES] = {
        [WG_UP] = {size.x / 2, 0},
        [WG_RIGHT] = {size.x - 1, size.y / 2},
        [WG_DOWN] = {size.x / 2, size.y - 1},
        [WG_LEFT] = {0, size.y / 2},
    };
    return (WrPoint){(at->cell.x - room->x) * size.x + within_cell[at->side].x,
                     (at->cell.y - room->y) * size.y + within_cell[at->side].y};
}

/* The place on a tile, if it has a door; otherwise WG_NONE. */
static int doorway_at(const WgRooms *rooms, int room, WrPoint tile) {
    WrRect area = wg_rooms_area(rooms, room);
    if (wr_rect_contains((WrRect){1, 1, area.w - 2, area.h - 2}, tile)) return WG_NONE;
    const WgRoom *owner = &rooms->floor->rooms[room];
    for (int i = owner->first_place; i < owner->first_place + owner->place_count; i++) {
        WrPoint at = wg_rooms_place_tile(rooms, i);
        if (at.x == tile.x && at.y == tile.y && rooms->floor->places[i].door != WG_NONE) return i;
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
    for (int y = 1; y < area.h - 1; y++)
        memset(&grid->tiles[y * area.w + 1], tiles->floor, (size_t)area.w - 2);
    wg_rooms_fill_doors(rooms, room, tiles, grid);
}

void wg_rooms_fill_doors(const WgRooms *rooms, int room, const WgRoomTiles *tiles, WrGrid *grid) {
    const WgRoom *owner = &rooms->floor->rooms[room];
    for (int i = owner->first_place; i < owner->first_place + owner->place_count; i++) {
        int door = rooms->floor->places[i].door;
        if (door == WG_NONE) continue;
        WrPoint at = wg_rooms_place_tile(rooms, i);
        grid->tiles[at.y * grid->width + at.x] = tiles->doors[rooms->doors[door]];
    }
}

bool wg_rooms_cross(const WgRooms *rooms, int room, WrVec at, WgCrossing *crossing) {
    int place = doorway_at(rooms, room, wr_tile_at(at));
    if (place == WG_NONE || rooms->doors[rooms->floor->places[place].door] != WG_DOOR_OPEN)
        return false;
    *crossing = wg_rooms_beyond(rooms, place);
    return true;
}

WgCrossing wg_rooms_beyond(const WgRooms *rooms, int place) {
    const WgPlace *near = &rooms->floor->places[place];
    assert(near->door != WG_NONE);
    const WgDoor *door = &rooms->floor->doors[near->door];
    int far = door->places[door->places[0] == place];
    WrPoint inside = wg_beside(wg_rooms_place_tile(rooms, far), near->side);
    return (WgCrossing){near->door, near->side, rooms->floor->places[far].room, far,
                        wr_tile_center(inside)};
}
