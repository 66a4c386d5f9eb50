/* The backtracker, or depth-first search: tunnel on at random, and back up when stuck.
 *
 * It is often written with recursion, which a large maze overflows. This stack is on the heap. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_IF, LINE_CARVE, LINE_ELSE, LINE_BACK };

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    WgList stack = {0};
    wg_list_push(&stack, wg_plant(work, WG_MARK_ACTIVE));
    while (stack.count > 0) {
        int top = wg_list_last(&stack), choices = wg_new_sides(work, top);
        if (choices) {
            wg_list_push(&stack, wg_tunnel_on(work, top, choices, LINE_CARVE, ", and push it"));
        } else {
            wg_list_pop(&stack);
            wg_show_mark(work, top, WG_MARK_DONE);
            if (stack.count == 0) break;
            WG_TELL(work, LINE_BACK, WG_STEP_LOOK, wg_list_last(&stack),
                    "No new cell was next to that one: back up.");
        }
    }
    return wg_list_finish(&stack);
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
