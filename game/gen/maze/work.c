/* The working memory of an algorithm, its dice, and its progress. */
#include "maze/work.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_PER_REPORT = 1 << 18 };

enum { U = WG_UP, R = WG_RIGHT, D = WG_DOWN, L = WG_LEFT };

const uint8_t wg_side_dice[1 << WG_SIDES][WG_DIE_FACES] = {
    {0},
    {U, U, U, U, U, U, U, U, U, U, U, U},
    {R, R, R, R, R, R, R, R, R, R, R, R},
    {U, R, U, R, U, R, U, R, U, R, U, R},
    {D, D, D, D, D, D, D, D, D, D, D, D},
    {U, D, U, D, U, D, U, D, U, D, U, D},
    {R, D, R, D, R, D, R, D, R, D, R, D},
    {U, R, D, U, R, D, U, R, D, U, R, D},
    {L, L, L, L, L, L, L, L, L, L, L, L},
    {U, L, U, L, U, L, U, L, U, L, U, L},
    {R, L, R, L, R, L, R, L, R, L, R, L},
    {U, R, L, U, R, L, U, R, L, U, R, L},
    {D, L, D, L, D, L, D, L, D, L, D, L},
    {U, D, L, U, D, L, U, D, L, U, D, L},
    {R, D, L, R, D, L, R, D, L, R, D, L},
    {U, R, D, L, U, R, D, L, U, R, D, L},
};

WgWork wg_work_begin(const WgBoard *board, WgTrace *trace) {
    const WgMaze *maze = &board->maze;
    return (WgWork){*board, maze->width, maze->height, maze->cell_count, .trace = trace};
}

void wg_work_end(WgWork *work) {
    free(work->state);
    free(work->set_sizes);
}

bool wg_work_clear(WgWork *work) {
    const WgBoard *board = &work->board;
    if (!work->state) work->state = malloc((size_t)board->size);
    if (!work->state) return false;
    memset(work->state, WG_OUTSIDE, (size_t)board->size);
    for (int y = 0; y < work->height; y++) {
        memset(&work->state[wg_cell(board, 0, y)], WG_NEW, (size_t)wg_row_length(board, y));
    }
    for (int cell = 0; board->ground && cell < board->size; cell++) {
        if (board->ground[cell] != WG_CELL) work->state[cell] = WG_OUTSIDE;
    }
    return true;
}

int wg_sides_in_state(const WgWork *work, int cell, int state) {
    int sides = 0;
    if (work->board.sides == WG_HEX_SIDES) { /* a fixed count, which the compiler unrolls */
        for (int side = 0; side < WG_HEX_SIDES; side++) {
            sides |= (work->state[cell + work->board.step[side]] == state) << side;
        }
        return sides;
    }
    for (int side = wg_side_count(&work->board, cell) - 1; side >= 0; side--) {
        sides = 2 * sides + (work->state[wg_next(work, cell, side)] == state);
    }
    return sides;
}

/* The real cell nearest to `cell`, going by `step`. */
static int find_cell(const WgBoard *board, int cell, int step) {
    while (board->ground && board->ground[cell] != WG_CELL) cell += step;
    return cell;
}

int wg_first_cell(const WgWork *work) {
    return find_cell(&work->board, work->board.origin, 1);
}

int wg_last_cell(const WgWork *work) {
    return find_cell(&work->board, wg_cell(&work->board, work->width - 1, work->height - 1), -1);
}

int wg_random_side_of_many(WgWork *work, int sides) {
    assert(sides > 0);
    for (int skip = wg_random_below(work, wg_count_sides(sides)); skip > 0; skip--) {
        sides &= sides - 1;
    }
    return wg_lowest_bit((uint64_t)sides);
}

int wg_carve_slowly(WgWork *work, int cell, int side) {
    wg_set_passage(&work->board, cell, side, true);
    wg_advance(work, 1);
    if (work->trace) wg_trace_passage(work, cell, side, true);
    return wg_next(work, cell, side);
}

void wg_begin_stage(WgWork *work, const char *stage) {
    work->stage = stage;
    work->done = 0;
}

void wg_report(WgWork *work, int cells) {
    int before = work->done;
    work->done += cells;
    if (work->done / CELLS_PER_REPORT == before / CELLS_PER_REPORT) return;
    work->progress(work->user, work->stage, (int)(100 * (int64_t)work->done / work->cells));
}
