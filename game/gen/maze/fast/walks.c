/* Wilson and Aldous-Broder, taking the 32 steps of each random word in one tight loop. A step into
 * the outer wall is skipped. */
#include "maze/algorithms/algorithms.h"
#include "maze/fast/fast.h"

#include <stdlib.h>

enum { STEPS_PER_DRAW = 32 };

static void walk_to_maze(WgWork *work, uint8_t *arrows, int cell) {
    const uint8_t *state = work->state;
    for (;;) {
        uint64_t sides = wr_rng_next(&work->rng);
        for (int i = 0; i < STEPS_PER_DRAW; i++, sides /= WG_SIDES) {
            int next = cell + work->board.step[sides % WG_SIDES], there = state[next];
            if (there == WG_OUTSIDE) continue;
            arrows[cell] = (uint8_t)(sides % WG_SIDES);
            if (there == WG_IN) return;
            cell = next;
        }
    }
}

bool wg_fast_wilson(WgWork *work) {
    uint8_t *arrows = wg_work_clear(work) ? calloc((size_t)work->board.size, 1) : NULL;
    if (!arrows) return false;
    work->state[wg_middle_cell(work)] = WG_IN;
    for (int start = 0; start < work->board.size; start++) {
        if (work->state[start] != WG_NEW) continue;
        walk_to_maze(work, arrows, start);
        for (int cell = start; work->state[cell] != WG_IN;) {
            work->state[cell] = WG_IN;
            cell = wg_carve(work, cell, arrows[cell]);
        }
    }
    free(arrows);
    return true;
}

bool wg_fast_aldous_broder(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    uint8_t *state = work->state;
    int cell = wg_plant(work, WG_MARK_DONE);
    for (int left = work->cells - 1; left > 0;) {
        uint64_t sides = wr_rng_next(&work->rng);
        for (int i = 0; i < STEPS_PER_DRAW; i++, sides /= WG_SIDES) {
            int side = (int)(sides % WG_SIDES), next = cell + work->board.step[side];
            if (state[next] == WG_OUTSIDE) continue;
            if (state[next] == WG_NEW) {
                state[next] = WG_IN;
                wg_carve(work, cell, side);
                left--;
            }
            cell = next;
        }
    }
    return true;
}
