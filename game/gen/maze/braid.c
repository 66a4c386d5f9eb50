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

static bool is_dead_end(const WgWork *work, int cell) {
    return wg_count_sides(wg_open_sides(&work->board, cell)) == 1;
}

static int count_dead_ends(WgWork *work, int first, int last) {
    int count = 0;
    for (int cell = first; cell <= last; cell++) {
        bool dead_end = is_dead_end(work, cell);
        count += dead_end;
        if (work->trace && dead_end) wg_show_mark(work, cell, WG_MARK_ACTIVE);
    }
    return count;
}

bool wg_braid(WgWork *work, int percent) {
    if (percent == 0 || work->width == 1 || work->height == 1) return true;
    if (!wg_work_clear(work)) return false;
    wg_begin_stage(work, "braiding");
    if (work->trace) wg_record_code(work->trace, &code);

    int first = wg_cell(&work->board, 0, 0);
    int last = wg_cell(&work->board, work->width - 1, work->height - 1);
    int to_come = count_dead_ends(work, first, last);
    int wanted = (int)(((int64_t)to_come * percent + 50) / 100);
    WG_TELL(work, LINE_EACH, WG_STEP_LOOK, WG_NONE, "Of the %d dead ends, %d are to go.", to_come,
            wanted);

    for (int cell = first; to_come > 0; cell++) {
        wg_advance(work, work->state[cell] != WG_OUTSIDE);
        if (!is_dead_end(work, cell)) continue;
        wg_show_mark(work, cell, WG_MARK_DONE);
        if (wg_random_below(work, to_come--) >= wanted) {
            WG_TELL(work, LINE_KEEP, WG_STEP_LOOK, cell, "This dead end stays.");
            continue;
        }
        int walls = wg_new_sides(work, cell) & ~wg_open_sides(&work->board, cell);
        WgSide side = wg_random_side(work, walls);
        int next = wg_next(work, cell, side);
        bool both = is_dead_end(work, next);
        wanted -= both ? 2 : 1;
        if (both && next > cell) to_come--;

        wg_open(&work->board, cell, side);
        if (work->trace) wg_trace_passage(work, cell, side, true);
        wg_show_mark(work, next, WG_MARK_DONE);
        WG_TELL_WALL(work, LINE_OPEN, WG_STEP_BUILD, cell, side, "Open %s, which makes a loop%s.",
                     wg_side_name(side), both ? " and removes two dead ends at once" : "");
    }
    return true;
}
