/* Attaching the special rooms. Each takes the best free cell beside an ordinary room, by a score of
 * its own. The boss chooses first and takes the farthest, so no later dead end can be farther. */
#include "floor/planner.h"

enum { LINE_BOSS, LINE_OWN, LINE_TREASURE, LINE_SHOP, LINE_ALONE, LINE_SECRET, LINE_MOST };
enum { FIRST_LOCKED_DEPTH = 2 };

static const WgCode code = {"Special rooms",
                            NULL,
                            {
                                [LINE_BOSS] = "add the boss, farthest from start",
                                [LINE_OWN] = "add any of the game's own kinds",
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

static int as_dead_end(WgPlanner *planner, const WgPlace *place, int score, int best) {
    if (score <= best) return WG_UNFIT;
    WrRect area;
    WgVerdict verdict = wg_fit_alone(planner, place, &area);
    if (verdict == WG_FITS) return score;
    WG_TELL_AREA(planner, LINE_ALONE, WG_STEP_REJECT, area, "No dead end here: %s.",
                 wg_verdict_reason(verdict));
    return WG_UNFIT;
}

/* Of two places equally far, the one behind more locks. */
static int far_from_start(WgPlanner *planner, const WgPlace *place, int best) {
    const WgRoom *room = &planner->floor->rooms[place->room];
    return as_dead_end(planner, place, room->distance * (WG_MAX_KEYS + 1) + room->zone, best);
}

static int not_at_start(WgPlanner *planner, const WgPlace *place, int best) {
    return as_dead_end(planner, place, place->room != 0 ? WG_PERFECT : 0, best);
}

/* The key's own zone, or else the next that has space. */
static int behind_key(WgPlanner *planner, const WgPlace *place, int best) {
    int zone = planner->floor->rooms[place->room].zone;
    if (planner->special->key == 0) return not_at_start(planner, place, best);
    if (zone < planner->special->key) return WG_UNFIT;
    return as_dead_end(planner, place, WG_MAX_KEYS - zone, best);
}

static int rooms_touched(WgPlanner *planner, const WgPlace *place, int best) {
    const WgFloor *floor = planner->floor;
    if (wg_judge(floor, cell_beyond(place), WG_NONE, false) != WG_FITS) return WG_UNFIT;
    int touched = 0;
    for (WgSide side = 0; side < WG_SIDES; side++) {
        int room = wg_floor_room_at(floor, wg_beside(wg_place_faces(place), side));
        if (room == WG_NONE) continue;
        bool special = room >= floor->desc.rooms;
        if (special ||
            (floor->desc.keys && floor->rooms[room].zone != floor->rooms[place->room].zone)) {
            WG_TELL_AREA(planner, LINE_MOST, WG_STEP_REJECT, cell_beyond(place),
                         "No secret room here: it would %s.",
                         special ? "touch another special room" : "lead round a lock");
            return WG_UNFIT;
        }
        touched++;
    }
    if (touched > best) {
        WG_TELL_AREA(planner, LINE_MOST, WG_STEP_LOOK, cell_beyond(place),
                     "The best so far for a secret room: it touches %d room%s.", touched,
                     wg_plural(touched));
    }
    return touched == WG_SIDES ? WG_PERFECT : touched;
}

/* A door from the secret room to each room that it touches. */
static void link_all_round(WgPlanner *planner, WrPoint secret, WgLock lock) {
    const WgFloor *floor = planner->floor;
    for (WgSide side = 0; side < WG_SIDES; side++) {
        WrPoint cell = wg_beside(secret, side);
        int host = wg_floor_room_at(floor, cell);
        if (host == WG_NONE) continue;
        wg_layout_link(planner->layout, wg_room_place(&floor->rooms[host], cell, wg_opposite(side)),
                       lock);
    }
}

/* Adds a room of the planner's `size` beyond the best door place. */
static const WgRoom *attach(WgPlanner *planner, WgRoomKind kind, WgScore *score, WgLock lock) {
    const WgFloor *floor = planner->floor;
    int chosen = wg_best_place(planner, score);
    if (chosen == WG_NONE) return NULL;

    const WgPlace *place = &floor->places[chosen];
    WrRect area;
    wg_fit_alone(planner, place, &area);
    int index = wg_layout_add_room(planner->layout, kind, area);
    WgRoom *room = &planner->layout->rooms[index];
    room->zone = floor->rooms[place->room].zone;
    if (floor->desc.no_locks) lock = WG_LOCK_NONE;
    if (kind == WG_ROOM_SECRET) {
        link_all_round(planner, wg_place_faces(place), lock);
    } else {
        wg_layout_link(planner->layout, chosen, lock);
        room->distance = floor->rooms[place->room].distance + 1;
    }
    planner->decided = floor->place_count;
    wg_floor_mark(planner, index, WG_MARK_DONE);
    return room;
}

static const char *attach_boss(WgPlanner *planner) {
    const WgFloor *floor = planner->floor;
    const WgRoom *boss = attach(planner, WG_ROOM_BOSS, far_from_start, WG_LOCK_NONE);
    if (!boss) return "no place for the boss room";
    if (boss->zone < floor->desc.keys) return "a place farther than any behind the last lock";
    for (int i = 0; i < floor->room_count; i++) {
        if (floor->rooms[i].distance > boss->distance && wg_is_dead_end(floor, i)) {
            return "a dead end farther than the boss";
        }
    }
    WG_TELL_AREA(planner, LINE_BOSS, WG_STEP_BUILD, wg_room_area(boss),
                 "The boss room goes here, %d door%s from the start. No dead end is farther.",
                 boss->distance, wg_plural(boss->distance));
    return NULL;
}

static bool attach_own_rooms(WgPlanner *planner) {
    static WgScore *const scores[] = {[WG_AT_DEAD_END] = not_at_start,
                                      [WG_FAR_FROM_START] = far_from_start,
                                      [WG_BEHIND_KEY] = behind_key};
    for (int i = 0; i < WG_MAX_SPECIALS; i++) {
        const WgSpecial *special = planner->special = &planner->floor->desc.specials[i];
        bool locked = special->where == WG_BEHIND_KEY && special->key == 0;
        planner->size = (WrPoint){special->w, special->h};
        for (int made = 0; made < special->count; made++) {
            const WgRoom *room =
                attach(planner, (WgRoomKind)(WG_ROOM_OWN + i), scores[special->where],
                       locked ? WG_LOCK_KEY : WG_LOCK_NONE);
            if (!room) return false;
            WG_TELL_AREA(planner, LINE_OWN, WG_STEP_BUILD, wg_room_area(room),
                         "A room of the game's own kind %d goes here.", i);
        }
    }
    planner->size = (WrPoint){1, 1};
    return true;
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
    wg_floor_code(planner, &code);
    planner->size = (WrPoint){1, 1};

    const char *problem = desc->no_boss ? NULL : attach_boss(planner);
    if (problem) return problem;
    if (!attach_own_rooms(planner)) return "no place for one of the specials";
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
