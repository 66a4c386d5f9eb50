/* Paths on the public map that GRID_MAP names, beside libtcod's A*. A sample is the mean of the
 * same queries, taken evenly from the map's list; the answer is their lengths. */
#include "bench.h"
#include "grid_maps.h"

#ifdef HAVE_LIBTCOD
#include <libtcod/path.h>
#endif

enum { QUERIES = 100 };

typedef struct {
    const WrGrid *grid;
    bool diagonal;
    WrPoint *path;
    void *memory; /* kept from one query to the next */
} Seeker;

static int seek(const Seeker *seeker, Query query) {
    WrRouteDesc desc = {.mask = WALL, .diagonal = seeker->diagonal};
    return wr_grid_route(seeker->grid, &desc, query.from, query.to, seeker->memory, seeker->path,
                         INT32_MAX);
}

#ifdef HAVE_LIBTCOD
/* libtcod's own maps let a path cut corners, so the rule goes through its callback. */
static float tcod_step(int x, int y, int to_x, int to_y, void *user) {
    const WrGrid *grid = user;
    return !(grid->tiles[to_y * grid->width + to_x] | grid->tiles[y * grid->width + to_x] |
             grid->tiles[to_y * grid->width + x]);
}

static void *tcod_new(WrGrid *grid, bool diagonal) {
    return TCOD_path_new_using_function(grid->width, grid->height, tcod_step, grid,
                                        diagonal ? sqrtf(2) : 0);
}

static int tcod_seek(const Seeker *seeker, Query query) {
    if (!TCOD_path_compute(seeker->memory, query.from.x, query.from.y, query.to.x, query.to.y))
        return WR_NO_PATH;
    int steps = TCOD_path_size(seeker->memory);
    for (int i = 0; i < steps; i++)
        TCOD_path_get(seeker->memory, i, &seeker->path[i].x, &seeker->path[i].y);
    return steps;
}
#else
#define tcod_new(grid, diagonal) (skip("libtcod is not installed"), NULL)
#define tcod_seek(seeker, query) WR_NO_PATH
#endif

/* `size` is the number of ways: 4 or 8. */
void bench_route(const Job *job) {
    GridMap map;
    if (!getenv("GRID_MAP") || !grid_map_read(&map, getenv("GRID_MAP")))
        fail("GRID_MAP cannot be read");
    bool theirs = job_is(job, "libtcod");
    Seeker seeker = {&map.grid, job->size == 8,
                     allocate((size_t)map.grid.width * map.grid.height, sizeof(WrPoint))};
    seeker.memory = theirs ? tcod_new(&map.grid, seeker.diagonal)
                           : wr_pathfinder_new(map.grid.width, map.grid.height);
    double lengths[QUERIES] = {0};
    while (sample_wanted()) {
        double spent = 0;
        for (int i = 0; i < QUERIES; i++) {
            Query query = map.queries[(2 * i + 1) * map.count / (2 * QUERIES)];
            double start = now_ms();
            int steps = theirs ? tcod_seek(&seeker, query) : seek(&seeker, query);
            spent += now_ms() - start;
            lengths[i] = path_length(query.from, seeker.path, steps);
        }
        sample_done(spent / QUERIES, 0);
    }
    for (int i = 0; i < QUERIES; i++) printf("%.3f ", lengths[i]);
    free(seeker.path);
    free(map.queries);
    free(map.grid.tiles);
}
