/* Drawing in a room. Its places are in canvas pixels from its top left corner, and its art is shown
 * at twice its size. */
#ifndef VIEW_DUNGEON_PAINTER_H
#define VIEW_DUNGEON_PAINTER_H

#include "view/ui.h"
#include "view/view.h"

enum {
    ART_SCALE = 2,
    TILE_ART = 16,
    TILE_PIXELS = TILE_ART * ART_SCALE,
    VIEWPORT_WIDTH = CELL_WIDTH * TILE_PIXELS,
    VIEWPORT_HEIGHT = CELL_HEIGHT * TILE_PIXELS,
    VIEWPORT_LEFT = (CANVAS_WIDTH - VIEWPORT_WIDTH) / 2,
    VIEWPORT_TOP = (CANVAS_HEIGHT - VIEWPORT_HEIGHT) / 2,
};

#define DUNGEON_SHEET "sprites/dungeon.json"
#define FULL_TURN 6.2831853F

typedef struct {
    float x, y;
} Spot;

typedef struct {
    WrApp *app;
    const WrSheet *sheet;
    const ViewOptions *options;
    WrPoint corner; /* where the room's top left corner is on the canvas */
    int clock;      /* in ticks, for animation */
    float blend;    /* how far the picture lies between the last two ticks */
} Painter;

/* The part of the canvas that shows the room. */
static inline WrRect viewport_of(const ViewOptions *options) {
    return (WrRect){VIEWPORT_LEFT + options->shift.x, VIEWPORT_TOP + options->shift.y,
                    VIEWPORT_WIDTH, VIEWPORT_HEIGHT};
}

/* A frame's length, or its place, in pixels. */
static inline float pixels_of(int units) {
    return (float)units * TILE_PIXELS / FRAME_UNIT;
}

static inline Spot spot_of(int x, int y) {
    return (Spot){pixels_of(x), pixels_of(y)};
}

static inline Spot spot_of_tile(WrPoint tile) {
    return (Spot){(tile.x + 0.5F) * TILE_PIXELS, (tile.y + 0.5F) * TILE_PIXELS};
}

static inline Spot spot_moved(Spot spot, float right, float down) {
    return (Spot){spot.x + right, spot.y + down};
}

static inline Spot spot_between(Spot from, Spot to, float share) {
    return spot_moved(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

/* Where a place in the room is on the canvas. */
WrPoint painter_point(const Painter *painter, Spot at);

/* Swings between -1 and 1, once in `period` ticks. `phase` keeps neighbours out of step. */
float painter_wave(const Painter *painter, int period, int phase);

/* Draws the frame that `style` names. `art` may be NULL. */
void painter_draw(const Painter *painter, const WrSprite *art, Spot at, WrDrawStyle style);

/* Draws a sprite of the sheet, animated by the clock. */
void painter_play(const Painter *painter, const char *name, Spot at, WrDrawStyle style);

/* Adds a halo of the sheet to what is under it. A `strength` below 1 is slower to draw. */
void painter_halo(const Painter *painter, const char *name, Spot at, float strength);

#endif
