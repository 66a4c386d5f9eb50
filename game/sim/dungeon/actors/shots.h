/* The player's shots. */
#ifndef SIM_DUNGEON_ACTORS_SHOTS_H
#define SIM_DUNGEON_ACTORS_SHOTS_H

#include "sim/dungeon/common.h"

enum { SHOT_MEMORY = 4 };

typedef struct {
    WrId id;
    WrVec at, velocity; /* of the line that a weaving shot weaves about */
    int age, life;      /* ticks flown, and left */
    int damage;
    int effects;              /* EFFECT_ flags */
    bool returning;           /* to the player */
    WrId struck[SHOT_MEMORY]; /* enemies that it will not hit again, the latest first */
} Shot;

void shots_fire(Run *run, WrVec aim, WrVec carry);
void shots_step(Run *run);
WrVec shot_position(const Run *run, const Shot *shot);

#endif
