/* Sidewinder: coin flips cut each row into runs, and each run opens down from one random cell.
 *
 * As in the binary tree, one random word flips 64 coins. Its set bits are where the runs end. */
#include "maze/algorithms/algorithms.h"

enum { LINE_ROWS, LINE_CELLS, LINE_HEADS, LINE_TAILS, LINE_DOWN, LINE_LAST };

static void tell_run(WgWork *work, int start, int end, int chosen) {
    wg_show_mark(work, start, WG_MARK_ACTIVE);
    for (int cell = start; cell < end; cell++) {
        wg_show_mark(work, cell + 1, WG_MARK_ACTIVE);
        wg_trace_passage(work, cell, WG_RIGHT, true);
        WG_TELL_WALL(work, LINE_HEADS, WG_STEP_BUILD, cell, WG_RIGHT,
                     "Heads: open right, and the run grows to %d cells.", cell - start + 2);
    }
    bool at_edge = wg_cell_point(&work->board, end).x == work->width - 1;
    WG_TELL(work, LINE_TAILS, WG_STEP_LOOK, end, "%s: the run ends here.",
            at_edge ? "The edge" : "Tails");

    for (int cell = start; cell <= end; cell++) wg_show_mark(work, cell, WG_MARK_DONE);
    wg_trace_passage(work, chosen, WG_DOWN, true);
    WG_TELL_WALL(work, LINE_DOWN, WG_STEP_BUILD, chosen, WG_DOWN,
                 "Open down from a random cell of the run.");
}

/* A random fraction times `count` has a pick below `count` as its whole part, and what is left is a
 * random fraction still. So one draw serves all the runs of a word. */
enum { FRACTION_BITS = 56 };

static int pick_below(uint64_t *fraction, int count) {
    *fraction = (*fraction & wg_low_bits(FRACTION_BITS)) * (uint64_t)count;
    return (int)(*fraction >> FRACTION_BITS);
}

static inline void carve_row(WgWork *work, int y, bool watched) {
    int start = wg_cell(&work->board, 0, y), last = start + work->width - 1;
    for (int first = start; first <= last; first += WG_WORD) {
        uint64_t cells = wg_low_bits(last - first + 1);
        uint64_t ends = wr_rng_next(&work->rng) & cells;
        if (last - first < WG_WORD) ends |= UINT64_C(1) << (last - first);
        wg_open_many(&work->board, first, WG_RIGHT, cells & ~ends);

        uint64_t fraction = wr_rng_next(&work->rng), downs = 0;
        for (; ends; ends &= ends - 1) {
            int end = first + wg_lowest_bit(ends);
            int chosen = start + pick_below(&fraction, end - start + 1);
            if (chosen >= first)
                downs |= UINT64_C(1) << (chosen - first);
            else /* the run began in an earlier word */
                wg_square_open(&work->board, chosen, WG_DOWN);
            if (watched) tell_run(work, start, end, chosen);
            start = end + 1;
        }
        wg_open_many(&work->board, first, WG_DOWN, downs);
    }
}

static bool carve(WgWork *work) {
    for (int y = 0; y < work->height - 1; y++) {
        if (work->trace) /* two calls, so that one is compiled without the tracing */
            carve_row(work, y, true);
        else
            carve_row(work, y, false);
        wg_advance(work, work->width);
    }
    wg_carve_bottom_row(work, LINE_LAST);
    return true;
}

const WgMethod wg_sidewinder = {
    .info = {"sidewinder", "Sidewinder",
             "Each row is cut into runs that open down once, so the way down never doubles back."},
    .code = {"Sidewinder",
             "run",
             {
                 [LINE_ROWS] = "for each row but the last:",
                 [LINE_CELLS] = "  at each cell, flip a coin:",
                 [LINE_HEADS] = "    heads: open right",
                 [LINE_TAILS] = "    tails: end the run, and",
                 [LINE_DOWN] = "      open down from any cell of it",
                 [LINE_LAST] = "open the last row end to end",
             }},
    .run = carve,
};
