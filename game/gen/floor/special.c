/* Attaching the special rooms. Each takes the best free cell beside an ordinary room, by a score of
 * its own. The boss chooses first and takes the farthest, so no later dead end can be farther. */
#include "floor/planner.h"

enum { LINE_BOSS, LINE_TREASURE, LINE_SHOP, LINE_ALONE, LINE_SECRET, LINE_MOST };
enum { FIRST_LOCKED_DEPTH = 2, UNFIT = -1 };

static const WgCode code = {"Special rooms",
                            NULL,
                            {
                                [LINE_BOSS] = "add the boss, farthest from start",
                                [LINE_TREASURE] = "add the treasure room",
                                [LINE_SHOP] = "add the shop",
                                [LINE_ALONE] = "  (each may touch only one room)",
                                [LINE_SECRET] = "add the secret room",
                                [LINE_MOST] = "  (touching the most plain rooms)",
                            }};

static WrRect cell_beyond(const WgPlace *place) {
    WrPoint cell = wg_place_faces(place);
    return (WrRect){cell.x, cell.y, 1, 1};
}

/* A score says how good the cell beyond a door place is. It may give up and return UNFIT as soon as
 * it knows that the cell cannot beat `best`. */
typedef int Score(WgPlanner *planner, const WgPlace *place, int best);

static int as_dead_end(WgPlanner *planner, const WgPlace *place, int score, int best) {
    if (score <= best) return UNFIT;
    WgVerdict verdict = wg_judge(planner->floor, cell_beyond(place), place->room, true);
    if (verdict == WG_FITS) return score;
    WG_TELL_AREA(planner, LINE_ALONE, WG_STEP_REJECT, cell_beyond(place), "No dead end here: %s.",
                 wg_verdict_reason(verdict));
    return UNFIT;
}

static int far_from_start(WgPlanner *planner, const WgPlace *place, int best) {
    return as_dead_end(planner, place, planner->floor->rooms[place->room].distance, best);
}

static int not_at_start(WgPlanner *planner, const WgPlace *place, int best) {
    return as_dead_end(planner, place, place->room != 0, best);
}

static int rooms_touched(WgPlanner *planner, const WgPlace *place, int best) {
    const WgFloor *floor = planner->floor;
    if (best == WG_SIDES || wg_judge(floor, cell_beyond(place), WG_NONE, false) != WG_FITS) {
        return UNFIT;
    }
    int touched = 0;
    for (WgSide side = 0; side < WG_SIDES; side++) {
        int room = wg_floor_room_at(floor, wg_beside(wg_place_faces(place), side));
        if (room >= floor->desc.rooms) {
            WG_TELL_AREA(planner, LINE_MOST, WG_STEP_REJECT, cell_beyond(place),
                         "No secret room here: it would touch the %s room.",
                         wg_room_kind_name(floor->rooms[room].kind));
            return UNFIT;
        }
        touched += room != WG_NONE;
    }
    if (touched > best) {
        WG_TELL_AREA(planner, LINE_MOST, WG_STEP_LOOK, cell_beyond(place),
                     "The best so far for a secret room: it touches %d room%s.", touched,
                     wg_plural(touched));
    }
    return touched;
}

/* The best of the ordinary rooms' door places, or WG_NONE. A random start breaks the ties. */
static int best_place(WgPlanner *planner, Score *score) {
    const WgFloor *floor = planner->floor;
    const WgRoom *last = &floor->rooms[floor->desc.rooms - 1];
    int count = last->first_place + last->place_count;
    int start = wr_rng_range(&planner->rng, 0, count - 1);
    int chosen = WG_NONE, best = UNFIT;
    for (int i = 0; i < count; i++) {
        int place = (start + i) % count;
        if (floor->places[place].door != WG_NONE) continue;
        int value = score(planner, &floor->places[place], best);
        if (value <= best) continue;
        best = value;
        chosen = place;
    }
    return chosen;
}

/* Adds a room beyond the best door place, with a door to each room that it touches. */
static const WgRoom *attach(WgPlanner *planner, WgRoomKind kind, Score *score, WgLock lock) {
    const WgFloor *floor = planner->floor;
    int chosen = best_place(planner, score);
    if (chosen == WG_NONE) return NULL;

    const WgPlace *place = &floor->places[chosen];
    int index = wg_layout_add_room(planner->layout, kind, cell_beyond(place));
    WgRoom *room = &planner->layout->rooms[index];
    if (kind != WG_ROOM_SECRET) room->distance = floor->rooms[place->room].distance + 1;

    for (WgSide side = 0; side < WG_SIDES; side++) {
        WrPoint cell = wg_beside(wg_place_faces(place), side);
        int host = wg_floor_room_at(floor, cell);
        if (host == WG_NONE) continue;
        wg_layout_link(planner->layout, wg_room_place(&floor->rooms[host], cell, wg_opposite(side)),
                       floor->desc.no_locks ? WG_LOCK_NONE : lock);
    }
    planner->decided = floor->place_count;
    wg_floor_mark(planner, index, WG_MARK_DONE);
    return room;
}

/* Whether all of a room's doors, which may be several, lead to one neighbour. */
static bool is_dead_end(const WgFloor *floor, int index) {
    const WgRoom *room = &floor->rooms[index];
    int neighbour = WG_NONE;
    for (int i = 0; i < room->place_count; i++) {
        int door = floor->places[room->first_place + i].door;
        if (door == WG_NONE) continue;
        int other = wg_door_other(&floor->doors[door], index);
        if (neighbour != WG_NONE && other != neighbour) return false;
        neighbour = other;
    }
    return true;
}

static const char *attach_boss(WgPlanner *planner) {
    const WgFloor *floor = planner->floor;
    const WgRoom *boss = attach(planner, WG_ROOM_BOSS, far_from_start, WG_LOCK_NONE);
    if (!boss) return "no place for the boss room";
    for (int i = 0; i < floor->room_count; i++) {
        if (floor->rooms[i].distance > boss->distance && is_dead_end(floor, i)) {
            return "a dead end farther than the boss";
        }
    }
    WG_TELL_AREA(planner, LINE_BOSS, WG_STEP_BUILD, wg_room_area(boss),
                 "The boss room goes here, %d door%s from the start. No dead end is farther.",
                 boss->distance, wg_plural(boss->distance));
    return NULL;
}

static bool attach_reward(WgPlanner *planner, WgRoomKind kind, int line) {
    const WgFloorDesc *desc = &planner->floor->desc;
    bool locked = desc->depth >= FIRST_LOCKED_DEPTH && !desc->no_locks;
    const WgRoom *room = attach(planner, kind, not_at_start, locked ? WG_LOCK_KEY : WG_LOCK_NONE);
    if (!room) return false;
    WG_TELL_AREA(planner, line, WG_STEP_BUILD, wg_room_area(room), "The %s room goes here%s.",
                 wg_room_kind_name(kind), locked ? ", behind a door that takes a key" : "");
    return true;
}

const char *wg_attach_special_rooms(WgPlanner *planner) {
    const WgFloorDesc *desc = &planner->floor->desc;
    if (planner->trace) wg_record_code(planner->trace, &code);

    const char *problem = desc->no_boss ? NULL : attach_boss(planner);
    if (problem) return problem;
    if (!desc->no_treasure && !attach_reward(planner, WG_ROOM_TREASURE, LINE_TREASURE)) {
        return "no place for the treasure room";
    }
    if (!desc->no_shop && !attach_reward(planner, WG_ROOM_SHOP, LINE_SHOP)) {
        return "no place for the shop";
    }
    if (desc->no_secret) return NULL;

    const WgRoom *secret = attach(planner, WG_ROOM_SECRET, rooms_touched, WG_LOCK_BOMB);
    if (!secret) return "no place for the secret room";
    WG_TELL_AREA(planner, LINE_SECRET, WG_STEP_BUILD, wg_room_area(secret),
                 "The secret room goes here, with a door to each room that it touches.");
    return NULL;
}
