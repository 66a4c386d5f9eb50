/* A floor as text and as JSON. */
#include "cli/gen/formats.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The characters from one cell to the next. Neighbours share a wall. */
enum { PITCH_X = 6, PITCH_Y = 4 };

static const char room_signs[WG_ROOM_KIND_COUNT] = {
    [WG_ROOM_START] = 'S',    [WG_ROOM_NORMAL] = '.', [WG_ROOM_BOSS] = 'B',
    [WG_ROOM_TREASURE] = 'T', [WG_ROOM_SHOP] = '$',   [WG_ROOM_SECRET] = '?',
};

static const char door_signs[WG_LOCK_COUNT] = {
    [WG_LOCK_NONE] = '+', [WG_LOCK_KEY] = 'k', [WG_LOCK_BOMB] = 'b'};

typedef struct {
    WrPoint origin; /* the cell at the top left */
    int width, height;
    char *signs;
} Page;

/* The sign that lies (x, y) from a cell's top left corner. */
static char *sign_at(const Page *page, WrPoint cell, int x, int y) {
    size_t row = (size_t)(cell.y - page->origin.y) * PITCH_Y + (size_t)y;
    return page->signs + row * (size_t)page->width + (cell.x - page->origin.x) * PITCH_X + x;
}

static void draw_room(const Page *page, const WgRoom *room) {
    WrPoint corner = {room->x, room->y};
    int right = room->w * PITCH_X, bottom = room->h * PITCH_Y;
    for (int y = 0; y <= bottom; y++) {
        for (int x = 0; x <= right; x++) {
            bool wall = x == 0 || y == 0 || x == right || y == bottom;
            *sign_at(page, corner, x, y) = wall ? '#' : '.';
        }
    }
    *sign_at(page, corner, right / 2, bottom / 2) = room_signs[room->kind];
    if (!room->key) return;
    *sign_at(page, corner, right / 2 - 1, bottom / 2) = 'k';
    *sign_at(page, corner, right / 2, bottom / 2) = (char)('0' + room->key);
}

static void draw_door(const Page *page, const WgDoor *door) {
    WrPoint from = door->cells[0], to = door->cells[1];
    *sign_at(page, from, (1 + to.x - from.x) * PITCH_X / 2, (1 + to.y - from.y) * PITCH_Y / 2) =
        door->key ? (char)('0' + door->key) : door_signs[door->lock];
}

bool floor_write_text(Output *output, const WgFloor *floor, WrError *error) {
    WrRect bounds = floor->bounds;
    Page page = {{bounds.x, bounds.y}, bounds.w * PITCH_X + 1, bounds.h * PITCH_Y + 1};
    size_t size = (size_t)page.width * (size_t)page.height;
    page.signs = malloc(size);
    if (!page.signs) return wr_fail(error, "there is not enough memory to draw the floor");
    memset(page.signs, ' ', size);
    for (int i = 0; i < floor->room_count; i++) draw_room(&page, &floor->rooms[i]);
    for (int i = 0; i < floor->door_count; i++) draw_door(&page, &floor->doors[i]);

    for (int y = 0; y < page.height && output_going(output, y, page.height); y++) {
        const char *line = sign_at(&page, page.origin, 0, y);
        int length = page.width;
        while (length > 0 && line[length - 1] == ' ') length--;
        fprintf(output->file, "%.*s\n", length, line);
    }
    free(page.signs);
    return true;
}

bool floor_write_json(Output *output, const WgFloor *floor, WrError *error) {
    (void)error;
    FILE *file = output->file;
    fprintf(file,
            "{\"seed\":\"%" PRIu64 "\",\"depth\":%d,\"style\":\"%s\",\"width\":%d,\"height\":%d,"
            "\"rooms\":[",
            floor->desc.seed, floor->desc.depth, wg_style_info(floor->desc.style)->name,
            floor->width, floor->height);
    for (int i = 0; i < floor->room_count; i++) {
        const WgRoom *room = &floor->rooms[i];
        fprintf(file, "%s{\"kind\":\"%s\",\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d", i ? "," : "",
                wg_room_kind_name(room->kind), room->x, room->y, room->w, room->h);
        if (room->key) fprintf(file, ",\"keys\":[%d]", room->key);
        fputc('}', file);
    }
    fputs("],\"doors\":[", file);
    for (int i = 0; i < floor->door_count; i++) {
        const WgDoor *door = &floor->doors[i];
        fprintf(file, "%s{\"rooms\":[%d,%d],\"cells\":[[%d,%d],[%d,%d]],\"lock\":\"%s\"",
                i ? "," : "", door->rooms[0], door->rooms[1], door->cells[0].x, door->cells[0].y,
                door->cells[1].x, door->cells[1].y, wg_lock_name(door->lock));
        if (door->key) fprintf(file, ",\"key\":%d", door->key);
        fputc('}', file);
    }
    fputs("]}\n", file);
    return true;
}
