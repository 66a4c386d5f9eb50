/* Prim, and the growing tree that picks at random. Both wait on the cache more than on anything, so
 * every instruction saved lets the processor reach further ahead. */
#include "maze/algorithms/algorithms.h"
#include "maze/fast/fast.h"

static inline int carve_one_of(WgWork *work, int cell, int sides) {
    int side = wg_side_dice[sides][wg_random_below(work, WG_DIE_FACES)];
    wg_square_open(&work->board, cell, side);
    wg_advance(work, 1);
    return cell + work->board.step[side];
}

bool wg_fast_prim(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    WgList frontier = {0};
    for (int cell = wg_plant(work, WG_MARK_DONE);;) {
        WG_EACH_SIDE (side, wg_square_new_sides(work, cell)) {
            work->state[cell + work->board.step[side]] = WG_FRONTIER;
            wg_list_push(&frontier, cell + work->board.step[side]);
        }
        if (frontier.count == 0) return wg_list_finish(&frontier);
        cell = wg_list_take(&frontier, wg_random_below(work, frontier.count));
        carve_one_of(work, cell, wg_square_in_sides(work, cell));
        work->state[cell] = WG_IN;
    }
}

bool wg_fast_growing_tree(WgWork *work) {
    if (work->board.maze.desc.pick != WG_PICK_RANDOM) return wg_growing_tree.run(work);
    if (!wg_work_clear(work)) return false;
    WgList active = {0};
    wg_list_push(&active, wg_plant(work, WG_MARK_ACTIVE));
    while (active.count > 0) {
        int index = wg_random_below(work, active.count);
        int cell = wg_list_get(&active, index), choices = wg_square_new_sides(work, cell);
        if (choices) {
            int next = carve_one_of(work, cell, choices);
            work->state[next] = WG_IN;
            wg_list_push(&active, next);
        } else {
            wg_list_take(&active, index);
        }
    }
    return wg_list_finish(&active);
}
