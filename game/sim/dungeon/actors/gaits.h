/* How enemies move between attacks. */
#ifndef SIM_DUNGEON_ACTORS_GAITS_H
#define SIM_DUNGEON_ACTORS_GAITS_H

#include "sim/dungeon/actors/enemies.h"

void gait_step(Run *run, Enemy *enemy);

#endif
