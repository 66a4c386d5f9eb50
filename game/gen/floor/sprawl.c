/* Sprawl: always go on from the room placed last. Trying several directions from each room is what
 * makes the floor branch instead of snake. Rooms may touch freely, which later makes the loops. */
#include "common/list.h"
#include "floor/planner.h"

enum { LINE_START, LINE_LOOP, LINE_LAST, LINE_TRY, LINE_REJECT, LINE_PLACE, LINE_BOXED };

/* Returns whether any room was placed. */
static bool try_around(WgPlanner *planner, int room, WgList *stack) {
    WgSide sides[WG_SIDES];
    wg_shuffle_sides(planner, sides);
    int tries = wr_rng_range(&planner->rng, 1, WG_SIDES);
    WG_TELL_AREA(planner, LINE_TRY, WG_STEP_LOOK, wg_room_area(&planner->floor->rooms[room]),
                 "From this room, try %d random direction%s.", tries, wg_plural(tries));

    int before = planner->floor->room_count;
    for (int i = 0; i < tries && wg_keep_growing(planner); i++) {
        WgSpot spot = wg_random_spot(planner, room, sides[i]);
        WgVerdict verdict = wg_judge(planner->floor, spot.area, room, false);
        if (verdict != WG_FITS) {
            WG_TELL_AREA(planner, LINE_REJECT, WG_STEP_REJECT, spot.area,
                         "Going %s, no %dx%d room: %s.", wg_side_name(sides[i]), spot.area.w,
                         spot.area.h, wg_verdict_reason(verdict));
            continue;
        }
        wg_list_push(stack, wg_place_room(planner, spot));
        WG_TELL_AREA(planner, LINE_PLACE, WG_STEP_BUILD, spot.area,
                     "Going %s, a %dx%d room fits. That is %d of %d.", wg_side_name(sides[i]),
                     spot.area.w, spot.area.h, planner->floor->room_count,
                     planner->floor->desc.rooms);
    }
    return planner->floor->room_count > before;
}

static bool grow(WgPlanner *planner) {
    WgList stack = {0};
    wg_list_push(&stack, planner->first);
    while (stack.count > 0 && wg_keep_growing(planner)) {
        int room = wg_list_last(&stack);
        if (try_around(planner, room, &stack) || !wg_boxed_in(planner, room, false)) continue;
        wg_list_pop(&stack);
        wg_floor_mark(planner, room, WG_MARK_DONE);
        WG_TELL_AREA(planner, LINE_BOXED, WG_STEP_LOOK, wg_room_area(&planner->floor->rooms[room]),
                     "This room is boxed in, so go on from an earlier one.");
    }
    return wg_list_finish(&stack);
}

const WgStyle wg_sprawl = {
    .info = {"sprawl", "Sprawl",
             "Rooms spread from the one placed last and open onto all they touch, so there are "
             "loops."},
    .code = {"Sprawl",
             "stack",
             {
                 [LINE_START] = "push the start room",
                 [LINE_LOOP] = "while more rooms are wanted:",
                 [LINE_LAST] = "  look at the top room",
                 [LINE_TRY] = "  for 1 to 4 random directions:",
                 [LINE_REJECT] = "    skip it if no room fits",
                 [LINE_PLACE] = "    place a room and push it",
                 [LINE_BOXED] = "  if it is boxed in, pop it",
             }},
    .links_all = true,
    .grow = grow,
};
