/* Turns what the rules report into particles, debris, shake and rumble. */
#ifndef VIEW_DUNGEON_EFFECTS_H
#define VIEW_DUNGEON_EFFECTS_H

#include "view/dungeon/cast.h"
#include "view/dungeon/debris.h"
#include "view/dungeon/scenery.h"

#include <warren/rng.h>

enum { HURT_TICKS = 20 };

typedef struct {
    WrParticles *front, *behind; /* the cast, which what comes very often must not hide */
    Debris debris[CHART_ROOMS];
    WrRng rng;
    int shake;                   /* the strongest asked for in this tick, in pixels */
    float rumble[FRAME_PLAYERS]; /* likewise; a pad plays only the last that it is given */
    int hurt_ticks;              /* left of the red glare after a wound */
} Effects;

/* What the effects happen among. */
typedef struct {
    const Painter *painter;
    const Cast *cast;
    const Scenery *scenery;
} Surroundings;

/* False when that has failed the app. Either way they are to be closed. */
bool effects_open(Effects *effects, WrApp *app, uint64_t seed);
void effects_close(Effects *effects);

void effects_react(Effects *effects, const Surroundings *around, const Event *event);

/* After a tick's events: moves what is in the air, and shakes the camera and the pads. */
void effects_tick(Effects *effects, const Surroundings *around, WrCamera *camera);

/* Each tick of a won game. */
void effects_celebrate(Effects *effects, const Surroundings *around, Spot player);

/* Particles that fly out in all directions. Speeds and lives vary, up to those given. */
typedef struct {
    int count;
    float speed, gravity;
    int life, size;
} Burst;

void effects_burst(WrParticles *particles, Spot at, Burst burst, uint32_t rgb);

#endif
