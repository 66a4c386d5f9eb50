#include "sim/maze/stoat.h"

#include <limits.h>

enum { BITE = FRAME_UNIT * 3 / 4 };

void stoat_rest(Maze *maze) {
    maze->stoat = (Stoat){.walker = {.cell = maze->things.den}, .nap = NAP_TICKS};
}

void stoat_measure(const Maze *maze, const Pack *pack) {
    const Walker *walker = &maze->stoat.walker;
    Search *search = maze->second_search;
    search_start(search, walker->link ? walker->link->to : walker->cell);
    for (int cell; (cell = search_next(search)) != NO_CELL;) {
        EACH_LINK(link, &maze->paths, cell) {
            if (link_allows(link, pack->taken)) search_add(search, cell, link->to);
        }
    }
}

int stoat_ticks_to(const Maze *maze, int cell) {
    const Walker *walker = &maze->stoat.walker;
    int steps = maze->second_search->steps[cell];
    if (steps == NO_CELL) return INT_MAX;
    int strides =
        steps * CELL_STRIDES + (walker->link ? walker->link->strides - walker->strides : 0);
    return maze->stoat.nap + strides * 100 / maze->things.twists.stoat;
}

/* Gates are open to it once anyone has their key. */
static Pack all_keys(const Maze *maze) {
    Pack keys = {0};
    for (int seat = 0; seat < maze->racer_count; seat++)
        keys.taken |= maze->racers[seat].pack.taken;
    return keys;
}

/* From a cell's centre: the next cell toward the nearest racer, or NO_CELL. */
static int next_cell(const Maze *maze, const Pack *keys) {
    Search *search = maze->second_search;
    stoat_measure(maze, keys);
    const Walker *prey = &maze->racers[0].walker;
    for (int seat = 1; seat < maze->racer_count; seat++) {
        const Walker *other = &maze->racers[seat].walker;
        if (stoat_ticks_to(maze, other->cell) < stoat_ticks_to(maze, prey->cell)) prey = other;
    }
    int here = maze->stoat.walker.cell;
    if (prey->link && prey->link->to == here) return prey->cell;
    if (prey->cell == here) return prey->link ? prey->link->to : NO_CELL;
    if (search->steps[prey->cell] == NO_CELL) return NO_CELL;
    search_route(search, prey->cell);
    return search->route[0];
}

static bool is_at(const Walker *walker, int cell) {
    return walker->cell == cell || (walker->link && walker->link->to == cell);
}

/* One on a bridge is safe from the other in the tunnel below. */
static bool meet(const Paths *paths, const Walker *a, const Walker *b) {
    WrPoint first = walker_place(a, paths), second = walker_place(b, paths);
    return (is_at(b, a->cell) || (a->link && is_at(b, a->link->to))) &&
           wr_vec_near((WrVec){first.x, first.y}, (WrVec){second.x, second.y}, BITE);
}

int stoat_step(Maze *maze) {
    Stoat *stoat = &maze->stoat;
    Walker *walker = &stoat->walker;
    if (stoat->nap > 0) {
        if (--stoat->nap == 0) maze_emit(maze, 0, EVENT_ENEMY_WINDUP, "stoat");
        return NOBODY;
    }
    stoat->pace += maze->things.twists.stoat;
    if (stoat->pace >= 100) {
        stoat->pace -= 100;
        Pack keys = all_keys(maze);
        int next = walker->link ? walker->link->to : next_cell(maze, &keys);
        walker_step(walker, &maze->paths, walker_command_via(walker, &maze->paths, next),
                    keys.taken);
    }
    for (int seat = 0; seat < maze->racer_count; seat++)
        if (meet(&maze->paths, walker, &maze->racers[seat].walker)) return seat;
    return NOBODY;
}
