/* The wall follower: walk with the right hand on the wall. It needs no map, and always gets through
 * a maze without loops. Among loops, its wall may be an island that never touches the exit. */
#include "maze/solvers/solvers.h"

enum { LINE_START, LINE_LOOP, LINE_RIGHT, LINE_AHEAD, LINE_LEFT, LINE_ROUND, LINE_BACK };

/* In order of preference. Their lines of pseudocode are in the same order. */
static const struct {
    int quarters; /* clockwise */
    const char *caption;
} turns[WG_SIDES] = {
    {1, "The wall turns right, so follow it."},
    {0, "With the wall on the right, go straight on."},
    {3, "Walls to the right and ahead: turn left."},
    {2, "A dead end: turn round."},
};

static WgSide turned(WgSide heading, int turn) {
    return (WgSide)((heading + turns[turn].quarters) % WG_SIDES);
}

static int choose_turn(const WgWork *work, int cell, WgSide heading) {
    int turn = 0;
    while (!wg_is_open(&work->board, cell, turned(heading, turn))) turn++;
    return turn;
}

/* A heading with a wall on its right, if the cell has a wall at all. */
static WgSide first_heading(const WgWork *work, int cell) {
    WgSide heading = WG_LEFT;
    while (heading != WG_UP && wg_is_open(&work->board, cell, turned(heading, 0))) heading--;
    return heading;
}

static bool solve(WgWork *work) {
    int entrance = wg_cell_at(work, work->board.maze.entrance);
    int exit = wg_cell_at(work, work->board.maze.exit);
    work->state[entrance] = WG_IN;
    wg_show_mark(work, entrance, WG_MARK_ACTIVE);
    WG_TELL(work, LINE_START, WG_STEP_LOOK, entrance, "Put the right hand on the wall.");

    WgSide heading = first_heading(work, entrance);
    int first_move = WG_NONE;
    for (int cell = entrance; cell != exit;) {
        int turn = choose_turn(work, cell, heading);
        heading = turned(heading, turn);
        if (cell == entrance && (int)heading == first_move) break; /* full circle */
        if (first_move == WG_NONE) first_move = (int)heading;

        bool retreating = work->state[cell] == WG_ARROW + heading;
        wg_show_arrow(work, cell, retreating ? WG_MARK_DONE : WG_MARK_ACTIVE, WG_NONE);
        cell = wg_next(work, cell, heading);
        if (work->state[cell] == WG_NEW) {
            work->state[cell] = (uint8_t)(WG_ARROW + wg_opposite(heading));
        }
        wg_show_arrow(work, cell, WG_MARK_ACTIVE, (int)heading);
        WG_TELL(work, LINE_RIGHT + turn, WG_STEP_LOOK, cell, "%s", turns[turn].caption);
    }
    return true;
}

const WgMethod wg_wall_follower = {
    .info = {"wall-follower", "Wall follower",
             "It keeps its right hand on the wall and needs no map, but a loop can trap it."},
    .code = {"Wall follower",
             "trail",
             {
                 [LINE_START] = "put the right hand on the wall",
                 [LINE_LOOP] = "until at the exit:",
                 [LINE_RIGHT] = "  turn right if that is open,",
                 [LINE_AHEAD] = "  or else go straight on,",
                 [LINE_LEFT] = "  or else turn left,",
                 [LINE_ROUND] = "  or else turn round",
                 [LINE_BACK] = "the way is the walk, less detours",
             }},
    .run = solve,
};
