/* Cutting a grid to a mask, and making sure that a mask or a graph is in one piece. */
#include "common/list.h"
#include "maze/grids/grids.h"

#include <stdlib.h>

enum { UNCOUNTED = WG_CELL + 1 }; /* ground that is a cell, whose piece has not been found yet */

/* The mask is stretched over the grid, and read at the middle of the cell. */
static bool is_masked(const WgBoard *board, const WrGrid *mask, WrPoint cell) {
    WrVec at = {2 * cell.x + 1, 2 * cell.y + 1};
    WrVec whole = {2 * board->maze.width, 2 * board->maze.height};
    if (board->rings) {
        at = board->grid->centre(board, cell);
        whole = board->grid->extent(board);
    }
    int64_t x = (int64_t)at.x * mask->width / whole.x, y = (int64_t)at.y * mask->height / whole.y;
    return mask->tiles[y * mask->width + x] != 0;
}

/* Gives a cell other ground, and with it all of the same ground that it touches. Counts them. */
static int flood(WgBoard *board, WgList *stack, int start, uint8_t ground) {
    uint8_t old = board->ground[start];
    board->ground[start] = ground;
    wg_list_push(stack, start);
    int count = 0;
    for (; stack->count > 0; count++) {
        int cell = wg_list_pop(stack);
        for (int side = 0; side < wg_side_count(board, cell); side++) {
            int next = wg_across(board, cell, side).cell;
            if (board->ground[next] != old) continue;
            board->ground[next] = ground;
            wg_list_push(stack, next);
        }
    }
    return count;
}

typedef struct {
    int first, cells;
} Piece;

static bool fail_in_pieces(const WgBoard *board, int pieces, Piece small, Piece large,
                           WrError *error) {
    WrPoint from = wg_cell_point(board, small.first), to = wg_cell_point(board, large.first);
    if (!board->grid) {
        return wr_fail(error, "the graph is in %d pieces: no edges lead from cell %d to cell %d",
                       pieces, from.x, to.x);
    }
    return wr_fail(error,
                   "the mask is in %d pieces on a %s grid: cell (%d, %d) is cut off from cell (%d, "
                   "%d), counting %s from 0",
                   pieces, board->grid->info.name, from.x, from.y, to.x, to.y,
                   board->rings ? "places and rings" : "columns and rows");
}

bool wg_survey(WgBoard *board, WrError *error) {
    const WrGrid *mask = board->grid ? board->maze.desc.mask : NULL;
    board->ground = calloc((size_t)board->size, 1);
    if (!board->ground) return wr_fail(error, "there is not enough memory for the maze");
    for (WrPoint at = {0, 0}; at.y < board->maze.height; at.y++) {
        for (at.x = 0; at.x < wg_row_length(board, at.y); at.x++) {
            bool masked = mask && is_masked(board, mask, at);
            board->ground[wg_cell(board, at.x, at.y)] = masked ? WG_HOLE : UNCOUNTED;
        }
    }

    WgList stack = {0};
    Piece small = {0}, large = {0};
    int pieces = 0;
    for (int cell = 0; cell < board->size; cell++) {
        if (board->ground[cell] == WG_HOLE && wg_border_sides(board, cell)) {
            flood(board, &stack, cell, WG_BEYOND);
        } else if (board->ground[cell] == UNCOUNTED) {
            Piece piece = {cell, flood(board, &stack, cell, WG_CELL)};
            if (pieces++ == 0 || piece.cells <= small.cells) small = piece;
            if (piece.cells > large.cells) large = piece;
        }
    }
    board->maze.cell_count = large.cells;
    if (!wg_list_finish(&stack)) return wr_fail(error, "there is not enough memory for the maze");
    if (pieces == 0) return wr_fail(error, "the mask is empty: it leaves no cell at all");
    return pieces == 1 || fail_in_pieces(board, pieces, small, large, error);
}
