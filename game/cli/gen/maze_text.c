/* A maze as rows of signs, and the two formats that print them: text and JSON. */
#include "cli/gen/formats.h"
#include "cli/maze_options.h"

#include <inttypes.h>
#include <stdlib.h>

static size_t tile_index(const Puzzle *puzzle, int x, int y) {
    return (size_t)y * (size_t)puzzle->size.x + (size_t)x;
}

static void mark_path(Puzzle *puzzle) {
    WrPoint last = wg_cell_tile(puzzle->maze->entrance);
    for (int i = 0; i <= puzzle->path->steps; i++) {
        WrPoint tile = wg_cell_tile(puzzle->path->cells[i]);
        size_t cell = tile_index(puzzle, tile.x, tile.y);
        size_t passage = tile_index(puzzle, (tile.x + last.x) / 2, (tile.y + last.y) / 2);
        puzzle->on_path[cell / 8] |= (uint8_t)(1 << cell % 8);
        puzzle->on_path[passage / 8] |= (uint8_t)(1 << passage % 8);
        last = tile;
    }
}

bool puzzle_open(Puzzle *puzzle, const WgMaze *maze, bool solve, WrError *error) {
    *puzzle = (Puzzle){.maze = maze, .size = wg_maze_tiles(maze)};
    if (solve) puzzle->path = wg_maze_solve(maze, WG_A_STAR, error);
    if (solve && !puzzle->path) return false;
    if (maze->desc.grid != WG_SQUARE || maze->desc.weave) return true; /* it has no tiles to show */

    puzzle->row = calloc((size_t)puzzle->size.x + 1, 1);
    if (solve) puzzle->on_path = calloc(tile_index(puzzle, 0, puzzle->size.y) / 8 + 1, 1);
    if (!puzzle->row || (solve && !puzzle->on_path)) {
        return wr_fail(error, "there is not enough memory to write the maze");
    }
    if (solve) mark_path(puzzle);
    return true;
}

void puzzle_close(Puzzle *puzzle) {
    wg_path_free(puzzle->path);
    free(puzzle->on_path);
    free(puzzle->row);
}

bool puzzle_on_path(const Puzzle *puzzle, int x, int y) {
    size_t index = tile_index(puzzle, x, y);
    return puzzle->on_path && puzzle->on_path[index / 8] >> index % 8 & 1;
}

const char *puzzle_row(const Puzzle *puzzle, int y) {
    char *row = puzzle->row;
    wg_maze_fill_row(puzzle->maze, y, (uint8_t *)row, SIGN_WALL, SIGN_FLOOR);
    for (int x = 0; puzzle->on_path && x < puzzle->size.x; x++) {
        if (puzzle_on_path(puzzle, x, y)) row[x] = SIGN_PATH;
    }
    WrPoint entrance = wg_cell_tile(puzzle->maze->entrance);
    WrPoint exit = wg_cell_tile(puzzle->maze->exit);
    if (y == exit.y) row[exit.x] = SIGN_EXIT;
    if (y == entrance.y) row[entrance.x] = SIGN_ENTRANCE;
    return row;
}

bool maze_write_text(Output *output, const Puzzle *puzzle, WrError *error) {
    (void)error;
    for (int y = 0; y < puzzle->size.y && output_going(output, y, puzzle->size.y); y++) {
        fputs(puzzle_row(puzzle, y), output->file);
        fputc('\n', output->file);
    }
    return true;
}

/* Printed as it goes, because a maze may be far larger than a tree of JSON values could hold. It is
 * all numbers and fixed words, so nothing needs escaping. */
bool maze_write_json(Output *output, const Puzzle *puzzle, WrError *error) {
    (void)error;
    FILE *file = output->file;
    const WgMaze *maze = puzzle->maze;
    fprintf(file,
            "{\"seed\":\"%" PRIu64 "\",\"algorithm\":\"%s\",\"width\":%d,\"height\":%d,"
            "\"braid\":%d,\"ends\":\"%s\",\"entrance\":[%d,%d],\"exit\":[%d,%d],\"rows\":[",
            maze->desc.seed, wg_algorithm_info(maze->desc.algorithm)->name, maze->width,
            maze->height, maze->desc.braid, ends_name(maze->desc.ends), maze->entrance.x,
            maze->entrance.y, maze->exit.x, maze->exit.y);
    for (int y = 0; y < puzzle->size.y && output_going(output, y, puzzle->size.y); y++) {
        fprintf(file, "%s\"%s\"", y ? "," : "", puzzle_row(puzzle, y));
    }
    json_end_with_solution(output, puzzle->path);
    return true;
}

void json_end_with_solution(Output *output, const WgPath *path) {
    for (int i = 0; path && i <= path->steps && output_going(output, 1, 1); i++) {
        fprintf(output->file, "%s[%d,%d]", i ? "," : "],\"solution\":[", path->cells[i].x,
                path->cells[i].y);
    }
    fputs("]}\n", output->file);
}
