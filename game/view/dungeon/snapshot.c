#include "view/dungeon/snapshot.h"

enum {
    FARTHEST = 2 * ROOM_MAX_WIDTH * FRAME_UNIT,
    LARGEST_VALUE = 1 << 20,
    LAST_TICK = 1 << 30,
};

static const char *name_or_blank(const char *name) {
    return name ? name : "";
}

static int nearby(int coordinate) {
    return wr_clamp(coordinate, -FARTHEST, FARTHEST);
}

static int known_or_first(int value, int count) {
    return value >= 0 && value < count ? value : 0;
}

static void take_tiles(Snapshot *snapshot, const Frame *frame) {
    Frame *copy = &snapshot->frame;
    copy->width = frame->tiles ? wr_clamp(frame->width, 0, ROOM_MAX_WIDTH) : 0;
    copy->height = wr_clamp(frame->height, 0, ROOM_MAX_HEIGHT);
    copy->tiles = snapshot->tiles;
    for (int y = 0; y < copy->height; y++)
        for (int x = 0; x < copy->width; x++)
            snapshot->tiles[y * copy->width + x] =
                known_or_first(frame->tiles[(size_t)y * frame->width + x], TILE_COUNT);
}

static void take_sprites(Frame *copy, const Frame *frame) {
    copy->sprite_count = wr_clamp(frame->sprite_count, 0, FRAME_SPRITES);
    for (int i = 0; i < copy->sprite_count; i++) {
        const Sprite *sprite = &frame->sprites[i];
        copy->sprites[i] = (Sprite){
            .id = sprite->id,
            .name = name_or_blank(sprite->name),
            .x = nearby(sprite->x),
            .y = nearby(sprite->y),
            .height = nearby(sprite->height),
            .pose = known_or_first(sprite->pose, POSE_COUNT),
            .facing = known_or_first(sprite->facing, FACING_COUNT),
            .look = sprite->look,
            .number = wr_clamp(sprite->number, 0, FARTHEST),
        };
    }
}

static void take_events(Frame *copy, const Frame *frame) {
    copy->event_count = 0;
    for (int i = 0; i < wr_min(frame->event_count, FRAME_EVENTS); i++) {
        const Event *event = &frame->events[i];
        if (event->kind < 0 || event->kind >= EVENT_COUNT) continue;
        copy->events[copy->event_count++] =
            (Event){event->kind, name_or_blank(event->name), nearby(event->x), nearby(event->y),
                    event->amount};
    }
}

static WrPoint nearby_cell(WrPoint cell) {
    return (WrPoint){nearby(cell.x), nearby(cell.y)};
}

static void take_chart(Chart *copy, const Chart *chart) {
    copy->room_count = wr_clamp(chart->room_count, 0, CHART_ROOMS);
    copy->door_count = wr_clamp(chart->door_count, 0, CHART_DOORS);
    for (int i = 0; i < copy->room_count; i++) {
        copy->rooms[i] = chart->rooms[i];
        copy->rooms[i].x = nearby(chart->rooms[i].x);
        copy->rooms[i].y = nearby(chart->rooms[i].y);
    }
    for (int i = 0; i < copy->door_count; i++) {
        struct ChartDoor *door = &copy->doors[i];
        *door = chart->doors[i];
        for (int end = 0; end < 2; end++) {
            door->rooms[end] = known_or_first(door->rooms[end], copy->room_count);
            door->cells[end] = nearby_cell(door->cells[end]);
        }
    }
}

void snapshot_take(Snapshot *snapshot, const Frame *frame) {
    Frame *copy = &snapshot->frame;
    copy->tick = wr_clamp(frame->tick, 0, LAST_TICK);
    int *values = copy->values;
    for (int i = 0; i < VALUE_COUNT; i++) values[i] = wr_clamp(frame->values[i], 0, LARGEST_VALUE);
    values[VALUE_ROOM] = known_or_first(values[VALUE_ROOM], CHART_ROOMS);
    values[VALUE_SLIDE] = wr_min(values[VALUE_SLIDE], SLIDE_TICKS);
    values[VALUE_SLIDE_FACING] = known_or_first(values[VALUE_SLIDE_FACING], FACING_COUNT);
    values[VALUE_LIGHT] = nearby(values[VALUE_LIGHT]);
    for (int i = 0; i < LABEL_COUNT; i++) copy->labels[i] = name_or_blank(frame->labels[i]);

    copy->item_count = wr_clamp(frame->item_count, 0, FRAME_ITEMS);
    for (int i = 0; i < copy->item_count; i++) copy->items[i] = name_or_blank(frame->items[i]);

    take_tiles(snapshot, frame);
    take_sprites(copy, frame);
    take_events(copy, frame);
    take_chart(&copy->chart, &frame->chart);
}
