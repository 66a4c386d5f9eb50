/* Aldous-Broder: walk at random, and carve the way into each cell the first time it is entered.
 * Every possible maze is equally likely, but the last few cells take long to stumble on. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_STEP, LINE_IF, LINE_CARVE };

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    WgWalk walk = {0};
    int cell = wg_plant(work, WG_MARK_DONE);
    for (int in_maze = 1; in_maze < work->cells;) {
        int side = wg_random_step(work, &walk, cell), next = wg_next(work, cell, side);
        if (work->state[next] == WG_NEW) {
            wg_carve(work, cell, side);
            work->state[next] = WG_IN;
            in_maze++;
            WG_TELL_WALL(work, LINE_CARVE, WG_STEP_BUILD, next, wg_back(work, cell, side),
                         "Step %s into a new cell, and carve the way in.",
                         wg_way_name(work, cell, side));
        } else {
            WG_TELL(work, LINE_STEP, WG_STEP_LOOK, next, "Step %s. It has been here before.",
                    wg_way_name(work, cell, side));
        }
        cell = next;
    }
    return true;
}

const WgMethod wg_aldous_broder = {
    .info =
        {"aldous-broder", "Aldous-Broder",
         "One aimless walk carves into each new cell: every maze is equally likely, but slowly."},
    .code = {"Aldous-Broder",
             NULL,
             {
                 [LINE_START] = "start at a random cell",
                 [LINE_LOOP] = "until every cell is in the maze:",
                 [LINE_STEP] = "  take a random step",
                 [LINE_IF] = "  if that cell is new:",
                 [LINE_CARVE] = "    carve the way it came in",
             }},
    .run = carve,
};
