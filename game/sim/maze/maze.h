/* The state of a maze game, which the files of this folder share. Steps count cells, not tiles. */
#ifndef SIM_MAZE_MAZE_H
#define SIM_MAZE_MAZE_H

#include "sim/maze/marks.h"
#include "sim/maze/things.h"
#include "sim/maze/walker.h"

#include <warren/scene.h>

enum {
    HINT_TILES = 24,
    HINT_TICKS = 4 * WR_TICKS_PER_SECOND,
    NAP_TICKS = 3 * WR_TICKS_PER_SECOND,
    DAZE_TICKS = 40,
    NOBODY = -1,
    MAZE_EVENTS = 16,
};

typedef struct {
    Walker walker;
    Pack pack;
    int gates;     /* bit k - 1 is set once one of key k's has been passed */
    int last_cell; /* whose centre was passed last */
    int came_from; /* the one before that, or NO_CELL */
    int steps, caught;
    int dazed; /* ticks left of standing still, after being caught */

    bool running;        /* on to the next junction */
    WrPoint setting_out; /* the push that begins the run, until it has come to a new cell */
    WrPoint held;        /* the last tick's, as walker_keys gives it */
    int goal;            /* the cell that was pointed at, or NO_CELL */
} Racer;

typedef struct {
    Walker walker;
    int nap;  /* ticks left */
    int pace; /* hundredths of a stride */
} Stoat;

typedef struct {
    /* These follow from the setup. */
    Paths paths;
    Things things;
    bool tiled, fog;
    int32_t *to_exit; /* each cell's steps, as if there were no gates or drops */
    int par, par_ticks;
    int racer_count;
    Search *search, *second_search; /* working memory */

    Marks marks;
    Racer racers[MOST_PLAYERS];
    Stoat stoat;
    int ticks, hints;
    int winner; /* a seat, or NOBODY */

    WrPoint hint_from; /* a tile */
    int hint_seat;
    int hint_ticks; /* left of the hint that is showing */

    /* These follow from the rest. */
    int hinted_count, event_count;
    WrPoint hinted[HINT_TILES];
    Event events[MAZE_EVENTS];
} Maze;

/* Lights and remembers what the racers can see from where they are. */
void maze_look(Maze *maze);

/* Marks the tiles of the hint in place of those of the last, or with no `hint_ticks`, none. */
void maze_mark_hint(Maze *maze);

/* Where a racer is. */
void maze_emit(Maze *maze, int seat, EventKind kind, const char *name);

void maze_show(const void *state, Frame *frame);
void maze_stream(void *state, WrStream *stream);

#endif
