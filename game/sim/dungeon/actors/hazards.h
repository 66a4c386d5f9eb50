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

/* A blow that will land on a circle of ground: a lit bomb, or an enemy's marked attack. */
typedef struct {
    WrId id;
    WrId enemy; /* WR_NO_ID for a bomb. An attack dies with its enemy */
    WrVec at;
    WrFix radius;
    int age, fuse;
} Strike;

void hazards_shoot(Run *run, const Enemy *enemy, WrVec velocity);
void hazards_mark(Run *run, const Enemy *enemy, WrVec at, WrFix radius, int fuse);
bool hazards_light_bomb(Run *run);
void hazards_step(Run *run);

#endif
