/* What all parts of the dungeon share: the run that they work on, and a little arithmetic. */
#ifndef SIM_DUNGEON_COMMON_H
#define SIM_DUNGEON_COMMON_H

#include "content/tables.h"
#include "sim/game.h"

#include <assert.h>
#include <warren/grid.h>
#include <warren/pool.h>
#include <warren/rng.h>

typedef struct Run Run;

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

/* How far a line along the unit vector `way` passes from a point that is `apart` from its start. */
static inline WrFix vec_miss(WrVec apart, WrVec way) {
    WrFix across = wr_fix_mul(apart.x, way.y) - wr_fix_mul(apart.y, way.x);
    return across < 0 ? -across : across;
}

/* Steps a timer toward zero. */
static inline void count_down(int *ticks) {
    if (*ticks > 0) --*ticks;
}

#endif
