/* A floor as a map. It is drawn once, in boxes and icons, for a pen that makes either SVG or PNG.
 */
#include "cli/gen/formats.h"
#include "cli/gen/svg.h"
#include "pictures/png_writer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In units: the dots of an icon. */
enum { CELL_W = 31, CELL_H = 23, GAP = 2, WALL = 1, DOOR = 5, PLATE = 9, MARGIN = 6 };
enum { PAGE_PIXELS = 2100, MAX_SCALE = 10, SVG_SCALE = 4, BAND_ROWS = 256, TITLE_LENGTH = 100 };

static const struct {
    Paint paint, ink;
    Icon icon; /* ICON_COUNT for none */
} looks[WG_ROOM_KIND_COUNT] = {
    [WG_ROOM_START] = {PAINT_START, PAINT_PAPER, ICON_START},
    [WG_ROOM_NORMAL] = {PAINT_ROOM, PAINT_INK, ICON_COUNT},
    [WG_ROOM_BOSS] = {PAINT_BOSS, PAINT_INK, ICON_SKULL},
    [WG_ROOM_TREASURE] = {PAINT_TREASURE, PAINT_INK, ICON_CHEST},
    [WG_ROOM_SHOP] = {PAINT_SHOP, PAINT_INK, ICON_COIN},
    [WG_ROOM_SECRET] = {PAINT_SECRET, PAINT_INK, ICON_QUESTION},
};

typedef struct {
    const WgFloor *floor;
    WrPoint size; /* in units */
    int scale;    /* pixels to a unit */
    char title[TITLE_LENGTH];

    FILE *svg;     /* if NULL, the pen paints in `band` */
    uint8_t *band; /* BAND_ROWS rows of units, from `band_top` down */
    int band_top;
    Output *output;
} Pen;

static Pen make_pen(const WgFloor *floor) {
    Pen pen = {floor,
               {floor->bounds.w * CELL_W + 2 * MARGIN, floor->bounds.h * CELL_H + 2 * MARGIN}};
    snprintf(pen.title, sizeof pen.title, "%s floor, depth %d, seed %" PRIu64,
             wg_style_info(floor->desc.style)->title, floor->desc.depth, floor->desc.seed);
    return pen;
}

static void draw_box(Pen *pen, WrRect box, Paint paint) {
    int scale = pen->scale;
    if (pen->svg) {
        fprintf(pen->svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
                box.x * scale, box.y * scale, box.w * scale, box.h * scale, paint_rgb(paint));
        return;
    }
    int top = box.y - pen->band_top;
    for (int y = wr_max(top, 0); y < wr_min(top + box.h, BAND_ROWS); y++) {
        memset(&pen->band[y * pen->size.x + box.x], (int)paint, (size_t)box.w);
    }
}

static WrRect box_around(WrPoint centre, int w, int h) {
    return (WrRect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static WrRect inset(WrRect box, int by) {
    return (WrRect){box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by};
}

static void draw_icon(Pen *pen, Icon icon, WrPoint centre, Paint paint) {
    WrRect box = box_around(centre, ICON_SIDE, ICON_SIDE);
    if (pen->svg) {
        svg_icon(pen->svg, icon, (WrPoint){box.x * pen->scale, box.y * pen->scale}, pen->scale,
                 paint);
        return;
    }
    for (int i = 0; i < ICON_SIDE * ICON_SIDE; i++) {
        int x = i % ICON_SIDE, y = i / ICON_SIDE;
        if (icon_dot(icon, x, y)) draw_box(pen, (WrRect){box.x + x, box.y + y, 1, 1}, paint);
    }
}

static WrPoint cell_centre(const Pen *pen, WrPoint cell) {
    return (WrPoint){MARGIN + (cell.x - pen->floor->bounds.x) * CELL_W + CELL_W / 2,
                     MARGIN + (cell.y - pen->floor->bounds.y) * CELL_H + CELL_H / 2};
}

static Icon digit(int key) {
    return (Icon)(ICON_ONE + key - 1);
}

static void draw_room(Pen *pen, const WgRoom *room) {
    WrPoint centre = cell_centre(pen, (WrPoint){room->x, room->y});
    WrRect cells = {centre.x - CELL_W / 2, centre.y - CELL_H / 2, room->w * CELL_W,
                    room->h * CELL_H};
    draw_box(pen, inset(cells, GAP), PAINT_INK);
    bool pale = room->kind == WG_ROOM_NORMAL && room->zone % 2; /* so that zones stand apart */
    draw_box(pen, inset(cells, GAP + WALL), pale ? PAINT_PAPER : looks[room->kind].paint);
    if (room->key) {
        draw_box(pen, box_around(centre, 2 * ICON_SIDE + 3, PLATE), PAINT_TREASURE);
        draw_icon(pen, ICON_KEY, (WrPoint){centre.x - 4, centre.y}, PAINT_INK);
        draw_icon(pen, digit(room->key), (WrPoint){centre.x + 4, centre.y}, PAINT_INK);
    }
    if (looks[room->kind].icon == ICON_COUNT) return;
    draw_icon(pen, looks[room->kind].icon, centre, looks[room->kind].ink);
}

/* An open door is a corridor, a locked one has a key or its number across it, and a secret one is
 * dotted. */
static void draw_door(Pen *pen, const WgDoor *door) {
    WrPoint a = cell_centre(pen, door->cells[0]), b = cell_centre(pen, door->cells[1]);
    WrPoint middle = {(a.x + b.x + 1) / 2, (a.y + b.y + 1) / 2};
    bool across = a.y == b.y;
    int length = 2 * (GAP + WALL), outer = DOOR + 2 * WALL;
    if (door->lock == WG_LOCK_BOMB) {
        for (int along = -GAP; along < GAP; along += 2) {
            WrPoint dash = {middle.x + along * across, middle.y + along * !across};
            draw_box(pen, box_around(dash, across ? 1 : DOOR, across ? DOOR : 1), PAINT_WAY);
        }
        return;
    }
    draw_box(pen, box_around(middle, across ? length : outer, across ? outer : length), PAINT_INK);
    draw_box(pen, box_around(middle, across ? length : DOOR, across ? DOOR : length), PAINT_ROOM);
    if (door->key) {
        draw_box(pen, box_around(middle, PLATE, PLATE), PAINT_INK);
        draw_icon(pen, digit(door->key), middle, PAINT_TREASURE);
    } else if (door->lock == WG_LOCK_KEY) {
        draw_box(pen, box_around(middle, PLATE, ICON_SIDE), PAINT_INK);
        draw_icon(pen, ICON_KEY, middle, PAINT_TREASURE);
    }
}

static void draw_floor(Pen *pen) {
    for (int i = 0; i < pen->floor->room_count; i++) draw_room(pen, &pen->floor->rooms[i]);
    for (int i = 0; i < pen->floor->door_count; i++) draw_door(pen, &pen->floor->doors[i]);
}

bool floor_write_svg(Output *output, const WgFloor *floor, WrError *error) {
    (void)error;
    Pen pen = make_pen(floor);
    pen.svg = output->file;
    pen.scale = SVG_SCALE;
    svg_begin(pen.svg, (WrPoint){pen.size.x * SVG_SCALE, pen.size.y * SVG_SCALE}, pen.title);
    draw_floor(&pen);
    fputs("</svg>\n", pen.svg);
    return true;
}

/* A floor of many rooms is too large a picture to hold, so it is drawn again for each band. */
static bool paint_row(void *subject, int y, uint8_t *paints) {
    Pen *pen = subject;
    if (y % (BAND_ROWS * pen->scale) == 0) {
        pen->band_top = y / pen->scale;
        memset(pen->band, PAINT_PAPER, (size_t)pen->size.x * BAND_ROWS);
        draw_floor(pen);
    }
    const uint8_t *units = &pen->band[(y / pen->scale - pen->band_top) * pen->size.x];
    for (int x = 0; x < pen->size.x; x++) {
        for (int i = 0; i < pen->scale; i++) *paints++ = units[x];
    }
    return output_going(pen->output, y, pen->size.y * pen->scale);
}

bool floor_write_png(Output *output, const WgFloor *floor, WrError *error) {
    Pen pen = make_pen(floor);
    pen.scale = wr_clamp(PAGE_PIXELS / wr_max(pen.size.x, pen.size.y), 1, MAX_SCALE);
    pen.output = output;
    pen.band = malloc((size_t)pen.size.x * BAND_ROWS);
    if (!pen.band) return wr_fail(error, "there is not enough memory to draw the floor");
    WrPoint pixels = {pen.size.x * pen.scale, pen.size.y * pen.scale};
    bool made =
        picture_write_png(output->file, &(Picture){pixels, paint_row, &pen, pen.title}, error);
    free(pen.band);
    return made;
}
