/* Which designed room stands in each place of a run. */
#ifndef SIM_DUNGEON_WORLD_LAYOUTS_H
#define SIM_DUNGEON_WORLD_LAYOUTS_H

#include "sim/dungeon/common.h"

/* Chooses for all of the floors at once, so that none comes twice while another would do. */
bool layouts_deal(Run *run, WrError *error);

/* A room of the current floor, mirrored at random. */
Layout layouts_of_room(const Run *run, int room);

/* Walls, doors and floor alone: for a room that no layout fits. */
Layout layouts_bare(const Run *run, int room);

#endif
