/* Prim: keep the frontier, which is every cell next to the maze, and join a random one of them. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_JOIN, LINE_SPREAD };

static void spread_frontier(WgWork *work, WgList *frontier, int cell) {
    int fresh = wg_new_sides(work, cell);
    WG_EACH_SIDE (side, fresh) {
        int next = wg_next(work, cell, side);
        work->state[next] = WG_FRONTIER;
        wg_list_push(frontier, next);
        wg_show_mark(work, next, WG_MARK_ACTIVE);
    }
    if (!fresh) return;
    WG_TELL(work, LINE_SPREAD, WG_STEP_LOOK, cell, "Add its %d new neighbour%s to the frontier.",
            wg_count_sides(fresh), wg_plural(wg_count_sides(fresh)));
}

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    WgList frontier = {0};
    spread_frontier(work, &frontier, wg_plant(work, WG_MARK_DONE));
    while (frontier.count > 0) {
        int cell = wg_list_take(&frontier, wg_random_below(work, frontier.count));
        int side = wg_random_side(work, wg_in_sides(work, cell));
        wg_carve(work, cell, side);
        work->state[cell] = WG_IN;
        wg_show_mark(work, cell, WG_MARK_DONE);
        WG_TELL_WALL(work, LINE_JOIN, WG_STEP_BUILD, cell, side,
                     "Take a random cell from the frontier of %d, and join it to the maze.",
                     frontier.count + 1);
        spread_frontier(work, &frontier, cell);
    }
    return wg_list_finish(&frontier);
}

const WgMethod wg_prim = {
    .info = {"prim", "Prim",
             "The maze grows at random points of its edge, like a crystal: many short dead ends."},
    .code = {"Prim",
             "frontier",
             {
                 [LINE_START] = "start with a random cell",
                 [LINE_LOOP] = "while there is a frontier:",
                 [LINE_JOIN] = "  join a random frontier cell",
                 [LINE_SPREAD] = "  its new neighbours are frontier",
             }},
    .run = carve,
};
