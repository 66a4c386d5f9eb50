/* A*: always explore the cell with the lowest estimate, which is the steps taken to reach it plus
 * the steps that would be left if there were no walls.
 *
 * A step raises the estimate by 0, 1 or 2. So the open cells have at most three estimates between
 * them, and a stack for each does the work of a priority queue. */
#include "maze/grids/grids.h"
#include "maze/solvers/solvers.h"

enum { LINE_START, LINE_LOOP, LINE_TAKE, LINE_LOWEST, LINE_OPEN, LINE_BACK };
enum { STACKS = 4 }; /* three would do, but this divides faster */

typedef struct {
    WgLink link;
    int walked;
} Entry;

typedef struct {
    WgList stacks[STACKS]; /* of entries, by the estimate modulo STACKS */
    int count;
    int lowest; /* estimate */
} Open;

/* A step through a tunnel covers two cells, and of a caller's graph nothing is known. */
static int steps_without_walls(const WgBoard *board, int cell) {
    if (!board->grid) return 0;
    int steps = board->grid->least_steps(wg_cell_point(board, cell), board->maze.exit);
    return board->tunnels ? (steps + 1) / 2 : steps;
}

static inline void add(WgWork *work, Open *open, WgLink link, int walked) {
    int estimate = walked + steps_without_walls(&work->board, link.cell);
    assert(estimate >= open->lowest && estimate < open->lowest + STACKS);
    Entry *entry = wg_list_extend(&open->stacks[estimate % STACKS], 1, sizeof *entry);
    if (!entry) return;
    *entry = (Entry){link, walked};
    open->count++;
    wg_show_mark(work, link.cell, WG_MARK_ACTIVE);
}

static Entry take_lowest(Open *open) {
    while (open->stacks[open->lowest % STACKS].count == 0) open->lowest++;
    WgList *stack = &open->stacks[open->lowest % STACKS];
    open->count--;
    return ((const Entry *)stack->items)[--stack->count];
}

static void explore(WgWork *work, Open *open, int cell, int walked) {
    int ways = wg_ways_on(work, cell);
    WG_EACH_SIDE (side, ways) {
        add(work, open, wg_through(&work->board, cell, side), walked + 1);
    }
    WG_TELL(work, ways ? LINE_OPEN : LINE_TAKE, WG_STEP_LOOK, cell,
            "The lowest estimate: %d walked + at least %d to go = %d. %s", walked,
            open->lowest - walked, open->lowest,
            ways ? "Open its neighbours." : "It leads nowhere new.");
}

static bool solve(WgWork *work) {
    const WgMaze *maze = &work->board.maze;
    int entrance = wg_cell_at(work, maze->entrance), exit = wg_cell_at(work, maze->exit);
    Open open = {.lowest = steps_without_walls(&work->board, entrance)};
    add(work, &open, (WgLink){entrance}, 0);
    WG_TELL(work, LINE_START, WG_STEP_LOOK, entrance, "Open the entrance.");

    while (open.count > 0) {
        Entry entry = take_lowest(&open);
        WgLink next = entry.link;
        if (work->state[next.cell] != WG_NEW) continue; /* a way as short got here first */
        work->state[next.cell] = (uint8_t)(WG_ARROW + next.back);
        wg_show_arrow(work, next.cell, WG_MARK_DONE, next.cell == entrance ? WG_NONE : next.back);
        if (next.cell == exit) break;
        explore(work, &open, next.cell, entry.walked);
    }
    bool whole = true;
    for (int i = 0; i < STACKS; i++) whole &= wg_list_finish(&open.stacks[i]);
    return whole;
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
