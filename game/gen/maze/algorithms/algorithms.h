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

/* Disjoint sets, or union-find. An element holds its parent; a root holds minus its set's size. */

static inline int wg_set_find(int *sets, int element) {
    while (sets[element] >= 0) {
        int parent = sets[element];
        if (sets[parent] < 0) return parent;
        element = sets[element] = sets[parent]; /* halves the path for next time */
    }
    return element;
}

/* Of two different roots, hangs the smaller under the larger. */
static inline void wg_set_unite(int *sets, int a, int b) {
    int larger = sets[a] <= sets[b] ? a : b, smaller = a + b - larger;
    sets[larger] += sets[smaller];
    sets[smaller] = larger;
}

#endif
