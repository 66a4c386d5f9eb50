/* Getting about: doors, keys, cracked walls and stairs. Whoever goes through takes the other. */
#ifndef SIM_DUNGEON_WORLD_TRAVEL_H
#define SIM_DUNGEON_WORLD_TRAVEL_H

#include "sim/dungeon/common.h"

/* `at` is the middle of a tile. */
void travel_enter(Run *run, int room, WrVec at);
void travel_step(Run *run);
void travel_blast_doors(Run *run, WrVec at, WrFix radius);
/* Shows the whole floor on the map, and opens the ways to its secret room. */
void travel_reveal(Run *run);
bool travel_needs_key(const Run *run, int door);
Known travel_known(const Run *run, int room);

#endif
