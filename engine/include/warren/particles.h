/* Sparks, dust and smoke. They are only for show, so they use floats and a randomness of their own.
 *
 *     static const WrEmitter sparks = {.count = 12, .speed = 2, .vary = 0.5F, .shrink = true,
 *                                      .color = {255, 200, 80, 255}};
 *     wr_particles_emit(particles, &sparks, x, y);
 *
 * Lengths are in pixels (the world's, under a camera) and times in ticks. Only wr_particles_new
 * allocates, and every function accepts NULL for the particles. */
#ifndef WARREN_PARTICLES_H
#define WARREN_PARTICLES_H

#include <warren/draw.h>

WR_BEGIN

typedef struct WrParticles WrParticles;

typedef struct {
    /* How many each call makes; 1. A fraction is a chance: 0.1 in each tick is a thin stream, and
     * wr_exact lets one dry up. */
    float count;
    int life;     /* the time of `sprite`, or else 30 */
    float radius; /* they start up to this far from the point */

    float speed;
    float angle; /* degrees clockwise from the right: -90 is up */
    float
        spread; /* the degrees of the fan about `angle`; 360, and wr_exact(0) is a straight line */
    float vary; /* from 0 to 1: each one's speed and life fall short by up to this share */
    float gravity; /* added to the speed downward in each tick; negative for what rises */
    float drag;    /* the share of its speed that one loses in each tick */

    const WrSprite *sprite; /* played once through a life, in place of a square */
    float size;             /* the square's side, 2; or the sprite's scale, 1 */
    WrColor color;          /* the square's, or the sprite's tint; white */
    WrColor end_color;      /* what that has turned to by the end; no change */
    bool shrink, fade;      /* to nothing by the end */
    WrBlend blend;
    float glow; /* the radius of its light (wr_light_add_particles), in `color`; none */
} WrEmitter;

/* Room for `capacity` particles; beyond that the oldest give way. If memory is short the app ends,
 * and the result is NULL. */
WR_API WrParticles *wr_particles_new(WrApp *app, int capacity);
WR_API void wr_particles_free(WrParticles *particles);

/* The emitter need not outlive the call. */
WR_API void wr_particles_emit(WrParticles *particles, const WrEmitter *emitter, float x, float y);
WR_API void wr_particles_tick(WrParticles *particles);
WR_API void wr_particles_clear(WrParticles *particles);
WR_API int wr_particles_count(const WrParticles *particles);

/* The oldest first. `blend` is the scene's. */
WR_API void wr_draw_particles(WrApp *app, const WrParticles *particles, float blend);

WR_END

#endif
