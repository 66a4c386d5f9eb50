/* Breadth-first search: explore every cell one step away, then every cell two steps away, and so
 * on, so the first way found to any cell is a shortest one.
 *
 * The queue is kept as two lists, this ring of cells and the next, to hold no more than it must. */
#include "maze/solvers/solvers.h"

enum { LINE_START, LINE_LOOP, LINE_TAKE, LINE_QUEUE, LINE_BACK };

static void explore(WgWork *work, int cell, int distance, WgList *next_ring) {
    int ways = wg_ways_on(work, cell);
    WG_EACH_SIDE (side, ways) {
        WgLink next = wg_through(&work->board, cell, side);
        work->state[next.cell] = (uint8_t)(WG_ARROW + next.back);
        wg_list_push(next_ring, next.cell);
        wg_show_arrow(work, next.cell, WG_MARK_ACTIVE, next.back);
    }
    wg_show_mark(work, cell, WG_MARK_DONE);
    WG_TELL(work, ways ? LINE_QUEUE : LINE_TAKE, WG_STEP_LOOK, cell,
            "The oldest cell is %d step%s from the entrance. %s", distance, wg_plural(distance),
            ways ? "Queue its new neighbours." : "It leads nowhere new.");
}

/* `steps`, unless NULL, takes the distance of each cell that the search comes to. */
static int search(WgWork *work, int from, int goal, int32_t *steps) {
    WgList rings[2] = {{0}, {0}};
    work->state[from] = WG_IN;
    wg_list_push(&rings[0], from);
    wg_show_mark(work, from, WG_MARK_ACTIVE);
    WG_TELL(work, LINE_START, WG_STEP_LOOK, from, "Queue the entrance.");

    int cell = from;
    for (int distance = 0; cell != goal && rings[distance % 2].count > 0; distance++) {
        WgList *ring = &rings[distance % 2], *next_ring = &rings[1 - distance % 2];
        for (int i = 0; i < ring->count; i++) {
            cell = wg_list_get(ring, i);
            if (steps) steps[cell] = distance;
            if (cell == goal) break;
            explore(work, cell, distance, next_ring);
        }
        wg_advance(work, ring->count);
        ring->count = 0;
    }
    bool whole = wg_list_finish(&rings[0]);
    return wg_list_finish(&rings[1]) && whole ? cell : WG_NONE;
}

int wg_flood(WgWork *work, int from, int goal, int32_t *steps) {
    WgTrace *trace = work->trace;
    work->trace = NULL;
    int last = search(work, from, goal, steps);
    work->trace = trace;
    return last;
}

static bool solve(WgWork *work) {
    const WgMaze *maze = &work->board.maze;
    return search(work, wg_cell_at(work, maze->entrance), wg_cell_at(work, maze->exit), NULL) !=
           WG_NONE;
}

const WgMethod wg_breadth_first = {
    .info = {"breadth-first", "Breadth-first",
             "It spreads like water, the nearest cells first, so it finds a shortest way."},
    .code = {"Breadth-first search",
             "queue",
             {
                 [LINE_START] = "queue the entrance",
                 [LINE_LOOP] = "until the exit comes up:",
                 [LINE_TAKE] = "  take the oldest cell",
                 [LINE_QUEUE] = "  queue its new neighbours",
                 [LINE_BACK] = "follow the arrows back",
             }},
    .run = solve,
};
