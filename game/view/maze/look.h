/* How a maze that is not made of tiles looks. The sheets are in assets/sprites/looks. */
#ifndef VIEW_MAZE_LOOK_H
#define VIEW_MAZE_LOOK_H

#include "sim/game.h"

#include <warren/particles.h>

typedef struct {
    const char *sheet;
    uint32_t ambient, lamplight; /* with white as the first, nothing is lit */
    uint32_t wall, floor;        /* on a map */
    double ragged;               /* pixels by which a wall's edge wanders */
    float mote_angle, mote_speed;
} MazeLook;

const MazeLook *maze_look_of(MazeScenery scenery, bool high_contrast);

/* A level has its own; in free play each kind of maze has one. */
MazeScenery maze_scenery(const Setup *setup);

/* NULL if the look has no such part. */
const WrSprite *maze_look_sprite(WrApp *app, const MazeLook *look, const char *part);

#endif
