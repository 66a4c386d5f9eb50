/* Sparks, dust and smoke. They are only for show, and the oldest make room for new ones. */
#ifndef VIEW_DUNGEON_PARTICLES_H
#define VIEW_DUNGEON_PARTICLES_H

#include "view/dungeon/lighting.h"

#include <warren/rng.h>

enum { MAX_PARTICLES = 512 };

typedef struct {
    Spot at, velocity;   /* in pixels, and pixels a tick */
    float drag;          /* the share of its speed that it loses each tick */
    float gravity;       /* negative for what rises */
    int life, age;       /* in ticks */
    int size;            /* of a square, which shrinks; or the scale of `art` */
    uint32_t rgb;        /* of the square, and of its light */
    const WrSprite *art; /* played once through its life, instead of a square */
    bool behind;         /* it comes so often that it must not hide the cast */
    float glow;          /* the radius of its light, which fades */
} Particle;

typedef struct {
    Particle all[MAX_PARTICLES];
    int next;
    WrRng rng;
} Particles;

/* Particles that fly out in all directions. Speeds and lives vary, up to those given. */
typedef struct {
    int count;
    float speed, gravity;
    int life, size;
} Burst;

void particles_clear(Particles *particles);
void particles_add(Particles *particles, Particle particle);
void particles_burst(Particles *particles, Spot at, Burst burst, uint32_t rgb);

/* A number from -1 to 1, and a place up to `reach` away on each axis. */
float particles_random(Particles *particles);
Spot particles_near(Particles *particles, Spot at, float reach);

void particles_tick(Particles *particles);
void particles_light(const Particles *particles, const Painter *painter, Lighting *lighting);

/* Those that are behind the cast, or the others. */
void particles_draw(const Particles *particles, const Painter *painter, bool behind);

#endif
