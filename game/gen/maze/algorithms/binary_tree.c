/* Binary tree: each cell opens its right or its lower wall, by the flip of a coin.
 *
 * No cell depends on another, so one random word flips the coins of 64 cells at once: its ones open
 * right, and its zeros open down. */
#include "maze/algorithms/algorithms.h"

enum { LINE_EACH, LINE_ROW, LINE_COLUMN, LINE_FLIP, LINE_HEADS, LINE_TAILS };

static void tell_flips(WgWork *work, int first, int count, uint64_t heads) {
    for (int i = 0; i < count; i++) {
        WgSide side = heads >> i & 1 ? WG_RIGHT : WG_DOWN;
        wg_trace_passage(work, first + i, side, true);
        WG_TELL_WALL(work, side == WG_RIGHT ? LINE_HEADS : LINE_TAILS, WG_STEP_BUILD, first + i,
                     side, "%s: open %s.", side == WG_RIGHT ? "Heads" : "Tails",
                     wg_side_name(side));
    }
}

static bool carve(WgWork *work) {
    for (int y = 0; y < work->height - 1; y++) {
        int last = wg_cell(&work->board, work->width - 1, y);
        for (int first = wg_cell(&work->board, 0, y); first < last; first += WG_WORD) {
            uint64_t cells = wg_low_bits(last - first);
            uint64_t heads = wr_rng_next(&work->rng);
            wg_open_many(&work->board, first, WG_RIGHT, cells & heads);
            wg_open_many(&work->board, first, WG_DOWN, cells & ~heads);
            if (work->trace) tell_flips(work, first, wr_min(last - first, WG_WORD), heads);
        }
        wg_advance(work, work->width - 1);
        wg_carve(work, last, WG_DOWN);
        WG_TELL_WALL(work, LINE_COLUMN, WG_STEP_BUILD, last, WG_DOWN,
                     "Nothing lies right of the last column, so it always opens down.");
    }
    wg_carve_bottom_row(work, LINE_ROW);
    return true;
}

const WgMethod wg_binary_tree = {
    .info = {"binary-tree", "Binary tree",
             "Every cell opens right or down on a coin flip, so all paths lean toward one corner."},
    .code = {"Binary tree",
             NULL,
             {
                 [LINE_EACH] = "for each cell:",
                 [LINE_ROW] = "  in the last row, open right",
                 [LINE_COLUMN] = "  in the last column, open down",
                 [LINE_FLIP] = "  elsewhere, flip a coin:",
                 [LINE_HEADS] = "    heads: open right",
                 [LINE_TAILS] = "    tails: open down",
             }},
    .run = carve,
};
