/* The maze's buttons and its stars: what the rest of the game needs to know of its rules. */
#ifndef SIM_MAZE_SCORE_H
#define SIM_MAZE_SCORE_H

#include "sim/command.h"
#include "sim/frame.h"

enum {
    BUTTON_CHALK = BUTTON_BOMB,
    BUTTON_RUN = BUTTON_HOP, /* on to the next junction */
    BUTTON_GO = BUTTON_TOOL, /* to the tile that is aim_x and aim_y from the walker's own */
};

enum { DEAD_HEAT = MOST_PLAYERS }; /* as VALUE_WINNER */

/* The profile holds these numbers. */
enum {
    STAR_UNAIDED = 1 << 0, /* with no hint, and never caught */
    STAR_STEPS = 1 << 1,
    STAR_TIME = 1 << 2,
    STAR_COUNT = 3,
    MAZE_ESCAPED = 1 << STAR_COUNT,
};

/* What a maze has earned by this frame: nothing, or MAZE_ESCAPED and any stars. */
static inline int maze_stars(const Frame *frame, bool slowed) {
    const int *values = frame->values;
    if (values[VALUE_OUTCOME] != OUTCOME_WON) return 0;
    return MAZE_ESCAPED | (values[VALUE_HINTS] + values[VALUE_CAUGHT] == 0 ? STAR_UNAIDED : 0) |
           (values[VALUE_STEPS] <= values[VALUE_PAR] ? STAR_STEPS : 0) |
           (!slowed && frame->tick <= values[VALUE_PAR_TICKS] ? STAR_TIME : 0);
}

static inline int stars_count(int stars) {
    return (stars & 1) + (stars >> 1 & 1) + (stars >> 2 & 1);
}

#endif
