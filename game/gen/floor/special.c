/* The boss room, treasure room, shop and secret room. Each takes the best of the free cells that an
 * ordinary room's door place faces, and chance settles a tie. */
#include "floor/plan.h"

enum { RULE, BOSS, TREASURE, SHOP, SECRET, SECRET_RULE };
static const WgCode code = {
    "Special rooms",
    NULL,
    {
        [RULE] = "in cells that touch one room only:",
        [BOSS] = "  the boss, farthest from the start",
        [TREASURE] = "  the treasure, no farther than that",
        [SHOP] = "  the shop, no farther than that",
        [SECRET] = "hide the secret room in the cell",
        [SECRET_RULE] = "  that touches the most rooms",
    },
};

static const struct {
    int line;
    const char *caption, *failure;
} specials[WG_ROOM_KIND_COUNT] = {
    [WG_ROOM_BOSS] = {BOSS, "The boss room: the farthest dead end, at a distance of %d.",
                      "a boss room at the farthest dead end"},
    [WG_ROOM_TREASURE] = {TREASURE, "The treasure room: a dead end at a distance of %d.",
                          "a treasure room at a dead end of its own"},
    [WG_ROOM_SHOP] = {SHOP, "The shop: a dead end at a distance of %d.",
                      "a shop at a dead end of its own"},
    [WG_ROOM_SECRET] = {SECRET, "The secret room, hidden where it touches the most rooms.",
                        "a secret room that touches only ordinary rooms"},
};

/* How many rooms a free cell touches; 0 if one of them is special. */
static int ordinary_neighbours(const WgPlan *plan, WrPoint cell) {
    int count = 0;
    for (WgSide side = 0; side < WG_SIDES; side++) {
        int room = wg_floor_room_at(&plan->floor, wg_beside(cell, side));
        if (room >= plan->floor.desc.rooms) return 0;
        count += room != WG_NONE;
    }
    return count;
}

/* How good the cell beyond `place` is for a room of this kind; 0 where it may not go. */
static int merit(const WgPlan *plan, const WgPlace *place, WgRoomKind kind) {
    WrPoint cell = wg_beside(place->cell, place->side);
    if (place->door != WG_NONE || wg_plan_obstacle(plan, (WrRect){cell.x, cell.y, 1, 1})) return 0;
    int neighbours = ordinary_neighbours(plan, cell);
    if (kind == WG_ROOM_SECRET) return neighbours;
    if (neighbours != 1) return 0;

    int distance = plan->rooms[place->room].distance + 1;
    if (kind == WG_ROOM_BOSS) return distance;
    const WgRoom *boss = &plan->rooms[plan->floor.desc.rooms];
    if (!plan->floor.desc.no_boss && distance > boss->distance) return 0;
    return wr_min(distance, 2); /* anywhere, but not beside the start if that can be helped */
}

static const WgPlace *best_place(WgPlan *plan, WgRoomKind kind) {
    const WgPlace *best = NULL;
    int best_merit = 1;
    uint32_t ties = 0;
    for (int i = 0; i < plan->floor.place_count; i++) {
        int value = merit(plan, &plan->places[i], kind);
        if (value < best_merit) continue;
        ties = value > best_merit ? 1 : ties + 1;
        best_merit = value;
        if (wr_rng_below(&plan->rng, ties) == 0) best = &plan->places[i];
    }
    return best;
}

static WgLock lock_for(const WgFloorDesc *desc, WgRoomKind kind) {
    if (desc->no_locks || kind == WG_ROOM_BOSS) return WG_LOCK_NONE;
    if (kind == WG_ROOM_SECRET) return WG_LOCK_BOMB;
    return desc->depth >= 2 ? WG_LOCK_KEY : WG_LOCK_NONE;
}

static bool attach(WgPlan *plan, WgRoomKind kind) {
    const WgPlace *place = best_place(plan, kind);
    if (!place) return false;
    WrPoint cell = wg_beside(place->cell, place->side);
    WrRect area = {cell.x, cell.y, 1, 1};
    int number = wg_plan_add(plan, kind, area);
    WgRoom *room = &plan->rooms[number];
    if (kind != WG_ROOM_SECRET) room->distance = plan->rooms[place->room].distance + 1;
    for (int i = 0; i < room->place_count; i++)
        wg_link_place(plan, room->first_place + i, lock_for(&plan->floor.desc, kind));

    plan->places_decided = plan->floor.place_count;
    wg_plan_mark(plan, number, WG_MARK_DONE);
    wg_plan_note(plan, (WgNote){WG_STEP_BUILD, specials[kind].line, area, WG_NONE,
                                specials[kind].caption, {room->distance}});
    return true;
}

/* The farthest dead end may be so walled in that the boss could not go beyond it. */
static bool boss_is_farthest(const WgFloor *floor) {
    const WgRoom *boss = &floor->rooms[floor->desc.rooms];
    for (int i = 0; i < floor->desc.rooms; i++)
        if (floor->rooms[i].distance > boss->distance && wg_room_is_dead_end(floor, i)) return false;
    return true;
}

const char *wg_attach_special_rooms(WgPlan *plan) {
    const WgFloorDesc *desc = &plan->floor.desc;
    const bool left_out[WG_ROOM_KIND_COUNT] = {
        [WG_ROOM_BOSS] = desc->no_boss,
        [WG_ROOM_TREASURE] = desc->no_treasure,
        [WG_ROOM_SHOP] = desc->no_shop,
        [WG_ROOM_SECRET] = desc->no_secret,
    };
    if (plan->trace) wg_trace_stage(plan->trace, &code);
    for (WgRoomKind kind = WG_ROOM_BOSS; kind < WG_ROOM_KIND_COUNT; kind++) {
        if (left_out[kind]) continue;
        if (!attach(plan, kind) || (kind == WG_ROOM_BOSS && !boss_is_farthest(&plan->floor)))
            return specials[kind].failure;
    }
    return NULL;
}
