/* A maze's storage: numbering the cells of a grid or a graph, and listing their links. */
#include "maze/grids/grids.h"

#include <assert.h>
#include <stdlib.h>

static bool start_square(WgBoard *board) {
    int stride = board->maze.width + 1;
    board->origin = board->stride = stride;
    board->size = stride * (board->maze.height + 2);
    board->sides = WG_SIDES;
    board->step[WG_UP] = board->owner[WG_UP] = -stride;
    board->step[WG_LEFT] = board->owner[WG_LEFT] = -1;
    board->step[WG_DOWN] = stride;
    board->step[WG_RIGHT] = 1;

    size_t words = (size_t)board->size / WG_WORD + 2; /* wg_open_many touches the word after */
    board->bits[0] = calloc(2 * words, sizeof(uint64_t));
    if (board->bits[0]) board->bits[1] = board->bits[0] + words;
    return board->bits[0] != NULL;
}

static bool start_hex(WgBoard *board) {
    int stride = board->maze.width + 2;
    const int steps[WG_HEX_SIDES] = {1 - stride, 1, stride, stride - 1, -1, -stride};
    board->origin = board->stride = stride;
    board->size = stride * (board->maze.height + 2);
    board->sides = WG_HEX_SIDES;
    for (int side = 0; side < WG_HEX_SIDES; side++) board->step[side] = steps[side];
    board->open = calloc((size_t)board->size, sizeof *board->open);
    return board->open != NULL;
}

/* Where links are listed, cell 0 is the only spare one. */
static bool start_listing(WgBoard *board) {
    board->origin = 1;
    board->stride = board->maze.width;
    board->size = 1 + board->maze.width * board->maze.height;
    board->open = calloc((size_t)board->size, sizeof *board->open);
    board->first_link = calloc((size_t)board->size + 1, sizeof *board->first_link);
    return board->open && board->first_link;
}

/* Each cell's count of sides stands in the `first_link` after its own. Adds them up. */
static bool make_links(WgBoard *board) {
    int *first = board->first_link;
    for (int cell = 0; cell < board->size; cell++) first[cell + 1] += first[cell];
    board->links = calloc((size_t)first[board->size] + 1, sizeof *board->links);
    return board->links != NULL;
}

/* Links a cell to its neighbours. Those that came before it learn which side leads back. */
static void link_cell(WgBoard *board, WrPoint at) {
    int cell = wg_cell(board, at.x, at.y);
    for (int side = 0; side < wg_side_count(board, cell); side++) {
        WrPoint beside = board->grid->beside(board, at, side);
        if (!wg_on_grid(board, beside)) continue;
        WgLink *link = &board->links[board->first_link[cell] + side];
        link->cell = wg_cell(board, beside.x, beside.y);
        if (link->cell > cell) continue;
        WgLink *theirs = &board->links[board->first_link[link->cell]];
        while (theirs[link->back].cell != cell) link->back++;
        theirs[link->back].back = side;
    }
}

static bool list_grid(WgBoard *board) {
    if (!start_listing(board)) return false;
    for (WrPoint at = {0, 0}; at.y < board->maze.height; at.y++) {
        for (at.x = 0; at.x < wg_row_length(board, at.y); at.x++) {
            board->first_link[wg_cell(board, at.x, at.y) + 1] = board->grid->side_count(board, at);
        }
    }
    if (!make_links(board)) return false;
    for (WrPoint at = {0, 0}; at.y < board->maze.height; at.y++) {
        for (at.x = 0; at.x < wg_row_length(board, at.y); at.x++) link_cell(board, at);
    }
    return true;
}

static bool short_of_memory(const WgMazeDesc *desc, WrError *error) {
    return wr_fail(error, "there is not enough memory for a maze of %dx%d", desc->width,
                   desc->height);
}

static bool list_graph(WgBoard *board, const WgGraph *graph, WrError *error) {
    if (!start_listing(board)) return short_of_memory(&board->maze.desc, error);
    for (int i = 0; i < 2 * graph->edge_count; i++) {
        int end = i % 2 ? graph->edges[i / 2].b : graph->edges[i / 2].a;
        if (++board->first_link[wg_cell(board, end, 0) + 1] <= WG_MAX_CELL_SIDES) continue;
        return wr_fail(error, "cell %d of the graph is past the limit of %d edges", end,
                       WG_MAX_CELL_SIDES);
    }
    uint8_t *linked = make_links(board) ? calloc((size_t)board->size, 1) : NULL;
    if (!linked) return short_of_memory(&board->maze.desc, error);
    for (int i = 0; i < graph->edge_count; i++) {
        int a = wg_cell(board, graph->edges[i].a, 0), b = wg_cell(board, graph->edges[i].b, 0);
        int side = linked[a]++, back = linked[b]++;
        for (int earlier = 0; earlier < side; earlier++) {
            if (wg_across(board, a, earlier).cell != b) continue;
            free(linked);
            return wr_fail(error, "edge %d joins cells %d and %d again; list each pair once", i,
                           graph->edges[i].a, graph->edges[i].b);
        }
        board->links[board->first_link[a] + side] = (WgLink){b, back};
        board->links[board->first_link[b] + back] = (WgLink){a, side};
    }
    free(linked);
    return true;
}

static bool start_grid(WgBoard *board) {
    switch (board->maze.desc.grid) {
    case WG_SQUARE: return start_square(board);
    case WG_HEX: return start_hex(board);
    case WG_POLAR: return wg_polar_start(board) && list_grid(board);
    default: return list_grid(board);
    }
}

static bool start(WgBoard *board, WrError *error) {
    const WgMazeDesc *desc = &board->maze.desc;
    if (desc->graph) return list_graph(board, desc->graph, error) && wg_survey(board, error);

    board->grid = wg_grid(desc->grid);
    if (!start_grid(board)) return short_of_memory(desc, error);
    if (desc->weave) board->tunnels = calloc((size_t)board->size, 1);
    if (desc->weave && !board->tunnels) return short_of_memory(desc, error);
    return !desc->mask || wg_survey(board, error);
}

WgBoard *wg_board_new(const WgMazeDesc *desc, WrError *error) {
    assert(desc->width > 0 && desc->height > 0);
    WgBoard *board = malloc(sizeof *board);
    if (!board) {
        short_of_memory(desc, error);
        return NULL;
    }
    *board = (WgBoard){
        .maze = {*desc, desc->width, desc->height, .cell_count = desc->width * desc->height}};
    if (start(board, error)) return board;
    wg_maze_free(&board->maze);
    return NULL;
}

void wg_maze_free(WgMaze *maze) {
    if (!maze) return;
    const WgBoard *board = wg_board_of(maze);
    free(board->first_link);
    free(board->links);
    free(board->bits[0]);
    free(board->open);
    free(board->ground);
    free(board->tunnels);
    free(board->rings);
    free(board->spokes);
    free(maze);
}

void wg_set_passage(WgBoard *board, int cell, int side, bool open) {
    if (board->sides == WG_SIDES) {
        (open ? wg_square_open : wg_square_close)(board, cell, side);
        return;
    }
    WgLink link = wg_across(board, cell, side);
    uint32_t *near = &board->open[cell], *far = &board->open[link.cell];
    *near = (*near & ~(1U << side)) | (uint32_t)open << side;
    *far = (*far & ~(1U << link.back)) | (uint32_t)open << link.back;
}

int wg_border_sides(const WgBoard *board, int cell) {
    int sides = 0;
    for (int side = 0; side < wg_side_count(board, cell); side++) {
        int next = wg_across(board, cell, side).cell;
        bool beyond = board->ground ? board->ground[next] == WG_BEYOND
                                    : !wg_on_grid(board, wg_cell_point(board, next));
        sides |= beyond << side;
    }
    return sides;
}
