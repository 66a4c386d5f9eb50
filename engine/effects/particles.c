/* Particles, in a ring from the oldest to the newest. */
#include "graphics/canvas.h"

#include <warren/light.h>
#include <warren/particles.h>
#include <warren/rng.h>

#include <math.h>
#include <stdlib.h>

enum { USUAL_LIFE = 30, USUAL_SIDE = 2 };

typedef struct {
    float x, y, speed_x, speed_y;
    float kept, gravity; /* `kept` is the share of its speed that drag leaves */
    int age, life;
    float size, glow;
    WrColor color, end_color;
    const WrSprite *sprite;
    WrBlend blend;
    bool shrink;
} Particle;

struct WrParticles {
    int first, count, capacity;
    WrRng rng;
    Particle ring[];
};

WrParticles *wr_particles_new(WrApp *app, int capacity) {
    assert(capacity > 0);
    bool fits = (size_t)capacity < (SIZE_MAX - sizeof(WrParticles)) / sizeof(Particle);
    WrParticles *particles =
        fits ? calloc(1, sizeof *particles + (size_t)capacity * sizeof(Particle)) : NULL;
    if (!particles) {
        wr_app_fail(app, "out of memory for %d particles", capacity);
        return NULL;
    }
    particles->capacity = capacity;
    particles->rng = wr_rng_stream((uint64_t)capacity, 0, 0);
    return particles;
}

void wr_particles_free(WrParticles *particles) {
    free(particles);
}

void wr_particles_clear(WrParticles *particles) {
    if (particles) particles->count = 0;
}

int wr_particles_count(const WrParticles *particles) {
    return particles ? particles->count : 0;
}

/* Where in the ring the particle that is `index` from the oldest lies. */
static int place_of(const WrParticles *particles, int index) {
    int to_end = particles->capacity - particles->first;
    return index < to_end ? particles->first + index : index - to_end;
}

/* From 0 to below 1. */
static float chance(WrParticles *particles) {
    return (float)(wr_rng_next(&particles->rng) >> 40) / (1 << 24);
}

/* What all the particles of an emitter have in common. */
static Particle model_of(const WrEmitter *emitter, float x, float y) {
    const WrSprite *sprite = emitter->sprite;
    int usual_life = sprite ? sprite->frames * sprite->ticks : USUAL_LIFE;
    Particle model = {
        .x = x,
        .y = y,
        .kept = 1 - emitter->drag,
        .gravity = emitter->gravity,
        .life = wr_max(emitter->life ? emitter->life : usual_life, 1),
        .size = emitter->size != 0 ? emitter->size
                : sprite           ? 1
                                   : USUAL_SIDE,
        .glow = emitter->glow,
        .color = wr_color_or(emitter->color, wr_rgb(0xffffff)),
        .sprite = sprite,
        .blend = emitter->blend,
        .shrink = emitter->shrink,
    };
    model.end_color = wr_color_or(emitter->end_color, model.color);
    if (emitter->fade) model.end_color.a = 0;
    return model;
}

/* Each has a slice of the fan to itself, so that a burst has no clumps and no gaps. */
static void launch(WrParticles *particles, Particle *particle, const WrEmitter *emitter, int index,
                   int count) {
    float vary = fmaxf(0, fminf(emitter->vary, 1)),
          fan = emitter->spread != 0 ? emitter->spread : 360;
    float share = ((float)index + chance(particles)) / (float)count - 0.5F;
    float angle = (emitter->angle + fan * share) * (float)WR_RADIANS;
    float speed = emitter->speed * (1 - vary * chance(particles));
    particle->speed_x = cosf(angle) * speed;
    particle->speed_y = sinf(angle) * speed;
    particle->life -= (int)((double)(particle->life - 1) * vary * chance(particles));
    if (emitter->radius == 0) return;

    float distance = emitter->radius * sqrtf(chance(particles));
    angle = 360 * (float)WR_RADIANS * chance(particles);
    particle->x += cosf(angle) * distance;
    particle->y += sinf(angle) * distance;
}

void wr_particles_emit(WrParticles *particles, const WrEmitter *emitter, float x, float y) {
    if (!particles) return;
    double wanted = emitter->count == 0 ? 1 : emitter->count;
    int count = (int)fmin(fmax(wanted + chance(particles), 0), particles->capacity);
    Particle model = model_of(emitter, x, y);
    for (int i = 0; i < count; i++) {
        if (particles->count == particles->capacity)
            particles->first = place_of(particles, 1);
        else
            particles->count++;
        Particle *particle = &particles->ring[place_of(particles, particles->count - 1)];
        *particle = model;
        launch(particles, particle, emitter, i, count);
    }
}

void wr_particles_tick(WrParticles *particles) {
    if (!particles) return;
    int alive = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle *particle = &particles->ring[place_of(particles, i)];
        if (++particle->age >= particle->life) continue;
        particle->x += particle->speed_x;
        particle->y += particle->speed_y;
        particle->speed_x *= particle->kept;
        particle->speed_y = particle->speed_y * particle->kept + particle->gravity;
        if (alive < i) particles->ring[place_of(particles, alive)] = *particle;
        alive++;
    }
    particles->count = alive;
}

static uint8_t between(uint8_t from, uint8_t to, float share) {
    return (uint8_t)((float)from + (float)(to - from) * share + 0.5F);
}

static WrColor color_of(const Particle *particle, float spent) {
    WrColor from = particle->color, to = particle->end_color;
    return (WrColor){between(from.r, to.r, spent), between(from.g, to.g, spent),
                     between(from.b, to.b, spent), between(from.a, to.a, spent)};
}

static void draw_particle(WrApp *app, const Particle *particle, float blend) {
    float x = particle->x + particle->speed_x * blend, y = particle->y + particle->speed_y * blend;
    float spent = (float)particle->age / (float)particle->life;
    float size = particle->shrink ? particle->size * (1 - spent) : particle->size;
    WrColor color = color_of(particle, spent);
    if (!(size > wr_exact(0)) || color.a == 0) return;
    if (particle->sprite) {
        int frame = (int)((int64_t)particle->age * particle->sprite->frames / particle->life);
        WrDrawStyle style = {
            .scale = size, .tint = color, .blend = particle->blend, .frame = frame};
        wr_draw_sprite(app, particle->sprite, x, y, &style);
        return;
    }
    WrCanvas *canvas = wr_app_canvas(app);
    WrPair at = wr_target_point(&canvas->target, x, y);
    int side = wr_max(wr_nearest(wr_near(size * canvas->target.camera.scale)), 1);
    WrRect square = {wr_nearest(wr_near(at.x)) - side / 2, wr_nearest(wr_near(at.y)) - side / 2,
                     side, side};
    wr_canvas_put(canvas, &(WrPiece){.to = square,
                                     .tint = color,
                                     .blend = particle->blend,
                                     .depth = (float)(square.y + side)});
}

void wr_draw_particles(WrApp *app, const WrParticles *particles, float blend) {
    for (int i = 0; i < wr_particles_count(particles); i++)
        draw_particle(app, &particles->ring[place_of(particles, i)], blend);
}

void wr_light_add_particles(WrApp *app, const WrParticles *particles) {
    for (int i = 0; i < wr_particles_count(particles); i++) {
        const Particle *particle = &particles->ring[place_of(particles, i)];
        if (!(particle->glow > 0)) continue;
        float spent = (float)particle->age / (float)particle->life;
        WrColor color = wr_faded(particle->color, 1 - spent);
        wr_light_add(app, &(WrLight){particle->x, particle->y, particle->glow, color});
    }
}
