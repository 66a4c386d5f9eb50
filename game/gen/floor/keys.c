/* Numbered keys and locks, right by construction.
 *
 * The floor is made a zone at a time. Each new zone begins behind a lock in the zone before, and no
 * other door ever joins two zones, so nothing leads round a lock. Its key is hidden in that zone
 * before, which the keys so far have opened. */
#include "floor/planner.h"

enum { LINE_EACH, LINE_LOCK, LINE_KEY, LINE_GROW, LINE_APART };

static const WgCode code = {"Keys and locks",
                            NULL,
                            {
                                [LINE_EACH] = "for each key:",
                                [LINE_LOCK] = "  add a room behind its lock",
                                [LINE_KEY] = "  hide the key in the zone before",
                                [LINE_GROW] = "  grow a new zone from that room",
                                [LINE_APART] = "  (no other door joins two zones)",
                            }};

/* Whether a straight line from a door place leaves the floor without meeting a room. Then the new
 * zone does not begin in a pocket. */
static bool faces_open_ground(const WgFloor *floor, const WgPlace *place) {
    WrPoint cell = wg_place_faces(place);
    for (; wr_rect_contains(floor->bounds, cell); cell = wg_beside(cell, place->side)) {
        if (wg_floor_room_at(floor, cell) != WG_NONE) return false;
    }
    return true;
}

static int far_and_free(WgPlanner *planner, const WgPlace *place, int best) {
    const WgRoom *room = &planner->floor->rooms[place->room];
    WrRect area;
    bool good = room->zone == planner->zone - 1 && room->distance > best &&
                wg_fit_alone(planner, place, &area) == WG_FITS &&
                faces_open_ground(planner->floor, place);
    return good ? room->distance : WG_UNFIT;
}

bool wg_place_gate(WgPlanner *planner) {
    WgSpot spot = {wg_best_place(planner, far_and_free)};
    if (spot.place == WG_NONE) return false;
    wg_fit_alone(planner, &planner->floor->places[spot.place], &spot.area);
    wg_place_room(planner, spot);
    wg_lock_zone(planner, spot.place);
    return true;
}

/* The best hiding place is off the way to the lock: a dead end, and then a distant one. */
static int hiding_place(const WgFloor *floor, int zone, int lock_room) {
    int chosen = lock_room, best = WG_UNFIT;
    for (int i = 1; i < floor->room_count; i++) {
        if (floor->rooms[i].zone != zone || i == lock_room) continue;
        int score = wg_is_dead_end(floor, i) * WG_MAX_ROOMS + floor->rooms[i].distance;
        if (score <= best) continue;
        best = score;
        chosen = i;
    }
    return chosen;
}

void wg_lock_zone(WgPlanner *planner, int place) {
    WgLayout *layout = planner->layout;
    int key = planner->zone, host = layout->places[place].room;
    wg_layout_link(layout, place, WG_LOCK_KEY);
    layout->doors[layout->places[place].door].key = key;
    layout->rooms[planner->first].distance = layout->rooms[host].distance + 1;
    planner->locks |= 1 << key;
    wg_floor_code(planner, &code);
    WG_TELL_AREA(planner, LINE_LOCK, WG_STEP_BUILD, wg_room_area(&layout->rooms[planner->first]),
                 "This room goes behind lock %d, far from the start. A new zone begins here.", key);

    WgRoom *hiding = &layout->rooms[hiding_place(planner->floor, key - 1, host)];
    hiding->key = key;
    planner->keys |= 1 << key;
    WG_TELL_AREA(planner, LINE_KEY, WG_STEP_BUILD, wg_room_area(hiding),
                 "Key %d goes here, where it can be reached before its lock.", key);
    wg_floor_code(planner, &planner->style->code);
}
