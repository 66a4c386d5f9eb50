/* From a generated floor to one to play: its layouts, enemies and loot. */
#ifndef SIM_DUNGEON_WORLD_FURNISH_H
#define SIM_DUNGEON_WORLD_FURNISH_H

#include "sim/dungeon/common.h"

/* Walls, doors and floor alone: for a room that no layout fits. */
Layout furnish_bare_layout(const Run *run, int room);
void furnish_floor(Run *run);
void furnish_room(Run *run);
const EnemyKind *furnish_boss(const Run *run, int depth);

#endif
