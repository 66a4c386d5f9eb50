/* How an algorithm tells a trace what it does. It changes cells or rooms, then ends the step with
 * a caption. Callers test `trace` for NULL first, so an untraced run pays one branch a step. */
#ifndef GEN_TRACE_RECORD_H
#define GEN_TRACE_RECORD_H

#include <warren-gen/trace.h>

typedef struct {
    WgStepKind kind;
    int line;
    WrRect area;
    int side;
    const char *caption; /* static; a printf format for `numbers` */
    int numbers[2];
} WgNote;

/* A recording of `width` by `height` cells, or of that many rooms, at its empty step 0. */
WgTrace *wg_trace_begin(int width, int height, WrError *error);

/* Forgets all but step 0, when a generator starts over. */
void wg_trace_restart(WgTrace *trace);

/* Takes over the finished work, one of which is given, and rewinds. On a failure, such as no work
 * or too many steps, frees everything and returns NULL. */
WgTrace *wg_trace_finish(WgTrace *trace, WgMaze *maze, WgFloor *floor, WrError *error);

/* The pseudocode of the steps that follow. */
void wg_trace_stage(WgTrace *trace, const WgCode *code);

/* The counts of rooms, doors and decided places, for the steps that follow. */
void wg_trace_count(WgTrace *trace, int rooms, int doors, int places);

/* Changes that belong to the next step. Room i is the cell (i, 0). */
void wg_trace_put(WgTrace *trace, WrPoint cell, WgTraceCell state);
void wg_trace_mark(WgTrace *trace, WrPoint cell, WgMark mark);
void wg_trace_point(WgTrace *trace, WrPoint cell, WgMark mark, int arrow);
void wg_trace_passage(WgTrace *trace, WrPoint cell, WgSide side, bool open);

void wg_trace_note(WgTrace *trace, WgNote note);

/* A step about one cell, and perhaps one of its sides. */
static inline void wg_trace_say(WgTrace *trace, WgStepKind kind, int line, WrPoint cell, int side,
                                const char *caption) {
    WgNote note = {kind, line, {cell.x, cell.y, 1, 1}, side, caption, {0, 0}};
    wg_trace_note(trace, note);
}

#endif
