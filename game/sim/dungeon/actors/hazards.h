/* What hurts from afar: enemies' shots, their marked strikes, and lit bombs. */
#ifndef SIM_DUNGEON_ACTORS_HAZARDS_H
#define SIM_DUNGEON_ACTORS_HAZARDS_H

#include "sim/dungeon/actors/enemies.h"

typedef struct {
    WrId id;
    const EnemyKind *source;
    WrVec at, velocity;
    int age;
} EnemyShot;

/* A blow that will land on a circle of ground. */
typedef struct {
    WrId id;
    WrId enemy;              /* of an attack, which dies with it */
    const EnemyKind *corpse; /* or of the last shots of one that has died */
    int owner;               /* or else of a bomb */
    WrVec at;
    WrFix radius;
    int age, fuse;
} Strike;

static inline bool strike_is_bomb(const Strike *strike) {
    return strike->enemy == WR_NO_ID && !strike->corpse;
}

/* `count` shots from `at`, of which the first goes along `way` and each next `arc` / `count`
 * degrees farther round. */
typedef struct {
    const EnemyKind *source;
    WrVec at, way;
    WrFix speed;
    int count, arc;
} Barrage;

void hazards_shoot(Run *run, Barrage barrage);
void hazards_mark(Run *run, const Enemy *enemy, WrVec at, WrFix radius, int fuse);
void hazards_mark_corpse(Run *run, const Enemy *enemy);
/* Hurts the players within a circle that was marked. */
void hazards_land(Run *run, const Enemy *enemy, WrVec at, WrFix radius);
bool hazards_light_bomb(Run *run, const Player *player);
/* Destroys the shots within `radius`: all round if `way` is zero, or else within `degrees` of it.
 * Returns whether there were any. */
bool hazards_sweep(Run *run, WrVec at, WrFix radius, WrVec way, int degrees);
/* Removes all but the bombs, as a fight ends. */
void hazards_calm(Run *run);
void hazards_step(Run *run);

#endif
