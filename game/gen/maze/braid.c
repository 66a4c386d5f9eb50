/* Braiding: opening dead ends into loops.
 *
 * Each dead end is opened with the chance "still wanted / still to come", which removes the share
 * that was asked for, to within one, and spreads it evenly over the maze. */
#include "maze/work.h"

enum { LINE_EACH, LINE_KEEP, LINE_OPEN };

static const WgCode code = {"Braiding",
                            "dead ends",
                            {
                                [LINE_EACH] = "for each dead end:",
                                [LINE_KEEP] = "  by chance, leave it alone",
                                [LINE_OPEN] = "  or open another of its walls",
                            }};

static inline bool is_dead_end(const WgWork *work, int cell) {
    int open = wg_open_sides(&work->board, cell);
    return (open != 0) & ((open & (open - 1)) == 0);
}

/* If the cell is a dead end, the set of its walls that can be opened: not the outer ones, nor those
 * of a bridge. */
static inline int ways_out(const WgWork *work, int cell) {
    if (!is_dead_end(work, cell)) return 0;
    return wg_new_sides(work, cell) & ~wg_open_sides(&work->board, cell);
}

/* Those that can be opened, which in a plain rectangle are all. */
static int count_dead_ends(WgWork *work) {
    bool all = !wg_maze_is_shaped(&work->board.maze.desc) && work->width > 1 && work->height > 1;
    int count = 0;
    for (int cell = wg_first_cell(work), last = wg_last_cell(work); cell <= last; cell++) {
        bool dead_end = all ? is_dead_end(work, cell) : ways_out(work, cell) != 0;
        count += dead_end;
        if (work->trace && dead_end) wg_show_mark(work, cell, WG_MARK_ACTIVE);
    }
    return count;
}

bool wg_braid(WgWork *work, int percent) {
    if (percent == 0) return true;
    if (!wg_work_clear(work)) return false;
    for (int cell = 0; work->board.tunnels && cell < work->board.size; cell++) {
        if (work->board.tunnels[cell]) work->state[cell] = WG_IN;
    }
    wg_begin_stage(work, "braiding");
    wg_show_code(work, &code);

    int to_come = count_dead_ends(work);
    int wanted = (int)(((int64_t)to_come * percent + 50) / 100);
    WG_TELL(work, LINE_EACH, WG_STEP_LOOK, WG_NONE, "Of the %d dead ends, %d are to go.", to_come,
            wanted);

    for (int cell = wg_first_cell(work); to_come > 0; cell++) {
        wg_advance(work, work->state[cell] != WG_OUTSIDE);
        int walls = ways_out(work, cell);
        if (!walls) continue;
        wg_show_mark(work, cell, WG_MARK_DONE);
        if (wg_random_below(work, to_come--) >= wanted) {
            WG_TELL(work, LINE_KEEP, WG_STEP_LOOK, cell, "This dead end stays.");
            continue;
        }
        int side = wg_random_side(work, walls), next = wg_next(work, cell, side);
        bool both = ways_out(work, next) != 0;
        wanted -= both ? 2 : 1;
        if (both && next > cell) to_come--;

        wg_set_passage(&work->board, cell, side, true);
        if (work->trace) wg_trace_passage(work, cell, side, true);
        wg_show_mark(work, next, WG_MARK_DONE);
        WG_TELL_WALL(work, LINE_OPEN, WG_STEP_BUILD, cell, side, "Open %s, which makes a loop%s.",
                     wg_way_name(work, cell, side),
                     both ? " and removes two dead ends at once" : "");
    }
    return true;
}
