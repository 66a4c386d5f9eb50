/* Aiming and firing. */
#ifndef SIM_DUNGEON_ACTORS_WEAPONS_H
#define SIM_DUNGEON_ACTORS_WEAPONS_H

#include "sim/dungeon/actors/player.h"

/* Where a player fires, given where they point and what help they have asked for. Zero for not. */
WrVec weapons_aim(const Run *run, const Player *player, WrVec pointed);

/* Fires along the player's aim, if `firing` and ready. `moved` is this tick's step. */
void weapons_step(Run *run, Player *player, bool firing, WrVec moved);

int weapons_count_orbiters(const Player *player);
WrVec weapons_orbiter(const Run *run, const Player *player, int index);

#endif
