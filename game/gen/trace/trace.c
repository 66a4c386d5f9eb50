/* A trace is a list of steps, each with the changes that it made. A change is stored as the
 * exclusive or of a cell's state before and after, so the same operation does and undoes it. */
#include "trace/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHANGES = 8 * WG_TRACE_MAX_STEPS };

typedef struct {
    uint32_t cell, difference;
} Change;

typedef struct {
    WgNote note;
    const WgCode *code;
    int changes_end; /* how many changes there are up to and with this step */
    int rooms, doors, places;
} Step;

struct WgTrace {
    int width, height;
    uint32_t *cells; /* packed; the state at the current step */
    Step *steps;
    Change *changes;
    int step_count, step_capacity, change_count, change_capacity;
    Step next; /* what the step being recorded has so far */
    bool too_long, out_of_memory;

    WgMaze *maze;
    WgFloor *floor;
    WgStep current;
};

static uint32_t pack(WgTraceCell cell) {
    return (uint32_t)cell.sides | (uint32_t)cell.mark << 4 | (uint32_t)(cell.arrow + 1) << 7 |
           (uint32_t)cell.set << 10;
}

static WgTraceCell unpack(uint32_t bits) {
    return (WgTraceCell){(int)(bits & 15), (WgMark)(bits >> 4 & 7), (int)(bits >> 7 & 7) - 1,
                         (int)(bits >> 10)};
}

/* `array`, or a larger one in its place, with room for one more. NULL once recording has failed. */
static void *with_room(WgTrace *trace, void *array, size_t size, int count, int *capacity,
                       int limit) {
    if (count == limit) trace->too_long = true;
    if (trace->too_long || trace->out_of_memory) return NULL;
    if (count < *capacity) return array;
    *capacity = wr_min(2 * count + 256, limit);
    void *larger = realloc(array, (size_t)*capacity * size);
    trace->out_of_memory = !larger;
    return larger;
}

void wg_trace_note(WgTrace *trace, WgNote note) {
    Step *steps = with_room(trace, trace->steps, sizeof *steps, trace->step_count,
                            &trace->step_capacity, WG_TRACE_MAX_STEPS);
    if (!steps) return;
    trace->steps = steps;
    trace->next.note = note;
    trace->next.changes_end = trace->change_count;
    steps[trace->step_count++] = trace->next;
}

void wg_trace_put(WgTrace *trace, WrPoint cell, WgTraceCell state) {
    int index = cell.y * trace->width + cell.x;
    uint32_t difference = trace->cells[index] ^ pack(state);
    if (!difference) return;
    trace->cells[index] ^= difference;
    Change *changes = with_room(trace, trace->changes, sizeof *changes, trace->change_count,
                                &trace->change_capacity, MAX_CHANGES);
    if (!changes) return;
    trace->changes = changes;
    changes[trace->change_count++] = (Change){(uint32_t)index, difference};
}

void wg_trace_point(WgTrace *trace, WrPoint cell, WgMark mark, int arrow) {
    WgTraceCell state = wg_trace_cell(trace, cell.x, cell.y);
    state.mark = mark;
    state.arrow = arrow;
    wg_trace_put(trace, cell, state);
}

void wg_trace_mark(WgTrace *trace, WrPoint cell, WgMark mark) {
    wg_trace_point(trace, cell, mark, WG_NONE);
}

void wg_trace_passage(WgTrace *trace, WrPoint cell, WgSide side, bool open) {
    for (int end = 0; end < 2; end++) {
        WgTraceCell state = wg_trace_cell(trace, cell.x, cell.y);
        state.sides = open ? state.sides | 1 << side : state.sides & ~(1 << side);
        wg_trace_put(trace, cell, state);
        cell = wg_beside(cell, side);
        side = wg_opposite(side);
    }
}

void wg_trace_stage(WgTrace *trace, const WgCode *code) {
    trace->next.code = code;
    if (trace->step_count == 1) trace->steps[0].code = code;
}

void wg_trace_count(WgTrace *trace, int rooms, int doors, int places) {
    trace->next.rooms = rooms;
    trace->next.doors = doors;
    trace->next.places = places;
}

void wg_trace_restart(WgTrace *trace) {
    memset(trace->cells, 0, (size_t)trace->width * (size_t)trace->height * sizeof *trace->cells);
    trace->step_count = trace->change_count = 0;
    trace->next = (Step){0};
    wg_trace_note(trace, (WgNote){.line = WG_NONE, .side = WG_NONE, .caption = "Nothing yet."});
}

WgTrace *wg_trace_begin(int width, int height, WrError *error) {
    if ((int64_t)width * height > WG_TRACE_MAX_CELLS) {
        wr_fail(error, "too large to watch: the limit is %d cells", WG_TRACE_MAX_CELLS);
        return NULL;
    }
    WgTrace *trace = calloc(1, sizeof *trace);
    uint32_t *cells = calloc((size_t)width * (size_t)height, sizeof *cells);
    if (!trace || !cells) {
        free(trace);
        free(cells);
        wr_fail(error, "out of memory");
        return NULL;
    }
    *trace = (WgTrace){.width = width, .height = height, .cells = cells};
    wg_trace_restart(trace);
    return trace;
}

WgTrace *wg_trace_finish(WgTrace *trace, WgMaze *maze, WgFloor *floor, WrError *error) {
    trace->maze = maze;
    trace->floor = floor;
    if (trace->too_long)
        wr_fail(error, "too long to watch: the limit is %d steps", WG_TRACE_MAX_STEPS);
    if (trace->out_of_memory) wr_fail(error, "out of memory");
    if ((!maze && !floor) || trace->too_long || trace->out_of_memory) {
        wg_trace_free(trace);
        return NULL;
    }
    trace->current.index = trace->step_count - 1;
    wg_trace_seek(trace, 0);
    return trace;
}

void wg_trace_free(WgTrace *trace) {
    if (!trace) return;
    wg_maze_free(trace->maze);
    wg_floor_free(trace->floor);
    free(trace->cells);
    free(trace->steps);
    free(trace->changes);
    free(trace);
}

const WgStep *wg_trace_seek(WgTrace *trace, int index) {
    index = wr_clamp(index, 0, trace->step_count - 1);
    const Step *step = &trace->steps[index];
    int from = trace->steps[trace->current.index].changes_end, to = step->changes_end;
    for (int i = wr_min(from, to); i < wr_max(from, to); i++)
        trace->cells[trace->changes[i].cell] ^= trace->changes[i].difference;

    const WgNote *note = &step->note;
    trace->current = (WgStep){index,      note->kind, "",          step->code,  note->line,
                              note->area, note->side, step->rooms, step->doors, step->places};
    snprintf(trace->current.caption, WG_CAPTION_LENGTH, note->caption, note->numbers[0],
             note->numbers[1]);
    return &trace->current;
}

int wg_trace_length(const WgTrace *trace) {
    return trace->step_count;
}

const WgMaze *wg_trace_final_maze(const WgTrace *trace) {
    return trace->maze;
}

const WgFloor *wg_trace_final_floor(const WgTrace *trace) {
    return trace->floor;
}

WgTraceCell wg_trace_cell(const WgTrace *trace, int x, int y) {
    bool inside = wr_rect_contains((WrRect){0, 0, trace->width, trace->height}, (WrPoint){x, y});
    return unpack(inside ? trace->cells[y * trace->width + x] : 0);
}

WgMark wg_trace_room(const WgTrace *trace, int room) {
    return wg_trace_cell(trace, room, 0).mark;
}
