/* wr_grid_route, held to plain Dijkstra. Given a folder, it is held to the published lengths of the
 * Moving AI benchmarks there instead. */
#include "grid_maps.h"
#include "unit.h"

#include <warren/rng.h>

enum { WALL = 1, MOST_TILES = 4000, SKIPPED = 77 };

static double step_cost(const WrGrid *grid, const WrRouteDesc *desc, WrPoint from, WrPoint to) {
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    if (wr_max(across, down) != 1 || (across && down && !desc->diagonal) ||
        wr_grid_blocked(grid, desc->mask, to.x, to.y) ||
        wr_grid_blocked(grid, desc->mask, from.x, to.y) ||
        wr_grid_blocked(grid, desc->mask, to.x, from.y))
        return INFINITY;
    return sqrt(across + down) *
           (desc->costs ? wr_max(desc->costs[to.y * grid->width + to.x], 1) : 1);
}

static void dijkstra(const WrGrid *grid, const WrRouteDesc *desc, WrPoint from, double *costs) {
    static int open[MOST_TILES];
    int count = 0;
    for (int i = 0; i < grid->width * grid->height; i++) costs[i] = INFINITY;
    if (wr_grid_blocked(grid, desc->mask, from.x, from.y)) return;
    costs[open[count++] = from.y * grid->width + from.x] = 0;
    while (count > 0) {
        int least = 0;
        for (int i = 1; i < count; i++)
            if (costs[open[i]] < costs[open[least]]) least = i;
        int index = open[least];
        open[least] = open[--count];
        WrPoint at = {index % grid->width, index / grid->width};
        for (int i = 0; i < 9; i++) {
            WrPoint next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            double cost = costs[index] + step_cost(grid, desc, at, next);
            int place = next.y * grid->width + next.x;
            if (isinf(cost) || cost >= costs[place]) continue;
            if (isinf(costs[place])) open[count++] = place;
            costs[place] = cost;
        }
    }
}

/* Infinite if there is no route, and the test fails if the one given cannot be walked. */
static double route_cost(const WrGrid *grid, const WrRouteDesc *desc, WrPoint from, WrPoint to,
                         WrPathfinder *finder, WrPoint *path) {
    int steps = wr_grid_route(grid, desc, from, to, finder, path, grid->width * grid->height);
    if (steps == WR_NO_PATH) return INFINITY;
    double cost = 0;
    for (int i = 0; i < steps; from = path[i++]) cost += step_cost(grid, desc, from, path[i]);
    assert_true(isfinite(cost) && from.x == to.x && from.y == to.y);
    return cost;
}

static WrPoint any_tile(const WrGrid *grid, WrRng *rng) {
    int index = wr_rng_range(rng, 0, grid->width * grid->height - 1);
    return (WrPoint){index % grid->width, index / grid->width};
}

/* Sides of 1 to 2000, from bare to choked, with flags that the mask does not have. */
static WrGrid any_grid(uint8_t *tiles, uint8_t *costs, WrRng *rng) {
    int side = wr_rng_range(rng, 1, 63),
        other = wr_rng_range(rng, 1, wr_min(MOST_TILES / side, 2000));
    int walls = wr_rng_range(rng, 0, 6), dearest = 255 >> wr_rng_range(rng, 0, 7);
    for (int i = 0; i < side * other; i++) {
        tiles[i] = wr_rng_chance(rng, walls * walls) ? 0x80 : 0;
        tiles[i] |= wr_rng_below(rng, 0x80);
        costs[i] = (uint8_t)wr_rng_range(rng, 0, dearest);
    }
    return wr_rng_chance(rng, 50) ? (WrGrid){side, other, tiles} : (WrGrid){other, side, tiles};
}

TEST(a_route_costs_what_dijkstras_does) {
    static uint8_t tiles[MOST_TILES], prices[MOST_TILES];
    static double costs[MOST_TILES];
    static WrPoint path[MOST_TILES];
    WrRng rng = wr_rng_stream(1, 0, 0);
    WrPathfinder *shared = wr_pathfinder_new(MOST_TILES, 1);
    int found = 0, missing = 0;
    for (int trial = 0; trial < 600; trial++) {
        WrGrid grid = any_grid(tiles, prices, &rng);
        WrRouteDesc desc = {trial % 50 ? 0x80 : 0, trial % 4 > 0, trial % 3 ? NULL : prices};
        WrPathfinder *exact = wr_pathfinder_new(grid.width, grid.height);
        WrPoint from = any_tile(&grid, &rng);
        dijkstra(&grid, &desc, from, costs);
        for (int query = 0; query < 10; query++) {
            WrPoint to = query ? any_tile(&grid, &rng) : from;
            double least = costs[to.y * grid.width + to.x];
            double cost = route_cost(&grid, &desc, from, to, query % 2 ? shared : exact, path);
            if (cost != least && !(fabs(cost - least) < cost * 1e-7))
                fail_msg("trial %d, query %d: %f for %f", trial, query, cost, least);
            *(isinf(cost) ? &missing : &found) += 1;
        }
        wr_pathfinder_free(exact);
    }
    assert_true(found > 3000 && missing > 1000);
    wr_pathfinder_free(shared);
}

TEST(long_jumps_cross_an_open_field_and_see_a_changed_tile) {
    enum { SIDE = 400 };
    static uint8_t tiles[SIDE * SIDE];
    WrGrid grid = {SIDE, SIDE, tiles};
    WrRouteDesc desc = {WALL, true};
    WrPathfinder *finder = wr_pathfinder_new(SIDE, SIDE);
    WrPoint first = {0, 0}, last = {SIDE - 1, SIDE - 1}, path[3] = {[2] = {-1, -1}};
    assert_int_equal(wr_grid_route(&grid, &desc, first, last, finder, path, 2), SIDE - 1);
    assert_memory_equal(path, ((WrPoint[]){{1, 1}, {2, 2}, {-1, -1}}), sizeof path);
    assert_int_equal(wr_grid_route(&grid, &desc, first, (WrPoint){3, 5}, finder, NULL, 0), 5);

    memset(tiles + SIDE, WALL, SIDE - 1);
    assert_int_equal(wr_grid_route(&grid, &desc, first, (WrPoint){0, 2}, finder, NULL, 0),
                     2 * SIDE);
    tiles[2 * SIDE - 1] = WALL;
    assert_int_equal(wr_grid_route(&grid, &desc, first, last, finder, NULL, 0), WR_NO_PATH);
    assert_int_equal(wr_grid_route(&grid, &desc, first, (WrPoint){-1, 0}, finder, NULL, 0),
                     WR_NO_PATH);
    wr_pathfinder_free(finder);
}

static void check_map(const char *path) {
    GridMap map;
    if (!grid_map_read(&map, path)) fail_msg("%s or its .scen cannot be read", path);
    WrPathfinder *finder = wr_pathfinder_new(map.grid.width, map.grid.height);
    WrPoint *steps = calloc((size_t)map.grid.width * map.grid.height + 1, sizeof *steps);
    int stride = getenv("WARREN_QUICK") ? 20 : 1, checked = 0;
    for (int i = 0; i < map.count; i += stride, checked++) {
        Query query = map.queries[i];
        double length =
            route_cost(&map.grid, &(WrRouteDesc){WALL, true}, query.from, query.to, finder, steps);
        if (!(fabs(length - query.length) <= query.length * 1e-5)) /* it is given to six digits */
            fail_msg("%s, query %d: %f for %f", path, i + 1, length, query.length);
    }
    print_message("%s: %d queries\n", path, checked);
    wr_pathfinder_free(finder);
    free(steps);
    free(map.queries);
    free(map.grid.tiles);
}

static void each_query_has_its_published_length(void **state) {
    const char *folder = *state;
    char **names = wr_folder_list(folder, NULL, NULL), path[1024];
    int maps = 0;
    for (char **name = names; name && *name; name++) {
        const char *ending = strrchr(*name, '.');
        if (!ending || strcmp(ending, ".map") != 0) continue;
        snprintf(path, sizeof path, "%s/%s", folder, *name);
        check_map(path);
        maps++;
    }
    free(names);
    if (maps == 0) fail_msg("%s has no .map file", folder);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        const struct CMUnitTest published[] = {
            cmocka_unit_test_prestate(each_query_has_its_published_length, argv[1])};
        return *argv[1] ? cmocka_run_group_tests(published, NULL, NULL) : SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_costs_what_dijkstras_does),
        cmocka_unit_test(long_jumps_cross_an_open_field_and_see_a_changed_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
