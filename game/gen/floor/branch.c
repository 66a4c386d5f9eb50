/* The branch style: grow breadth-first, and let each new room touch only its parent. The result is
 * a tree. */
#include "floor/plan.h"

enum { START, REPEAT, REFILL, TAKE, TAKEN, CROWDED, COIN, PLACE };
static const WgCode code = {
    "Branch",
    "in the queue",
    {
        [START] = "queue a start room in the middle",
        [REPEAT] = "until there are enough rooms:",
        [REFILL] = "  queue dry? queue a random room",
        [TAKE] = "  for each side of the next room:",
        [TAKEN] = "    skip a place that is taken,",
        [CROWDED] = "    or touches more than one room,",
        [COIN] = "    or loses a coin flip",
        [PLACE] = "    else put and queue a room there",
    },
};

/* Space has run out when this many places in a row are refused, for each room that there is. */
enum { REFUSALS_A_ROOM = 200 };

static bool try_place(WgPlan *plan, const WgPlace *place) {
    WrRect area = wg_plan_propose(plan, place);
    const char *refusal = wg_plan_obstacle(plan, area);
    int line = TAKEN;
    if (!refusal && wg_plan_contacts(plan, area) > 1) {
        refusal = "No: a %dx%d room there would have a second way in.";
        line = CROWDED;
    } else if (!refusal && wr_rng_chance(&plan->rng, 50)) {
        refusal = "No: a %dx%d room would fit, but it lost the coin flip.";
        line = COIN;
    }
    return wg_plan_decide(plan, area, refusal, line, PLACE);
}

static void grow_from(WgPlan *plan, int from, int line, const char *caption) {
    const WgRoom *room = &plan->rooms[from];
    wg_plan_mark(plan, from, WG_MARK_ACTIVE);
    wg_plan_note(plan, (WgNote){WG_STEP_LOOK, line, wg_room_area(room), WG_NONE, caption});

    /* Always beginning at the top would make floors lean that way. */
    int first = wr_rng_range(&plan->rng, 0, room->place_count - 1);
    for (int i = 0; i < room->place_count && plan->floor.room_count < plan->floor.desc.rooms; i++)
        try_place(plan, &plan->places[room->first_place + (first + i) % room->place_count]);
    wg_plan_mark(plan, from, WG_MARK_DONE);
}

bool wg_grow_branch(WgPlan *plan) {
    const WgFloor *floor = &plan->floor;
    int next = 0; /* rooms are numbered as they are placed, so the queue is those from here on */
    wg_plan_start(plan, &code, START);

    while (floor->room_count < floor->desc.rooms) {
        if (plan->refusals > REFUSALS_A_ROOM * floor->room_count) return false;
        if (next < floor->room_count)
            grow_from(plan, next++, TAKE, "Take the next room from the queue.");
        else
            grow_from(plan, wr_rng_range(&plan->rng, 0, floor->room_count - 1), REFILL,
                      "The queue has run dry, so take a random room again.");
    }
    return true;
}
