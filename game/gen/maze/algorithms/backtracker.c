/* The backtracker, or depth-first search: tunnel on at random, and back up when stuck.
 *
 * It is often written with recursion, which a large maze overflows. Here each cell keeps an arrow
 * to the one it was entered from, and those arrows are the stack. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_IF, LINE_CARVE, LINE_ELSE, LINE_BACK };

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    int start = wg_plant(work, WG_MARK_ACTIVE), cell = start;
    for (;;) {
        int choices = wg_sides_in_state(work, cell, WG_NEW);
        if (choices) {
            WgSide side = wg_random_side(work, choices);
            cell = wg_carve(work, cell, side);
            work->state[cell] = (uint8_t)(WG_ARROW + wg_opposite(side));
            wg_show_mark(work, cell, WG_MARK_ACTIVE);
            WG_TELL_WALL(work, LINE_CARVE, WG_STEP_BUILD, cell, wg_opposite(side),
                         "Tunnel %s into a new cell, and push it.", wg_side_name(side));
            continue;
        }
        wg_show_mark(work, cell, WG_MARK_DONE);
        if (cell == start) return true;
        cell = wg_next(work, cell, work->state[cell] - WG_ARROW);
        WG_TELL(work, LINE_BACK, WG_STEP_LOOK, cell, "No new cell was next to that one: back up.");
    }
}

const WgMethod wg_backtracker = {
    .info = {"backtracker", "Backtracker",
             "It tunnels on until it is stuck, then backs up: long winding corridors, few dead "
             "ends."},
    .code = {"Backtracker",
             "stack",
             {
                 [LINE_START] = "push a random cell",
                 [LINE_LOOP] = "while the stack is not empty:",
                 [LINE_IF] = "  if the top has a new neighbour:",
                 [LINE_CARVE] = "    tunnel to one, and push it",
                 [LINE_ELSE] = "  else:",
                 [LINE_BACK] = "    pop the top cell",
             }},
    .run = carve,
};
