/* Steps that several algorithms take. */
#include "maze/algorithms/algorithms.h"

void wg_carve_bottom_row(WgWork *work, int line) {
    int first = wg_cell(&work->board, 0, work->height - 1);
    for (int cell = first; cell < first + work->width - 1; cell++) {
        wg_carve(work, cell, WG_RIGHT);
        WG_TELL_WALL(work, line, WG_STEP_BUILD, cell, WG_RIGHT,
                     "Nothing lies below the last row, so it always opens right.");
    }
}

int wg_plant(WgWork *work, WgMark mark) {
    int cell = wg_random_cell(work);
    work->state[cell] = WG_IN;
    wg_show_mark(work, cell, mark);
    WG_TELL(work, 0, WG_STEP_LOOK, cell, "The maze begins as one random cell.");
    return cell;
}
