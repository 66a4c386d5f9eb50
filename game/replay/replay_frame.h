/* One tick as tables of numbers: the form in which a replay compares and stores it. What an older
 * file lacks reads as zero. */
#ifndef REPLAY_REPLAY_FRAME_H
#define REPLAY_REPLAY_FRAME_H

#include "replay/fields.h"
#include "replay/names.h"

enum { TABLE_ROWS = FRAME_SPRITES };

typedef struct {
    int32_t cells[COLUMNS];
} Row;

typedef struct {
    int count;
    Row rows[TABLE_ROWS];
} Table;

typedef struct {
    Table tables[TABLE_COUNT];
    const uint8_t *tiles; /* not its own */
} ReplayFrame;

/* `commands` are those that led to the frame. */
void replay_frame_pack(ReplayFrame *packed, const Frame *frame, Commands commands,
                       NameIndex *names);

/* Fills all of a frame but `tick`, and clamps it. */
void replay_frame_unpack(const ReplayFrame *packed, const Names *names, GameKind game,
                         Frame *frame);

Commands replay_frame_commands(const ReplayFrame *packed);

/* The size in tiles. */
WrPoint replay_frame_board(const ReplayFrame *packed);

/* What differs ("the sprites"), or NULL. Values, labels, fields and tables that were added to
 * the game after `stored` was recorded, in that `version` of the format, do not count. */
const char *replay_frame_difference(const ReplayFrame *stored, const ReplayFrame *fresh,
                                    uint32_t version);

bool table_equal(const Table *a, const Table *b);

#endif
