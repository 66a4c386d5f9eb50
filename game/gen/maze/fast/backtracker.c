/* The backtracker, without the cells on its stack that have no other choice. */
#include "maze/algorithms/algorithms.h"
#include "maze/fast/fast.h"

/* Each move waits for the one before it, so the way from a roll of the die to the next cell is made
 * as short as it can be: one look-up, by the roll and the set of choices. */
typedef int Moves[WG_DIE_FACES][1 << WG_SIDES];

static void list_moves(const WgWork *work, Moves moves) {
    for (int roll = 0; roll < WG_DIE_FACES; roll++)
        for (int choices = 0; choices < 1 << WG_SIDES; choices++)
            moves[roll][choices] = work->board.step[wg_side_dice[choices][roll]];
}

bool wg_fast_backtracker(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    Moves moves;
    list_moves(work, moves);
    WgList stack = {0}; /* all but its top, which is `cell` */
    int cell = wg_plant(work, WG_MARK_ACTIVE);
    WrRng rng = work->rng; /* a local, which the compiler can keep in registers */
    for (;;) {
        int choices = wg_square_new_sides(work, cell);
        if (!choices) {
            if (stack.count == 0) return wg_list_finish(&stack);
            cell = wg_list_pop(&stack);
            continue;
        }
        uint32_t roll = wr_rng_below(&rng, WG_DIE_FACES);
        int side = wg_side_dice[choices][roll];
        wg_list_push_if(&stack, cell, choices != 1 << side);
        wg_square_open(&work->board, cell, side);
        wg_advance(work, 1);
        cell += moves[roll][choices];
        work->state[cell] = WG_IN;
    }
}
