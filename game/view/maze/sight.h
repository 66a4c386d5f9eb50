/* The part of a frame that the maze's view keeps: its figures, and the tiles around the player. */
#ifndef VIEW_MAZE_SIGHT_H
#define VIEW_MAZE_SIGHT_H

#include "sim/game.h"

#include <warren/draw.h>

enum {
    MAZE_TILE = 12,   /* pixels */
    SIGHT_SIDE = 121, /* tiles: more than a screenful, and all that the side map shows */
};

typedef struct {
    int tick;
    int values[VALUE_COUNT];
    WrPoint size;                   /* of the board, in tiles */
    WrPoint player, entrance, exit; /* in pixels of the board */
    Facing facing;
    bool walking;

    WrRect window; /* the tiles that are kept */
    uint8_t tiles[SIGHT_SIDE * SIGHT_SIDE];
} Sight;

void sight_take(Sight *sight, const Frame *frame);

/* The player's sprite, and the frame and flip to draw it with. */
const WrSprite *sight_explorer(WrApp *app, const Sight *sight, WrDrawStyle *style);

/* A tile's MAZE_ flags; none outside the window. */
static inline uint8_t sight_tile(const Sight *sight, int x, int y) {
    if (!wr_rect_contains(sight->window, (WrPoint){x, y})) return 0;
    return sight->tiles[(y - sight->window.y) * SIGHT_SIDE + x - sight->window.x];
}

static inline WrPoint sight_tile_of(WrPoint pixel) {
    return (WrPoint){pixel.x / MAZE_TILE, pixel.y / MAZE_TILE};
}

#endif
