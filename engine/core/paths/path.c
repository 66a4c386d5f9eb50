/* Four-way searches: A* to one goal, and breadth-first distances to every tile.
 *
 * With steps of one and the Manhattan distance as the estimate, a step toward the goal leaves a
 * path's estimated total as it is, and a step away adds two. So A* needs no heap, only two lists:
 * the tiles at the present total, and those at the next. */
#include "core/paths/finder.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_SIDE = 1 << 15, WAY_BITS = WR_MARK_BITS };

static const WrPoint ways[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* A tile and the way that it was entered, packed. */
typedef uint32_t Visit;

static Visit visit_of(int x, int y, int way) {
    return (Visit)y << 17 | (Visit)x << WAY_BITS | (Visit)way;
}

static WrPoint visit_tile(Visit visit) {
    return (WrPoint){(int)(visit >> WAY_BITS) & (MAX_SIDE - 1), (int)(visit >> 17)};
}

typedef struct {
    WrGrid grid;
    uint8_t mask;
    int number;
    uint8_t *marks;
    Visit *now, *later; /* the ends of the two lists */
} Search;

/* Nothing can reach this tile sooner, so its way in is final. */
static inline void reach(Search *search, Visit visit, int index) {
    search->marks[index] = (uint8_t)(search->number << WAY_BITS | (int)(visit & 3));
    *search->now++ = visit;
}

static inline bool reached(const Search *search, int index) {
    return search->marks[index] >> WAY_BITS == search->number;
}

static inline void try_step(Search *search, WrPoint from, int way, bool closer) {
    int x = from.x + ways[way].x, y = from.y + ways[way].y, index = y * search->grid.width + x;
    if (wr_grid_blocked(&search->grid, search->mask, x, y) || reached(search, index)) return;
    if (closer)
        reach(search, visit_of(x, y, way), index);
    else
        *search->later++ = visit_of(x, y, way);
}

static int count_steps(Search search, const WrPathfinder *finder, WrPoint start, WrPoint goal) {
    int steps = abs(goal.x - start.x) + abs(goal.y - start.y);
    *search.later++ = visit_of(start.x, start.y, 0);

    for (; search.later > finder->later; steps += 2) {
        for (const Visit *visit = finder->later; visit < search.later; visit++) {
            WrPoint tile = visit_tile(*visit);
            int index = tile.y * search.grid.width + tile.x;
            if (!reached(&search, index)) reach(&search, *visit, index);
        }
        search.later = finder->later;

        while (search.now > finder->now) {
            WrPoint tile = visit_tile(*--search.now);
            if (tile.x == goal.x && tile.y == goal.y) return steps;
            try_step(&search, tile, 0, goal.x > tile.x);
            try_step(&search, tile, 1, goal.x < tile.x);
            try_step(&search, tile, 2, goal.y > tile.y);
            try_step(&search, tile, 3, goal.y < tile.y);
        }
    }
    return WR_NO_PATH;
}

int wr_grid_path(const WrGrid *grid, uint8_t mask, WrPoint from, WrPoint to, WrPathfinder *finder,
                 WrPoint *path, int capacity) {
    if (wr_grid_blocked(grid, mask, from.x, from.y) || wr_grid_blocked(grid, mask, to.x, to.y))
        return WR_NO_PATH;
    wr_pathfinder_begin(finder, grid);

    /* Searching backward leaves marks that lead forward. */
    Search search = {*grid, mask, finder->search, finder->marks, finder->now, finder->later};
    int steps = count_steps(search, finder, to, from);
    for (int i = 0; i < steps && i < capacity; i++) {
        WrPoint way = ways[finder->marks[from.y * grid->width + from.x] & 3];
        from = path[i] = (WrPoint){from.x - way.x, from.y - way.y};
    }
    return steps;
}

void wr_grid_distances(const WrGrid *grid, uint8_t mask, WrPoint from, WrPathfinder *finder,
                       int32_t *steps) {
    int width = grid->width, count = width * grid->height;
    assert((size_t)count <= finder->capacity);
    for (int i = 0; i < count; i++) steps[i] = WR_NO_PATH;
    if (!wr_grid_contains(grid, from.x, from.y)) return;

    Visit *head = finder->now, *tail = head;
    steps[from.y * width + from.x] = 0;
    *tail++ = visit_of(from.x, from.y, 0);
    while (head < tail) {
        WrPoint tile = visit_tile(*head++);
        for (int way = 0; way < 4; way++) {
            int x = tile.x + ways[way].x, y = tile.y + ways[way].y;
            if (wr_grid_blocked(grid, mask, x, y) || steps[y * width + x] != WR_NO_PATH) continue;
            steps[y * width + x] = steps[tile.y * width + tile.x] + 1;
            *tail++ = visit_of(x, y, way);
        }
    }
}
