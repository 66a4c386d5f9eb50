/* The backtracker, or depth-first search: tunnel on at random, and back up when stuck.
 *
 * It is often written with recursion, which a large maze overflows. This stack is on the heap. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_IF, LINE_CARVE, LINE_ELSE, LINE_BACK };

/* Each move waits for the one before it, so the way from a roll of the die to the next cell is made
 * as short as it can be: one look-up, by the roll and the set of choices. */
typedef int Moves[WG_DIE_FACES][1 << WG_SIDES];

static void list_moves(const WgWork *work, Moves moves) {
    for (int roll = 0; roll < WG_DIE_FACES; roll++)
        for (int choices = 0; choices < 1 << WG_SIDES; choices++)
            moves[roll][choices] = work->board.step[wg_side_dice[choices][roll]];
}

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    Moves moves;
    list_moves(work, moves);
    WgList stack = {0}; /* all but its top, which is `cell` */
    int cell = wg_plant(work, WG_MARK_ACTIVE);
    WrRng rng = work->rng; /* a local, which the compiler can keep in registers */
    for (;;) {
        int choices = wg_new_sides(work, cell);
        if (choices) {
            uint32_t roll = wr_rng_below(&rng, WG_DIE_FACES);
            WgSide side = wg_side_dice[choices][roll];
            /* A cell that has no other choice need not be come back to, except to show it. */
            wg_list_push_if(&stack, cell, (choices != 1 << side) | (work->trace != NULL));
            wg_carve(work, cell, side);
            cell += moves[roll][choices];
            work->state[cell] = WG_IN;
            wg_show_mark(work, cell, WG_MARK_ACTIVE);
            WG_TELL_WALL(work, LINE_CARVE, WG_STEP_BUILD, cell, wg_opposite(side),
                         "Tunnel %s into a new cell, and push it.", wg_side_name(side));
            continue;
        }
        wg_show_mark(work, cell, WG_MARK_DONE);
        if (stack.count == 0) return wg_list_finish(&stack);
        cell = wg_list_pop(&stack);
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
