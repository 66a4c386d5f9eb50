/* A request for a maze: its defaults and its limits. */
#include "maze/check.h"

#include "maze/grids/grids.h"

enum {
    MAX_WALK_SIDE = 10000, /* a random walk needs about side * side steps to cross a maze */
    MAX_ALDOUS_BRODER_CELLS = 4000000,
    MAX_EDGES = WG_MAX_SHAPED_CELLS / 2 * WG_MAX_CELL_SIDES,
};

const WgInfo *wg_grid_info(WgGridKind grid) {
    return (unsigned)grid < WG_GRID_COUNT ? &wg_grid(grid)->info : NULL;
}

bool wg_algorithm_needs_rows(WgAlgorithm algorithm) {
    return algorithm == WG_BINARY_TREE || algorithm == WG_SIDEWINDER || algorithm == WG_ELLER ||
           algorithm == WG_DIVISION;
}

WgMazeDesc wg_maze_with_defaults(WgMazeDesc desc) {
    if (desc.graph) {
        desc.width = desc.graph->cell_count;
        desc.height = 1;
    } else if (desc.mask && desc.width == 0 && desc.grid == WG_POLAR) {
        desc.width = (wr_max(desc.mask->width, desc.mask->height) + 1) / 2;
    } else if (desc.mask && desc.width == 0) {
        desc.width = desc.mask->width;
        desc.height = desc.mask->height;
    }
    if (desc.width == 0) desc.width = WG_CLASSIC_SIDE;
    if (desc.height == 0) desc.height = desc.width;
    bool classic = desc.algorithm == WG_BINARY_TREE && desc.braid == 0 &&
                   desc.width == WG_CLASSIC_SIDE && desc.height == WG_CLASSIC_SIDE &&
                   !wg_maze_is_shaped(&desc);
    if (desc.ends == WG_ENDS_DEFAULT) desc.ends = classic ? WG_ENDS_CORNERS : WG_ENDS_FARTHEST;
    return desc;
}

static bool check_choices(const WgMazeDesc *desc, WrError *error) {
    if (!wg_algorithm_info(desc->algorithm)) {
        return wr_fail(error, "there is no algorithm number %d", (int)desc->algorithm);
    }
    if ((unsigned)desc->ends > WG_ENDS_BORDER) {
        return wr_fail(error, "there is no kind of ends number %d", (int)desc->ends);
    }
    if (!wg_grid_info(desc->grid)) {
        return wr_fail(error, "there is no grid number %d", (int)desc->grid);
    }
    if (!wg_pick_info(desc->pick)) {
        return wr_fail(error, "there is no pick number %d", (int)desc->pick);
    }
    if (desc->braid < 0 || desc->braid > 100) {
        return wr_fail(error, "the braid is 0 to 100 percent, not %d", desc->braid);
    }
    return (desc->weave >= 0 && desc->weave <= 100) ||
           wr_fail(error, "the weave is 0 to 100 percent, not %d", desc->weave);
}

static bool check_shape(const WgMazeDesc *desc, WrError *error) {
    bool has_rows = desc->grid == WG_SQUARE && !desc->mask && !desc->graph;
    if (!has_rows && wg_algorithm_needs_rows(desc->algorithm)) {
        return wr_fail(error,
                       "%s needs whole rows of squares; on any other grid or with a mask, use "
                       "backtracker, hunt-and-kill, kruskal, prim, wilson, aldous-broder or "
                       "growing-tree",
                       wg_algorithm_info(desc->algorithm)->name);
    }
    if (desc->weave && (desc->graph || desc->grid == WG_TRIANGLE)) {
        return wr_fail(error, "a %s has no straight corridors to weave",
                       desc->graph ? "graph" : "triangle grid");
    }
    if (desc->graph) return desc->ends != WG_ENDS_BORDER || wr_fail(error, "a graph has no border");
    if (desc->mask && (desc->mask->width < 1 || desc->mask->height < 1)) {
        return wr_fail(error, "the mask is empty: it is %dx%d", desc->mask->width,
                       desc->mask->height);
    }
    if (desc->grid == WG_POLAR && desc->width != desc->height) {
        return wr_fail(error, "a polar grid's size is one number, its rings, and not %dx%d",
                       desc->width, desc->height);
    }
    return desc->grid != WG_TRIANGLE || desc->width != 1 || desc->height < 3 ||
           wr_fail(error, "a triangle grid of 1x%d is in pieces: make it at least 2 cells wide",
                   desc->height);
}

static bool check_graph(const WgGraph *graph, WrError *error) {
    if (graph->cell_count < 1 || graph->edge_count < 0 || graph->edge_count > MAX_EDGES) {
        return wr_fail(error, "a graph cannot have %d cells and %d edges", graph->cell_count,
                       graph->edge_count);
    }
    for (int i = 0; i < graph->edge_count; i++) {
        int a = graph->edges[i].a, b = graph->edges[i].b;
        if (a != b && wr_min(a, b) >= 0 && wr_max(a, b) < graph->cell_count) continue;
        return wr_fail(error, "edge %d joins %d and %d, which are not two of the graph's %d cells",
                       i, a, b, graph->cell_count);
    }
    return true;
}

static bool check_size(const WgMazeDesc *desc, WrError *error) {
    int width = desc->width, height = desc->height;
    if (width < 0 || height < 0)
        return wr_fail(error, "a maze cannot be %dx%d cells", width, height);

    bool shaped = wg_maze_is_shaped(desc), slowest = desc->algorithm == WG_ALDOUS_BRODER;
    const char *name = wg_algorithm_info(desc->algorithm)->name;
    const char *what = shaped && !slowest ? "a shaped maze" : name;
    int max_side = slowest || desc->algorithm == WG_WILSON ? MAX_WALK_SIDE : WG_MAX_MAZE_SIDE;
    if (shaped) max_side = WG_MAX_SHAPED_SIDE;
    if (!desc->graph && wr_max(width, height) > max_side) {
        return wr_fail(error, "%dx%d is past the limit for %s of %d cells a side", width, height,
                       what, max_side);
    }
    int max_cells = shaped ? WG_MAX_SHAPED_CELLS : WG_MAX_MAZE_CELLS;
    if (slowest) max_cells = MAX_ALDOUS_BRODER_CELLS;
    bool polar = desc->grid == WG_POLAR && !desc->graph;
    return (polar ? wg_polar_cell_count(width) : (int64_t)width * height) <= max_cells ||
           wr_fail(error, "%dx%d is past the limit for %s of %d cells in all", width, height, what,
                   max_cells);
}

static bool check_request(const WgMazeDesc *full, WrError *error) {
    return check_choices(full, error) && check_shape(full, error) && check_size(full, error) &&
           (!full->graph || check_graph(full->graph, error));
}

WgBoard *wg_checked_board(const WgMazeDesc *desc, WrError *error) {
    WgMazeDesc full = wg_maze_with_defaults(*desc);
    return check_request(&full, error) ? wg_board_new(&full, error) : NULL;
}

bool wg_maze_check(const WgMazeDesc *desc, WrError *error) {
    WgMazeDesc full = wg_maze_with_defaults(*desc);
    if (!full.mask && !full.graph) return check_request(&full, error);
    WgBoard *board = wg_checked_board(desc, error); /* only that shows whether it is in pieces */
    bool whole = board != NULL;
    if (whole) wg_maze_free(&board->maze);
    return whole;
}
