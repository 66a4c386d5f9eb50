/* Hunt and kill: tunnel on at random, and when stuck, scan for a new cell beside the maze.
 *
 * Scanning from the top each time would make a large maze take for ever, so each hunt goes on from
 * where the last one stopped. On a whole square grid that misses nothing. Elsewhere the scan may
 * pass over a cell that is not beside the maze yet; it is noted when a walk comes by. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_WHILE, LINE_WALK, LINE_HUNT, LINE_JOIN };

typedef struct {
    int scan;         /* how far the hunts have come */
    bool passed_over; /* any new cell */
    WgList missed;    /* such cells, once they are beside the maze */
} Hunter;

/* The walk is a chain of active cells that ends at `cell`. */
static void show_walk_ended(WgWork *work, int cell) {
    while (cell != WG_NONE && !wg_record_stopped(work->trace)) {
        wg_show_mark(work, cell, WG_MARK_DONE);
        int before = WG_NONE;
        WG_EACH_SIDE (side, wg_open_sides(&work->board, cell)) {
            int next = wg_next(work, cell, side);
            if (wg_record_get(work->trace, next).mark == WG_MARK_ACTIVE) before = next;
        }
        cell = before;
    }
}

static void note_missed(const WgWork *work, Hunter *hunter, int cell) {
    WG_EACH_SIDE (side, wg_new_sides(work, cell)) {
        int next = wg_next(work, cell, side);
        if (next < hunter->scan) wg_list_push(&hunter->missed, next);
    }
}

static void walk(WgWork *work, Hunter *hunter, int cell) {
    work->state[cell] = WG_IN;
    for (int choices; (choices = wg_new_sides(work, cell));) {
        if (hunter->passed_over) note_missed(work, hunter, cell);
        cell = wg_tunnel_on(work, cell, choices, LINE_WALK, "");
    }
    if (work->trace) show_walk_ended(work, cell);
}

/* A new cell beside the maze, or WG_NONE. */
static int hunt(const WgWork *work, Hunter *hunter) {
    while (hunter->missed.count > 0) {
        int cell = wg_list_pop(&hunter->missed);
        if (work->state[cell] == WG_NEW) return cell;
    }
    for (int cell = hunter->scan; cell < work->board.size; cell++) {
        if (work->state[cell] != WG_NEW) continue;
        hunter->scan = cell;
        if (wg_in_sides(work, cell)) return cell;
        hunter->passed_over = true;
    }
    return WG_NONE;
}

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    Hunter hunter = {0};
    int cell = wg_first_cell(work);
    wg_show_mark(work, cell, WG_MARK_ACTIVE);
    WG_TELL(work, LINE_START, WG_STEP_LOOK, cell, "The maze begins at the first cell.");
    for (;;) {
        walk(work, &hunter, cell);
        cell = hunt(work, &hunter);
        if (cell == WG_NONE) return wg_list_finish(&hunter.missed);
        WG_TELL_CELLS(work, LINE_HUNT, WG_STEP_LOOK, cell - wg_cell_point(&work->board, cell).x,
                      cell, WG_NONE, "Stuck. Hunt row by row for a new cell beside the maze.");

        int side = wg_random_side(work, wg_in_sides(work, cell));
        wg_carve(work, cell, side);
        wg_show_mark(work, cell, WG_MARK_ACTIVE);
        WG_TELL_WALL(work, LINE_JOIN, WG_STEP_BUILD, cell, side,
                     "Join it to the maze, and walk on from there.");
    }
}

const WgMethod wg_hunt_and_kill = {
    .info =
        {"hunt-and-kill", "Hunt and kill",
         "It tunnels on until it is stuck, then scans for a fresh start: the fewest dead ends."},
    .code = {"Hunt and kill",
             "walk",
             {
                 [LINE_START] = "start at the first cell",
                 [LINE_LOOP] = "until every cell is in the maze:",
                 [LINE_WHILE] = "  while there is a new neighbour:",
                 [LINE_WALK] = "    tunnel to a random one",
                 [LINE_HUNT] = "  scan for a new cell beside it",
                 [LINE_JOIN] = "  join it to the maze",
             }},
    .run = carve,
};
