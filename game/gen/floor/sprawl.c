/* The sprawl style: keep building from the room placed last. Trying several directions from each is
 * what makes the floor branch instead of snake. */
#include "floor/plan.h"

enum { START, REPEAT, TAKE, TRY, REFUSE, PLACE, RETREAT };
static const WgCode code = {
    "Sprawl",
    "can still grow",
    {
        [START] = "put the start room in the middle",
        [REPEAT] = "until there are enough rooms:",
        [TAKE] = "  take the room placed last",
        [TRY] = "  try 1 to 4 random directions:",
        [REFUSE] = "    skip a place that does not fit",
        [PLACE] = "    else put a room there",
        [RETREAT] = "  boxed in? take an earlier room",
    },
};

/* A room whose free neighbours are too small for what is drawn is given up after this many rounds. */
enum { MAX_FRUITLESS_ROUNDS = 24 };

static const WgPlace *random_place(WgPlan *plan, const WgRoom *room) {
    WgSide side = (WgSide)wr_rng_below(&plan->rng, WG_SIDES);
    const WgPlace *first = &plan->places[room->first_place];
    while (first->side != side) first++;
    return first + wr_rng_below(&plan->rng, (uint32_t)(side % 2 ? room->h : room->w));
}

/* Returns how many rooms it placed. */
static int try_directions(WgPlan *plan, const WgRoom *from) {
    int before = plan->floor.room_count, tries = wr_rng_range(&plan->rng, 1, 4);
    const char *caption = tries == 1 ? "From this room, try one random direction."
                                     : "From this room, try %d random directions.";
    wg_plan_note(plan, (WgNote){WG_STEP_LOOK, TRY, wg_room_area(from), WG_NONE, caption, {tries}});
    for (; tries > 0 && plan->floor.room_count < plan->floor.desc.rooms; tries--) {
        WrRect area = wg_plan_propose(plan, random_place(plan, from));
        wg_plan_decide(plan, area, wg_plan_obstacle(plan, area), REFUSE, PLACE);
    }
    return plan->floor.room_count - before;
}

bool wg_grow_sprawl(WgPlan *plan) {
    int *stack = plan->work, height = 0, fruitless = 0;
    stack[height++] = 0;
    wg_plan_start(plan, &code, START);

    while (plan->floor.room_count < plan->floor.desc.rooms) {
        if (height == 0) return false;
        const WgRoom *from = &plan->rooms[stack[height - 1]];
        if (fruitless == MAX_FRUITLESS_ROUNDS ||
            wg_plan_contacts(plan, wg_room_area(from)) == from->place_count) {
            wg_plan_mark(plan, stack[--height], WG_MARK_DONE);
            wg_plan_note(plan, (WgNote){WG_STEP_LOOK, RETREAT, wg_room_area(from), WG_NONE,
                                        "This room is boxed in, so go on from an earlier one."});
            fruitless = 0;
            continue;
        }
        int placed = try_directions(plan, from);
        fruitless = placed ? 0 : fruitless + 1;
        for (; placed > 0; placed--) stack[height++] = plan->floor.room_count - placed;
    }
    return true;
}
