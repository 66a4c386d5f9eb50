/* The picture of a finished game: how it ended, its figures and what it earned. */
#ifndef VIEW_ENDING_H
#define VIEW_ENDING_H

#include "sim/game.h"

#include <warren/scene.h>

typedef struct {
    const Content *content;
    const Setup *setup;
    const Frame *frame;
    const Tally *totals;
    Unlocks unlocks, unlocked_now;
    int best_ticks;    /* for such a maze, before this one; 0 if there is none */
    const char *marks; /* why it sets no record; empty if it may */
    bool slowed;
    int age; /* ticks on the screen */
} Ending;

/* Leaves the bottom of the canvas, from y = 266, to the menu. */
void ending_draw(WrApp *app, const Ending *ending);

#endif
