/* Measuring a designed room, and choosing among such rooms. */
#include "floor/layout.h"

#include <warren-gen/templates.h>

#include <assert.h>
#include <stdlib.h>

typedef struct {
    WrPoint tile, step; /* its own tile in the wall, and the one just inside */
} Door;

static Door door_of(const WgTemplate *room, WrPoint cell, int index) {
    WgPlace place = wg_area_place((WrRect){0, 0, room->size.x, room->size.y}, index);
    WrPoint tile = wg_doorway(cell, place.cell, place.side);
    return (Door){tile, wg_beside(tile, wg_opposite(place.side))};
}

/* The steps from `from` to each tile, without leaving the ring of wall. NULL when memory is short.
 */
static int32_t *walk(const WrGrid *tiles, uint8_t solid, WrPoint from) {
    size_t count = (size_t)tiles->width * (size_t)tiles->height;
    WrGrid walled = {tiles->width, tiles->height, malloc(count)};
    WrPathfinder *finder = wr_pathfinder_new(tiles->width, tiles->height);
    int32_t *steps = walled.tiles && finder ? malloc(count * sizeof *steps) : NULL;
    WrRect inside = {1, 1, tiles->width - 2, tiles->height - 2};
    for (int i = 0; steps && i < (int)count; i++) {
        WrPoint at = {i % tiles->width, i / tiles->width};
        walled.tiles[i] = !wr_rect_contains(inside, at) || (tiles->tiles[i] & solid);
    }
    if (steps) wr_grid_distances(&walled, 1, from, finder, steps);
    wr_pathfinder_free(finder);
    free(walled.tiles);
    return steps;
}

static bool doors_connect(const WgTemplate *room, const WrGrid *tiles, uint8_t solid, WrPoint cell,
                          WrError *error) {
    int index = 0;
    while (!(room->doors >> index & 1)) index++;
    Door first = door_of(room, cell, index);
    int32_t *steps = walk(tiles, solid, first.step);
    if (!steps) return wr_fail(error, "there is not enough memory to check the room");

    int width = tiles->width, none = width * tiles->height, cut_off = none; /* in reading order */
    for (; index < 2 * (room->size.x + room->size.y); index++) {
        Door door = door_of(room, cell, index);
        if (room->doors >> index & 1 && steps[door.step.y * width + door.step.x] == WR_NO_PATH) {
            cut_off = wr_min(cut_off, door.tile.y * width + door.tile.x);
        }
    }
    free(steps);
    return cut_off == none ||
           wr_fail(error, "tile (%d, %d): this door cannot be reached from the door at (%d, %d)",
                   cut_off % width, cut_off / width, first.tile.x, first.tile.y);
}

bool wg_template_make(WgTemplate *result, WgRoomKind kind, const WrGrid *tiles, uint8_t solid,
                      WrPoint cell, WrError *error) {
    assert(cell.x >= 3 && cell.y >= 3);
    WgTemplate room = {kind, {tiles->width / cell.x, tiles->height / cell.y}};
    if (tiles->width % cell.x || tiles->height % cell.y || wr_min(room.size.x, room.size.y) < 1 ||
        wr_max(room.size.x, room.size.y) > WG_MAX_ROOM_SIDE) {
        return wr_fail(error, "a room of %dx%d tiles is not 1 to %d whole cells of %dx%d each way",
                       tiles->width, tiles->height, WG_MAX_ROOM_SIDE, cell.x, cell.y);
    }
    for (int i = 0; i < 2 * (room.size.x + room.size.y); i++) {
        WrPoint at = door_of(&room, cell, i).step;
        room.doors |= (uint32_t)!wr_grid_blocked(tiles, solid, at.x, at.y) << i;
    }
    if (!room.doors) {
        WrPoint at = door_of(&room, cell, 0).step;
        return wr_fail(error, "the room allows no door: clear a tile inside one, such as (%d, %d)",
                       at.x, at.y);
    }
    if (!doors_connect(&room, tiles, solid, cell, error)) return false;
    *result = room;
    return true;
}

static int merit_of(const WgTemplateSet *set, int index, const WgTemplate *wanted) {
    const WgTemplate *room = &set->templates[index];
    bool fits = room->kind == wanted->kind && room->size.x == wanted->size.x &&
                room->size.y == wanted->size.y && !(wanted->doors & ~room->doors);
    return fits && set->merit ? set->merit(set->user, index) : fits;
}

int wg_template_choose(const WgTemplateSet *set, const WgFloor *floor, int room, WrRng *rng) {
    assert(room >= 0 && room < floor->room_count);
    const WgRoom *plan = &floor->rooms[room];
    WgTemplate wanted = {plan->kind, {plan->w, plan->h}};
    for (int i = 0; i < plan->place_count; i++) {
        wanted.doors |= (uint32_t)(floor->places[plan->first_place + i].door != WG_NONE) << i;
    }

    /* The nth of equal merit replaces the choice with a chance of 1 in n, which is fair to all. */
    int chosen = WG_NONE, best = 1;
    for (int i = 0, equals = 0; i < set->count; i++) {
        int merit = merit_of(set, i, &wanted);
        if (merit < best) continue;
        equals = merit > best ? 1 : equals + 1;
        best = merit;
        if (wr_rng_below(rng, (uint32_t)equals) == 0) chosen = i;
    }
    return chosen;
}
