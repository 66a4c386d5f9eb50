/* The game waits while its map is open, so the picture is painted once. */
#include "view/maze/overview.h"

#include "view/maze/art.h"

#include <string.h>

enum { LARGEST_ZOOM = 8 };

WrColor overview_color(uint8_t flags) {
    if (!(flags & MAZE_SEEN)) return wr_rgb(NIGHT);
    if (flags & MAZE_TRODDEN) return wr_rgb(LIME);
    return wr_rgb(flags & MAZE_WALL ? BRICK : INK);
}

/* The whole board if it can be shown large, and otherwise the least that holds all that was seen.
 */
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

/* As large as fits: enlarged by a whole number, or else shrunk. */
static WrPoint size_within(WrRect area, WrRect tiles) {
    int zoom = wr_min(wr_min(area.w / tiles.w, area.h / tiles.h), LARGEST_ZOOM);
    if (zoom > 0) return (WrPoint){tiles.w * zoom, tiles.h * zoom};
    return (WrPoint){wr_clamp(tiles.w * area.h / tiles.h, 1, area.w),
                     wr_clamp(tiles.h * area.w / tiles.w, 1, area.h)};
}

/* The flags of all the tiles under a pixel, so that no footstep is lost in shrinking. */
static uint8_t flags_at(const Overview *overview, const Frame *frame, WrPoint pixel) {
    WrRect tiles = overview->tiles;
    WrPoint size = overview->size;
    int left = pixel.x * tiles.w / size.x, top = pixel.y * tiles.h / size.y;
    int right = wr_max((pixel.x + 1) * tiles.w / size.x, left + 1);
    int bottom = wr_max((pixel.y + 1) * tiles.h / size.y, top + 1);
    uint8_t flags = 0;
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            flags |= frame->tiles[(tiles.y + y) * frame->width + tiles.x + x];
    return flags;
}

static void paint(Overview *overview, const Frame *frame) {
    Sketch *picture = &overview->picture;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            picture->pixels[y * picture->width + x] =
                overview_color(flags_at(overview, frame, (WrPoint){x, y}));
    sketch_finish(picture);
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
    overview->size = size_within(area, overview->tiles);
    if (!sketch_open(&overview->picture, app, overview->size.x, overview->size.y)) return false;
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
