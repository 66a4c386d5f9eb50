/* The part of a frame that the maze's view keeps for one seat: its figures, and the tiles nearby.
 */
#ifndef VIEW_MAZE_SIGHT_H
#define VIEW_MAZE_SIGHT_H

#include "sim/game.h"
#include "view/maze/pen.h"

#include <warren/draw.h>

enum {
    MAZE_TILE = 12,   /* pixels */
    SIGHT_SIDE = 121, /* tiles: more than a screenful, and all that the side map shows */
    SIGHT_FIGURES = 140,
};

/* From the places of shape.h to the board's pixels. */
static inline Lens board_lens(void) {
    return (Lens){2 * MAZE_TILE, {MAZE_TILE / 2.0, MAZE_TILE / 2.0}};
}

static inline WrVec board_place(WrPoint pixel) {
    return (WrVec){WR_FIX(pixel.x - MAZE_TILE / 2, 2 * MAZE_TILE),
                   WR_FIX(pixel.y - MAZE_TILE / 2, 2 * MAZE_TILE)};
}

typedef enum {
    FIGURE_RACER,
    FIGURE_ENTRANCE,
    FIGURE_EXIT,
    FIGURE_KEY,
    FIGURE_LAMP,
    FIGURE_OIL,
    FIGURE_GATE,
    FIGURE_DROP,
    FIGURE_STOAT,
    FIGURE_GOAL,
    FIGURE_KINDS
} FigureKind;

typedef struct {
    FigureKind kind;
    WrPoint at, before; /* in the board's pixels: now, and a tick ago */
    WrPoint way;        /* of the passage that a gate or a drop is in */
    int span;           /* and its width, which the view gives */
    int seat, number, height;
    Facing facing;
    Pose pose;
    bool dazed; /* or asleep */
    bool done;  /* for this seat: taken, lit or open; the exit, shut */
} Figure;

/* Some of a board's MAZE_ flags, row by row. */
typedef struct {
    WrRect window;
    const uint8_t *flags;
} Tiles;

static inline uint8_t tiles_at(Tiles tiles, WrPoint tile) {
    if (!wr_rect_contains(tiles.window, tile)) return 0;
    return tiles.flags[(tile.y - tiles.window.y) * tiles.window.w + tile.x - tiles.window.x];
}

typedef struct {
    int seat;
    int tick;
    int values[VALUE_COUNT];
    WrPoint size; /* of the board, in tiles */
    int count;
    Figure figures[SIGHT_FIGURES];
    Figure self, exit;

    WrRect window; /* the tiles that are kept */
    uint8_t tiles[SIGHT_SIDE * SIGHT_SIDE];
} Sight;

/* Returns whether the frame is a jump from the last, across which nothing is to glide. */
bool sight_take(Sight *sight, const Frame *frame);

/* A sprite as a figure that stands still. Of one that is no part of a maze, the kind is past the
 * last. */
Figure sight_figure(const Sprite *sprite, int seat);

static inline Tiles sight_tiles(const Sight *sight) {
    return (Tiles){sight->window, sight->tiles};
}

/* A tile's MAZE_ flags; none outside the window. */
static inline uint8_t sight_tile(const Sight *sight, int x, int y) {
    return tiles_at(sight_tiles(sight), (WrPoint){x, y});
}

static inline WrPoint sight_tile_of(WrPoint pixel) {
    return (WrPoint){pixel.x / MAZE_TILE, pixel.y / MAZE_TILE};
}

/* How many figures of a kind there are, and in `done` how many of those are. */
int sight_count(const Sight *sight, FigureKind kind, int *done);

/* Whether it is what to make for now: a dark lamp, a flask, the next key, or at last the exit.
 * These glimmer through fog. */
bool sight_is_goal(const Sight *sight, const Figure *figure);

#endif
