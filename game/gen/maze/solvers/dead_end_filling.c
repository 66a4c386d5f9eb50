/* Dead-end filling: fill each dead end back to its junction. Without loops, only the solution is
 * left. Loops cannot be filled, so a search through what is left picks the shortest way. */
#include "maze/solvers/solvers.h"

enum { LINE_FIND, LINE_EACH, LINE_FILL, LINE_FOLLOW, LINE_BACK };

static bool is_dead_end(const WgWork *work, int cell, const int ends[2]) {
    return work->state[cell] == WG_NEW && cell != ends[0] && cell != ends[1] &&
           wg_count_sides(wg_ways_on(work, cell)) == 1;
}

static void tell_dead_ends(WgWork *work, const int ends[2]) {
    int count = 0;
    for (int cell = 0; cell < work->board.size; cell++) {
        if (!is_dead_end(work, cell, ends)) continue;
        wg_show_mark(work, cell, WG_MARK_ACTIVE);
        count++;
    }
    WG_TELL(work, LINE_FIND, WG_STEP_LOOK, WG_NONE,
            "The maze has %d dead end%s, not counting the entrance and the exit.", count,
            wg_plural(count));
}

static bool solve(WgWork *work) {
    const WgMaze *maze = &work->board.maze;
    const int ends[2] = {wg_cell_at(work, maze->entrance), wg_cell_at(work, maze->exit)};
    if (work->trace) tell_dead_ends(work, ends);

    for (int start = 0; start < work->board.size; start++) {
        for (int cell = start; is_dead_end(work, cell, ends);) {
            work->state[cell] = WG_OUTSIDE;
            wg_show_mark(work, cell, WG_MARK_FILLED);
            WG_TELL(work, cell == start ? LINE_FILL : LINE_FOLLOW, WG_STEP_BUILD, cell, "%s",
                    cell == start ? "Fill this dead end."
                                  : "That made this cell a dead end, so fill it too.");
            int side = wg_lowest_bit((uint64_t)wg_ways_on(work, cell));
            cell = wg_through(&work->board, cell, side).cell;
        }
    }
    return wg_flood(work, ends[0], ends[1], NULL) != WG_NONE;
}

const WgMethod wg_dead_end_filling = {
    .info = {"dead-end-filling", "Dead-end filling",
             "It looks at the whole maze and fills in every dead end, until only the way is left."},
    .code = {"Dead-end filling",
             "dead ends",
             {
                 [LINE_FIND] = "find the dead ends",
                 [LINE_EACH] = "for each of them:",
                 [LINE_FILL] = "  fill it in",
                 [LINE_FOLLOW] = "  go on filling, up to a junction",
                 [LINE_BACK] = "the way lies in what is left",
             }},
    .run = solve,
};
