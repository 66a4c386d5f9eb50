/* What a room's marks ask for: its enemies and its loot. */
#ifndef SIM_DUNGEON_WORLD_FURNISH_H
#define SIM_DUNGEON_WORLD_FURNISH_H

#include "sim/dungeon/common.h"

void furnish_enemies(Run *run);
/* The enemies of a challenge's current wave. */
void furnish_wave(Run *run);
void furnish_loot(Run *run);
const EnemyKind *furnish_boss(const Run *run);

#endif
