/* The cells of a maze on any grid: what lies next to what, and where.
 *
 * A cell is an (x, y) below the maze's width and height, for which wg_maze_has is true. Its sides
 * are numbered clockwise from 0, and wg_maze_sides gives the set of those that are open.
 *
 *     square     up, right, down, left: the WgSides
 *     hex        up right, right, down right, down left, left, up left. Odd rows are shifted right
 *     triangle   where x + y is even it points up: right, down, left. Otherwise up, right, left
 *     polar      y is the ring and x counts clockwise from the top: one or two sides outward, then
 *                clockwise, inward, anticlockwise. The centre has six sides, all outward
 *     a WgGraph  cell i is (i, 0), with a side for each of its edges, in their order
 *
 * One loop draws any of the grids:
 *
 *     for (int side = 0; side < wg_maze_side_count(maze, cell); side++)
 *         if (!(wg_maze_sides(maze, cell.x, cell.y) >> side & 1))
 *             draw(wg_maze_wall(maze, cell, side)); */
#ifndef WARREN_GEN_SHAPE_H
#define WARREN_GEN_SHAPE_H

#include <warren-gen/maze.h>

WR_BEGIN

WR_API bool wg_maze_has(const WgMaze *maze, WrPoint cell);

/* The rest of this header takes only cells that the maze has. */
WR_API int wg_maze_side_count(const WgMaze *maze, WrPoint cell);

typedef struct {
    WrPoint cell; /* (WG_NONE, WG_NONE) where there is none */
    int back;     /* its side that leads back, or WG_NONE */
    bool tunnel;  /* the way there passes under a crossing */
} WgNeighbour;

/* Where a side leads, if it is open, or would lead. */
WR_API WgNeighbour wg_maze_neighbour(const WgMaze *maze, WrPoint cell, int side);

/* Of a crossing, the set of the two sides that its tunnel passes under; of other cells, none. The
 * crossing is a bridge that is closed on those sides. A tunnel passes under one cell only. */
WR_API int wg_maze_tunnel(const WgMaze *maze, WrPoint cell);

/* The set of a cell's sides that are on the outer border, which the edge of a mask's hole is not.
 */
WR_API int wg_maze_border(const WgMaze *maze, WrPoint cell);

/* Geometry, for the four grids, at up to WG_MAX_SHAPED_SIDE cells a side. Neighbours' centres are
 * 1.0 apart (on a polar grid, 0.7 to 1.6), and the whole lies between (0, 0) and its extent. */

WR_API WrVec wg_maze_extent(const WgMaze *maze);
WR_API WrVec wg_maze_centre(const WgMaze *maze, WrPoint cell);

/* The cell that holds a position, or (WG_NONE, WG_NONE). */
WR_API WrPoint wg_maze_cell_at(const WgMaze *maze, WrVec at);

/* A line through three points: a quadratic curve, or straight. */
typedef struct {
    WrVec from, middle, to;
    bool straight;
} WgCurve;

/* The point a fraction of the way along, from 0 to WR_FIX_ONE. */
WR_API WrVec wg_curve_at(WgCurve curve, WrFix along);

/* A side, open or not, running clockwise round its cell. In their order they are its outline. */
WR_API WgCurve wg_maze_wall(const WgMaze *maze, WrPoint cell, int side);

/* The walk from a cell's centre, through the middle of a side, to the neighbour's centre. Where
 * there is no neighbour it ends as far outside. */
WR_API WgCurve wg_maze_way(const WgMaze *maze, WrPoint cell, int side);

WR_END

#endif
