/* Trémaux: walk with a piece of chalk, and mark each passage as it is walked. It needs no map,
 * walks no passage more than twice, and unlike the wall follower it cannot be trapped by a loop.
 * When it finds the exit, the passages that are marked once lead back to the entrance. */
#include "maze/solvers/solvers.h"

#include <stdlib.h>

enum { LINE_LOOP, LINE_IF, LINE_WALK, LINE_SEEN, LINE_TURN, LINE_ELSE, LINE_RETREAT, LINE_BACK };

/* Walks an unmarked passage. Returns where that leaves the walker. */
static int try_passage(WgWork *work, int *chalk, int cell, int side) {
    WgLink next = wg_through(&work->board, cell, side);
    chalk[cell] |= 1 << side;
    chalk[next.cell] |= 1 << next.back;
    if (work->state[next.cell] != WG_NEW) {
        WG_TELL_WALL(work, LINE_TURN, WG_STEP_REJECT, cell, side,
                     "This passage leads to chalk marks: a loop. Turn back, and mark it twice.");
        return cell;
    }
    work->state[next.cell] = (uint8_t)(WG_ARROW + next.back);
    wg_show_arrow(work, next.cell, WG_MARK_ACTIVE, next.back);
    WG_TELL(work, LINE_WALK, WG_STEP_LOOK, next.cell, "Go %s, and mark the passage once.",
            wg_way_name(work, cell, side));
    return next.cell;
}

static bool solve(WgWork *work) {
    int *chalk = calloc((size_t)work->board.size, sizeof *chalk); /* each cell's marked sides */
    if (!chalk) return false;
    int cell = wg_cell_at(work, work->board.maze.entrance);
    int exit = wg_cell_at(work, work->board.maze.exit);
    work->state[cell] = WG_IN;
    wg_show_mark(work, cell, WG_MARK_ACTIVE);
    WG_TELL(work, LINE_LOOP, WG_STEP_LOOK, cell, "Start at the entrance, with a piece of chalk.");

    while (cell != exit) {
        int unmarked = wg_open_sides(&work->board, cell) & ~chalk[cell];
        if (unmarked) {
            cell = try_passage(work, chalk, cell, wg_lowest_bit((uint64_t)unmarked));
        } else {
            wg_show_arrow(work, cell, WG_MARK_DONE, WG_NONE);
            cell = wg_step_back(work, cell);
            WG_TELL(work, LINE_RETREAT, WG_STEP_LOOK, cell,
                    "Every passage there was marked. Go back, and mark this one twice.");
        }
    }
    free(chalk);
    return true;
}

const WgMethod wg_tremaux = {
    .info = {"tremaux", "Tremaux",
             "It chalks each passage that it walks, so it needs no map and no loop can trap it."},
    .code = {"Tremaux",
             "marked once",
             {
                 [LINE_LOOP] = "until at the exit:",
                 [LINE_IF] = "  if a passage has no mark:",
                 [LINE_WALK] = "    walk it, and mark it",
                 [LINE_SEEN] = "    if it leads to marks:",
                 [LINE_TURN] = "      turn back, marking it again",
                 [LINE_ELSE] = "  else:",
                 [LINE_RETREAT] = "    go back, marking the way again",
                 [LINE_BACK] = "the way is what is marked once",
             }},
    .run = solve,
};
