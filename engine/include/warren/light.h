/* Darkness, and lights in it.
 *
 *     wr_light_begin(app, wr_rgb(0x101020));
 *     wr_light_add(app, &(WrLight){.x = x, .y = y, .radius = 80, .walls = &grid});
 *     wr_light_end(app);
 *
 * The lights are added up in cells of a ninetieth of the canvas's height, and multiplied into what
 * has been drawn so far, within the clip or the camera's viewport. That can only darken. What is
 * drawn afterwards stays bright. */
#ifndef WARREN_LIGHT_H
#define WARREN_LIGHT_H

#include <warren/grid.h>
#include <warren/particles.h>

WR_BEGIN

typedef struct {
    float x, y;    /* in pixels: the world's, under a camera */
    float radius;  /* where it has faded to nothing */
    WrColor color; /* at its centre; white. To dim it, even to nothing, use wr_faded */

    /* For shadows: a grid whose tile (0, 0) starts at the pixel (0, 0). Walls that face the light
     * are lit themselves. */
    const WrGrid *walls;
    uint8_t mask;  /* the flags that cast a shadow; any */
    int tile_size; /* in pixels; 16 */
} WrLight;

/* `ambient` is the light that is everywhere: black is pitch dark, and white changes nothing. */
WR_API void wr_light_begin(WrApp *app, WrColor ambient);
WR_API void wr_light_add(WrApp *app, const WrLight *light);

/* A light for each particle that has a `glow`. */
WR_API void wr_light_add_particles(WrApp *app, const WrParticles *particles);
WR_API void wr_light_end(WrApp *app);

WR_END

#endif
