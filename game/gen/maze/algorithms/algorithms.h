/* The eleven algorithms. Each is given a board that is all walls, and carves a spanning tree. */
#ifndef GEN_ALGORITHMS_H
#define GEN_ALGORITHMS_H

#include "maze/work.h"

extern const WgMethod wg_binary_tree, wg_sidewinder, wg_backtracker, wg_hunt_and_kill, wg_kruskal,
    wg_prim, wg_wilson, wg_aldous_broder, wg_eller, wg_growing_tree, wg_division;

/* Opens the bottom row from end to end, as a step of pseudocode line `line`. */
void wg_carve_bottom_row(WgWork *work, int line);

/* Makes a random cell WG_IN, as a step of the first line of pseudocode, and returns it. */
int wg_plant(WgWork *work, WgMark mark);

/* One random word holds the sides of this many steps of a random walk. */
enum { WG_STEPS_PER_DRAW = 32 };

/* Disjoint sets, or union-find. Each element holds its parent, and a set's root holds itself. */

/* Most roots are within two hops. Taking both without looking costs less than guessing wrong. */
static inline int wg_set_find(int *parents, int element) {
    int root = parents[parents[element]];
    while (parents[root] != root) {
        parents[root] = parents[parents[root]]; /* halves the path, for next time */
        root = parents[root];
    }
    return parents[element] = root;
}

/* Of two roots, the lower number becomes the root of both. */
static inline void wg_set_unite(int *parents, int a, int b) {
    parents[wr_max(a, b)] = wr_min(a, b);
}

#endif
