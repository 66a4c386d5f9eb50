/* What an algorithm or a solver shows to a trace. */
#include "maze/grids/grids.h"
#include "maze/work.h"

#include <stdlib.h>

WgTrace *wg_maze_recorder(const WgBoard *board, WrError *error) {
    const WgMaze *maze = &board->maze;
    if (maze->cell_count <= WG_TRACE_MAX_CELLS) return wg_record_new(board->size, error);
    wr_fail(error, "%dx%d is over %d cells, too many to watch", maze->desc.width, maze->desc.height,
            WG_TRACE_MAX_CELLS);
    return NULL;
}

const char *wg_way_name(const WgWork *work, int cell, int side) {
    const WgBoard *board = &work->board;
    if (!board->grid) return "along an edge";
    return board->grid->side_name(board, wg_cell_point(board, cell), side);
}

static void trace_side(WgTrace *trace, int cell, int side, bool open) {
    WgSlot slot = wg_record_get(trace, cell);
    slot.sides = open ? slot.sides | 1 << side : slot.sides & ~(1 << side);
    if (slot.mark == WG_MARK_NONE) slot.mark = WG_MARK_DONE;
    wg_record_set(trace, cell, slot);
}

void wg_trace_passage(WgWork *work, int cell, int side, bool open) {
    trace_side(work->trace, cell, side, open);
    WgLink far = wg_through(&work->board, cell, side);
    trace_side(work->trace, far.cell, far.back, open);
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
        WG_EACH_SIDE (side, wg_record_get(work->trace, cell).sides) {
            int next = wg_next(work, cell, side);
            if (wg_record_get(work->trace, next).set != set) wg_list_push(&stack, next);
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
    if (!maze || !wg_maze_has(maze, (WrPoint){x, y})) return (WgTraceCell){.arrow = WG_NONE};
    WgSlot slot = wg_record_get(trace, wg_cell(wg_board_of(maze), x, y));
    return (WgTraceCell){slot.sides, (WgMark)slot.mark, slot.arrow, slot.set, slot.tunnel};
}
