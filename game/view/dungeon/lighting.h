/* Light. Each frame, the lights are added up on a coarse grid over the viewport, and the grid is
 * multiplied into the room as one image. That can only darken, so the brightest lights also wear a
 * halo from the sprite sheet. What is drawn afterwards, as creatures and shots are, stays bright in
 * any darkness.
 */
#ifndef VIEW_DUNGEON_LIGHTING_H
#define VIEW_DUNGEON_LIGHTING_H

#include "view/dungeon/painter.h"

enum {
    LIGHT_CELL = 4, /* in pixels */
    LIGHT_COLUMNS = VIEWPORT_WIDTH / LIGHT_CELL,
    LIGHT_ROWS = VIEWPORT_HEIGHT / LIGHT_CELL,
};

typedef struct {
    Spot at;
    float radius;   /* where it has faded to nothing */
    uint32_t rgb;   /* at its centre */
    float strength; /* multiplies that */
} Light;

typedef struct {
    WrImage *image;
    float red[LIGHT_ROWS][LIGHT_COLUMNS];
    float green[LIGHT_ROWS][LIGHT_COLUMNS];
    float blue[LIGHT_ROWS][LIGHT_COLUMNS];
    WrColor pixels[LIGHT_ROWS * LIGHT_COLUMNS];
} Lighting;

bool lighting_open(Lighting *lighting, WrApp *app);
void lighting_close(Lighting *lighting);

/* Starts a frame, with the same light everywhere. */
void lighting_begin(Lighting *lighting, uint32_t rgb, float strength);
void lighting_add(Lighting *lighting, const Painter *painter, Light light);

/* Darkens the viewport. */
void lighting_draw(Lighting *lighting, const Painter *painter);

#endif
