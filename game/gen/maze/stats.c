/* Measuring a maze's texture. */
#include "maze/board.h"

#include <warren-gen/solve.h>

bool wg_maze_stats(const WgMaze *maze, WgMazeStats *stats, WrError *error) {
    WgPath *path = wg_maze_solve(maze, WG_A_STAR, error);
    if (!path) return false;
    *stats = (WgMazeStats){.solution = path->steps};
    wg_path_free(path);

    const WgBoard *board = wg_board_of(maze);
    int last = wg_cell(board, maze->width - 1, maze->height - 1), passage_ends = 0;
    for (int cell = wg_cell(board, 0, 0); cell <= last; cell++) {
        int sides = wg_count_sides(wg_open_sides(board, cell));
        stats->dead_ends += sides == 1;
        stats->junctions += sides >= 3;
        passage_ends += sides;
    }
    stats->loops = passage_ends / 2 - (maze->width * maze->height - 1);
    return true;
}
