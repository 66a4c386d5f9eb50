/* Wilson: walk at random from a new cell until the maze is hit, erasing any loop on the way, then
 * carve what is left of the walk. Every possible maze is equally likely.
 *
 * Erasing takes no work. Each cell keeps an arrow for the way the walk last left it, so following
 * the arrows from the start skips the loops. */
#include "maze/algorithms/algorithms.h"

#include <stdlib.h>

enum { LINE_START, LINE_EACH, LINE_UNTIL, LINE_STEP, LINE_ERASE, LINE_CARVE };

static void tell_step(WgWork *work, const uint8_t *arrows, int cell) {
    if (wg_record_stopped(work->trace)) return;
    int side = arrows[cell], next = wg_next(work, cell, side);
    wg_show_arrow(work, cell, WG_MARK_ACTIVE, side);
    if (work->state[next] == WG_IN) {
        WG_TELL(work, LINE_UNTIL, WG_STEP_LOOK, next, "The walk has hit the maze.");
    } else if (wg_record_get(work->trace, next).mark != WG_MARK_ACTIVE) {
        wg_show_mark(work, next, WG_MARK_ACTIVE);
        WG_TELL(work, LINE_STEP, WG_STEP_LOOK, next, "Step %s.", wg_way_name(work, cell, side));
    } else {
        int loop = next;
        do {
            wg_show_arrow(work, loop, loop == next ? WG_MARK_ACTIVE : WG_MARK_NONE, WG_NONE);
            loop = wg_next(work, loop, arrows[loop]);
        } while (loop != next);
        WG_TELL(work, LINE_ERASE, WG_STEP_REJECT, next, "The walk met itself: erase the loop.");
    }
}

static void walk_to_maze(WgWork *work, uint8_t *arrows, int cell) {
    WgWalk walk = {0};
    while (work->state[cell] != WG_IN) {
        arrows[cell] = (uint8_t)wg_random_step(work, &walk, cell);
        if (work->trace) tell_step(work, arrows, cell);
        cell = wg_next(work, cell, arrows[cell]);
    }
}

static void carve_walk(WgWork *work, const uint8_t *arrows, int cell) {
    while (work->state[cell] != WG_IN) {
        work->state[cell] = WG_IN;
        int next = wg_carve(work, cell, arrows[cell]);
        wg_show_arrow(work, cell, WG_MARK_DONE, WG_NONE);
        WG_TELL_WALL(work, LINE_CARVE, WG_STEP_BUILD, cell, arrows[cell],
                     "Carve %s, along the walk.", wg_way_name(work, cell, arrows[cell]));
        cell = next;
    }
}

static bool carve(WgWork *work) {
    uint8_t *arrows = wg_work_clear(work) ? calloc((size_t)work->board.size, 1) : NULL;
    if (!arrows) return false;

    int first = wg_middle_cell(work); /* any would be as fair, but this is the quickest to hit */
    work->state[first] = WG_IN;
    wg_show_mark(work, first, WG_MARK_DONE);
    WG_TELL(work, LINE_START, WG_STEP_LOOK, first, "The maze begins as one cell.");

    for (int cell = 0; cell < work->board.size; cell++) {
        if (work->state[cell] != WG_NEW) continue;
        wg_show_mark(work, cell, WG_MARK_ACTIVE);
        WG_TELL(work, LINE_EACH, WG_STEP_LOOK, cell, "Start a walk from a cell outside the maze.");
        walk_to_maze(work, arrows, cell);
        carve_walk(work, arrows, cell);
    }
    free(arrows);
    return true;
}

const WgMethod wg_wilson = {
    .info = {"wilson", "Wilson",
             "Random walks, their loops erased, join the maze one by one: every maze is equally "
             "likely."},
    .code = {"Wilson",
             "walk",
             {
                 [LINE_START] = "put one cell in the maze",
                 [LINE_EACH] = "from each cell outside it:",
                 [LINE_UNTIL] = "  until the walk hits the maze:",
                 [LINE_STEP] = "    take a random step",
                 [LINE_ERASE] = "    erase any loop that it makes",
                 [LINE_CARVE] = "  carve along the walk",
             }},
    .run = carve,
};
