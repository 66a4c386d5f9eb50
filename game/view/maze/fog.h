/* The dark around the lantern: clear where it shines, dim where it has shone, black elsewhere. */
#ifndef VIEW_MAZE_FOG_H
#define VIEW_MAZE_FOG_H

#include "view/maze/sight.h"
#include "view/sketch.h"

enum {
    FOG_COLUMNS = 56, /* the most tiles that it can cover: a little more than the canvas */
    FOG_ROWS = 33,
    GLOW_SIDE = 64,
    FOG_SHADES = 256,
};

typedef struct {
    /* How far each tile near the player has brightened, from 0 to 255. Tile (x, y) is at
     * [y % GLOW_SIDE][x % GLOW_SIDE], so nothing has to move when the player does. */
    uint8_t glow[GLOW_SIDE][GLOW_SIDE];
    WrColor shades[FOG_SHADES]; /* from darkest to brightest */
    Sketch veil;
} Fog;

/* As sketch_open and sketch_close. */
bool fog_open(Fog *fog, WrApp *app);
void fog_close(Fog *fog);

/* Lets tiles brighten and fade; with `jump`, all at once. */
void fog_tick(Fog *fog, const Sight *sight, bool jump);

/* A picture that covers a rectangle of tiles when drawn FOG_GRAIN times its size. `lantern` is in
 * pixels of the board. `dawn`, from 0 to 255, lifts the fog everywhere. */
enum { FOG_GRAIN = 3 };
WrSprite fog_paint(Fog *fog, const Sight *sight, WrRect tiles, WrPoint lantern, int dawn,
                   bool high_contrast);

#endif
