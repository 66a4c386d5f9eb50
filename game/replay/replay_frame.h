/* A still is one tick as tables of numbers: the form in which a replay compares and stores it.
 *
 * Files depend on the order of the tables and of their columns, so add only at the end. What an
 * older file lacks reads as zero. */
#ifndef REPLAY_REPLAY_FRAME_H
#define REPLAY_REPLAY_FRAME_H

#include "replay/names.h"
#include "sim/game.h"

typedef enum {
    TABLE_SPRITES,
    TABLE_COMMAND,
    TABLE_EVENTS,
    TABLE_VALUES,
    TABLE_ROOMS,
    TABLE_DOORS,
    TABLE_BOARD,
    TABLE_LABELS,
    TABLE_ITEMS,
    TABLE_COUNT
} TableKind;

/* What changes most often comes first, where a mask of changes is shortest. */
enum {
    SPRITE_X,
    SPRITE_Y,
    SPRITE_HEIGHT,
    SPRITE_POSE,
    SPRITE_LOOK,
    SPRITE_NUMBER,
    SPRITE_FACING,
    SPRITE_NAME,
    SPRITE_ID,
    COLUMNS /* no table has more than the sprites' */
};

enum { BOARD_WIDTH, BOARD_HEIGHT };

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
} Still;

/* `command` is the one that led to the frame. */
void still_take(Still *still, const Frame *frame, Command command, Names *names);

Command still_command(const Still *still);

/* The size in tiles. */
WrPoint still_board(const Still *still);

/* Fills all of a frame but `tick`. Whatever the tables hold, the frame is one that a view can draw:
 * every count, index and place is forced within its bounds. */
void still_show(const Still *still, const Names *names, GameKind kind, Frame *frame);

bool table_equal(const Table *a, const Table *b);

#endif
