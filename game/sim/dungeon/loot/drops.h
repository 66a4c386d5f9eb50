/* What is found where, and what shops ask for it. */
#ifndef SIM_DUNGEON_LOOT_DROPS_H
#define SIM_DUNGEON_LOOT_DROPS_H

#include "sim/dungeon/loot/pickups.h"

typedef enum {
    LOOT_FIND, /* lying in a room from the start */
    LOOT_FIGHT,
    LOOT_KILL,
    LOOT_CHAMPION,
    LOOT_ROCK,
    LOOT_CHEST,
    LOOT_LOCKED_CHEST,
    LOOT_COUNT
} Loot;

void loot_drop(Run *run, Loot loot, WrRng *rng, WrVec from);
PickupKind loot_draw_kind(Loot loot, WrRng *rng);
/* An item that the player neither has nor has left on this floor; a heart when there is none. */
Pickup loot_item(const Run *run, int sources, int stream_index);
Pickup loot_ware(const Run *run, int shelf, int stream_index);

#endif
