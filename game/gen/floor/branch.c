/* Branch, after The Binding of Isaac: grow breadth-first, and never let a new room touch any room
 * but the one it grows from. So the floor is a tree. */
#include "common/list.h"
#include "floor/planner.h"

enum { LINE_START, LINE_LOOP, LINE_DRY, LINE_TAKE, LINE_SIDES, LINE_SKIP, LINE_COIN, LINE_PLACE };

static void try_side(WgPlanner *planner, int room, WgSide side) {
    WgSpot spot = wg_random_spot(planner, room, side);
    WgVerdict verdict = wg_judge(planner->floor, spot.area, room, true);
    if (verdict != WG_FITS) {
        WG_TELL_AREA(planner, LINE_SKIP, WG_STEP_REJECT, spot.area, "Going %s, no %dx%d room: %s.",
                     wg_side_name(side), spot.area.w, spot.area.h, wg_verdict_reason(verdict));
    } else if (wr_rng_chance(&planner->rng, 50)) {
        WG_TELL_AREA(planner, LINE_COIN, WG_STEP_REJECT, spot.area,
                     "Going %s, a room would fit, but it loses the coin flip.", wg_side_name(side));
    } else {
        wg_place_room(planner, spot);
        wg_layout_link(planner->layout, spot.place, WG_LOCK_NONE);
        WG_TELL_AREA(planner, LINE_PLACE, WG_STEP_BUILD, spot.area,
                     "Going %s, place a %dx%d room and its door. That is %d of %d.",
                     wg_side_name(side), spot.area.w, spot.area.h, planner->floor->room_count,
                     planner->floor->desc.rooms);
    }
}

/* A random room that can still grow, or WG_NONE. Those that cannot leave the list for good, which
 * keeps a large floor from picking its own crowded middle over and over. */
static int pick_again(WgPlanner *planner, WgList *visited) {
    while (visited->count > 0) {
        int index = wr_rng_range(&planner->rng, 0, visited->count - 1);
        int room = wg_list_get(visited, index);
        if (!wg_boxed_in(planner, room, true)) return room;
        wg_list_take(visited, index);
    }
    return WG_NONE;
}

static bool grow(WgPlanner *planner) {
    WgList visited = {0};
    int head = planner->first; /* rooms are numbered in order, so those from here on are queued */
    while (wg_keep_growing(planner)) {
        bool dry = head == planner->floor->room_count;
        int room = dry ? pick_again(planner, &visited) : head++;
        if (room == WG_NONE) break;
        if (!dry) wg_list_push(&visited, room);

        wg_floor_mark(planner, room, WG_MARK_DONE);
        WG_TELL_AREA(planner, dry ? LINE_DRY : LINE_TAKE, WG_STEP_LOOK,
                     wg_room_area(&planner->floor->rooms[room]), "%s",
                     dry ? "The queue ran dry, so try a random room again."
                         : "Take the oldest room from the queue.");

        WgSide sides[WG_SIDES];
        wg_shuffle_sides(planner, sides);
        for (int i = 0; i < WG_SIDES && wg_keep_growing(planner); i++) {
            try_side(planner, room, sides[i]);
        }
    }
    return wg_list_finish(&visited);
}

const WgStyle wg_branch = {
    .info = {"branch", "Branch",
             "Rooms grow outward from the start and never touch a second room, so the floor is a "
             "tree."},
    .code = {"Branch",
             "queue",
             {
                 [LINE_START] = "queue the start room",
                 [LINE_LOOP] = "while more rooms are wanted:",
                 [LINE_DRY] = "  if none is queued, queue any room",
                 [LINE_TAKE] = "  take the oldest room",
                 [LINE_SIDES] = "  for each of its sides:",
                 [LINE_SKIP] = "    skip if taken or crowded",
                 [LINE_COIN] = "    skip on a coin flip",
                 [LINE_PLACE] = "    place a room and queue it",
             }},
    .grow = grow,
};
