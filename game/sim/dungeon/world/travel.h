/* Getting about: doors, keys, cracked walls and stairs. */
#ifndef SIM_DUNGEON_WORLD_TRAVEL_H
#define SIM_DUNGEON_WORLD_TRAVEL_H

#include "sim/dungeon/common.h"

/* Makes `depth` the current floor, with its doors as they were generated. */
void travel_set_depth(Run *run, int depth);
void travel_start_floor(Run *run, int depth);
void travel_enter(Run *run, int room, WrVec at);
void travel_step(Run *run);
void travel_blast_doors(Run *run, WrVec at, WrFix radius);
Known travel_known(const Run *run, int room);

#endif
