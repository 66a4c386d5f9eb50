#include "sim/chart.h"

void chart_of_floor(const WgFloor *floor, Chart *chart) {
    static const Tile tiles[WG_LOCK_COUNT] = {[WG_LOCK_NONE] = TILE_DOOR_OPEN,
                                              [WG_LOCK_KEY] = TILE_DOOR_LOCKED,
                                              [WG_LOCK_BOMB] = TILE_DOOR_HIDDEN};
    chart->room_count = wr_min(floor->room_count, CHART_ROOMS);
    chart->door_count = wr_min(floor->door_count, CHART_DOORS);
    for (int i = 0; i < chart->room_count; i++) {
        const WgRoom *room = &floor->rooms[i];
        chart->rooms[i] =
            (struct ChartRoom){room->x, room->y, room->w, room->h, room->kind, KNOWN_VISITED};
    }
    for (int i = 0; i < chart->door_count; i++) {
        const WgDoor *door = &floor->doors[i];
        chart->doors[i] = (struct ChartDoor){.rooms = {door->rooms[0], door->rooms[1]},
                                             .cells = {door->cells[0], door->cells[1]},
                                             .tile = tiles[door->lock]};
    }
}
