/* A*: always explore the cell with the lowest estimate, which is the steps taken to reach it plus
 * the steps that would be left if there were no walls.
 *
 * A step toward the exit leaves the estimate as it is, and a step away adds two. So the open cells
 * have just two estimates between them, and two stacks do the work of a priority queue. */
#include "maze/solvers/solvers.h"

#include <stdlib.h>

enum { LINE_START, LINE_LOOP, LINE_TAKE, LINE_LOWEST, LINE_OPEN, LINE_BACK };

/* Each entry is a cell's number times WG_SIDES, plus the side that leads back. */
typedef struct {
    WgList best, worse;
    int estimate; /* of those in `best` */
} Open;

static int sides_toward(WrPoint from, WrPoint to) {
    return (to.y < from.y) << WG_UP | (to.x > from.x) << WG_RIGHT | (to.y > from.y) << WG_DOWN |
           (to.x < from.x) << WG_LEFT;
}

static int steps_without_walls(WrPoint from, WrPoint to) {
    return abs(to.x - from.x) + abs(to.y - from.y);
}

static void explore(WgWork *work, Open *open, int cell) {
    WrPoint at = wg_cell_point(&work->board, cell), exit = work->board.maze.exit;
    int ways = wg_ways_on(work, cell), toward = sides_toward(at, exit);
    for (int sides = ways; sides; sides &= sides - 1) {
        WgSide side = (WgSide)wg_lowest_bit((uint64_t)sides);
        int next = wg_next(work, cell, side);
        wg_list_push(toward >> side & 1 ? &open->best : &open->worse,
                     next * WG_SIDES + (int)wg_opposite(side));
        wg_show_mark(work, next, WG_MARK_ACTIVE);
    }
    int left = steps_without_walls(at, exit);
    WG_TELL(work, ways ? LINE_OPEN : LINE_TAKE, WG_STEP_LOOK, cell,
            "The lowest estimate: %d walked + at least %d to go = %d. %s", open->estimate - left,
            left, open->estimate, ways ? "Open its neighbours." : "It leads nowhere new.");
}

static bool solve(WgWork *work) {
    const WgMaze *maze = &work->board.maze;
    int entrance = wg_cell_at(work, maze->entrance), exit = wg_cell_at(work, maze->exit);
    Open open = {.estimate = steps_without_walls(maze->entrance, maze->exit)};
    wg_list_push(&open.best, entrance * WG_SIDES);
    wg_show_mark(work, entrance, WG_MARK_ACTIVE);
    WG_TELL(work, LINE_START, WG_STEP_LOOK, entrance, "Open the entrance.");

    while (open.best.count + open.worse.count > 0) {
        if (open.best.count == 0) open = (Open){open.worse, open.best, open.estimate + 2};
        int entry = wg_list_pop(&open.best);
        int cell = entry / WG_SIDES, back = entry % WG_SIDES;
        if (work->state[cell] != WG_NEW) continue; /* a way as short got here first */
        work->state[cell] = (uint8_t)(WG_ARROW + back);
        wg_show_arrow(work, cell, WG_MARK_DONE, cell == entrance ? WG_NONE : back);
        if (cell == exit) break;
        explore(work, &open, cell);
    }
    bool whole = wg_list_finish(&open.best);
    return wg_list_finish(&open.worse) && whole;
}

const WgMethod wg_a_star = {
    .info = {"a-star", "A*",
             "It tries the cells that look closest to the exit first, and still finds a shortest "
             "way."},
    .code = {"A*",
             "open cells",
             {
                 [LINE_START] = "open the entrance",
                 [LINE_LOOP] = "until the exit comes up:",
                 [LINE_TAKE] = "  take the open cell with the least",
                 [LINE_LOWEST] = "    steps walked + steps to go",
                 [LINE_OPEN] = "  open its new neighbours",
                 [LINE_BACK] = "follow the arrows back",
             }},
    .run = solve,
};
