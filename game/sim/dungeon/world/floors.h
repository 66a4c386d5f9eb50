/* A run's floors: their plans, their kinds, how hard each is, and the stairways between them. */
#ifndef SIM_DUNGEON_WORLD_FLOORS_H
#define SIM_DUNGEON_WORLD_FLOORS_H

#include "sim/dungeon/common.h"

/* Generates every floor's plan, and adds up the tier. */
bool floors_plan(Run *run, WrError *error);

/* The seed's kind of floor for a depth, or its second choice. NULL if there is none but `other`. */
const FloorKind *floors_draw(const Run *run, int depth, const FloorKind *other);

/* Makes a floor the current one, with its doors as they were generated. */
void floors_set(Run *run, const FloorKind *floor);
/* Also lays out its rooms, and puts the players in the first. */
void floors_start(Run *run, const FloorKind *floor);

void floors_open_stairways(Run *run);
/* Where the stairs on a tile of the boss's room lead. */
const FloorKind *floors_below(const Run *run, WrPoint tile);

#endif
