/* Hunt and kill: tunnel on at random, and when stuck, scan for a new cell beside the maze.
 *
 * The first walk starts at the top left. So the first new cell in reading order always has the maze
 * above it or to its left, and each hunt can go on from where the last one stopped. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_WHILE, LINE_WALK, LINE_HUNT, LINE_JOIN };

/* The walk is a chain of active cells that ends at `cell`. */
static void show_walk_ended(WgWork *work, int cell) {
    while (cell != WG_NONE && !wg_record_stopped(work->trace)) {
        wg_show_mark(work, cell, WG_MARK_DONE);
        int before = WG_NONE;
        for (WgSide side = 0; side < WG_SIDES; side++) {
            int next = wg_next(work, cell, side);
            bool active = wg_record_get(work->trace, next).mark == WG_MARK_ACTIVE;
            if (active && wg_is_open(&work->board, cell, side)) before = next;
        }
        cell = before;
    }
}

static void walk(WgWork *work, int cell) {
    for (;;) {
        work->state[cell] = WG_IN;
        int choices = wg_new_sides(work, cell);
        if (!choices) break;
        WgSide side = wg_random_side(work, choices);
        cell = wg_carve(work, cell, side);
        wg_show_mark(work, cell, WG_MARK_ACTIVE);
        WG_TELL_WALL(work, LINE_WALK, WG_STEP_BUILD, cell, wg_opposite(side),
                     "Tunnel %s into a new cell.", wg_side_name(side));
    }
    if (work->trace) show_walk_ended(work, cell);
}

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    int first = wg_cell(&work->board, 0, 0);
    wg_show_mark(work, first, WG_MARK_ACTIVE);
    WG_TELL(work, LINE_START, WG_STEP_LOOK, first, "The maze begins at the top left.");
    walk(work, first);

    for (int cell = first; cell < work->board.size; cell++) {
        if (work->state[cell] != WG_NEW) continue;
        WG_TELL_CELLS(work, LINE_HUNT, WG_STEP_LOOK, cell - cell % work->board.stride, cell,
                      WG_NONE, "Stuck. Hunt row by row for the first new cell.");
        WgSide side = wg_random_side(work, wg_in_sides(work, cell));
        wg_carve(work, cell, side);
        wg_show_mark(work, cell, WG_MARK_ACTIVE);
        WG_TELL_WALL(work, LINE_JOIN, WG_STEP_BUILD, cell, side,
                     "Join it to the maze, and walk on from there.");
        walk(work, cell);
    }
    return true;
}

const WgMethod wg_hunt_and_kill = {
    .info =
        {"hunt-and-kill", "Hunt and kill",
         "It tunnels on until it is stuck, then scans for a fresh start: the fewest dead ends."},
    .code = {"Hunt and kill",
             "walk",
             {
                 [LINE_START] = "start at the top left",
                 [LINE_LOOP] = "until every cell is in the maze:",
                 [LINE_WHILE] = "  while there is a new neighbour:",
                 [LINE_WALK] = "    tunnel to a random one",
                 [LINE_HUNT] = "  scan for the first new cell",
                 [LINE_JOIN] = "  join it to the maze",
             }},
    .run = carve,
};
