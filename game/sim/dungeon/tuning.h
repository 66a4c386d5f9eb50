/* The numbers that set how the dungeon feels. Those of one enemy, attack, item or character are in
 * its table row. Lengths are in tiles and times in ticks. */
#ifndef SIM_DUNGEON_TUNING_H
#define SIM_DUNGEON_TUNING_H

#include <warren/fixed.h>

/* Hundredths of a tile. */
#define TILES(hundredths) WR_FIX(hundredths, 100)

/* Tenths of a tile a second, as tiles a tick. */
#define SPEED(tenths) WR_FIX(tenths, 600)

enum {
    PLAYER_HALF = TILES(32),  /* half the side of the square that walls stop */
    PLAYER_SLIDE = TILES(30), /* how far it steps aside to round a corner */
    PLAYER_HURT = TILES(26),  /* the radius that can be hurt; spikes hurt under the centre only */
    SHOT_RANGE = TILES(650),
    SPAWN_CLEARANCE = TILES(300), /* between the way in and any enemy */
};

#endif
