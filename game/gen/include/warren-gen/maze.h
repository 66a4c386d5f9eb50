/* Mazes: on square, hex, triangle and polar grids, cut to a mask, woven, or on your own graph.
 *
 *     WgMazeDesc desc = {.algorithm = WG_WILSON, .width = 40, .seed = 7};
 *     WgMaze *maze = wg_maze_new(&desc, &error);
 *
 * A maze can be read in cells, each of which is open on some sides; shape.h has more on those. A
 * square one can also be read in tiles, each of which is wall or floor. W by H cells make 2W+1 by
 * 2H+1 tiles, and cell (x, y) is tile (2x+1, 2y+1). */
#ifndef WARREN_GEN_MAZE_H
#define WARREN_GEN_MAZE_H

#include <warren-gen/base.h>
#include <warren/grid.h>

WR_BEGIN

typedef enum {
    WG_BINARY_TREE,
    WG_SIDEWINDER,
    WG_BACKTRACKER,
    WG_HUNT_AND_KILL,
    WG_KRUSKAL,
    WG_PRIM,
    WG_WILSON,
    WG_ALDOUS_BRODER,
    WG_ELLER,
    WG_GROWING_TREE,
    WG_DIVISION,
    WG_ALGORITHM_COUNT
} WgAlgorithm;

/* NULL when there is no such algorithm. */
WR_API const WgInfo *wg_algorithm_info(WgAlgorithm algorithm);

/* By wg_name_matches. False, leaving `algorithm` alone, when there is none. */
WR_API bool wg_algorithm_find(const char *name, WgAlgorithm *algorithm);

/* Binary tree, sidewinder, Eller and division: they need a square grid without a mask. */
WR_API bool wg_algorithm_needs_rows(WgAlgorithm algorithm);

typedef enum {
    WG_ENDS_DEFAULT,  /* corners on the classic board, farthest on any other */
    WG_ENDS_CORNERS,  /* the first cell and the last: top left and bottom right */
    WG_ENDS_FARTHEST, /* by two breadth-first passes, which is exact where there are no loops */
    WG_ENDS_BORDER,   /* the same, but on the outer border and across the maze from each other */
} WgEnds;

typedef enum { WG_SQUARE, WG_HEX, WG_TRIANGLE, WG_POLAR, WG_GRID_COUNT } WgGridKind;

/* Which active cell the growing tree goes on from. Mixed is the newest or any, on a coin flip. */
typedef enum {
    WG_PICK_RANDOM,
    WG_PICK_NEWEST,
    WG_PICK_OLDEST,
    WG_PICK_MIXED,
    WG_PICK_COUNT
} WgPick;

/* NULL when there is no such grid or pick. */
WR_API const WgInfo *wg_grid_info(WgGridKind grid);
WR_API const WgInfo *wg_pick_info(WgPick how);

enum {
    WG_CLASSIC_SIDE = 12,
    WG_MAX_MAZE_SIDE = 1000000,
    WG_MAX_MAZE_CELLS = 225000000,
    WG_MAX_SHAPED_SIDE = 10000,
    WG_MAX_SHAPED_CELLS = 16000000,
    WG_MAX_CELL_SIDES = 30,
};

typedef struct {
    int a, b;
} WgEdge;

/* Cells of your own, counted from 0, and the pairs that a passage may join. All must be connected.
 * A cell has up to WG_MAX_CELL_SIDES edges, none to itself, and no two to one cell. */
typedef struct {
    int cell_count, edge_count;
    const WgEdge *edges;
} WgGraph;

/* All zero is the classic board: a binary tree of 12 by 12 cells, without loops. */
typedef struct {
    WgAlgorithm algorithm;
    int width;  /* in cells, or a polar grid's rings with the centre among them; 12 */
    int height; /* the same as the width, which on a polar grid it must be */
    uint64_t seed;
    int braid; /* the percentage of dead ends that are opened into loops */
    WgEnds ends;

    WgGridKind grid;
    WgPick pick;
    int weave; /* the percentage of straight corridors to tunnel under; not on triangles */

    /* Where a tile is not 0 there is no cell. The rest must be in one piece. The mask gives the
     * size, or else is stretched to it; on a polar grid it lies over the disc like a picture. */
    const WrGrid *mask;
    const WgGraph *graph; /* in place of the size, the grid and the mask */
} WgMazeDesc;

/* Whether it is anything but a whole square grid without weaving. */
static inline bool wg_maze_is_shaped(const WgMazeDesc *desc) {
    return desc->grid != WG_SQUARE || desc->weave || desc->mask || desc->graph;
}

/* The descriptor as the maze made from it would hold it. */
WR_API WgMazeDesc wg_maze_with_defaults(WgMazeDesc desc);

/* Only to be read. Behind a plain square one lie two bits a cell. */
typedef struct {
    WgMazeDesc desc;        /* with the defaults filled in. The maze never reads its pointers */
    int width, height;      /* in cells; on a polar grid, the outermost ring's, and the rings */
    WrPoint entrance, exit; /* cells */
    int cell_count;
} WgMaze;

/* Whether the maze can be made; if not, the error names the limit, or where a mask or a graph is in
 * pieces. A side may be 1,000,000 cells and the whole 225,000,000; if shaped, 10,000 and
 * 16,000,000. The random walks stop at a side of 10,000, and Aldous-Broder at 4,000,000 cells. */
WR_API bool wg_maze_check(const WgMazeDesc *desc, WrError *error);

/* NULL when wg_maze_check fails or memory is short. */
WR_API WgMaze *wg_maze_new(const WgMazeDesc *desc, WrError *error);
WR_API void wg_maze_free(WgMaze *maze);

/* The same for very large mazes: `progress` is called after every few hundred thousand cells, with
 * a few words on the stage of the work and how far along that stage is. */
typedef void WgProgress(void *user, const char *stage, int percent);
WR_API WgMaze *wg_maze_new_reporting(const WgMazeDesc *desc, WgProgress *progress, void *user,
                                     WrError *error);

/* The set of sides on which a cell is open; none for a cell outside the maze. */
WR_API int wg_maze_sides(const WgMaze *maze, int x, int y);

typedef enum { WG_TILE_NONE, WG_TILE_WALL, WG_TILE_FLOOR } WgTile;

/* WG_TILE_NONE outside the board. Tiles are for the square grid: a cell that a mask leaves out is
 * wall, and a crossing is open on all four sides. */
WR_API WgTile wg_maze_tile(const WgMaze *maze, int x, int y);

/* The board's size in tiles. */
static inline WrPoint wg_maze_tiles(const WgMaze *maze) {
    WrPoint size = {2 * maze->width + 1, 2 * maze->height + 1};
    return size;
}

static inline WrPoint wg_cell_tile(WrPoint cell) {
    WrPoint tile = {2 * cell.x + 1, 2 * cell.y + 1};
    return tile;
}

/* Sets every tile of `grid`, whose size is wg_maze_tiles, to `wall` or `floor`. */
WR_API void wg_maze_fill(const WgMaze *maze, WrGrid *grid, uint8_t wall, uint8_t floor);

/* The same for row `y` alone, so that a huge maze can be written out in little memory. */
WR_API void wg_maze_fill_row(const WgMaze *maze, int y, uint8_t *row, uint8_t wall, uint8_t floor);

WR_END

#endif
