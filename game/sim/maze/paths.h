/* A maze as its rules see it, whatever its grid: numbered cells, and the passages between them. */
#ifndef SIM_MAZE_PATHS_H
#define SIM_MAZE_PATHS_H

#include <warren-gen/maze.h>

/* A walker takes one stride a tick: ten tiles, or five cells, a second. */
enum { TILE_STRIDES = 6, CELL_STRIDES = 2 * TILE_STRIDES, NO_CELL = -1 };

/* A passage, as seen from one of its ends. */
typedef struct {
    int to;
    int8_t dx, dy;   /* its direction, COMMAND_FULL long */
    uint8_t side;    /* of the cell that it leaves */
    uint8_t strides; /* its length */
    uint8_t gate;    /* the key that it needs, from 1 */
    bool tunnel;
    bool drop, cliff; /* the way down, and the same passage from below */
} Link;

typedef struct {
    WrPoint place; /* the generator's name for it */
    WrVec at;      /* its centre, in tiles */
    int first_link;
} Cell;

typedef struct {
    WgMaze *plan;
    WrPoint size; /* in tiles */
    int count, entrance, exit;
    Cell *cells; /* and one more, at which the last cell's links end */
    Link *links;
    int32_t *centred; /* for each tile, the cell whose centre is in it, or NO_CELL */
} Paths;

/* Takes over `plan`. False when memory is short; close it either way. */
bool paths_open(Paths *paths, WgMaze *plan);
void paths_close(Paths *paths);

#define EACH_LINK(link, paths, cell)                                                               \
    for (Link * (link) = (paths)->links + (paths)->cells[cell].first_link;                         \
         (link) < (paths)->links + (paths)->cells[(cell) + 1].first_link; (link)++)

static inline int paths_ways(const Paths *paths, int cell) {
    return paths->cells[cell + 1].first_link - paths->cells[cell].first_link;
}

static inline WrPoint paths_tile(const Paths *paths, int cell) {
    return wr_tile_at(paths->cells[cell].at);
}

static inline int paths_centred_in(const Paths *paths, WrPoint tile) {
    return paths->centred[tile.y * paths->size.x + tile.x];
}

/* NULL when no passage joins the two. */
Link *paths_link(const Paths *paths, int from, int to);

/* The place some strides along a link of a cell, in FRAME_UNITs. With no link, the centre. */
WrPoint paths_place(const Paths *paths, int cell, const Link *link, int strides);

/* A breadth-first search, of which the caller decides where it may go and when it ends:
 *
 *     search_start(search, from);
 *     for (int cell; (cell = search_next(search)) != NO_CELL;)
 *         EACH_LINK(link, paths, cell) search_add(search, cell, link->to);
 *
 * It costs what it reaches, however large the maze. */
typedef struct {
    int count, done;
    int32_t *order;  /* the `count` cells reached */
    int32_t *steps;  /* to each cell, or NO_CELL */
    int32_t *parent; /* of each cell reached */
    int32_t *route;
} Search;

/* NULL when memory is short. Release it with free(). */
Search *search_new(int cells);
void search_start(Search *search, int cell);

/* Reaches `to`, unless it has been. With NO_CELL as `from`, it is one more start. */
static inline void search_add(Search *search, int from, int to) {
    if (search->steps[to] != NO_CELL) return;
    search->steps[to] = from == NO_CELL ? 0 : search->steps[from] + 1;
    search->parent[to] = from;
    search->order[search->count++] = to;
}

static inline int search_next(Search *search) {
    return search->done < search->count ? search->order[search->done++] : NO_CELL;
}

/* Goes on to the end, through every gate and up every drop. */
void search_everywhere(Search *search, const Paths *paths);

/* Fills `route` with the cells from after the start to `goal`, and returns their number. */
int search_route(Search *search, int goal);

#endif
