/* Kruskal, with a wall in four bytes and the cache told what is coming. */
#include "maze/algorithms/algorithms.h"
#include "maze/fast/fast.h"

#include <stdlib.h>

/* A wall is its cell's number times two, plus one if it is the right wall and not the lower. */
static int cell_of(int wall) {
    return wall >> 1;
}

static int side_of(int wall) {
    return WG_DOWN - (wall & 1);
}

static int other_of(const WgWork *work, int wall) {
    return cell_of(wall) + work->board.step[side_of(wall)];
}

static int list_walls(const WgWork *work, int *walls) {
    int count = 0;
    for (int y = 0; y < work->height; y++) {
        for (int x = 0, cell = wg_cell(&work->board, 0, y); x < work->width; x++, cell++) {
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

static void try_walls(WgWork *work, int *sets, const int *walls, int count) {
    for (int i = 0, set_count = work->cells; i < count && set_count > 1; i++) {
#ifdef __GNUC__
        /* The cells of a wall some way ahead, and the parents of those of a nearer one. */
        enum { LEAD = 10 };
        int later = walls[wr_min(i + 2 * LEAD, count - 1)];
        int soon = walls[wr_min(i + LEAD, count - 1)];
        __builtin_prefetch(&sets[cell_of(later)]);
        __builtin_prefetch(&sets[other_of(work, later)]);
        __builtin_prefetch(&sets[sets[cell_of(soon)]]);
        __builtin_prefetch(&sets[sets[other_of(work, soon)]]);
#endif
        int wall = walls[i];
        int set = wg_set_find(sets, cell_of(wall)), other = wg_set_find(sets, other_of(work, wall));
        if (set == other) continue;
        wg_square_open(&work->board, cell_of(wall), side_of(wall));
        wg_advance(work, 1);
        wg_set_unite(sets, set, other);
        set_count--;
    }
}

bool wg_fast_kruskal(WgWork *work) {
    int *walls = malloc(2 * (size_t)work->cells * sizeof *walls);
    int *sets = wg_sets_new(work->board.size);
    bool enough = walls && sets;
    if (enough) {
        int count = list_walls(work, walls);
        wg_begin_stage(work, "shuffling the walls");
        shuffle(work, walls, count);
        wg_begin_stage(work, "carving");
        try_walls(work, sets, walls, count);
    }
    free(walls);
    free(sets);
    return enough;
}
