/* Frames into tables, and back. */
#include "replay/replay_frame.h"

#include "replay/first_release.h"
#include "replay/replay.h"

#include <assert.h>
#include <string.h>

static int32_t cell_of(const void *place, FieldType type, NameIndex *names) {
    switch (type) {
    case FIELD_INT8: return *(const int8_t *)place;
    case FIELD_UINT8: return *(const uint8_t *)place;
    case FIELD_NAME:
    case FIELD_NAME_OR_NULL: return name_index_number(names, *(const char *const *)place);
    default: return *(const int *)place;
    }
}

static void put_cell(void *place, FieldType type, int32_t cell, const Names *names) {
    switch (type) {
    case FIELD_INT8: *(int8_t *)place = (int8_t)wr_clamp(cell, INT8_MIN, INT8_MAX); break;
    case FIELD_UINT8: *(uint8_t *)place = (uint8_t)cell; break;
    case FIELD_NAME:
    case FIELD_NAME_OR_NULL: *(const char **)place = names_text(names, cell); break;
    default: *(int *)place = cell; break;
    }
}

void replay_frame_pack(ReplayFrame *packed, const Frame *frame, Commands commands,
                       NameIndex *names) {
    packed->tiles = frame->tiles;
    for (TableKind kind = 0; kind < TABLE_COUNT; kind++) {
        const FrameTable *form = &frame_tables[kind];
        const char *from =
            kind == TABLE_COMMANDS ? (const char *)&commands : (const char *)frame + form->rows;
        Table *table = &packed->tables[kind];
        table->count = frame_row_count(frame, kind);
        assert(table->count >= form->least && table->count <= form->most);
        assert(form->most <= TABLE_ROWS && form->field_count <= COLUMNS);
        memset(table->rows, 0, table->count * sizeof *table->rows);
        for (int row = 0; row < table->count; row++, from += form->row_size)
            for (int i = 0; i < form->field_count; i++)
                table->rows[row].cells[i] =
                    cell_of(from + form->fields[i].offset, form->fields[i].type, names);
    }
}

/* A row that the table lacks is all zero. */
static const int32_t *cells_of(const ReplayFrame *packed, TableKind kind, int row) {
    static const Row blank;
    const Table *table = &packed->tables[kind];
    return row < table->count ? table->rows[row].cells : blank.cells;
}

static void unpack_rows(const ReplayFrame *packed, TableKind kind, const Names *names, char *to,
                        int count) {
    const FrameTable *form = &frame_tables[kind];
    for (int row = 0; row < count; row++, to += form->row_size)
        for (int i = 0; i < form->field_count; i++)
            put_cell(to + form->fields[i].offset, form->fields[i].type,
                     cells_of(packed, kind, row)[i], names);
}

void replay_frame_unpack(const ReplayFrame *packed, const Names *names, GameKind game,
                         Frame *frame) {
    frame->tiles = packed->tiles;
    for (TableKind kind = 0; kind < TABLE_COUNT; kind++) {
        if (kind == TABLE_COMMANDS) continue;
        frame_set_row_count(frame, kind, packed->tables[kind].count);
        unpack_rows(packed, kind, names, (char *)frame + frame_tables[kind].rows,
                    frame_row_count(frame, kind));
    }
    frame_clamp(frame, game);
    if (game == GAME_DUNGEON) first_release_complete(frame);
}

Commands replay_frame_commands(const ReplayFrame *packed) {
    static const Names none;
    Commands commands = {0};
    unpack_rows(packed, TABLE_COMMANDS, &none, (char *)&commands, MOST_PLAYERS);
    return commands;
}

WrPoint replay_frame_board(const ReplayFrame *packed) {
    const int32_t *cells = cells_of(packed, TABLE_BOARD, 0);
    return (WrPoint){cells[0], cells[1]};
}

bool table_equal(const Table *a, const Table *b) {
    return a->count == b->count && memcmp(a->rows, b->rows, a->count * sizeof *a->rows) == 0;
}

/* A table of a fixed length may have grown since `then`. */
static bool still_holds(const Table *then, const Table *now, const FrameTable *form, int fields) {
    if (fields == 0) return true;
    if (form->least == form->most ? then->count > now->count : then->count != now->count)
        return false;
    for (int row = 0; row < then->count; row++)
        if (memcmp(&then->rows[row], &now->rows[row], fields * sizeof(int32_t)) != 0) return false;
    return true;
}

const char *replay_frame_difference(const ReplayFrame *stored, const ReplayFrame *fresh,
                                    uint32_t version) {
    for (TableKind kind = 0; kind < TABLE_COUNT; kind++) {
        const FrameTable *form = &frame_tables[kind];
        int fields = version == 1 ? first_field_counts[kind] : form->field_count;
        if (!still_holds(&stored->tables[kind], &fresh->tables[kind], form, fields))
            return form->noun;
    }
    WrPoint board = replay_frame_board(fresh);
    return memcmp(stored->tiles, fresh->tiles, (size_t)board.x * board.y) != 0 ? "the tiles" : NULL;
}
