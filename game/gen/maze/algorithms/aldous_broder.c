/* Aldous-Broder: walk at random, and carve the way into each cell the first time it is entered.
 * Every possible maze is equally likely, but the last few cells take long to stumble on. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_STEP, LINE_IF, LINE_CARVE };

/* Returns whether the cell was new. */
static bool enter(WgWork *work, int cell, WgSide side) {
    if (work->state[cell] == WG_IN) {
        WG_TELL(work, LINE_STEP, WG_STEP_LOOK, cell, "Step %s. It has been here before.",
                wg_side_name(side));
        return false;
    }
    work->state[cell] = WG_IN;
    wg_carve(work, cell, wg_opposite(side));
    WG_TELL_WALL(work, LINE_CARVE, WG_STEP_BUILD, cell, wg_opposite(side),
                 "Step %s into a new cell, and carve the way in.", wg_side_name(side));
    return true;
}

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    int cell = wg_plant(work, WG_MARK_DONE);
    for (int left = work->cells - 1; left > 0;) {
        uint64_t sides = wr_rng_next(&work->rng);
        for (int i = 0; i < WG_STEPS_PER_DRAW && left > 0; i++, sides /= WG_SIDES) {
            WgSide side = sides % WG_SIDES;
            if (work->state[wg_next(work, cell, side)] == WG_OUTSIDE) continue;
            cell = wg_next(work, cell, side);
            left -= enter(work, cell, side);
        }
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
