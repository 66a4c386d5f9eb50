/* The working memory of an algorithm, and its reports to whoever is watching. */
#include "maze/work.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_PER_REPORT = 1 << 18 };

enum { U = WG_UP, R = WG_RIGHT, D = WG_DOWN, L = WG_LEFT };

const uint8_t wg_side_dice[1 << WG_SIDES][WG_DIE_FACES] = {
    {0},
    {U, U, U, U, U, U, U, U, U, U, U, U},
    {R, R, R, R, R, R, R, R, R, R, R, R},
    {U, R, U, R, U, R, U, R, U, R, U, R},
    {D, D, D, D, D, D, D, D, D, D, D, D},
    {U, D, U, D, U, D, U, D, U, D, U, D},
    {R, D, R, D, R, D, R, D, R, D, R, D},
    {U, R, D, U, R, D, U, R, D, U, R, D},
    {L, L, L, L, L, L, L, L, L, L, L, L},
    {U, L, U, L, U, L, U, L, U, L, U, L},
    {R, L, R, L, R, L, R, L, R, L, R, L},
    {U, R, L, U, R, L, U, R, L, U, R, L},
    {D, L, D, L, D, L, D, L, D, L, D, L},
    {U, D, L, U, D, L, U, D, L, U, D, L},
    {R, D, L, R, D, L, R, D, L, R, D, L},
    {U, R, D, L, U, R, D, L, U, R, D, L},
};

WgWork wg_work_begin(const WgBoard *board, WgTrace *trace) {
    int width = board->maze.width, height = board->maze.height;
    return (WgWork){*board, width, height, width * height, .trace = trace};
}

void wg_work_end(WgWork *work) {
    free(work->state);
    free(work->set_sizes);
}

bool wg_work_clear(WgWork *work) {
    if (!work->state) work->state = malloc((size_t)work->board.size);
    if (!work->state) return false;
    memset(work->state, WG_OUTSIDE, (size_t)work->board.size);
    for (int y = 0; y < work->height; y++) {
        memset(&work->state[wg_cell(&work->board, 0, y)], WG_NEW, (size_t)work->width);
    }
    return true;
}

int wg_random_cell(WgWork *work) {
    int x = wg_random_below(work, work->width);
    int y = wg_random_below(work, work->height);
    return wg_cell(&work->board, x, y);
}

void wg_begin_stage(WgWork *work, const char *stage) {
    work->stage = stage;
    work->done = 0;
}

void wg_report(WgWork *work, int cells) {
    int before = work->done;
    work->done += cells;
    if (work->done / CELLS_PER_REPORT == before / CELLS_PER_REPORT) return;
    work->progress(work->user, work->stage, (int)(100 * (int64_t)work->done / work->cells));
}

static void trace_side(WgTrace *trace, int cell, WgSide side, bool open) {
    WgSlot slot = wg_record_get(trace, cell);
    slot.sides = (uint8_t)(open ? slot.sides | 1 << side : slot.sides & ~(1 << side));
    if (slot.mark == WG_MARK_NONE) slot.mark = WG_MARK_DONE;
    wg_record_set(trace, cell, slot);
}

void wg_trace_passage(WgWork *work, int cell, WgSide side, bool open) {
    trace_side(work->trace, cell, side, open);
    trace_side(work->trace, wg_next(work, cell, side), wg_opposite(side), open);
}

void wg_trace_arrow(WgWork *work, int cell, WgMark mark, int arrow) {
    WgSlot slot = wg_record_get(work->trace, cell);
    slot.mark = (uint8_t)mark;
    slot.arrow = (int8_t)arrow;
    wg_record_set(work->trace, cell, slot);
}

static void trace_set(WgWork *work, int cell, int set) {
    WgSlot slot = wg_record_get(work->trace, cell);
    slot.set = set;
    wg_record_set(work->trace, cell, slot);
    work->set_sizes[set]++;
}

/* Moves a cell, and all that the trace has joined to it, into another set. */
static void renumber(WgWork *work, int start, int set) {
    WgList stack = {0};
    wg_list_push(&stack, start);
    while (stack.count > 0 && !wg_record_stopped(work->trace)) {
        int cell = wg_list_pop(&stack);
        trace_set(work, cell, set);
        for (WgSide side = 0; side < WG_SIDES; side++) {
            int next = wg_next(work, cell, side);
            bool joined = wg_record_get(work->trace, cell).sides >> side & 1;
            if (joined && wg_record_get(work->trace, next).set != set) wg_list_push(&stack, next);
        }
    }
    if (!wg_list_finish(&stack)) wg_record_fail(work->trace);
}

/* The larger set keeps its number, so that on screen the small is swallowed by the large. */
void wg_trace_join(WgWork *work, int cell, int other) {
    if (!work->set_sizes) work->set_sizes = calloc((size_t)work->cells + 1, sizeof(int));
    if (!work->set_sizes) wg_record_fail(work->trace);
    if (!work->set_sizes || wg_record_stopped(work->trace)) return;

    int set = wg_record_get(work->trace, cell).set;
    int other_set = wg_record_get(work->trace, other).set;
    if (set == 0 && other_set == 0) {
        set = ++work->set_count;
        trace_set(work, cell, set);
    }
    if (work->set_sizes[set] >= work->set_sizes[other_set]) {
        renumber(work, other, set);
    } else {
        renumber(work, cell, other_set);
    }
}

WgNote wg_maze_note(const WgWork *work, int line, WgStepKind kind, int first, int last, int side) {
    WgNote note = {.kind = kind, .line = line, .side = side};
    if (first == WG_NONE) return note;
    WrPoint from = wg_cell_point(&work->board, first), to = wg_cell_point(&work->board, last);
    note.area = (WrRect){from.x, from.y, to.x - from.x + 1, to.y - from.y + 1};
    return note;
}

WgTraceCell wg_trace_cell(const WgTrace *trace, int x, int y) {
    const WgMaze *maze = wg_trace_final_maze(trace);
    if (!maze || x < 0 || y < 0 || x >= maze->width || y >= maze->height) {
        return (WgTraceCell){.arrow = WG_NONE};
    }
    WgSlot slot = wg_record_get(trace, wg_cell(wg_board_of(maze), x, y));
    return (WgTraceCell){slot.sides, (WgMark)slot.mark, slot.arrow, slot.set};
}
