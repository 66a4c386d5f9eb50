/* Walking in a maze. The walker runs on rails from cell to cell, so no corner can catch it. */
#ifndef SIM_MAZE_WALKER_H
#define SIM_MAZE_WALKER_H

#include "sim/game.h"
#include "sim/maze/paths.h"

typedef struct {
    int cell;
    const Link *link; /* the passage out of `cell` that it is in; NULL at the centre */
    int strides;      /* along that */
    bool returning;   /* its last stride in the passage was toward `cell` */
    Facing facing;
    WrPoint push; /* the last tick's input; on a square grid each axis is -1, 0 or 1 */
    bool late;    /* going back to an opening that was just missed */
    bool moving;
} Walker;

/* Whether one who holds these keys (bit 0 is the first) can take a passage. */
static inline bool link_allows(const Link *link, uint64_t keys) {
    return !link->cliff && (!link->gate || keys >> (link->gate - 1) & 1);
}

/* In FRAME_UNITs. */
WrPoint walker_place(const Walker *walker, const Paths *paths);
WrPoint walker_tile(const Walker *walker, const Paths *paths);
int walker_nearest(const Walker *walker);

/* A command's direction as keys would give it: each axis is -1, 0 or 1. */
WrPoint walker_keys(Command command);

/* Takes a stride, if the command leads anywhere. */
void walker_step(Walker *walker, const Paths *paths, Command command, uint64_t keys);

/* The command that leads along a link, or back along it. */
Command link_command(const Link *link, bool backward);

/* The first command on a way from the walker's `cell` whose next cell is `next`, or NO_CELL for a
 * way that ends there. */
Command walker_command_via(const Walker *walker, const Paths *paths, int next);

/* A reader fails on a walker that is off the rails. */
void walker_stream(Walker *walker, const Paths *paths, WrStream *stream);

#endif
