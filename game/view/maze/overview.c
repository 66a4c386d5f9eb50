/* The part that has been seen is enlarged by a whole number, or else shrunk by one. */
#include "view/maze/overview.h"

#include "view/maze/art.h"

#include <string.h>

enum { LARGEST_ZOOM = 8 };

WrColor overview_color(uint8_t flags) {
    if (!(flags & MAZE_SEEN)) return wr_rgb(NIGHT);
    if (flags & MAZE_TRODDEN) return wr_rgb(LIME);
    return wr_rgb(flags & MAZE_WALL ? BRICK : INK);
}

static int divide_up(int amount, int by) {
    return (amount + by - 1) / by;
}

/* The whole board if it fits the area, and otherwise the least that holds all that was seen. */
static WrRect part_shown(const Frame *frame, WrRect area, WrPoint player) {
    if (2 * frame->width <= area.w && 2 * frame->height <= area.h)
        return (WrRect){0, 0, frame->width, frame->height};
    WrPoint low = player, high = player;
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            if (!(frame->tiles[y * frame->width + x] & MAZE_SEEN)) continue;
            low = (WrPoint){wr_min(low.x, x), wr_min(low.y, y)};
            high = (WrPoint){wr_max(high.x, x), wr_max(high.y, y)};
        }
    }
    return (WrRect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* The flags of a square of tiles together, so that no footstep is lost in shrinking. */
static uint8_t flags_of(const Frame *frame, WrPoint corner, int side) {
    uint8_t flags = 0;
    for (int y = corner.y; y < wr_min(corner.y + side, frame->height); y++)
        for (int x = corner.x; x < wr_min(corner.x + side, frame->width); x++)
            flags |= frame->tiles[y * frame->width + x];
    return flags;
}

static void paint(Overview *overview, const Frame *frame) {
    WrRect area = overview->area, tiles = overview->tiles;
    int zoom = wr_clamp(wr_min(area.w / tiles.w, area.h / tiles.h), 1, LARGEST_ZOOM);
    int shrink = wr_max(divide_up(tiles.w, area.w), divide_up(tiles.h, area.h));
    WrPoint dots = {divide_up(tiles.w, shrink), divide_up(tiles.h, shrink)};
    for (int y = 0; y < dots.y; y++) {
        for (int x = 0; x < dots.x; x++) {
            WrPoint corner = {tiles.x + x * shrink, tiles.y + y * shrink};
            sketch_rect(&overview->picture, (WrRect){x * zoom, y * zoom, zoom, zoom},
                        overview_color(flags_of(frame, corner, shrink)));
        }
    }
    sketch_finish(&overview->picture);
    overview->size = (WrPoint){dots.x * zoom, dots.y * zoom};
}

bool overview_open(Overview *overview, WrApp *app, const Frame *frame, WrRect area) {
    *overview = (Overview){.area = area};
    for (int i = 0; i < frame->sprite_count; i++) {
        const Sprite *sprite = &frame->sprites[i];
        WrPoint tile = {sprite->x / FRAME_UNIT, sprite->y / FRAME_UNIT};
        if (i == 0) overview->player = tile;
        if (strcmp(sprite->name, "exit") == 0) overview->exit = tile;
    }
    overview->tiles = part_shown(frame, area, overview->player);
    if (!sketch_open(&overview->picture, app, area.w, area.h)) return false;
    paint(overview, frame);
    return true;
}

void overview_close(Overview *overview) {
    sketch_close(&overview->picture);
}

/* A tile that lies beyond the area is pinned at its edge. */
static void draw_pin(const Overview *overview, WrApp *app, WrPoint corner, const char *name,
                     WrPoint tile) {
    WrRect area = overview->area, tiles = overview->tiles;
    int x = corner.x + (2 * (tile.x - tiles.x) + 1) * overview->size.x / (2 * tiles.w);
    int y = corner.y + (2 * (tile.y - tiles.y) + 1) * overview->size.y / (2 * tiles.h);
    WrPoint at = {wr_clamp(x, area.x, area.x + area.w), wr_clamp(y, area.y, area.y + area.h)};
    maze_sprite_draw(app, name, at, 2);
}

void overview_draw(const Overview *overview, WrApp *app) {
    if (!overview->picture.image) return;
    WrRect area = overview->area;
    WrPoint size = overview->size;
    WrPoint corner = {area.x + (area.w - size.x) / 2, area.y + (area.h - size.y) / 2};
    wr_draw_outline(app, (WrRect){corner.x - 1, corner.y - 1, size.x + 2, size.y + 2},
                    wr_rgb(DUSK));
    wr_draw_image(app, overview->picture.image, corner.x, corner.y, NULL);
    draw_pin(overview, app, corner, "pin-exit", overview->exit);
    draw_pin(overview, app, corner, "pin-you", overview->player);
}
