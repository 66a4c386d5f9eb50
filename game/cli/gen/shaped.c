/* A maze of any shape as JSON and as a PNG. */
#include "cli/gen/formats.h"
#include "pictures/export.h"

#include <inttypes.h>
#include <stdlib.h>

/* Lists the cells, and notes in `places` where each stands in the list. */
static void write_cells(Output *output, const WgMaze *maze, int *places) {
    int count = 0;
    for (int y = 0; y < maze->height && output_going(output, y, 2 * maze->height); y++) {
        for (int x = 0; x < maze->width; x++) {
            if (!wg_maze_has(maze, (WrPoint){x, y})) continue;
            fprintf(output->file, "%s[%d,%d]", count ? "," : "", x, y);
            places[y * maze->width + x] = count++;
        }
    }
}

static void write_links(Output *output, const WgMaze *maze, const int *places) {
    const char *comma = "";
    for (int y = 0; y < maze->height && output_going(output, maze->height + y, 2 * maze->height);
         y++) {
        for (int x = 0; x < maze->width; x++) {
            for (int side = 0, sides = wg_maze_sides(maze, x, y); sides >> side; side++) {
                if (!(sides >> side & 1)) continue;
                WrPoint next = wg_maze_neighbour(maze, (WrPoint){x, y}, side).cell;
                int from = places[y * maze->width + x], to = places[next.y * maze->width + next.x];
                if (to < from) continue;
                fprintf(output->file, "%s[%d,%d]", comma, from, to);
                comma = ",";
            }
        }
    }
}

/* Printed as it goes, like a square maze's. */
bool shaped_write_json(Output *output, const Puzzle *puzzle, WrError *error) {
    FILE *file = output->file;
    const WgMaze *maze = puzzle->maze;
    int *places = calloc((size_t)maze->width * (size_t)maze->height, sizeof *places);
    if (!places) return wr_fail(error, "there is not enough memory to write the maze");
    fprintf(file, "{\"seed\":\"%" PRIu64 "\",\"algorithm\":\"%s\",\"grid\":\"%s\",\"cells\":[",
            maze->desc.seed, wg_algorithm_info(maze->desc.algorithm)->name,
            wg_grid_info(maze->desc.grid)->name);
    write_cells(output, maze, places);
    fputs("],\"links\":[", file);
    write_links(output, maze, places);
    free(places);
    fprintf(file, "],\"entrance\":[%d,%d],\"exit\":[%d,%d", maze->entrance.x, maze->entrance.y,
            maze->exit.x, maze->exit.y);
    json_end_with_solution(output, puzzle->path);
    return true;
}

bool shaped_write_png(Output *output, const Puzzle *puzzle, WrError *error) {
    if (output->progress) progress_announce(output->progress, "drawing");
    return drawing_write_png(&(Drawing){puzzle->maze, puzzle->path}, output->file, error);
}
