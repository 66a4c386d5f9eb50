/* What a frame holds, as tables of fields. Storing, comparing and clamping all walk these. */
#ifndef REPLAY_FIELDS_H
#define REPLAY_FIELDS_H

#include "sim/game.h"

/* Files depend on the order of the tables and of their fields, so add only at the end. */
typedef enum {
    TABLE_SPRITES,
    TABLE_COMMANDS,
    TABLE_EVENTS,
    TABLE_VALUES,
    TABLE_ROOMS,
    TABLE_DOORS,
    TABLE_BOARD,
    TABLE_LABELS,
    TABLE_ITEMS,
    TABLE_PLAYERS,
    TABLE_COUNT
} TableKind;

enum {
    COLUMNS = 16, /* no table has more fields */

    /* The sprites' fields that a difference is worked out by. */
    SPRITE_X = 0,
    SPRITE_HEIGHT = 2,
    SPRITE_ID = 8,
};

typedef enum {
    FIELD_NUMBER, /* an int from `low` to `high` */
    FIELD_X,      /* an int: a place on the board, or near it */
    FIELD_Y,
    FIELD_ROOM,  /* an int: one of the chart's rooms */
    FIELD_VALUE, /* an int, whose bounds its row has in value_fields */
    FIELD_INT8,
    FIELD_UINT8,
    FIELD_NAME,
    FIELD_NAME_OR_NULL,
} FieldType;

typedef struct {
    size_t offset; /* within its row */
    FieldType type;
    int low, high;
} Field;

typedef struct {
    const char *noun; /* for messages */
    const Field *fields;
    int field_count;
    size_t rows, row_size; /* the first one's offset in a Frame; commands lie outside it */
    int least, most;       /* rows */
    size_t count;          /* the offset of their number, unless it is always the same */
} FrameTable;

extern const FrameTable frame_tables[TABLE_COUNT];

/* How many of each table's fields version 1 of the format had. */
extern const int first_field_counts[TABLE_COUNT];

/* The rows that a frame has in a table. */
int frame_row_count(const Frame *frame, TableKind kind);

/* Within the table's bounds, whatever is asked for. */
void frame_set_row_count(Frame *frame, TableKind kind, int count);

#endif
