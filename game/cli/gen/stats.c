/* The `stats` format: a "name: value" line for each mean, or a table of the algorithms. */
#include "cli/gen/formats.h"

#include <inttypes.h>

bool totals_add_maze(Totals *totals, const WgMaze *maze, WrError *error) {
    WgMazeStats stats;
    if (!wg_maze_stats(maze, &stats, error)) return false;
    totals->cells += maze->cell_count;
    totals->crossings += stats.crossings;
    totals->dead_ends += stats.dead_ends;
    totals->junctions += stats.junctions;
    totals->loops += stats.loops;
    totals->solution += stats.solution;
    return true;
}

void totals_add_floor(Totals *totals, const WgFloor *floor) {
    WgFloorStats stats = wg_floor_stats(floor);
    totals->ordinary_rooms += floor->desc.rooms;
    totals->rooms += stats.rooms;
    totals->doors += stats.doors;
    totals->dead_ends += stats.dead_ends;
    totals->loops += stats.loops;
    totals->boss_distance += stats.boss_distance;
}

void totals_write(Output *output, const Totals *totals, const Request *request) {
    FILE *file = output->file;
    double count = request->count;
    fprintf(file, "seed: %" PRIu64 "\ncount: %d\n", request->seed, request->count);
    if (request->subject == SUBJECT_MAZE) {
        fprintf(file, "algorithm: %s\n", wg_algorithm_info(request->maze.algorithm)->name);
        fprintf(file, "cells: %.0f\n", totals->cells / count);
        fprintf(file, "dead ends: %.2f (%.2f%%)\n", totals->dead_ends / count,
                100 * totals->dead_ends / totals->cells);
        fprintf(file, "junctions: %.2f (%.2f%%)\n", totals->junctions / count,
                100 * totals->junctions / totals->cells);
        fprintf(file, "loops: %.2f\n", totals->loops / count);
        fprintf(file, "solution length: %.2f\n", totals->solution / count);
        if (request->shaped) fprintf(file, "grid: %s\n", wg_grid_info(request->maze.grid)->name);
        if (request->maze.weave) fprintf(file, "crossings: %.2f\n", totals->crossings / count);
    } else {
        fprintf(file, "style: %s\n", wg_style_info(request->floor.style)->name);
        fprintf(file, "rooms: %.2f\n", totals->rooms / count);
        fprintf(file, "ordinary rooms: %.2f\n", totals->ordinary_rooms / count);
        fprintf(file, "doors: %.2f\n", totals->doors / count);
        fprintf(file, "dead ends: %.2f\n", totals->dead_ends / count);
        fprintf(file, "loops: %.2f\n", totals->loops / count);
        fprintf(file, "distance to the boss: %.2f\n", totals->boss_distance / count);
        if (request->floor.keys) fprintf(file, "keys: %d\n", request->floor.keys);
    }
}

void totals_write_table(Output *output, const Totals *totals, const Request *request) {
    FILE *file = output->file;
    double count = request->count;
    fprintf(file, "seed: %" PRIu64 "\ncount: %d\ngrid: %s\ncells: %.0f\n\n", request->seed,
            request->count, wg_grid_info(request->maze.grid)->name,
            totals[WG_BACKTRACKER].cells / count);
    fprintf(file, "%-14s %10s %10s %10s %16s\n", "algorithm", "dead ends", "junctions", "loops",
            "solution length");
    for (WgAlgorithm i = 0; i < WG_ALGORITHM_COUNT; i++, totals++) {
        if (totals->cells == 0) continue;
        fprintf(file, "%-14s %9.2f%% %9.2f%% %10.2f %16.2f\n", wg_algorithm_info(i)->name,
                100 * totals->dead_ends / totals->cells, 100 * totals->junctions / totals->cells,
                totals->loops / count, totals->solution / count);
    }
}
