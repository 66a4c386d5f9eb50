/* Tuned twins of the plain code, for the whole square grid when nobody is watching. Each makes the
 * same draws from the dice, and a test holds its result equal. To learn how an algorithm works,
 * read it in ../algorithms instead. */
#ifndef GEN_FAST_H
#define GEN_FAST_H

#include "maze/work.h"

static inline bool wg_may_go_fast(const WgWork *work) {
    const WgBoard *board = &work->board;
    return board->sides == WG_SIDES && !board->ground && !board->tunnels && !work->trace;
}

/* Each returns false when memory is short. */
bool wg_fast_backtracker(WgWork *work);
bool wg_fast_kruskal(WgWork *work);
bool wg_fast_prim(WgWork *work);
bool wg_fast_growing_tree(WgWork *work);
bool wg_fast_wilson(WgWork *work);
bool wg_fast_aldous_broder(WgWork *work);

/* wg_flood with no goal, but it leaves no arrows. */
int wg_fast_farthest(WgWork *work, int from);

#endif
