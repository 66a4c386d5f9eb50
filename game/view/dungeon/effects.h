/* Turns what the rules report into particles, debris, shake and rumble. */
#ifndef VIEW_DUNGEON_EFFECTS_H
#define VIEW_DUNGEON_EFFECTS_H

#include "view/dungeon/cast.h"
#include "view/dungeon/debris.h"
#include "view/dungeon/particles.h"
#include "view/dungeon/scenery.h"

enum { HURT_TICKS = 20 };

typedef struct {
    Particles particles;
    Debris debris[CHART_ROOMS];
    int shake, shake_ticks; /* its size in pixels, and the ticks left of it */
    WrPoint jolt;           /* how far the picture is thrown in this tick */
    float rumble;           /* the strongest asked for in this tick */
    int hurt_ticks;         /* left of the red glare after a wound */
} Effects;

/* What the effects happen among. */
typedef struct {
    WrApp *app;
    const WrSheet *sheet;
    const ViewOptions *options;
    const Cast *cast;
    const Scenery *scenery;
    int clock;
} Surroundings;

/* Moves what is in the air, and adds the trails of the cast and the motes of the floor. */
void effects_tick(Effects *effects, const Surroundings *around);
void effects_react(Effects *effects, const Surroundings *around, const Event *event);

/* Each tick of a won game. */
void effects_celebrate(Effects *effects, const Surroundings *around, Spot player);

#endif
