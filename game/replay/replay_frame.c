/* Frames into tables, and back. */
#include "replay/replay_frame.h"

#include <limits.h>
#include <string.h>

enum {
    MARGIN = 16 * FRAME_UNIT, /* how far off the board a thing may be */
    MAX_RADIUS = 64 * FRAME_UNIT,
    MAX_HALF_HEARTS = 200,
    MAX_FIGURE = 1 << 24,
    MAX_CHART_CELL = 1024,
};

static void add(Still *still, TableKind kind, Row row) {
    Table *table = &still->tables[kind];
    table->rows[table->count++] = row;
}

static void take_chart(Still *still, const Chart *chart) {
    for (int i = 0; i < chart->room_count; i++) {
        const struct ChartRoom *room = &chart->rooms[i];
        add(still, TABLE_ROOMS,
            (Row){{room->x, room->y, room->w, room->h, room->kind, room->known, room->loot}});
    }
    for (int i = 0; i < chart->door_count; i++) {
        const struct ChartDoor *door = &chart->doors[i];
        add(still, TABLE_DOORS,
            (Row){{door->rooms[0], door->rooms[1], door->cells[0].x, door->cells[0].y,
                   door->cells[1].x, door->cells[1].y, door->tile}});
    }
}

void still_take(Still *still, const Frame *frame, Command command, Names *names) {
    for (int kind = 0; kind < TABLE_COUNT; kind++) still->tables[kind].count = 0;
    still->tiles = frame->tiles;
    add(still, TABLE_BOARD, (Row){{frame->width, frame->height}});
    add(still, TABLE_COMMAND,
        (Row){{command.move_x, command.move_y, command.aim_x, command.aim_y, command.buttons}});
    for (int i = 0; i < VALUE_COUNT; i++) add(still, TABLE_VALUES, (Row){{frame->values[i]}});
    for (int i = 0; i < LABEL_COUNT; i++)
        add(still, TABLE_LABELS, (Row){{names_number(names, frame->labels[i])}});
    for (int i = 0; i < frame->item_count; i++)
        add(still, TABLE_ITEMS, (Row){{names_number(names, frame->items[i])}});
    for (int i = 0; i < frame->sprite_count; i++) {
        const Sprite *sprite = &frame->sprites[i];
        add(still, TABLE_SPRITES,
            (Row){{sprite->x, sprite->y, sprite->height, sprite->pose, sprite->look, sprite->number,
                   sprite->facing, names_number(names, sprite->name), sprite->id}});
    }
    for (int i = 0; i < frame->event_count; i++) {
        const Event *event = &frame->events[i];
        add(still, TABLE_EVENTS,
            (Row){{event->kind, names_number(names, event->name), event->x, event->y,
                   event->amount}});
    }
    take_chart(still, &frame->chart);
}

/* A row that the table lacks is all zero. */
static const int32_t *cells_of(const Still *still, TableKind kind, int row) {
    static const Row blank;
    const Table *table = &still->tables[kind];
    return row < table->count ? table->rows[row].cells : blank.cells;
}

static int count_of(const Still *still, TableKind kind, int limit) {
    return wr_min(still->tables[kind].count, limit);
}

Command still_command(const Still *still) {
    const int32_t *cells = cells_of(still, TABLE_COMMAND, 0);
    return (Command){
        .move_x = (int8_t)wr_clamp(cells[0], INT8_MIN, INT8_MAX),
        .move_y = (int8_t)wr_clamp(cells[1], INT8_MIN, INT8_MAX),
        .aim_x = (int8_t)wr_clamp(cells[2], INT8_MIN, INT8_MAX),
        .aim_y = (int8_t)wr_clamp(cells[3], INT8_MIN, INT8_MAX),
        .buttons = (uint8_t)cells[4],
    };
}

WrPoint still_board(const Still *still) {
    const int32_t *cells = cells_of(still, TABLE_BOARD, 0);
    return (WrPoint){cells[BOARD_WIDTH], cells[BOARD_HEIGHT]};
}

static int place(int units, int tiles) {
    return wr_clamp(units, -MARGIN, tiles * FRAME_UNIT + MARGIN);
}

static const char *name_or_blank(const Names *names, int number) {
    const char *name = names_text(names, number);
    return name ? name : "";
}

static void show_sprites(const Still *still, const Names *names, Frame *frame) {
    /* Views count on the player's being there. */
    frame->sprite_count = wr_max(1, count_of(still, TABLE_SPRITES, FRAME_SPRITES));
    for (int i = 0; i < frame->sprite_count; i++) {
        const int32_t *cells = cells_of(still, TABLE_SPRITES, i);
        frame->sprites[i] = (Sprite){
            .id = cells[SPRITE_ID],
            .name = name_or_blank(names, cells[SPRITE_NAME]),
            .x = place(cells[SPRITE_X], frame->width),
            .y = place(cells[SPRITE_Y], frame->height),
            .height = wr_clamp(cells[SPRITE_HEIGHT], -MARGIN, MARGIN),
            .pose = wr_clamp(cells[SPRITE_POSE], 0, POSE_COUNT - 1),
            .facing = wr_clamp(cells[SPRITE_FACING], 0, FACING_COUNT - 1),
            .look = cells[SPRITE_LOOK],
            .number = wr_clamp(cells[SPRITE_NUMBER], -MAX_RADIUS, MAX_RADIUS),
        };
    }
}

static void show_events(const Still *still, const Names *names, Frame *frame) {
    frame->event_count = 0;
    for (int i = 0; i < count_of(still, TABLE_EVENTS, FRAME_EVENTS); i++) {
        const int32_t *cells = cells_of(still, TABLE_EVENTS, i);
        if (cells[0] < 0 || cells[0] >= EVENT_COUNT) continue;
        frame->events[frame->event_count++] = (Event){
            .kind = cells[0],
            .name = names_text(names, cells[1]),
            .x = place(cells[2], frame->width),
            .y = place(cells[3], frame->height),
            .amount = cells[0] == EVENT_EXPLOSION ? wr_clamp(cells[4], 0, MAX_RADIUS) : cells[4],
        };
    }
}

static WrPoint chart_cell(const int32_t *cells) {
    return (WrPoint){wr_clamp(cells[0], 0, MAX_CHART_CELL), wr_clamp(cells[1], 0, MAX_CHART_CELL)};
}

static void show_chart(const Still *still, Chart *chart) {
    chart->room_count = count_of(still, TABLE_ROOMS, CHART_ROOMS);
    for (int i = 0; i < chart->room_count; i++) {
        const int32_t *cells = cells_of(still, TABLE_ROOMS, i);
        chart->rooms[i] = (struct ChartRoom){
            .x = chart_cell(cells).x,
            .y = chart_cell(cells).y,
            .w = wr_clamp(cells[2], 1, 2),
            .h = wr_clamp(cells[3], 1, 2),
            .kind = wr_clamp(cells[4], 0, WG_ROOM_KIND_COUNT - 1),
            .known = wr_clamp(cells[5], KNOWN_NOT, KNOWN_VISITED),
            .loot = wr_clamp(cells[6], 0, FRAME_SPRITES),
        };
    }
    int last = chart->room_count - 1;
    chart->door_count = last < 0 ? 0 : count_of(still, TABLE_DOORS, CHART_DOORS);
    for (int i = 0; i < chart->door_count; i++) {
        const int32_t *cells = cells_of(still, TABLE_DOORS, i);
        chart->doors[i] = (struct ChartDoor){
            .rooms = {wr_clamp(cells[0], 0, last), wr_clamp(cells[1], 0, last)},
            .cells = {chart_cell(cells + 2), chart_cell(cells + 4)},
            .tile = wr_clamp(cells[6], TILE_DOOR_OPEN, TILE_DOOR_HIDDEN),
        };
    }
}

static void show_values(const Still *still, GameKind kind, Frame *frame) {
    static const int limits[VALUE_COUNT] = {
        [VALUE_OUTCOME] = OUTCOME_LOST,   [VALUE_DEPTH] = LAST_DEPTH,
        [VALUE_SLIDE] = SLIDE_TICKS,      [VALUE_SLIDE_FACING] = FACING_COUNT - 1,
        [VALUE_HEALTH] = MAX_HALF_HEARTS, [VALUE_MAX_HEALTH] = MAX_HALF_HEARTS,
        [VALUE_LIGHT] = MAX_RADIUS,
    };
    int *values = frame->values;
    for (int i = 0; i < VALUE_COUNT; i++)
        values[i] =
            wr_clamp(*cells_of(still, TABLE_VALUES, i), 0, limits[i] ? limits[i] : MAX_FIGURE);
    values[VALUE_ROOM] = wr_min(values[VALUE_ROOM], wr_max(0, frame->chart.room_count - 1));
    if (kind == GAME_DUNGEON) values[VALUE_DEPTH] = wr_max(1, values[VALUE_DEPTH]);
}

void still_show(const Still *still, const Names *names, GameKind kind, Frame *frame) {
    frame->width = still_board(still).x;
    frame->height = still_board(still).y;
    frame->tiles = still->tiles;
    show_sprites(still, names, frame);
    show_events(still, names, frame);
    show_chart(still, &frame->chart);
    show_values(still, kind, frame);
    for (int i = 0; i < LABEL_COUNT; i++)
        frame->labels[i] = names_text(names, *cells_of(still, TABLE_LABELS, i));
    frame->item_count = count_of(still, TABLE_ITEMS, FRAME_ITEMS);
    for (int i = 0; i < frame->item_count; i++)
        frame->items[i] = name_or_blank(names, *cells_of(still, TABLE_ITEMS, i));
}

bool table_equal(const Table *a, const Table *b) {
    return a->count == b->count && memcmp(a->rows, b->rows, a->count * sizeof *a->rows) == 0;
}
