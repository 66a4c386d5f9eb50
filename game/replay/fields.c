#include "replay/fields.h"

#include "replay/replay.h"

#include <assert.h>
#include <limits.h>

enum {
    MARGIN = 16 * FRAME_UNIT, /* how far off the board a thing may be */
    MAX_RADIUS = 60 * FRAME_UNIT,
    MAX_HALF_HEARTS = 200,
    MAX_FIGURE = 1 << 24,
    MAX_CHART_CELL = 1024,
    MAX_ROOM_CELLS = 2, /* on a side */
};

#define FIELD(Type, member, ...)                                                                   \
    { offsetof(Type, member), __VA_ARGS__ }
#define NUMBER(Type, member, low, high) FIELD(Type, member, FIELD_NUMBER, low, high)

/* What changes most often comes first, where a mask of changes is shortest. */
static const Field sprite_fields[] = {
    FIELD(Sprite, x, FIELD_X),
    FIELD(Sprite, y, FIELD_Y),
    NUMBER(Sprite, height, -MARGIN, MARGIN),
    NUMBER(Sprite, pose, 0, POSE_COUNT - 1),
    NUMBER(Sprite, look, INT_MIN, INT_MAX),
    NUMBER(Sprite, number, 0, MAX_RADIUS),
    NUMBER(Sprite, facing, 0, FACING_COUNT - 1),
    FIELD(Sprite, name, FIELD_NAME),
    NUMBER(Sprite, id, INT_MIN, INT_MAX),
    NUMBER(Sprite, dx, -MAX_RADIUS, MAX_RADIUS),
    NUMBER(Sprite, dy, -MAX_RADIUS, MAX_RADIUS),
    NUMBER(Sprite, radius, 0, MAX_RADIUS),
    NUMBER(Sprite, role, 0, SPRITE_ROLE_COUNT - 1),
    NUMBER(Sprite, owner, 0, FRAME_PLAYERS - 1),
    NUMBER(Sprite, effects, INT_MIN, INT_MAX),
    FIELD(Sprite, detail, FIELD_NAME_OR_NULL),
};
_Static_assert(WR_COUNT(sprite_fields) == COLUMNS, "the sprites have the most fields");

static const Field command_fields[] = {
    FIELD(Command, move_x, FIELD_INT8),   FIELD(Command, move_y, FIELD_INT8),
    FIELD(Command, aim_x, FIELD_INT8),    FIELD(Command, aim_y, FIELD_INT8),
    FIELD(Command, buttons, FIELD_UINT8),
};

static const Field event_fields[] = {
    NUMBER(Event, kind, INT_MIN, INT_MAX), /* an unknown one is dropped whole */
    FIELD(Event, name, FIELD_NAME_OR_NULL),
    FIELD(Event, x, FIELD_X),
    FIELD(Event, y, FIELD_Y),
    NUMBER(Event, amount, INT_MIN, INT_MAX),
    NUMBER(Event, owner, 0, FRAME_PLAYERS - 1),
};

static const Field room_fields[] = {
    NUMBER(struct ChartRoom, x, 0, MAX_CHART_CELL),
    NUMBER(struct ChartRoom, y, 0, MAX_CHART_CELL),
    NUMBER(struct ChartRoom, w, 1, MAX_ROOM_CELLS),
    NUMBER(struct ChartRoom, h, 1, MAX_ROOM_CELLS),
    NUMBER(struct ChartRoom, kind, 0, WG_ROOM_KIND_COUNT - 1),
    NUMBER(struct ChartRoom, known, KNOWN_NOT, KNOWN_VISITED),
    NUMBER(struct ChartRoom, loot, 0, FRAME_SPRITES),
    NUMBER(struct ChartRoom, feature, 0, FEATURE_COUNT - 1),
};

static const Field door_fields[] = {
    FIELD(struct ChartDoor, rooms[0], FIELD_ROOM),
    FIELD(struct ChartDoor, rooms[1], FIELD_ROOM),
    NUMBER(struct ChartDoor, cells[0].x, 0, MAX_CHART_CELL),
    NUMBER(struct ChartDoor, cells[0].y, 0, MAX_CHART_CELL),
    NUMBER(struct ChartDoor, cells[1].x, 0, MAX_CHART_CELL),
    NUMBER(struct ChartDoor, cells[1].y, 0, MAX_CHART_CELL),
    NUMBER(struct ChartDoor, tile, TILE_DOOR_OPEN, TILE_DOOR_HIDDEN),
};

static const Field player_fields[] = {
    NUMBER(FramePlayer, hop, 0, 100),
    NUMBER(FramePlayer, charge, 0, 100),
    NUMBER(FramePlayer, damage, 0, MAX_FIGURE),
    NUMBER(FramePlayer, rate, 0, MAX_FIGURE),
    NUMBER(FramePlayer, speed, 0, MAX_FIGURE),
    NUMBER(FramePlayer, health, 0, MAX_HALF_HEARTS),
    NUMBER(FramePlayer, max_health, 0, MAX_HALF_HEARTS),
    NUMBER(FramePlayer, shield, 0, MAX_HALF_HEARTS),
    NUMBER(FramePlayer, item_count, 0, FRAME_ITEMS),
    NUMBER(FramePlayer, tool_cost, 0, MAX_FIGURE),
    FIELD(FramePlayer, character, FIELD_NAME),
    FIELD(FramePlayer, weapon, FIELD_NAME),
    FIELD(FramePlayer, tool, FIELD_NAME_OR_NULL),
};

/* The tiles' reader vouches for these, as they say how many tiles there are. */
static const Field board_fields[] = {
    NUMBER(Frame, width, 0, INT_MAX / FRAME_UNIT / 2),
    NUMBER(Frame, height, 0, INT_MAX / FRAME_UNIT / 2),
};

/* A value that is not listed is a figure from 0 to MAX_FIGURE. */
static const Field value_fields[VALUE_COUNT] = {
    [VALUE_OUTCOME] = {.high = OUTCOME_LOST},
    [VALUE_DEPTH] = {.high = LAST_DEPTH},
    [VALUE_ROOM] = {.type = FIELD_ROOM},
    [VALUE_SLIDE] = {.high = SLIDE_TICKS},
    [VALUE_SLIDE_FACING] = {.high = FACING_COUNT - 1},
    [VALUE_HEALTH] = {.high = MAX_HALF_HEARTS},
    [VALUE_MAX_HEALTH] = {.high = MAX_HALF_HEARTS},
    [VALUE_LIGHT] = {.high = MAX_RADIUS},
};

static const Field a_value[] = {{0, FIELD_VALUE}};
static const Field a_label[] = {{0, FIELD_NAME_OR_NULL}};
static const Field a_name[] = {{0, FIELD_NAME}};

#define FIELDS(fields) fields, WR_COUNT(fields)
#define ROWS(array) offsetof(Frame, array), sizeof((Frame *)0)->array[0]
#define FIXED(array) ROWS(array), WR_COUNT(((Frame *)0)->array), WR_COUNT(((Frame *)0)->array)
#define LIST(array, count, least)                                                                  \
    ROWS(array), least, WR_COUNT(((Frame *)0)->array), offsetof(Frame, count)

const FrameTable frame_tables[TABLE_COUNT] = {
    /* Views count on the player's being there. */
    [TABLE_SPRITES] = {"the sprites", FIELDS(sprite_fields), LIST(sprites, sprite_count, 1)},
    [TABLE_COMMANDS] = {"the command", FIELDS(command_fields), 0, sizeof(Command), MOST_PLAYERS,
                        MOST_PLAYERS},
    [TABLE_EVENTS] = {"the events", FIELDS(event_fields), LIST(events, event_count, 0)},
    [TABLE_VALUES] = {"the figures", FIELDS(a_value), FIXED(values)},
    [TABLE_ROOMS] = {"the map", FIELDS(room_fields), LIST(chart.rooms, chart.room_count, 0)},
    [TABLE_DOORS] = {"the doors", FIELDS(door_fields), LIST(chart.doors, chart.door_count, 0)},
    [TABLE_BOARD] = {"the board", FIELDS(board_fields), 0, sizeof(Frame), 1, 1},
    [TABLE_LABELS] = {"the labels", FIELDS(a_label), FIXED(labels)},
    [TABLE_ITEMS] = {"the items", FIELDS(a_name), LIST(items, item_count, 0)},
    [TABLE_PLAYERS] = {"the players", FIELDS(player_fields), LIST(players, player_count, 0)},
};

const int first_field_counts[TABLE_COUNT] = {
    [TABLE_SPRITES] = 9, [TABLE_COMMANDS] = 5, [TABLE_EVENTS] = 5,
    [TABLE_VALUES] = 1,  [TABLE_ROOMS] = 7,    [TABLE_DOORS] = 7,
    [TABLE_BOARD] = 2,   [TABLE_LABELS] = 1,   [TABLE_ITEMS] = 1,
};

int frame_row_count(const Frame *frame, TableKind kind) {
    const FrameTable *table = &frame_tables[kind];
    if (table->least == table->most) return table->most;
    return *(const int *)((const char *)frame + table->count);
}

void frame_set_row_count(Frame *frame, TableKind kind, int count) {
    const FrameTable *table = &frame_tables[kind];
    if (table->least != table->most)
        *(int *)((char *)frame + table->count) = wr_clamp(count, table->least, table->most);
}

static void clamp_field(const Frame *frame, Field field, int row, void *place) {
    if (field.type == FIELD_VALUE) {
        field = value_fields[row];
        if (field.high == 0) field.high = MAX_FIGURE;
    }
    int *number = place;
    const char **name = place;
    int side = field.type == FIELD_X ? frame->width : frame->height;
    switch (field.type) {
    case FIELD_NUMBER: *number = wr_clamp(*number, field.low, field.high); break;
    case FIELD_X:
    case FIELD_Y: *number = wr_clamp(*number, -MARGIN, side * FRAME_UNIT + MARGIN); break;
    case FIELD_ROOM: *number = wr_clamp(*number, 0, frame->chart.room_count - 1); break;
    case FIELD_NAME: *name = *name ? *name : ""; break;
    default: break; /* anything that the type can hold will do */
    }
}

static void drop_unknown_events(Frame *frame) {
    int kept = 0;
    for (int i = 0; i < frame->event_count; i++)
        if (frame->events[i].kind >= 0 && frame->events[i].kind < EVENT_COUNT)
            frame->events[kept++] = frame->events[i];
    frame->event_count = kept;
}

void frame_clamp(Frame *frame, GameKind game) {
    assert(frame->width >= 0 && frame->height >= 0);
    for (TableKind kind = 0; kind < TABLE_COUNT; kind++)
        frame_set_row_count(frame, kind, frame_row_count(frame, kind));
    if (frame->chart.room_count == 0) frame->chart.door_count = 0;
    drop_unknown_events(frame);

    for (TableKind kind = 0; kind < TABLE_COUNT; kind++) {
        const FrameTable *table = &frame_tables[kind];
        for (int row = 0; kind != TABLE_COMMANDS && row < frame_row_count(frame, kind); row++)
            for (int i = 0; i < table->field_count; i++)
                clamp_field(frame, table->fields[i], row,
                            (char *)frame + table->rows + row * table->row_size +
                                table->fields[i].offset);
    }
    if (game == GAME_DUNGEON) frame->values[VALUE_DEPTH] = wr_max(1, frame->values[VALUE_DEPTH]);
}
