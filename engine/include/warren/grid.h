/* A grid of tiles as the rules see it: collision, distances, paths and field of view.
 *
 * Each tile is a byte of flags that you define. Every function takes a mask of the flags that
 * block, so one grid serves walkers, flyers, shots and sight. Outside the grid everything blocks.
 * Nothing here allocates, except wr_pathfinder_new. */
#ifndef WARREN_GRID_H
#define WARREN_GRID_H

#include <warren/fixed.h>

WR_BEGIN

enum { WR_MAX_GRID_SIDE = 32000 }; /* so that every position is within a WrFix's range */

typedef struct {
    int width, height;
    uint8_t *tiles; /* yours: width * height bytes, row by row */
} WrGrid;

static inline bool wr_grid_contains(const WrGrid *grid, int x, int y) {
    return (unsigned)x < (unsigned)grid->width && (unsigned)y < (unsigned)grid->height;
}

static inline bool wr_grid_blocked(const WrGrid *grid, uint8_t mask, int x, int y) {
    return !wr_grid_contains(grid, x, y) || (grid->tiles[y * grid->width + x] & mask);
}

/* The tile that holds a position. */
static inline WrPoint wr_tile_at(WrVec at) {
    WrPoint tile = {wr_fix_floor(at.x), wr_fix_floor(at.y)};
    return tile;
}

static inline WrVec wr_tile_center(WrPoint tile) {
    WrVec at = {tile.x * WR_FIX_ONE + WR_FIX_ONE / 2, tile.y * WR_FIX_ONE + WR_FIX_ONE / 2};
    return at;
}

/* A square that moves among the tiles. */
typedef struct {
    WrVec at;     /* its centre */
    WrFix half;   /* half its side; above zero */
    uint8_t mask; /* what stops it */
    WrFix slide;  /* how far it steps aside to get round a corner that it barely hits */
} WrBody;

enum { WR_HIT_X = 1, WR_HIT_Y = 2 };

/* Whether the body overlaps nothing that stops it. */
WR_API bool wr_grid_fits(const WrGrid *grid, const WrBody *body);

/* Moves a body by `delta`, sliding along walls. At no speed does it enter or pass through one.
 * Returns the WR_HIT_ flags of the axes on which it was stopped. */
WR_API int wr_grid_move(const WrGrid *grid, WrBody *body, WrVec delta);

/* Whether the straight line between two positions crosses no blocking tile. */
WR_API bool wr_grid_line_clear(const WrGrid *grid, uint8_t mask, WrVec from, WrVec to);

/* Sets `flag` in `seen` (laid out like the grid; it may be the grid's own tiles) for each tile in
 * view within `radius`, walls included. Symmetric: when A sees the floor tile B, B sees A. */
WR_API void wr_grid_see(const WrGrid *grid, uint8_t mask, WrPoint from, int radius, uint8_t *seen,
                        uint8_t flag);

/* Working memory for searches on grids of up to width * height tiles. NULL when memory is short,
 * or a side is 0 or over WR_MAX_GRID_SIDE. */
typedef struct WrPathfinder WrPathfinder;
WR_API WrPathfinder *wr_pathfinder_new(int width, int height);
WR_API void wr_pathfinder_free(WrPathfinder *finder);

enum { WR_NO_PATH = -1 };

/* Finds a shortest four-way path (A*) and returns its number of steps, or WR_NO_PATH. The first
 * `capacity` tiles after `from` go to `path`. There is none from or to a blocked tile. The result
 * depends on the arguments alone. */
WR_API int wr_grid_path(const WrGrid *grid, uint8_t mask, WrPoint from, WrPoint to,
                        WrPathfinder *finder, WrPoint *path, int capacity);

typedef struct {
    uint8_t mask;
    bool diagonal;        /* a diagonal step costs √2 times as much, and cuts no corner */
    const uint8_t *costs; /* laid out like the grid: of stepping onto each tile, where 0 counts
                             as 1. NULL: all 1, which is several times faster */
} WrRouteDesc;

/* Finds a cheapest path. The result is as wr_grid_path's. Nothing is prepared, so tiles and costs
 * may change between calls. */
WR_API int wr_grid_route(const WrGrid *grid, const WrRouteDesc *desc, WrPoint from, WrPoint to,
                         WrPathfinder *finder, WrPoint *path, int capacity);

/* Fills `steps` (laid out like the grid) with each tile's four-way distance from `from`, or
 * WR_NO_PATH. One call guides any number of chasers: each walks downhill. `from` itself may be
 * blocked. */
WR_API void wr_grid_distances(const WrGrid *grid, uint8_t mask, WrPoint from, WrPathfinder *finder,
                              int32_t *steps);

WR_END

#endif
