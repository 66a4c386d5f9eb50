/* Wilson: walk at random from a new cell until the maze is hit, erasing any loop on the way, then
 * carve what is left of the walk. Every possible maze is equally likely.
 *
 * Erasing takes no work. Each cell keeps an arrow for the way the walk last left it, so following
 * the arrows from the start skips the loops. */
#include "maze/algorithms/algorithms.h"

#include <stdlib.h>

enum { LINE_START, LINE_EACH, LINE_UNTIL, LINE_STEP, LINE_ERASE, LINE_CARVE };

static void tell_step(WgWork *work, const uint8_t *arrows, int cell) {
    WgSide side = arrows[cell];
    if (wg_record_stopped(work->trace)) return;
    int next = wg_next(work, cell, side);
    wg_show_arrow(work, cell, WG_MARK_ACTIVE, (int)side);
    if (work->state[next] == WG_IN) {
        WG_TELL(work, LINE_UNTIL, WG_STEP_LOOK, next, "The walk has hit the maze.");
    } else if (wg_record_get(work->trace, next).mark != WG_MARK_ACTIVE) {
        wg_show_mark(work, next, WG_MARK_ACTIVE);
        WG_TELL(work, LINE_STEP, WG_STEP_LOOK, next, "Step %s.", wg_side_name(side));
    } else {
        int loop = next;
        do {
            wg_show_arrow(work, loop, loop == next ? WG_MARK_ACTIVE : WG_MARK_NONE, WG_NONE);
            loop = wg_next(work, loop, arrows[loop]);
        } while (loop != next);
        WG_TELL(work, LINE_ERASE, WG_STEP_REJECT, next, "The walk met itself: erase the loop.");
    }
}

/* A step into the outer wall is skipped. */
static inline void walk(WgWork *work, uint8_t *arrows, int cell, bool watched) {
    const uint8_t *state = work->state;
    for (;;) {
        uint64_t sides = wr_rng_next(&work->rng);
        for (int i = 0; i < WG_STEPS_PER_DRAW; i++, sides /= WG_SIDES) {
            WgSide side = sides % WG_SIDES;
            int next = wg_next(work, cell, side);
            int there = state[next];
            if (there == WG_OUTSIDE) continue;
            arrows[cell] = (uint8_t)side;
            if (watched) tell_step(work, arrows, cell);
            if (there == WG_IN) return;
            cell = next;
        }
    }
}

static void carve_walk(WgWork *work, const uint8_t *arrows, int cell) {
    while (work->state[cell] != WG_IN) {
        WgSide side = arrows[cell];
        work->state[cell] = WG_IN;
        int next = wg_carve(work, cell, side);
        wg_show_arrow(work, cell, WG_MARK_DONE, WG_NONE);
        WG_TELL_WALL(work, LINE_CARVE, WG_STEP_BUILD, cell, side, "Carve %s, along the walk.",
                     wg_side_name(side));
        cell = next;
    }
}

static bool carve(WgWork *work) {
    uint8_t *arrows = wg_work_clear(work) ? calloc((size_t)work->board.size, 1) : NULL;
    if (!arrows) return false;

    /* Any cell would be as fair, but the centre is the quickest to hit. */
    int centre = wg_cell(&work->board, work->width / 2, work->height / 2);
    work->state[centre] = WG_IN;
    wg_show_mark(work, centre, WG_MARK_DONE);
    WG_TELL(work, LINE_START, WG_STEP_LOOK, centre, "The maze begins as one cell.");

    for (int cell = 0; cell < work->board.size; cell++) {
        if (work->state[cell] != WG_NEW) continue;
        wg_show_mark(work, cell, WG_MARK_ACTIVE);
        WG_TELL(work, LINE_EACH, WG_STEP_LOOK, cell, "Start a walk from a cell outside the maze.");
        if (work->trace) /* two calls, so that one is compiled without the tracing */
            walk(work, arrows, cell, true);
        else
            walk(work, arrows, cell, false);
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
