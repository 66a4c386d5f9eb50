/* Kruskal: go through all the walls in random order, and open each one whose two cells are not yet
 * connected. Disjoint sets answer that question in nearly constant time. */
#include "maze/algorithms/algorithms.h"

#include <stdlib.h>

enum { LINE_SETS, LINE_EACH, LINE_SAME, LINE_KEEP, LINE_ELSE, LINE_JOIN };

/* A wall is its cell's number times two, plus one if it is the right wall and not the lower. */
static int shuffle_in(WgWork *work, int *walls, int count, int wall) {
    int place = wg_random_below(work, count + 1);
    walls[count] = wall;
    walls[count] = walls[place];
    walls[place] = wall;
    return count + 1;
}

static int shuffled_walls(WgWork *work, int *walls) {
    int count = 0;
    for (int y = 0; y < work->height; y++) {
        for (int x = 0; x < work->width; x++) {
            int cell = wg_cell(&work->board, x, y);
            if (y < work->height - 1) count = shuffle_in(work, walls, count, 2 * cell);
            if (x < work->width - 1) count = shuffle_in(work, walls, count, 2 * cell + 1);
        }
        wg_advance(work, work->width);
    }
    return count;
}

/* Returns whether the wall was opened. */
static bool try_wall(WgWork *work, int *sets, int wall) {
    int cell = wall / 2;
    WgSide side = wall % 2 ? WG_RIGHT : WG_DOWN;
    int other = wg_next(work, cell, side);
    int set = wg_set_find(sets, cell), other_set = wg_set_find(sets, other);
    if (set == other_set) {
        WG_TELL_WALL(work, LINE_KEEP, WG_STEP_REJECT, cell, side,
                     "These cells are in one set already. Opening this wall would make a loop.");
        return false;
    }
    wg_show_join(work, cell, other);
    wg_carve(work, cell, side);
    WG_TELL_WALL(work, LINE_JOIN, WG_STEP_BUILD, cell, side,
                 "Open this wall: a set of %d and a set of %d become one.", -sets[set],
                 -sets[other_set]);
    wg_set_unite(sets, set, other_set);
    return true;
}

static bool carve(WgWork *work) {
    int *walls = malloc(2 * (size_t)work->cells * sizeof *walls);
    int *sets = malloc((size_t)work->board.size * sizeof *sets);
    bool enough = walls && sets;
    if (enough) {
        for (int i = 0; i < work->board.size; i++) sets[i] = -1;
        wg_begin_stage(work, "shuffling the walls");
        int count = shuffled_walls(work, walls);
        WG_TELL(work, LINE_SETS, WG_STEP_LOOK, WG_NONE, "Each cell is a set of its own.");

        wg_begin_stage(work, "carving");
        int set_count = work->cells;
        for (int i = 0; i < count && set_count > 1; i++)
            set_count -= try_wall(work, sets, walls[i]);
    }
    free(walls);
    free(sets);
    return enough;
}

const WgMethod wg_kruskal = {
    .info =
        {"kruskal", "Kruskal",
         "Random walls fall unless that would make a loop, so many small mazes merge into one."},
    .code = {"Kruskal",
             NULL,
             {
                 [LINE_SETS] = "give each cell its own set",
                 [LINE_EACH] = "for each wall, in random order:",
                 [LINE_SAME] = "  if both sides are in one set:",
                 [LINE_KEEP] = "    keep the wall",
                 [LINE_ELSE] = "  else:",
                 [LINE_JOIN] = "    open it, and merge the sets",
             }},
    .run = carve,
};
