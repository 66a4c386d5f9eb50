/* Steps that several algorithms take. */
#include "maze/algorithms/algorithms.h"

#include <stdlib.h>

void wg_carve_bottom_row(WgWork *work, int line) {
    int first = wg_cell(&work->board, 0, work->height - 1);
    for (int cell = first; cell < first + work->width - 1; cell++) {
        wg_carve(work, cell, WG_RIGHT);
        WG_TELL_WALL(work, line, WG_STEP_BUILD, cell, WG_RIGHT,
                     "Nothing lies below the last row, so it always opens right.");
    }
}

int wg_plant(WgWork *work, WgMark mark) {
    WrPoint at;
    do {
        at.x = wg_random_below(work, work->width);
        at.y = wg_random_below(work, work->height);
    } while (!wg_maze_has(&work->board.maze, at));
    int cell = wg_cell_at(work, at);
    work->state[cell] = WG_IN;
    wg_show_mark(work, cell, mark);
    WG_TELL(work, 0, WG_STEP_LOOK, cell, "The maze begins as one random cell.");
    return cell;
}

void wg_tell_tunnel(WgWork *work, int cell, int side, int line, const char *and_then) {
    WgLink entered = wg_across(&work->board, cell, side);
    wg_show_mark(work, entered.cell, WG_MARK_ACTIVE);
    WG_TELL_WALL(work, line, WG_STEP_BUILD, entered.cell, entered.back,
                 "Tunnel %s into a new cell%s.", wg_way_name(work, cell, side), and_then);
}

int wg_middle_cell(const WgWork *work) {
    const WgBoard *board = &work->board;
    int cell = board->rings ? board->origin : wg_cell(board, work->width / 2, work->height / 2);
    while (work->state[cell] == WG_OUTSIDE) cell = (cell + 1) % board->size;
    return cell;
}

int wg_random_step(WgWork *work, WgWalk *walk, int cell) {
    int sides = wg_side_count(&work->board, cell), width = 1;
    while (1 << width < sides) width++;
    for (;;) {
        if (walk->count < width) *walk = (WgWalk){wr_rng_next(&work->rng), WG_WORD};
        int side = (int)(walk->bits & wg_low_bits(width));
        *walk = (WgWalk){walk->bits >> width, walk->count - width};
        if (side < sides && work->state[wg_next(work, cell, side)] != WG_OUTSIDE) return side;
    }
}

/* Fisher and Yates' shuffle, inside out: each new wall changes places with a random one so far. */
WgList wg_shuffled_walls(WgWork *work) {
    WgList list = {0};
    for (int cell = 0; cell < work->board.size; cell++) {
        if (work->state[cell] == WG_OUTSIDE) continue;
        for (int side = wg_side_count(&work->board, cell) - 1; side >= 0; side--) {
            int next = wg_next(work, cell, side);
            if (next < cell || work->state[next] == WG_OUTSIDE) continue;
            WgWall *last = wg_list_extend(&list, 1, sizeof *last);
            if (!last) return list;
            WgWall *place = (WgWall *)list.items + wg_random_below(work, list.count);
            if (place != last) *last = *place;
            *place = (WgWall){cell, side};
        }
    }
    return list;
}

int *wg_sets_new(int count) {
    int *parents = malloc((size_t)count * sizeof *parents);
    for (int i = 0; parents && i < count; i++) parents[i] = i;
    return parents;
}
