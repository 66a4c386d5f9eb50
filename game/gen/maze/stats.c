/* Measuring a maze: its texture, and how far each cell is from another. */
#include "maze/solvers/solvers.h"

#include <stdlib.h>

bool wg_maze_stats(const WgMaze *maze, WgMazeStats *stats, WrError *error) {
    WgPath *path = wg_maze_solve(maze, WG_A_STAR, error);
    if (!path) return false;
    *stats = (WgMazeStats){.solution = path->steps};
    wg_path_free(path);

    const WgBoard *board = wg_board_of(maze);
    int last = wg_cell(board, maze->width - 1, maze->height - 1), passage_ends = 0;
    for (int cell = board->origin; cell <= last; cell++) {
        int sides = wg_count_sides(wg_open_sides(board, cell));
        stats->dead_ends += sides == 1;
        stats->junctions += sides >= 3;
        stats->crossings += board->tunnels && board->tunnels[cell];
        passage_ends += sides;
    }
    stats->loops = passage_ends / 2 - (maze->cell_count - 1);
    return true;
}

bool wg_maze_distances(const WgMaze *maze, WrPoint from, int32_t *steps, WrError *error) {
    assert(wg_maze_has(maze, from));
    WgWork work = wg_work_begin(wg_board_of(maze), NULL);
    int32_t *by_cell = calloc((size_t)work.board.size, sizeof *by_cell);
    bool done = by_cell && wg_work_clear(&work) &&
                wg_flood(&work, wg_cell_at(&work, from), WG_NONE, by_cell) != WG_NONE;
    for (WrPoint at = {0, 0}; done && at.y < maze->height; at.y++) {
        for (at.x = 0; at.x < maze->width; at.x++) {
            *steps++ = wg_maze_has(maze, at) ? by_cell[wg_cell_at(&work, at)] : WG_NONE;
        }
    }
    free(by_cell);
    wg_work_end(&work);
    return done || wr_fail(error, "there is not enough memory to measure the maze");
}
