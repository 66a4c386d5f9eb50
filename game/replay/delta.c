/* A tick is a mask of the tables that changed, those tables, and the runs of tiles that changed.
 *
 * Each row is told against a guess: the same row a tick ago, or for a sprite the row with its id,
 * moved on at its last speed. Most guesses are right or off by one, which zstd packs well. */
#include "replay/delta.h"

#include "sim/maze/plan.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    TILES_CHANGED = 1 << 0, /* in a tick's mask; the tables have the bits above */
    OUT_OF_TURN = 1 << 0,   /* in a row's mask; the columns have the bits above */
    NEW_SPRITE = -1,
    RUN_GAP = 8,        /* fewer unchanged tiles than this do not end a run */
    TILE_STRIDE = 1024, /* unchanged tiles are passed over this many at a time */
};

static const Row blank;

Delta *delta_new(const Setup *setup) {
    Delta *delta = calloc(1, sizeof *delta);
    if (!delta) return NULL;
    delta->kind = setup->kind;
    delta->largest = setup->kind == GAME_MAZE ? maze_board_bound(setup)
                                              : (WrPoint){2 * CELL_WIDTH, 2 * CELL_HEIGHT};
    delta->any_board = setup->kind == GAME_MAZE && setup->maze.grid != WG_SQUARE;
    delta->tiles = calloc(delta->largest.x, delta->largest.y);
    delta->last.tiles = delta->tiles;
    if (delta->tiles) return delta;
    free(delta);
    return NULL;
}

void delta_free(Delta *delta) {
    if (delta) free(delta->tiles);
    free(delta);
}

void delta_forget(Delta *delta) {
    for (int kind = 0; kind < TABLE_COUNT; kind++) delta->last.tables[kind].count = 0;
    delta->speeds.count = 0;
    memset(delta->tiles, 0, (size_t)delta->largest.x * delta->largest.y);
}

/* These wrap round, as a file may hold any numbers. */
static int32_t plus(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static int32_t minus(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

static const Row *row_of(const Table *table, int index) {
    return index >= 0 && index < table->count ? &table->rows[index] : &blank;
}

static void copy_table(Table *to, const Table *from) {
    to->count = from->count;
    memcpy(to->rows, from->rows, from->count * sizeof *from->rows);
}

/* What is expected of the row that was at `source` a tick ago. */
static Row guess_row(const Delta *delta, TableKind kind, int source) {
    Row guess = *row_of(&delta->last.tables[kind], source);
    for (int column = SPRITE_X; kind == TABLE_SPRITES && column <= SPRITE_HEIGHT; column++)
        guess.cells[column] =
            plus(guess.cells[column], row_of(&delta->speeds, source)->cells[column]);
    return guess;
}

static void note_speed(Delta *delta, int index, const Row *sprite, int source) {
    const Row *before = row_of(&delta->last.tables[TABLE_SPRITES], source);
    for (int column = SPRITE_X; column <= SPRITE_HEIGHT; column++)
        delta->next_speeds.rows[index].cells[column] =
            before == &blank ? 0 : minus(sprite->cells[column], before->cells[column]);
}

static void remember(Delta *delta, TableKind kind, const Table *table) {
    copy_table(&delta->last.tables[kind], table);
    if (kind != TABLE_SPRITES) return;
    delta->next_speeds.count = table->count;
    copy_table(&delta->speeds, &delta->next_speeds);
}

/* Where a sprite was a tick ago. Most often that is `turn`, the row after the one found last. */
static int find_sprite(const Table *before, const Row *sprite, int turn) {
    for (int i = 0; i < before->count; i++) {
        int index = (turn + i) % before->count;
        if (before->rows[index].cells[SPRITE_ID] == sprite->cells[SPRITE_ID]) return index;
    }
    return NEW_SPRITE;
}

static void write_table(Delta *delta, TableKind kind, const Table *table, WrStream *writer) {
    wr_stream_value(writer, table->count, 0, TABLE_ROWS);
    for (int i = 0, turn = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        int source =
            kind == TABLE_SPRITES ? find_sprite(&delta->last.tables[kind], row, turn) : turn;
        Row guess = guess_row(delta, kind, source);

        uint64_t mask = source == turn ? 0 : OUT_OF_TURN;
        for (int column = 0; column < COLUMNS; column++)
            if (row->cells[column] != guess.cells[column]) mask |= 2U << column;
        wr_stream_u64(writer, &mask);
        if (mask & OUT_OF_TURN) wr_stream_value(writer, source, NEW_SPRITE, TABLE_ROWS);
        for (int column = 0; column < COLUMNS; column++)
            if (mask & 2U << column)
                wr_stream_value(writer, minus(row->cells[column], guess.cells[column]), INT_MIN,
                                INT_MAX);

        if (kind == TABLE_SPRITES) note_speed(delta, i, row, source);
        if (source != NEW_SPRITE) turn = source + 1;
    }
    remember(delta, kind, table);
}

static void read_table(Delta *delta, TableKind kind, WrStream *reader) {
    Table *table = &delta->next;
    table->count = wr_stream_value(reader, 0, 0, TABLE_ROWS);
    for (int i = 0, turn = 0; i < table->count; i++) {
        uint64_t mask = 0;
        wr_stream_u64(reader, &mask);
        int source = mask & OUT_OF_TURN ? wr_stream_value(reader, 0, NEW_SPRITE, TABLE_ROWS) : turn;

        Row *row = &table->rows[i];
        *row = guess_row(delta, kind, source);
        for (int column = 0; column < COLUMNS; column++)
            if (mask & 2U << column)
                row->cells[column] =
                    plus(row->cells[column], wr_stream_value(reader, 0, INT_MIN, INT_MAX));

        if (kind == TABLE_SPRITES) note_speed(delta, i, row, source);
        if (source != NEW_SPRITE) turn = source + 1;
    }
    remember(delta, kind, table);
}

/* The number of tiles, or 0 for a board that this game cannot have. */
static int tile_count(const Delta *delta, const ReplayFrame *packed) {
    WrPoint board = replay_frame_board(packed);
    WrPoint least = delta->kind == GAME_MAZE ? delta->largest : (WrPoint){CELL_WIDTH, CELL_HEIGHT};
    bool fits = (board.x == least.x || board.x == delta->largest.x) &&
                (board.y == least.y || board.y == delta->largest.y);
    if (delta->any_board)
        fits = wr_rect_contains((WrRect){1, 1, delta->largest.x, delta->largest.y}, board);
    return fits ? board.x * board.y : 0;
}

static bool tiles_are_known(const Delta *delta, int start, int end) {
    for (int at = start; delta->kind == GAME_DUNGEON && at < end; at++)
        if (delta->tiles[at] >= TILE_COUNT) return false;
    return true;
}

/* The first tile from `at` on that differs, or `count`. */
static int next_change(const uint8_t *before, const uint8_t *now, int at, int count) {
    while (at < count && memcmp(before + at, now + at, wr_min(TILE_STRIDE, count - at)) == 0)
        at += TILE_STRIDE;
    while (at < count && before[at] == now[at]) at++;
    return wr_min(at, count);
}

/* A run is its length, its distance from the run before, and its tiles. Length 0 ends them. */
static void write_tiles(Delta *delta, const uint8_t *tiles, int start, int count,
                        WrStream *writer) {
    for (int end = 0; start < count; start = next_change(delta->tiles, tiles, end, count)) {
        int distance = start - end;
        end = start + 1;
        for (int at = end; at < count && at < end + RUN_GAP; at++)
            if (delta->tiles[at] != tiles[at]) end = at + 1;
        memcpy(delta->tiles + start, tiles + start, end - start);
        assert(tiles_are_known(delta, start, end));
        wr_stream_value(writer, end - start, 0, count);
        wr_stream_value(writer, distance, 0, count);
        wr_stream_bytes(writer, delta->tiles + start, end - start);
    }
    wr_stream_value(writer, 0, 0, count);
}

static void read_tiles(Delta *delta, int count, WrStream *reader) {
    for (int at = 0;;) {
        int length = wr_stream_value(reader, 0, 0, count - at);
        if (length == 0 || reader->failed) return;
        at += wr_stream_value(reader, 0, 0, count - at - length);
        wr_stream_bytes(reader, delta->tiles + at, length);
        if (!tiles_are_known(delta, at, at + length)) reader->failed = true;
        at += length;
    }
}

void delta_write(Delta *delta, const ReplayFrame *packed, WrStream *writer) {
    int count = tile_count(delta, packed);
    if (count == 0) writer->failed = true;
    int first_change = next_change(delta->tiles, packed->tiles, 0, count);

    uint64_t mask = first_change < count ? TILES_CHANGED : 0;
    for (int kind = 0; kind < TABLE_COUNT; kind++)
        if (!table_equal(&packed->tables[kind], &delta->last.tables[kind])) mask |= 2U << kind;
    wr_stream_u64(writer, &mask);
    for (int kind = 0; kind < TABLE_COUNT; kind++)
        if (mask & 2U << kind) write_table(delta, kind, &packed->tables[kind], writer);
    if (mask & TILES_CHANGED) write_tiles(delta, packed->tiles, first_change, count, writer);
}

void delta_read(Delta *delta, WrStream *reader) {
    uint64_t mask = 0;
    wr_stream_u64(reader, &mask);
    for (int kind = 0; kind < TABLE_COUNT; kind++)
        if (mask & 2U << kind) read_table(delta, kind, reader);
    int count = tile_count(delta, &delta->last);
    if (count == 0) reader->failed = true;
    if (mask & TILES_CHANGED) read_tiles(delta, count, reader);
}
