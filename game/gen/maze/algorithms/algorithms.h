/* The eleven algorithms. Each is given a board that is all walls, and carves a spanning tree.
 *
 * Seven know the board only as cells with neighbours, and so run on any grid or graph. Binary tree,
 * sidewinder, Eller and division work by rows. */
#ifndef GEN_ALGORITHMS_H
#define GEN_ALGORITHMS_H

#include "maze/work.h"

extern const WgMethod wg_binary_tree, wg_sidewinder, wg_backtracker, wg_hunt_and_kill, wg_kruskal,
    wg_prim, wg_wilson, wg_aldous_broder, wg_eller, wg_growing_tree, wg_division;

/* Opens the bottom row from end to end, as a step of pseudocode line `line`. */
void wg_carve_bottom_row(WgWork *work, int line);

/* Makes a random cell WG_IN, as a step of the first line of pseudocode, and returns it. */
int wg_plant(WgWork *work, WgMark mark);

void wg_tell_tunnel(WgWork *work, int cell, int side, int line, const char *and_then);

/* Carves from a cell to a random one of its new neighbours, which joins the maze and is returned.
 * That is a step of pseudocode line `line`, whose caption ends with `and_then`. */
static inline int wg_tunnel_on(WgWork *work, int cell, int choices, int line,
                               const char *and_then) {
    int side = wg_random_side(work, choices), next = wg_carve(work, cell, side);
    work->state[next] = WG_IN;
    if (work->trace) wg_tell_tunnel(work, cell, side, line, and_then);
    return next;
}

/* A cell in or near the middle. */
int wg_middle_cell(const WgWork *work);

/* The random bits that a walk has in hand: a step needs only a few. All zero at its start. */
typedef struct {
    uint64_t bits;
    int count;
} WgWalk;

/* A random one of the sides on which a cell has a neighbour. */
int wg_random_step(WgWork *work, WgWalk *walk, int cell);

typedef struct {
    int cell, side;
} WgWall;

/* A list of every WgWall between two cells, in random order. */
WgList wg_shuffled_walls(WgWork *work);

/* The growing tree's pseudocode for one way of picking. */
const WgCode *wg_pick_code(WgPick how);

/* Disjoint sets, or union-find. Each element holds its parent, and a set's root holds itself. */

/* Every element on its own, to be freed. NULL when memory is short. */
int *wg_sets_new(int count);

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
