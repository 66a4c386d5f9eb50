/* Kruskal: go through all the walls in random order, and open each one whose two cells are not yet
 * connected. Disjoint sets answer that question in nearly constant time. */
#include "maze/algorithms/algorithms.h"

#include <stdlib.h>

enum { LINE_SETS, LINE_EACH, LINE_SAME, LINE_KEEP, LINE_ELSE, LINE_JOIN };

/* A wall is its cell's number times two, plus one if it is the right wall and not the lower. */
static int cell_of(int wall) {
    return wall >> 1;
}

static WgSide side_of(int wall) {
    return (WgSide)(WG_DOWN - (wall & 1));
}

static int list_walls(const WgWork *work, int *walls) {
    int count = 0;
    for (int y = 0; y < work->height; y++) {
        for (int x = 0; x < work->width; x++) {
            int cell = wg_cell(&work->board, x, y);
            if (y < work->height - 1) walls[count++] = 2 * cell;
            if (x < work->width - 1) walls[count++] = 2 * cell + 1;
        }
    }
    return count;
}

static void shuffle(WgWork *work, int *walls, int count) {
    WrRng rng = work->rng; /* a local, which the compiler can keep in registers */
    for (int i = 0; i < count; i++) {
        int wall = walls[i], place = wr_rng_range(&rng, 0, i);
        walls[i] = walls[place];
        walls[place] = wall;
        wg_advance(work, i % 2);
    }
}

/* Returns whether the wall was opened. */
static bool try_wall(WgWork *work, int *sets, int wall) {
    int cell = cell_of(wall);
    WgSide side = side_of(wall);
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
                 "These cells were in different sets. Open the wall, and the sets become one.");
    wg_set_unite(sets, set, other_set);
    return true;
}

static void try_walls(WgWork *work, int *sets, const int *walls, int count) {
    int set_count = work->cells;
    for (int i = 0; i < count && set_count > 1; i++) {
#ifdef __GNUC__
        /* Walls in random order would miss the cache every time, so tell it what is coming: the
         * cells of a wall some way ahead, and the parents of those of a nearer one. */
        enum { LEAD = 10 };
        int later = walls[wr_min(i + 2 * LEAD, count - 1)],
            soon = walls[wr_min(i + LEAD, count - 1)];
        __builtin_prefetch(&sets[cell_of(later)]);
        __builtin_prefetch(&sets[wg_next(work, cell_of(later), side_of(later))]);
        __builtin_prefetch(&sets[sets[cell_of(soon)]]);
        __builtin_prefetch(&sets[sets[wg_next(work, cell_of(soon), side_of(soon))]]);
#endif
        set_count -= try_wall(work, sets, walls[i]);
    }
}

static bool carve(WgWork *work) {
    int *walls = malloc(2 * (size_t)work->cells * sizeof *walls);
    int *sets = malloc((size_t)work->board.size * sizeof *sets);
    bool enough = walls && sets;
    if (enough) {
        for (int i = 0; i < work->board.size; i++) sets[i] = i;
        int count = list_walls(work, walls);
        wg_begin_stage(work, "shuffling the walls");
        shuffle(work, walls, count);
        WG_TELL(work, LINE_SETS, WG_STEP_LOOK, WG_NONE, "Each cell is a set of its own.");

        wg_begin_stage(work, "carving");
        try_walls(work, sets, walls, count);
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
