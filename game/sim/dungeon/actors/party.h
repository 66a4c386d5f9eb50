/* The players together: joining, leaving, rising, keeping on one screen, and what they share. */
#ifndef SIM_DUNGEON_ACTORS_PARTY_H
#define SIM_DUNGEON_ACTORS_PARTY_H

#include "sim/dungeon/actors/player.h"

/* How far apart two may be and both be on the screen. */
enum { PARTY_WIDTH = TILES(1250), PARTY_HEIGHT = TILES(650) };

/* Gives a seat its character, and what the floors above would have given. */
void party_equip(Run *run, Player *player);
void party_take_commands(Run *run, Commands commands);
void party_step(Run *run);

/* Puts everyone on the tile whose middle is `at`. */
void party_place(Run *run, WrVec at);
/* Moves whoever is in a wall, such as a door that has just shut, to the nearest free tile. */
void party_free_from_walls(Run *run);

int party_count_present(const Run *run);
int party_count_standing(const Run *run);
/* The nearest who stands; the first player once all have fallen. */
Player *party_nearest(const Run *run, WrVec at);
bool party_is_near(const Run *run, WrVec at, WrFix distance);
WrVec party_middle(const Run *run);

int party_lantern(const Run *run); /* the oil that it holds */
int party_luck(const Run *run);
int party_prices(const Run *run); /* percent */
bool party_has_perk(const Run *run, int perk);

#endif
