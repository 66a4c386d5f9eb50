/* Recording a trace and playing it back.
 *
 * The trace holds one state, and a log of changes to it. A change holds the value that its slot
 * does not have at present, so swapping the two either does the change or undoes it. */
#include "common/list.h"
#include "common/recorder.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int slot;
    WgSlot other;
} Change;

typedef struct {
    WgNote note;
    const WgCode *code;
    int caption; /* where it starts in the text */
    int changes; /* how many have been made by the end of this step */
} Record;

struct WgTrace {
    WgList records, changes, text;
    const WgCode *code;
    bool too_long;

    WgMaze *maze;
    WgFloor *floor;

    WgStep step;
    int applied; /* the changes that `slots` reflects */
    int slot_count;
    WgSlot slots[];
};

static const char *const short_of_memory = "there is not enough memory to record the steps";

WgTrace *wg_record_new(int slot_count, WrError *error) {
    WgTrace *trace = calloc(1, sizeof *trace + (size_t)slot_count * sizeof(WgSlot));
    if (!trace) {
        wr_fail(error, "%s", short_of_memory);
        return NULL;
    }
    trace->slot_count = slot_count;
    wg_record_clear(trace);
    return trace;
}

void wg_record_clear(WgTrace *trace) {
    trace->records.count = trace->changes.count = trace->text.count = 0;
    trace->too_long = false;
    for (int i = 0; i < trace->slot_count; i++) trace->slots[i] = (WgSlot){.arrow = WG_NONE};
}

bool wg_record_stopped(const WgTrace *trace) {
    return trace->too_long || trace->records.failed || trace->changes.failed || trace->text.failed;
}

void wg_record_fail(WgTrace *trace) {
    trace->changes.failed = true;
}

void wg_record_code(WgTrace *trace, const WgCode *code) {
    trace->code = code;
}

WgSlot wg_record_get(const WgTrace *trace, int slot) {
    assert(slot >= 0 && slot < trace->slot_count);
    return trace->slots[slot];
}

void wg_record_set(WgTrace *trace, int slot, WgSlot value) {
    assert(slot >= 0 && slot < trace->slot_count);
    if (wg_record_stopped(trace)) return;
    Change *change = wg_list_extend(&trace->changes, 1, sizeof *change);
    if (!change) return;
    *change = (Change){slot, trace->slots[slot]};
    trace->slots[slot] = value;
}

void wg_record_mark(WgTrace *trace, int slot, WgMark mark) {
    WgSlot value = trace->slots[slot];
    if (value.mark == mark) return;
    value.mark = (uint8_t)mark;
    wg_record_set(trace, slot, value);
}

void wg_record_step(WgTrace *trace, WgNote note, const char *format, ...) {
    assert(trace->code && (note.line == WG_NONE || trace->code->lines[note.line]));
    if (trace->records.count == WG_TRACE_MAX_STEPS) trace->too_long = true;
    if (wg_record_stopped(trace)) return;

    int start = trace->text.count;
    char *caption = wg_list_extend(&trace->text, WG_CAPTION_LENGTH, 1);
    Record *record = wg_list_extend(&trace->records, 1, sizeof *record);
    if (!caption || !record) return;

    va_list args;
    va_start(args, format);
    vsnprintf(caption, WG_CAPTION_LENGTH, format, args);
    va_end(args);
    trace->text.count = start + (int)strlen(caption) + 1;
    *record = (Record){note, trace->code, start, trace->changes.count};
}

WgTrace *wg_record_finish(WgTrace *trace, WgMaze *maze, WgFloor *floor, WrError *error) {
    assert(!maze || !floor);
    trace->maze = maze;
    trace->floor = floor;
    bool made = maze || floor;
    if (made && !wg_record_stopped(trace)) {
        trace->applied = trace->changes.count;
        wg_trace_seek(trace, 0);
        return trace;
    }
    if (made && trace->too_long) {
        wr_fail(error, "this takes over %d steps, too many to watch", WG_TRACE_MAX_STEPS);
    } else if (made) {
        wr_fail(error, "%s", short_of_memory);
    }
    wg_trace_free(trace);
    return NULL;
}

void wg_trace_free(WgTrace *trace) {
    if (!trace) return;
    wg_list_finish(&trace->records);
    wg_list_finish(&trace->changes);
    wg_list_finish(&trace->text);
    wg_maze_free(trace->maze);
    wg_floor_free(trace->floor);
    free(trace);
}

const WgMaze *wg_trace_final_maze(const WgTrace *trace) {
    return trace->maze;
}

const WgFloor *wg_trace_final_floor(const WgTrace *trace) {
    return trace->floor;
}

int wg_trace_length(const WgTrace *trace) {
    return trace->records.count;
}

static void swap_change(WgTrace *trace, int index) {
    Change *change = (Change *)trace->changes.items + index;
    WgSlot present = trace->slots[change->slot];
    trace->slots[change->slot] = change->other;
    change->other = present;
}

const WgStep *wg_trace_seek(WgTrace *trace, int index) {
    index = wr_clamp(index, 0, trace->records.count - 1);
    const Record *record = (const Record *)trace->records.items + index;
    while (trace->applied < record->changes) swap_change(trace, trace->applied++);
    while (trace->applied > record->changes) swap_change(trace, --trace->applied);

    const WgNote *note = &record->note;
    trace->step = (WgStep){
        .index = index,
        .kind = note->kind,
        .code = record->code,
        .line = note->line,
        .area = note->area,
        .side = note->side,
        .rooms = note->rooms,
        .doors = note->doors,
        .places = note->places,
        .locks = note->locks,
        .keys = note->keys,
    };
    const char *caption = (const char *)trace->text.items + record->caption;
    memcpy(trace->step.caption, caption, strlen(caption));
    return &trace->step;
}

WgMark wg_trace_room(const WgTrace *trace, int room) {
    bool known = trace->floor && room >= 0 && room < trace->floor->room_count;
    return known ? (WgMark)trace->slots[room].mark : WG_MARK_NONE;
}
