#include "sim/maze/paths.h"

#include "sim/maze/plan.h"

#include <warren-gen/shape.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int cell_of(const Paths *paths, WrPoint place) {
    return paths_centred_in(paths, wr_tile_at(maze_in_tiles(wg_maze_centre(paths->plan, place))));
}

/* Returns the number of links that the cells need. */
static int number_cells(Paths *paths) {
    const WgMaze *plan = paths->plan;
    int links = 0;
    for (WrPoint place = {0, 0}; place.y < plan->height; place.y++) {
        for (place.x = 0; place.x < plan->width; place.x++) {
            if (!wg_maze_has(plan, place)) continue;
            Cell cell = {place, maze_in_tiles(wg_maze_centre(plan, place)), links};
            WrPoint tile = wr_tile_at(cell.at);
            assert(paths_centred_in(paths, tile) == NO_CELL);
            paths->centred[tile.y * paths->size.x + tile.x] = paths->count;
            paths->cells[paths->count++] = cell;
            for (int open = wg_maze_sides(plan, place.x, place.y); open; open >>= 1)
                links += open & 1;
        }
    }
    paths->cells[paths->count].first_link = links;
    return links;
}

static int rounded(int64_t part, int64_t whole) {
    return (int)((2 * part + (part < 0 ? -whole : whole)) / (2 * whole));
}

static void link_cell(Paths *paths, const Cell *cell) {
    Link *link = paths->links + cell->first_link;
    int open = wg_maze_sides(paths->plan, cell->place.x, cell->place.y);
    for (int side = 0; open >> side; side++) {
        if (!(open >> side & 1)) continue;
        WgNeighbour next = wg_maze_neighbour(paths->plan, cell->place, side);
        int to = cell_of(paths, next.cell);
        WrVec way = wr_vec_sub(paths->cells[to].at, cell->at);
        WrFix length = wr_vec_length(way);
        *link++ = (Link){.to = to,
                         .dx = (int8_t)rounded((int64_t)way.x * COMMAND_FULL, length),
                         .dy = (int8_t)rounded((int64_t)way.y * COMMAND_FULL, length),
                         .side = (uint8_t)side,
                         .strides = (uint8_t)rounded((int64_t)length * TILE_STRIDES, WR_FIX_ONE),
                         .tunnel = next.tunnel};
    }
}

bool paths_open(Paths *paths, WgMaze *plan) {
    *paths = (Paths){.plan = plan, .size = maze_board(plan)};
    size_t bytes = (size_t)paths->size.x * (size_t)paths->size.y * sizeof *paths->centred;
    paths->cells = calloc((size_t)plan->cell_count + 1, sizeof *paths->cells);
    paths->centred = malloc(bytes);
    if (!paths->cells || !paths->centred) return false;
    memset(paths->centred, 0xff, bytes);

    paths->links = calloc((size_t)number_cells(paths) + 1, sizeof *paths->links);
    if (!paths->links) return false;
    for (int cell = 0; cell < paths->count; cell++) link_cell(paths, &paths->cells[cell]);
    paths->entrance = cell_of(paths, plan->entrance);
    paths->exit = cell_of(paths, plan->exit);
    return true;
}

void paths_close(Paths *paths) {
    wg_maze_free(paths->plan);
    free(paths->cells);
    free(paths->links);
    free(paths->centred);
}

Link *paths_link(const Paths *paths, int from, int to) {
    EACH_LINK(link, paths, from) {
        if (link->to == to) return link;
    }
    return NULL;
}

/* The ways out of a polar grid's centre are straight, and a curve would take them unevenly. */
WrPoint paths_place(const Paths *paths, int cell, const Link *link, int strides) {
    WrVec at = paths->cells[cell].at;
    bool curved = link && paths->plan->desc.grid == WG_POLAR && paths->cells[cell].place.y > 0 &&
                  paths->cells[link->to].place.y > 0;
    if (curved) {
        WgCurve way = wg_maze_way(paths->plan, paths->cells[cell].place, link->side);
        at = maze_in_tiles(wg_curve_at(way, WR_FIX(strides, link->strides)));
    } else if (link) {
        WrVec to = paths->cells[link->to].at;
        int64_t left = link->strides - strides;
        at = (WrVec){(WrFix)((at.x * left + (int64_t)to.x * strides) / link->strides),
                     (WrFix)((at.y * left + (int64_t)to.y * strides) / link->strides)};
    }
    return (WrPoint){frame_units(at.x), frame_units(at.y)};
}

Search *search_new(int cells) {
    size_t count = (size_t)cells;
    Search *search = malloc(sizeof *search + 4 * count * sizeof(int32_t));
    if (!search) return NULL;
    int32_t *space = (int32_t *)(search + 1);
    *search = (Search){.steps = space,
                       .order = space + count,
                       .parent = space + 2 * count,
                       .route = space + 3 * count};
    memset(search->steps, 0xff, count * sizeof *space);
    return search;
}

void search_start(Search *search, int cell) {
    for (int i = 0; i < search->count; i++) search->steps[search->order[i]] = NO_CELL;
    search->count = search->done = 0;
    search_add(search, NO_CELL, cell);
}

void search_everywhere(Search *search, const Paths *paths) {
    for (int cell; (cell = search_next(search)) != NO_CELL;)
        EACH_LINK(link, paths, cell) search_add(search, cell, link->to);
}

int search_route(Search *search, int goal) {
    assert(search->steps[goal] != NO_CELL);
    for (int cell = goal; search->steps[cell] > 0; cell = search->parent[cell])
        search->route[search->steps[cell] - 1] = cell;
    return search->steps[goal];
}
