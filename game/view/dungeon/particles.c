#include "view/dungeon/particles.h"

#include <math.h>

static const float burst_drag = 0.09F;

void particles_clear(Particles *particles) {
    for (int i = 0; i < MAX_PARTICLES; i++) particles->all[i].life = 0;
}

void particles_add(Particles *particles, Particle particle) {
    particles->all[particles->next] = particle;
    particles->next = (particles->next + 1) % MAX_PARTICLES;
}

float particles_random(Particles *particles) {
    return (float)wr_rng_range(&particles->rng, -1000, 1000) / 1000;
}

Spot particles_near(Particles *particles, Spot at, float reach) {
    at.x += reach * particles_random(particles);
    at.y += reach * particles_random(particles);
    return at;
}

void particles_burst(Particles *particles, Spot at, Burst burst, uint32_t rgb) {
    for (int i = 0; i < burst.count; i++) {
        float angle = (i + particles_random(particles) / 2) * FULL_TURN / burst.count;
        float speed = burst.speed * (0.7F + 0.3F * particles_random(particles));
        int life = wr_rng_range(&particles->rng, burst.life / 2, burst.life);
        particles_add(particles, (Particle){.at = at,
                                            .velocity = {cosf(angle) * speed, sinf(angle) * speed},
                                            .drag = burst_drag,
                                            .gravity = burst.gravity,
                                            .life = life,
                                            .size = burst.size,
                                            .rgb = rgb});
    }
}

static bool is_alive(const Particle *particle) {
    return particle->age < particle->life;
}

static float life_left(const Particle *particle) {
    return 1 - (float)particle->age / (float)particle->life;
}

void particles_tick(Particles *particles) {
    for (Particle *particle = particles->all; particle < particles->all + MAX_PARTICLES;
         particle++) {
        if (!is_alive(particle)) continue;
        Spot *velocity = &particle->velocity;
        particle->at = spot_moved(particle->at, velocity->x, velocity->y);
        velocity->x *= 1 - particle->drag;
        velocity->y = velocity->y * (1 - particle->drag) + particle->gravity;
        particle->age++;
    }
}

void particles_light(const Particles *particles, const Painter *painter, Lighting *lighting) {
    for (int i = 0; i < MAX_PARTICLES && painter->options->flashes; i++) {
        const Particle *particle = &particles->all[i];
        if (is_alive(particle) && particle->glow > 0)
            lighting_add(lighting, painter,
                         (Light){particle->at, particle->glow, particle->rgb, life_left(particle)});
    }
}

static void draw_particle(const Particle *particle, const Painter *painter) {
    Spot at = spot_moved(particle->at, particle->velocity.x * painter->blend,
                         particle->velocity.y * painter->blend);
    if (particle->art) {
        int frame = particle->age * particle->art->frames / particle->life;
        painter_draw(painter, particle->art, at,
                     (WrDrawStyle){.scale = (float)particle->size, .frame = frame});
        return;
    }
    int side = (int)ceilf((float)particle->size * life_left(particle));
    WrPoint point = painter_point(painter, at);
    wr_draw_rect(painter->app, (WrRect){point.x - side / 2, point.y - side / 2, side, side},
                 wr_rgb(particle->rgb));
}

void particles_draw(const Particles *particles, const Painter *painter, bool behind) {
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Particle *particle = &particles->all[(particles->next + i) % MAX_PARTICLES];
        if (is_alive(particle) && particle->behind == behind) draw_particle(particle, painter);
    }
}
