/* Breadth-first search for the last cell that it comes to, and nothing else. */
#include "maze/fast/fast.h"

int wg_fast_farthest(WgWork *work, int from) {
    WgList ring = {0}, next_ring = {0};
    work->state[from] = WG_IN;
    wg_list_push(&ring, from);
    int cell = from;
    while (ring.count > 0) {
        for (int i = 0; i < ring.count; i++) {
            cell = wg_list_get(&ring, i);
            WG_EACH_SIDE (side,
                          wg_square_sides(&work->board, cell) & wg_square_new_sides(work, cell)) {
                int next = cell + work->board.step[side];
                work->state[next] = WG_IN;
                wg_list_push(&next_ring, next);
            }
        }
        wg_advance(work, ring.count);
        WgList spent = ring;
        ring = next_ring;
        next_ring = spent;
        next_ring.count = 0;
    }
    bool whole = wg_list_finish(&ring);
    return wg_list_finish(&next_ring) && whole ? cell : WG_NONE;
}
