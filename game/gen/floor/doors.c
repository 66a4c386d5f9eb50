/* Doors: a place that faces another room is linked to it, and one that faces nothing is wall. */
#include "floor/plan.h"

enum { EACH_ROOM, EACH_PLACE, FACES, LINK, OTHERWISE, WALL };
static const WgCode code = {
    "Doors",
    NULL,
    {
        [EACH_ROOM] = "for each room:",
        [EACH_PLACE] = "  for each of its door places:",
        [FACES] = "    if it faces another room:",
        [LINK] = "      make one door, linked to both",
        [OTHERWISE] = "    else:",
        [WALL] = "      wall it up",
    },
};

bool wg_link_place(WgPlan *plan, int place, WgLock lock) {
    WgPlace *near = &plan->places[place];
    WrPoint faced = wg_beside(near->cell, near->side);
    int neighbour = wg_floor_room_at(&plan->floor, faced);
    if (neighbour == WG_NONE) return false;

    WgPlace *far = &plan->places[plan->rooms[neighbour].first_place];
    while (far->side != wg_opposite(near->side) || far->cell.x != faced.x || far->cell.y != faced.y)
        far++;
    near->door = far->door = plan->floor.door_count++;

    /* The earlier room comes first. */
    const WgPlace *a = near < far ? near : far, *b = near < far ? far : near;
    plan->doors[near->door] = (WgDoor){{a->room, b->room},
                                       {a->cell, b->cell},
                                       {(int)(a - plan->places), (int)(b - plan->places)},
                                       lock};
    return true;
}

static void measure_distances(WgPlan *plan) {
    int *queue = plan->work, length = 0;
    queue[length++] = 0;
    plan->rooms[0].distance = 0;
    for (int next = 0; next < length; next++) {
        const WgRoom *room = &plan->rooms[queue[next]];
        for (int i = 0; i < room->place_count; i++) {
            int door = plan->places[room->first_place + i].door;
            if (door == WG_NONE) continue;
            int beyond = wg_door_other(&plan->doors[door], queue[next]);
            if (plan->rooms[beyond].distance != WG_NONE) continue;
            plan->rooms[beyond].distance = room->distance + 1;
            queue[length++] = beyond;
        }
    }
}

void wg_link_rooms(WgPlan *plan) {
    if (plan->trace) wg_trace_stage(plan->trace, &code);
    for (int room = 0; room < plan->floor.room_count; room++) wg_plan_mark(plan, room, WG_MARK_DONE);

    for (int i = 0; i < plan->floor.place_count; i++) {
        const WgPlace *place = &plan->places[i];
        plan->places_decided = i + 1;
        if (place->door != WG_NONE) continue; /* linked from the other side */
        WrRect cell = {place->cell.x, place->cell.y, 1, 1};
        if (wg_link_place(plan, i, WG_LOCK_NONE))
            wg_plan_note(plan, (WgNote){WG_STEP_LINK, LINK, cell, (int)place->side,
                                        "This place faces a room: one door now joins the two."});
        else
            wg_plan_note(plan, (WgNote){WG_STEP_WALL, WALL, cell, (int)place->side,
                                        "This place faces nothing, so it becomes wall."});
    }
    measure_distances(plan);
}
