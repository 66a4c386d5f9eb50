/* What is found where, and what shops ask for it. */
#ifndef SIM_DUNGEON_LOOT_DROPS_H
#define SIM_DUNGEON_LOOT_DROPS_H

#include "sim/dungeon/loot/pickups.h"

void loot_drop(Run *run, const LootTable *table, WrRng *rng, WrVec from);
/* What lies on a room's mark from the start. */
Pickup loot_find(const Run *run, WrRng *rng);

/* One that nobody holds and that lies nowhere on this floor; a heart when there is none. */
Pickup loot_item(const Run *run, int sources, int stream_index);
Pickup loot_gear(const Run *run, int sources, int stream_index); /* a weapon or a tool */
Pickup loot_blessing(const Run *run, int stream_index);
Pickup loot_ware(const Run *run, int place, int stream_index);

/* Changes each item, weapon and tool that is on offer in this room. */
bool loot_can_reroll(const Run *run);
void loot_reroll(Run *run);

#endif
