/* The wall follower: walk with the right hand on the wall. It needs no map, and always gets through
 * a maze without loops. Among loops, its wall may be an island that never touches the exit.
 *
 * On any grid, that is to leave each cell by the first opening anticlockwise of the way in. */
#include "maze/solvers/solvers.h"

enum { LINE_START, LINE_LOOP, LINE_RIGHT, LINE_AHEAD, LINE_LEFT, LINE_ROUND, LINE_BACK };

/* The first side of a set that lies anticlockwise of `side`, or else `side` itself. */
static int anticlockwise(const WgWork *work, int cell, int side, int sides) {
    int count = wg_side_count(&work->board, cell);
    for (int turn = 1; turn < count; turn++) {
        int other = (side + count - turn) % count;
        if (sides >> other & 1) return other;
    }
    return side;
}

static void tell_turn(WgWork *work, WgLink from, int side, WgLink to) {
    static const char *const captions[] = {
        [LINE_RIGHT] = "The wall turns right, so follow it.",
        [LINE_AHEAD] = "With the wall on the right, go straight on.",
        [LINE_LEFT] = "Walls to the right and ahead: turn left.",
        [LINE_ROUND] = "A dead end: turn round.",
    };
    int count = wg_side_count(&work->board, from.cell), turn = (from.back + count - side) % count;
    int line = 2 * turn < count ? LINE_RIGHT : 2 * turn == count ? LINE_AHEAD : LINE_LEFT;
    if (turn == 0) line = LINE_ROUND;

    bool retreating = work->state[from.cell] == WG_ARROW + side;
    wg_show_arrow(work, from.cell, retreating ? WG_MARK_DONE : WG_MARK_ACTIVE, WG_NONE);
    wg_show_arrow(work, to.cell, WG_MARK_ACTIVE, wg_facing(&work->board, to.cell, to.back));
    WG_TELL(work, line, WG_STEP_LOOK, to.cell, "%s", captions[line]);
}

static bool solve(WgWork *work) {
    const WgBoard *board = &work->board;
    int entrance = wg_cell_at(work, board->maze.entrance),
        exit = wg_cell_at(work, board->maze.exit);
    work->state[entrance] = WG_IN;
    wg_show_mark(work, entrance, WG_MARK_ACTIVE);
    WG_TELL(work, LINE_START, WG_STEP_LOOK, entrance, "Put the right hand on the wall.");
    if (entrance == exit) return true;

    /* It stands as if it had come in with a wall on its right, if the cell has a wall at all. */
    int count = wg_side_count(board, entrance), first_move = WG_NONE;
    int wall = anticlockwise(work, entrance, 1 % count, ~wg_open_sides(board, entrance));
    for (WgLink at = {entrance, (wall + 1) % count}; at.cell != exit;) {
        int side = anticlockwise(work, at.cell, at.back, wg_open_sides(board, at.cell));
        if (at.cell == entrance && side == first_move) break; /* full circle */
        if (first_move == WG_NONE) first_move = side;

        WgLink next = wg_through(board, at.cell, side);
        if (work->state[next.cell] == WG_NEW) {
            work->state[next.cell] = (uint8_t)(WG_ARROW + next.back);
        }
        if (work->trace) tell_turn(work, at, side, next);
        at = next;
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
