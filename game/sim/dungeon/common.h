/* What all parts of the dungeon share: the run that they work on, and a little arithmetic. */
#ifndef SIM_DUNGEON_COMMON_H
#define SIM_DUNGEON_COMMON_H

#include "content/content.h"
#include "content/tuning.h"
#include "sim/game.h"

#include <assert.h>
#include <warren/collide.h>
#include <warren/grid.h>
#include <warren/pool.h>
#include <warren/rng.h>

typedef struct Run Run;
typedef struct Player Player;

enum { NOBODY = -1 }; /* in place of a seat */

static inline bool grid_has(const WrGrid *grid, uint8_t flags, WrVec at) {
    WrPoint tile = wr_tile_at(at);
    return wr_grid_blocked(grid, flags, tile.x, tile.y);
}

static inline int percent_of(int value, int percent) {
    return (int)((int64_t)value * percent / 100);
}

static inline WrVec vec_times(WrVec vec, int numerator, int denominator) {
    return (WrVec){vec.x * numerator / denominator, vec.y * numerator / denominator};
}

static inline bool vec_is_zero(WrVec vec) {
    return vec.x == 0 && vec.y == 0;
}

static inline WrVec vec_toward(WrVec from, WrVec to, WrFix length) {
    return wr_vec_resize(wr_vec_sub(to, from), length);
}

static inline WrFix vec_dot(WrVec a, WrVec b) {
    return wr_fix_mul(a.x, b.x) + wr_fix_mul(a.y, b.y);
}

/* Whether `to` lies within `degrees` of the unit vector `way`, as seen from `from`. */
static inline bool vec_faces(WrVec from, WrVec way, WrVec to, int degrees) {
    return vec_dot(vec_toward(from, to, WR_FIX_ONE), way) >=
           wr_vec_turn((WrVec){WR_FIX_ONE, 0}, degrees).x;
}

/* Steps a timer toward zero. */
static inline void count_down(int *ticks) {
    if (*ticks > 0) --*ticks;
}

#endif
