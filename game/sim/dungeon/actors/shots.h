/* The players' shots. */
#ifndef SIM_DUNGEON_ACTORS_SHOTS_H
#define SIM_DUNGEON_ACTORS_SHOTS_H

#include "sim/dungeon/actors/enemies.h"

enum { SHOT_MEMORY = 4, LARGEST_SHOT = 400 };

typedef struct {
    WrId id;
    int owner;
    const Blurb *source; /* the weapon, item or tool that made it */
    WrVec at, velocity;  /* of the line that a weaving shot weaves about */
    int age, life;       /* ticks flown, and left */
    int damage;
    int size;    /* percent */
    int effects; /* EFFECT_ flags */
    bool beam;   /* it flies its whole way in one tick */
    bool minor;  /* its hits set off no deeds */
    bool returning, lingering;
    WrId struck[SHOT_MEMORY]; /* enemies that it will not hit again, the latest first */
} Shot;

/* What is left to be seen of a swing, or of one straight piece of a beam. It does nothing. */
typedef struct {
    WrId id;
    int owner;
    const Blurb *source;
    WrVec from, reach;
    WrFix radius; /* a beam's */
    int degrees;  /* a swing's, each way; 0 for a beam */
    int effects;
    int ticks; /* left */
} Trace;

/* A plain shot of a player's, along the unit vector `way`. */
Shot shot_of(const Player *player, const Blurb *source, WrVec at, WrVec way);
void shot_remember(Shot *shot, const Enemy *enemy);
WrVec shot_position(const Run *run, const Shot *shot);
WrFix shot_radius(const Shot *shot);
uint8_t shot_mask(int effects);

/* A full pool drops what is added. */
void shots_launch(Run *run, Shot shot);
void shots_trace(Run *run, Trace trace);

/* A hit, with all that its effects do around it. False if it was blocked. */
bool shots_land(Run *run, Enemy *enemy, Blow blow);
void shots_step(Run *run);

#endif
