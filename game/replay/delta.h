/* Writes each frame as its difference from the one before, and reads that back. */
#ifndef REPLAY_DELTA_H
#define REPLAY_DELTA_H

#include "replay/replay_frame.h"

/* What the writer and the reader both remember. */
typedef struct {
    ReplayFrame last;
    Table speeds; /* how far each of the last sprites had just moved */
    uint8_t *tiles;
    GameKind kind;
    WrPoint largest; /* board that this game can have */
    bool any_board;  /* up to that: only the maze itself tells the size of one that is not square */

    Table next, next_speeds; /* room to work in */
} Delta;

/* NULL when memory is short. */
Delta *delta_new(const Setup *setup);
void delta_free(Delta *delta);

/* Goes back to the blank frame, so that the next one stands alone. */
void delta_forget(Delta *delta);

/* Each leaves the frame in delta->last, or fails the stream. */
void delta_write(Delta *delta, const ReplayFrame *packed, WrStream *writer);
void delta_read(Delta *delta, WrStream *reader);

#endif
