/* Making a trace. An algorithm changes slots (a maze's cells or a floor's rooms), then closes the
 * step with a caption.
 *
 * A recorder that is full or out of memory ignores the rest, and wg_record_finish reports it. */
#ifndef GEN_RECORDER_H
#define GEN_RECORDER_H

#include <warren-gen/trace.h>

/* What is known of one cell or room at one step. */
typedef struct {
    int32_t sides, set;
    uint8_t mark, tunnel;
    int8_t arrow;
} WgSlot;

/* A WgStep without its caption. */
typedef struct {
    WgStepKind kind;
    int line;
    WrRect area;
    int side;
    int rooms, doors, places, locks, keys;
} WgNote;

WgTrace *wg_record_new(int slot_count, WrError *error);

/* Forgets everything, for another attempt. */
void wg_record_clear(WgTrace *trace);

bool wg_record_stopped(const WgTrace *trace);

/* Stops the recording, for want of memory. */
void wg_record_fail(WgTrace *trace);

/* The pseudocode of the steps that follow. */
void wg_record_code(WgTrace *trace, const WgCode *code);

WgSlot wg_record_get(const WgTrace *trace, int slot);
void wg_record_set(WgTrace *trace, int slot, WgSlot value);
void wg_record_mark(WgTrace *trace, int slot, WgMark mark);

void wg_record_step(WgTrace *trace, WgNote note, const char *format, ...) WR_PRINTF(3, 4);

/* Gives the trace the finished work (one of the two) and rewinds it. If the recording is not whole,
 * frees all three and returns NULL. With no work, whose maker has filled `error`, it does too. */
WgTrace *wg_record_finish(WgTrace *trace, WgMaze *maze, WgFloor *floor, WrError *error);

#endif
