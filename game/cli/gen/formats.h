/* The writers. Each returns false only for a failure of its own, such as a want of memory; a failed
 * write is the Output's to report. */
#ifndef CLI_GEN_FORMATS_H
#define CLI_GEN_FORMATS_H

#include "cli/gen/output.h"
#include "cli/gen/request.h"

#include <warren-gen/solve.h>

/* A maze with its solution, if that was asked for. A square one is read a row of tiles at a time.
 */
typedef struct {
    const WgMaze *maze;
    WgPath *path;     /* may be NULL */
    WrPoint size;     /* in tiles */
    uint8_t *on_path; /* a bit a tile */
    char *row;
} Puzzle;

enum { SIGN_WALL = '#', SIGN_FLOOR = '.', SIGN_ENTRANCE = 'S', SIGN_EXIT = 'E', SIGN_PATH = '*' };

/* A puzzle must be closed even if it failed to open. */
bool puzzle_open(Puzzle *puzzle, const WgMaze *maze, bool solve, WrError *error);
void puzzle_close(Puzzle *puzzle);

/* A row's signs, as a string that is good until the next call. */
const char *puzzle_row(const Puzzle *puzzle, int y);
bool puzzle_on_path(const Puzzle *puzzle, int x, int y);

typedef bool MazeWriter(Output *output, const Puzzle *puzzle, WrError *error);
MazeWriter maze_write_text, maze_write_json, maze_write_png, maze_write_svg, maze_write_tmx;

/* These take any shape of maze. The JSON needs its solution. */
MazeWriter shaped_write_json, shaped_write_png, shaped_write_svg;

/* Closes the array that is open, and adds the solution, if there is one, as the line's last member.
 */
void json_end_with_solution(Output *output, const WgPath *path);

/* All the pages. */
bool sheet_write(Output *output, const Request *request, WrError *error);

/* Whether the engine's loader would read the map. If not, the error names the limit. */
bool maze_fits_tmx(const WgMazeDesc *desc, WrError *error);

typedef bool FloorWriter(Output *output, const WgFloor *floor, WrError *error);
FloorWriter floor_write_text, floor_write_json, floor_write_png, floor_write_svg;

/* Sums for the `stats` format. */
typedef struct {
    double ordinary_rooms, rooms, doors, boss_distance; /* floors */
    double cells, junctions, solution, crossings;       /* mazes */
    double dead_ends, loops;
} Totals;

bool totals_add_maze(Totals *totals, const WgMaze *maze, WrError *error);
void totals_add_floor(Totals *totals, const WgFloor *floor);
void totals_write(Output *output, const Totals *totals, const Request *request);

/* With --algo all: `totals` has an entry for each algorithm, empty for one that cannot make it. */
void totals_write_table(Output *output, const Totals *totals, const Request *request);

#endif
