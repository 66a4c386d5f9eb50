/* A look's four surfaces are laid over the relief: a wall has a top, a face below it, and a shadow.
 */
#include "view/maze/ground.h"

#include "view/maze/relief.h"
#include "view/palette.h"

#include <warren/app.h>

#include <math.h>
#include <stdlib.h>

enum {
    PATCHES = 48, /* more than two panes can show */
    PATCH_LAMPS = 8,
    FACE = 5,   /* pixels high */
    SHADOW = 3, /* and this much more lies in shade */
    FLOOR_PROP_ODDS = 3,
    WALL_PROP_ODDS = 5,
    LAMP_ODDS = 19,
};

typedef struct {
    WrImage *image;
    WrPoint place; /* in patches */
    uint64_t used; /* when last; 0 for one that holds nothing */
    int lamp_count;
    WrPoint lamps[PATCH_LAMPS];
} Patch;

/* A sprite, and its sheet's pixels. */
typedef struct {
    const WrSprite *sprite;
    const WrColor *pixels;
    int pitch;
} Surface;

struct Ground {
    Surface floor, top, face, outside, edges, floor_prop, wall_prop;
    WrColor *sheet;
    bool has_lamps;
    Patch patches[PATCHES];
    uint64_t clock;
    Relief relief;
    WrColor pixels[PATCH][PATCH];
};

static Surface surface_of(Ground *ground, WrApp *app, const MazeLook *look, const char *part) {
    const WrSprite *sprite = maze_look_sprite(app, look, part);
    if (!sprite || sprite->packed) return (Surface){0};
    WrPoint size = wr_image_size(sprite->image);
    if (!ground->sheet) {
        ground->sheet = calloc((size_t)size.x * (size_t)size.y, sizeof *ground->sheet);
        if (ground->sheet) wr_image_read(sprite->image, ground->sheet);
    }
    return (Surface){sprite, ground->sheet, size.x};
}

static int wrapped(int value, int length) {
    return (value % length + length) % length;
}

/* It repeats. A part that a sheet lacks is plain ink. */
static WrColor sample(const Surface *surface, int x, int y) {
    if (!surface->pixels) return wr_rgb(INK);
    WrRect rect = surface->sprite->rect;
    return surface
        ->pixels[(rect.y + wrapped(y, rect.h)) * surface->pitch + rect.x + wrapped(x, rect.w)];
}

Ground *ground_new(WrApp *app, const WgMaze *maze, const MazeLook *look) {
    Ground *ground = calloc(1, sizeof *ground);
    if (!ground) {
        wr_app_fail(app, "out of memory");
        return NULL;
    }
    ground->floor = surface_of(ground, app, look, "floor");
    ground->top = surface_of(ground, app, look, "top");
    ground->face = surface_of(ground, app, look, "face");
    ground->outside = surface_of(ground, app, look, "outside");
    ground->edges = surface_of(ground, app, look, "edges");
    ground->floor_prop = surface_of(ground, app, look, "floor-prop");
    ground->wall_prop = surface_of(ground, app, look, "wall-prop");
    ground->has_lamps = maze_look_sprite(app, look, "light") != NULL;
    ground->relief.maze = maze;
    ground->relief.ragged = look->ragged;
    for (int i = 0; i < PATCHES; i++) ground->patches[i].image = wr_image_new(app, PATCH, PATCH);
    return ground;
}

void ground_free(Ground *ground) {
    if (!ground) return;
    for (int i = 0; i < PATCHES; i++) wr_image_free(ground->patches[i].image);
    free(ground->sheet);
    free(ground);
}

static WrColor shaded(WrColor color, int percent) {
    WrColor ink = wr_rgb(INK);
    return (WrColor){(uint8_t)(ink.r + (color.r - ink.r) * percent / 100),
                     (uint8_t)(ink.g + (color.g - ink.g) * percent / 100),
                     (uint8_t)(ink.b + (color.b - ink.b) * percent / 100), 255};
}

static bool wall_at(const Relief *relief, int x, int y) {
    return relief->flags[y][x] & RELIEF_WALL;
}

/* How many pixels up the nearest wall's top is, or more than it could matter. */
static int below_wall(const Relief *relief, int x, int y) {
    int depth = 1;
    while (depth <= FACE + SHADOW && !wall_at(relief, x, y - depth)) depth++;
    return depth;
}

static WrColor floor_color(const Ground *ground, int flags, WrPoint at) {
    if (flags & RELIEF_DECK) return wr_rgb(flags & RELIEF_JOINT ? SOIL : CLAY);
    if (flags & RELIEF_RAIL) return wr_rgb(OCHRE);
    WrColor color = sample(flags & RELIEF_FLOOR ? &ground->floor : &ground->outside, at.x, at.y);
    return flags & RELIEF_UNDER ? shaded(color, 10) : color;
}

static WrColor color_at(const Ground *ground, int x, int y) {
    const Relief *relief = &ground->relief;
    WrPoint at = {relief->corner.x + x, relief->corner.y + y};
    if (wall_at(relief, x, y)) {
        if (!wall_at(relief, x, y - 1) || !wall_at(relief, x - 1, y))
            return sample(&ground->edges, 0, 0);
        if (!wall_at(relief, x + 1, y)) return sample(&ground->edges, 1, 0);
        return sample(&ground->top, at.x, at.y);
    }
    int depth = below_wall(relief, x, y) + (relief_is_tight(relief) ? 2 : 0);
    if (depth <= FACE) return sample(&ground->face, at.x, depth - 1);

    WrColor color = floor_color(ground, relief->flags[y][x], at);
    if (wall_at(relief, x, y + 1) || wall_at(relief, x + 1, y) || wall_at(relief, x - 1, y))
        return shaded(color, 25);
    bool in_shade = depth < FACE + SHADOW || wall_at(relief, x - 2, y) ||
                    ((depth == FACE + SHADOW || wall_at(relief, x - 3, y)) && (at.x + at.y) % 2);
    return in_shade ? shaded(color, 55) : color;
}

/* One of a prop's frames, at a place of the relief. */
static void stamp(Ground *ground, const Surface *prop, unsigned luck, WrPoint at) {
    if (!prop->pixels) return;
    const WrSprite *sprite = prop->sprite;
    int left = sprite->rect.x + (int)(luck % (unsigned)sprite->frames) * sprite->rect.w;
    for (int row = 0; row < sprite->rect.h; row++) {
        for (int column = 0; column < sprite->rect.w; column++) {
            WrPoint to = {at.x - sprite->origin.x + column - PATCH_RIM,
                          at.y - sprite->origin.y + row - PATCH_RIM};
            WrColor color = prop->pixels[(sprite->rect.y + row) * prop->pitch + left + column];
            if (color.a == 255 && wr_rect_contains((WrRect){0, 0, PATCH, PATCH}, to))
                ground->pixels[to.y][to.x] = color;
        }
    }
}

/* The pixel of the relief at a place, and the luck of that spot of the board. */
static WrPoint spot_at(const Relief *relief, WrVec place, unsigned *luck) {
    WrPair at = lens_place(relief->lens, place);
    WrPoint pixel = {(int)floor(at.x + 0.25), (int)floor(at.y + 0.25)};
    *luck = luck_at(relief->corner.x + pixel.x, relief->corner.y + pixel.y);
    return pixel;
}

static void add_lamp(Patch *patch, WrPoint lamp) {
    WrRect own = {patch->place.x * PATCH, patch->place.y * PATCH, PATCH, PATCH};
    for (int i = 0; i < patch->lamp_count; i++)
        if (patch->lamps[i].x == lamp.x && patch->lamps[i].y == lamp.y) return;
    if (patch->lamp_count < PATCH_LAMPS && wr_rect_contains(own, lamp))
        patch->lamps[patch->lamp_count++] = lamp;
}

static void furnish(Ground *ground, Patch *patch, WrPoint cell) {
    const Relief *relief = &ground->relief;
    unsigned luck, odds = LAMP_ODDS * (relief->maze->desc.grid == WG_HEX ? 3 : 1);
    WrPoint at = spot_at(relief, wg_maze_centre(relief->maze, cell), &luck);
    if (luck % FLOOR_PROP_ODDS == 0 && !wg_maze_tunnel(relief->maze, cell))
        stamp(ground, &ground->floor_prop, luck >> 3,
              (WrPoint){at.x - 3 + (int)(luck >> 7) % 7, at.y + 1 + (int)(luck >> 11) % 3});

    for (int side = wg_maze_side_count(relief->maze, cell) - 1; side >= 0; side--) {
        if (!relief_is_wall(relief->maze, cell, side)) continue;
        WgCurve wall = wg_maze_wall(relief->maze, cell, side);
        at = spot_at(relief, wall.middle, &luck);
        if (luck % WALL_PROP_ODDS == 0)
            stamp(ground, &ground->wall_prop, luck >> 4, (WrPoint){at.x, at.y - WALL_LIFT});
        at = spot_at(relief, wall.from, &luck);
        if (ground->has_lamps && luck % odds == 0)
            add_lamp(patch,
                     (WrPoint){relief->corner.x + at.x, relief->corner.y + at.y - WALL_LIFT});
    }
}

static void paint(Ground *ground, Patch *patch) {
    relief_survey(&ground->relief, (WrPoint){patch->place.x * PATCH, patch->place.y * PATCH});
    for (int y = 0; y < PATCH; y++)
        for (int x = 0; x < PATCH; x++)
            ground->pixels[y][x] = color_at(ground, x + PATCH_RIM, y + PATCH_RIM);
    patch->lamp_count = 0;
    for (int i = 0; i < ground->relief.count; i++) furnish(ground, patch, ground->relief.cells[i]);
    if (patch->image) wr_image_update(patch->image, &ground->pixels[0][0]);
}

/* Paints it over the one that was seen longest ago, if need be. */
static const Patch *patch_at(Ground *ground, WrPoint place) {
    Patch *found = NULL, *oldest = ground->patches;
    for (Patch *patch = ground->patches; patch < ground->patches + PATCHES; patch++) {
        if (patch->used && patch->place.x == place.x && patch->place.y == place.y) found = patch;
        if (patch->used < oldest->used) oldest = patch;
    }
    if (!found) {
        found = oldest;
        found->place = place;
        paint(ground, found);
    }
    found->used = ++ground->clock;
    return found;
}

static int patch_of(int pixel) {
    return (pixel - wrapped(pixel, PATCH)) / PATCH;
}

void ground_draw(Ground *ground, WrApp *app, WrRect seen) {
    for (int y = patch_of(seen.y); y * PATCH < seen.y + seen.h; y++)
        for (int x = patch_of(seen.x); x * PATCH < seen.x + seen.w; x++)
            wr_draw_image(app, patch_at(ground, (WrPoint){x, y})->image, x * PATCH, y * PATCH,
                          NULL);
}

int ground_lamps(const Ground *ground, WrRect seen, WrPoint *lamps, int capacity) {
    int count = 0;
    for (const Patch *patch = ground->patches; patch < ground->patches + PATCHES; patch++)
        for (int i = 0; i < patch->lamp_count && count < capacity; i++)
            if (wr_rect_contains(seen, patch->lamps[i])) lamps[count++] = patch->lamps[i];
    return count;
}
