/* Growing tree: keep a list of active cells, and tunnel on from one of them.
 *
 * How that one is picked sets the texture. Here it is picked at random; always picking the newest
 * would give the backtracker. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_PICK, LINE_IF, LINE_CARVE, LINE_ELSE, LINE_RETIRE };

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    WgList active = {0};
    wg_list_push(&active, wg_plant(work, WG_MARK_ACTIVE));
    while (active.count > 0) {
        int index = wg_random_below(work, active.count);
        int cell = wg_list_get(&active, index);
        int choices = wg_new_sides(work, cell);
        if (!choices) {
            wg_list_take(&active, index);
            wg_show_mark(work, cell, WG_MARK_DONE);
            WG_TELL(work, LINE_RETIRE, WG_STEP_LOOK, cell,
                    "This random active cell has no new neighbour, so it retires.");
            continue;
        }
        WgSide side = wg_random_side(work, choices);
        int next = wg_carve(work, cell, side);
        work->state[next] = WG_IN;
        wg_list_push(&active, next);
        wg_show_mark(work, next, WG_MARK_ACTIVE);
        WG_TELL_WALL(work, LINE_CARVE, WG_STEP_BUILD, cell, side,
                     "From this random active cell, tunnel %s. The new cell is active too.",
                     wg_side_name(side));
    }
    return wg_list_finish(&active);
}

const WgMethod wg_growing_tree = {
    .info =
        {"growing-tree", "Growing tree",
         "It tunnels on from any cell that still can, so corridors fan out from where it began."},
    .code = {"Growing tree",
             "active cells",
             {
                 [LINE_START] = "make a random cell active",
                 [LINE_LOOP] = "while any cell is active:",
                 [LINE_PICK] = "  pick one at random",
                 [LINE_IF] = "  if it has a new neighbour:",
                 [LINE_CARVE] = "    tunnel to one, make it active",
                 [LINE_ELSE] = "  else:",
                 [LINE_RETIRE] = "    retire it",
             }},
    .run = carve,
};
