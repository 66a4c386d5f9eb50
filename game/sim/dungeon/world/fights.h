/* How a fight begins and ends, and what it pays. */
#ifndef SIM_DUNGEON_WORLD_FIGHTS_H
#define SIM_DUNGEON_WORLD_FIGHTS_H

#include "sim/dungeon/common.h"

/* Shuts the doors on the enemies that are there. */
void fights_start(Run *run);
void fights_start_challenge(Run *run);
/* Once the enemies are gone, brings the next wave or ends the fight. */
void fights_step(Run *run);
/* Ends it with nothing won. */
void fights_break_off(Run *run);

#endif
