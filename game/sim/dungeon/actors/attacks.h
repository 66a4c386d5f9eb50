/* How enemies attack. */
#ifndef SIM_DUNGEON_ACTORS_ATTACKS_H
#define SIM_DUNGEON_ACTORS_ATTACKS_H

#include "sim/dungeon/actors/enemies.h"

void attacks_step(Run *run, Enemy *enemy);

#endif
