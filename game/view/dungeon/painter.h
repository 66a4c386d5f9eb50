/* Drawing in a room, through its camera. Its places are in canvas pixels from its top left corner,
 * and its art is shown at twice its size. */
#ifndef VIEW_DUNGEON_PAINTER_H
#define VIEW_DUNGEON_PAINTER_H

#include "view/art.h"
#include "view/ui.h"
#include "view/view.h"

#include <warren/light.h>

enum {
    ART_SCALE = 2,
    TILE_ART = 16,
    TILE_PIXELS = TILE_ART * ART_SCALE,
    VIEWPORT_WIDTH = CELL_WIDTH * TILE_PIXELS,
    VIEWPORT_HEIGHT = CELL_HEIGHT * TILE_PIXELS,
    VIEWPORT_LEFT = (CANVAS_WIDTH - VIEWPORT_WIDTH) / 2,
    VIEWPORT_TOP = (CANVAS_HEIGHT - VIEWPORT_HEIGHT) / 2,
};

#define FULL_TURN 6.2831853F

typedef struct {
    float x, y;
} Spot;

typedef struct {
    WrApp *app;
    const Content *content;
    const ViewOptions *options;
    int clock;   /* in ticks, for animation */
    float blend; /* how far the picture lies between the last two ticks */
} Painter;

/* The part of the canvas that shows the room. */
static inline WrRect viewport_of(const ViewOptions *options) {
    return (WrRect){VIEWPORT_LEFT + options->shift.x, VIEWPORT_TOP + options->shift.y,
                    VIEWPORT_WIDTH, VIEWPORT_HEIGHT};
}

/* What marks a player's things, beside their number. */
static inline uint32_t seat_color(int seat) {
    return seat == 0 ? GOLD : ICE;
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

/* Angles are in radians, clockwise from the right. */
Spot spot_toward(Spot from, float angle, float distance);
float spot_distance(Spot a, Spot b);
WrPoint spot_pixel(Spot at);

static inline const WrSprite *painter_art(const Painter *painter, const char *name) {
    return art_named(painter->app, painter->content, name);
}

/* Swings between -1 and 1, once in `period` ticks. `phase` keeps neighbours out of step. */
float painter_wave(const Painter *painter, int period, int phase);

/* Draws the frame that `style` names. `art` may be NULL. */
void painter_draw(const Painter *painter, const WrSprite *art, Spot at, WrDrawStyle style);

/* The same, animated by the clock. */
void painter_loop(const Painter *painter, const WrSprite *art, Spot at, WrDrawStyle style);
void painter_play(const Painter *painter, const char *name, Spot at, WrDrawStyle style);

/* A line round a sprite, to be drawn before it. */
void painter_rim(const Painter *painter, const WrSprite *art, Spot at, WrDrawStyle style,
                 uint32_t rgb);

void painter_stroke(const Painter *painter, Spot from, Spot to, float width, WrColor color);

typedef struct {
    Spot center;
    float radius, width; /* which goes inward */
    float from, to;      /* angles */
} Arc;

void painter_arc(const Painter *painter, Arc arc, WrColor color);

/* A ring that fills clockwise from the top. */
void painter_dial(const Painter *painter, Spot center, float radius, int percent, uint32_t rgb);

/* Lights can only undo the darkness, so the brightest also add a haze to what is under them. */
void painter_halo(const Painter *painter, Spot at, float radius, uint32_t rgb, float strength);
void painter_light(const Painter *painter, Spot at, float radius, uint32_t rgb, float strength);

#endif
