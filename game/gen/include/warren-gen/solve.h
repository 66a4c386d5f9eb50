/* Finding the way through a maze, and measuring one. */
#ifndef WARREN_GEN_SOLVE_H
#define WARREN_GEN_SOLVE_H

#include <warren-gen/maze.h>

WR_BEGIN

typedef enum {
    WG_BREADTH_FIRST,
    WG_A_STAR,
    WG_WALL_FOLLOWER, /* among loops it may take a long way, or find none */
    WG_DEAD_END_FILLING,
    WG_TREMAUX, /* always finds a way, but among loops it may be a long one */
    WG_SOLVER_COUNT
} WgSolver;

/* As for algorithms. */
WR_API const WgInfo *wg_solver_info(WgSolver solver);
WR_API bool wg_solver_find(const char *name, WgSolver *solver);

typedef struct {
    int steps;            /* from cell to cell; in tiles the way is twice as long */
    const WrPoint *cells; /* steps + 1 of them, from the entrance to the exit; none comes twice */
} WgPath;

/* A shortest way, for every solver but the wall follower and Trémaux. NULL when memory is short, or
 * when the wall follower has come full circle. */
WR_API WgPath *wg_maze_solve(const WgMaze *maze, WgSolver solver, WrError *error);
WR_API void wg_path_free(WgPath *path);

typedef struct {
    int dead_ends; /* cells with one open side */
    int junctions; /* cells with three or more */
    int loops;     /* passages beyond those that a tree has */
    int solution;  /* the steps of a shortest way */
    int crossings; /* of a woven maze */
} WgMazeStats;

/* False when memory is short. */
WR_API bool wg_maze_stats(const WgMaze *maze, WgMazeStats *stats, WrError *error);

/* Fills `steps`, which has width * height elements, row by row, with each cell's distance from
 * `from`, and with WG_NONE where there is no cell. False when memory is short. */
WR_API bool wg_maze_distances(const WgMaze *maze, WrPoint from, int32_t *steps, WrError *error);

WR_END

#endif
