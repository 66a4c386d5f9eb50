/* Where a square piece of a painted maze has floor, wall and bridge, before any of it has colour.
 */
#ifndef VIEW_MAZE_RELIEF_H
#define VIEW_MAZE_RELIEF_H

#include "view/maze/pen.h"

enum {
    PATCH = 128,    /* pixels a side */
    PATCH_RIM = 16, /* more all round, for what casts a shadow into the patch or hangs over it */
    RELIEF_SIDE = PATCH + 2 * PATCH_RIM,
    RELIEF_CELLS = 160,
    WALL_LIFT = 2, /* pixels by which a wall's top lies above its line */
};

enum {
    RELIEF_FLOOR = 1 << 0,
    RELIEF_WALL = 1 << 1,
    RELIEF_DECK = 1 << 2,
    RELIEF_JOINT = 1 << 3, /* between two planks of a deck */
    RELIEF_RAIL = 1 << 4,
    RELIEF_UNDER = 1 << 5, /* in a bridge's shadow */
};

typedef struct {
    const WgMaze *maze;
    double ragged;
    WrPoint corner; /* of the rim, in the board's pixels */
    Lens lens;
    uint8_t flags[RELIEF_SIDE][RELIEF_SIDE];
    int count;
    WrPoint cells[RELIEF_CELLS];
} Relief;

/* Fills all but the first two fields, for the patch whose top left is at `pixel` of the board. */
void relief_survey(Relief *relief, WrPoint pixel);

/* The sides of a hexagon are short, so its walls are thinner and lower, to leave room between. */
static inline bool relief_is_tight(const Relief *relief) {
    return relief->maze->desc.grid == WG_HEX;
}

static inline bool relief_is_wall(const WgMaze *maze, WrPoint cell, int side) {
    return !((wg_maze_sides(maze, cell.x, cell.y) | wg_maze_tunnel(maze, cell)) >> side & 1);
}

#endif
