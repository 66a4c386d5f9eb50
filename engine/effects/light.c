/* The light map: an image with a pixel for each cell, which lights are added to, and which is then
 * enlarged and multiplied into the picture. Its cells keep their place in the world, so that the
 * edge of a shadow does not crawl as the camera moves. */
#include "graphics/image.h"

#include <warren/light.h>

#include <math.h>

enum { ROWS = 90, USUAL_TILE = 16, RUN = 256 };

/* Where the cell that covers `edge` starts, when one starts at `origin`. */
static int cell_start(int edge, double origin, int cell) {
    double past = fmod(edge - wr_near(origin), cell);
    return edge - (int)(past < 0 ? past + cell : past);
}

void wr_light_begin(WrApp *app, WrColor ambient) {
    WrCanvas *canvas = wr_app_canvas(app);
    const WrTarget *target = &canvas->target;
    WrLightMap *map = &canvas->light;
    int cell = map->cell = wr_max((canvas->height + ROWS / 2) / ROWS, 1);
    WrPoint most = {target->width / cell + 2, target->height / cell + 2};
    WrPoint had = wr_image_size(map->image);
    if (had.x < most.x || had.y < most.y) {
        wr_image_free(map->image);
        map->image = wr_image_new(app, wr_max(most.x, had.x), wr_max(most.y, had.y));
    }
    map->open = map->image != NULL;
    if (!map->open) return;

    WrRect bounds = target->bounds;
    int left = cell_start(bounds.x, target->shift.x, cell);
    int top = cell_start(bounds.y, target->shift.y, cell);
    map->area = (WrRect){left, top, (bounds.x + bounds.w - left + cell - 1) / cell,
                         (bounds.y + bounds.h - top + cell - 1) / cell};
    wr_loops->fill(map->image->pixels, wr_pixel_of(ambient) | WR_OPAQUE,
                   map->image->width * map->area.h);
}

/* A light among its walls, with places in tiles. */
typedef struct {
    const WrGrid *walls;
    uint8_t mask;
    WrVec source;
    WrPair first, step; /* the middle of the map's first cell, and the way to the next */
} Caster;

static WrVec in_tiles(double x, double y) {
    return (WrVec){(WrFix)(fmax(-WR_MAX_GRID_SIDE, fmin(x, WR_MAX_GRID_SIDE)) * WR_FIX_ONE),
                   (WrFix)(fmax(-WR_MAX_GRID_SIDE, fmin(y, WR_MAX_GRID_SIDE)) * WR_FIX_ONE)};
}

/* The point just outside a tile, or else within it, that is nearest to `point`. */
static WrVec nearest_to(WrPoint tile, WrVec point, WrFix margin) {
    WrVec low = {tile.x * WR_FIX_ONE - margin, tile.y * WR_FIX_ONE - margin};
    return (WrVec){wr_clamp(point.x, low.x, low.x + WR_FIX_ONE + 2 * margin),
                   wr_clamp(point.y, low.y, low.y + WR_FIX_ONE + 2 * margin)};
}

static Caster caster_of(const WrCanvas *canvas, const WrLight *light) {
    const WrTarget *target = &canvas->target;
    const WrLightMap *map = &canvas->light;
    double tile = light->tile_size > 0 ? light->tile_size : USUAL_TILE;
    double on_canvas = tile * target->camera.scale;
    Caster caster = {light->walls,
                     light->mask ? light->mask : UINT8_MAX,
                     in_tiles(light->x / tile, light->y / tile),
                     {(map->area.x + map->cell / 2.0 - target->shift.x) / on_canvas,
                      (map->area.y + map->cell / 2.0 - target->shift.y) / on_canvas},
                     {map->cell / on_canvas, map->cell / on_canvas}};

    /* A torch on a wall shines from the floor next to it. */
    static const WrPoint sides[] = {{0, 0}, {0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    WrPoint at = wr_tile_at(caster.source);
    for (int i = 0; i < WR_COUNT(sides); i++) {
        WrPoint next = {at.x + sides[i].x, at.y + sides[i].y};
        if (wr_grid_blocked(caster.walls, caster.mask, next.x, next.y)) continue;
        caster.source = nearest_to(next, caster.source, -WR_FIX(1, 64));
        break;
    }
    return caster;
}

/* A wall is lit as a whole, if the light reaches the floor at its nearest point. */
static bool reaches(const Caster *caster, int column, int row) {
    WrVec point =
        in_tiles(caster->first.x + column * caster->step.x, caster->first.y + row * caster->step.y);
    WrPoint tile = wr_tile_at(point);
    if (wr_grid_blocked(caster->walls, caster->mask, tile.x, tile.y))
        point = nearest_to(tile, caster->source, WR_FIX(1, 128));
    return wr_grid_line_clear(caster->walls, caster->mask, caster->source, point);
}

/* A run of cells in the light's colour, with its share as their alpha. Distances are in radii. */
static void shine(uint32_t *cells, int count, float across, float step, float down, WrColor color) {
    uint32_t rgb = wr_pixel_of(color) & ~WR_OPAQUE;
    for (int i = 0; i < count; i++) {
        float x = across + (float)i * step, rest = 1 - x * x - down * down;
        rest = (rest + fabsf(rest)) / 2; /* not below 0; a branch would keep out the vectors */
        cells[i] = (uint32_t)(int)(rest * rest * (float)color.a + 0.5F) << 24 | rgb;
    }
}

void wr_light_add(WrApp *app, const WrLight *light) {
    WrCanvas *canvas = wr_app_canvas(app);
    const WrLightMap *map = &canvas->light;
    WrColor color = wr_color_or(light->color, wr_rgb(0xffffff));
    WrPair at = wr_target_point(&canvas->target, light->x, light->y);
    double x = (at.x - map->area.x) / map->cell - 0.5, y = (at.y - map->area.y) / map->cell - 0.5;
    double reach = light->radius * canvas->target.camera.scale / map->cell;
    if (!map->open || color.a == 0 || !(reach > 0.01 && fabs(x) + fabs(y) + reach < WR_FAR_AWAY))
        return;

    int left = wr_max((int)ceil(x - reach), 0), top = wr_max((int)ceil(y - reach), 0);
    int right = wr_min((int)floor(x + reach) + 1, map->area.w);
    int bottom = wr_min((int)floor(y + reach) + 1, map->area.h);
    Caster caster = light->walls ? caster_of(canvas, light) : (Caster){0};
    uint32_t cells[RUN];
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column += RUN) {
            int count = wr_min(right - column, RUN);
            shine(cells, count, (float)((column - x) / reach), (float)(1 / reach),
                  (float)((row - y) / reach), color);
            for (int i = 0; caster.walls && i < count; i++)
                if (cells[i] >> 24 && !reaches(&caster, column + i, row)) cells[i] = 0;
            uint32_t *to = &map->image->pixels[row * map->image->width + column];
            wr_loops->add(&(WrBlock){to, cells, .width = count, .rows = 1});
        }
    }
}

void wr_light_end(WrApp *app) {
    WrCanvas *canvas = wr_app_canvas(app);
    WrLightMap *map = &canvas->light;
    if (!map->open) return;
    map->open = false;
    wr_image_set_changed(map->image, true);
    WrRect area = map->area;
    wr_canvas_put(canvas, &(WrPiece){.image = map->image,
                                     .from = {0, 0, area.w, area.h},
                                     .to = {area.x, area.y, area.w * map->cell, area.h * map->cell},
                                     .tint = wr_rgb(0xffffff),
                                     .blend = WR_BLEND_MULTIPLY,
                                     .depth = INFINITY});
}
