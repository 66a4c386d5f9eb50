/* Path-finding and field of view, beside libtcod's. Each side keeps its map and its working memory
 * from one question to the next. */
#include "bench.h"

#include <warren-gen/maze.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAVE_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

enum { PATH_SIDE = 1001, PATHS = 8, SIGHT_SIDE = 41, SIGHT_RADIUS = 20, CAVES = 200, LOOKS = 10 };

/* Noise that is smoothed by a cellular automaton. */
static WrGrid cave_new(int side, uint32_t *random) {
    enum { WALL_PERCENT = 40, SMOOTHINGS = 4 };
    WrGrid grid = grid_new(side), before = grid_new(side);
    for (int i = 0; i < side * side; i++) grid.tiles[i] = lehmer(random, 100) < WALL_PERCENT;
    for (int pass = 0; pass < SMOOTHINGS; pass++) {
        memcpy(before.tiles, grid.tiles, (size_t)side * side);
        for (int i = 0; i < side * side; i++) {
            int walls = 0;
            for (int near = 0; near < 9; near++)
                walls += wr_grid_blocked(&before, WALL, i % side + near % 3 - 1,
                                         i / side + near / 3 - 1);
            grid.tiles[i] = walls >= 5;
        }
    }
    free(before.tiles);
    return grid;
}

/* A floor tile within a square. */
static WrPoint floor_within(const WrGrid *grid, WrPoint corner, int side, uint32_t *random) {
    for (;;) {
        int x = corner.x + lehmer(random, side);
        int y = corner.y + lehmer(random, side);
        if (!wr_grid_blocked(grid, WALL, x, y)) return (WrPoint){x, y};
    }
}

typedef struct {
    WrGrid grid;
    WrPoint from[PATHS], to[PATHS];
    int steps[PATHS];
} Journeys;

/* What is seen from the middle of each of many caves, so that no branch is learnt by heart. */
typedef struct {
    WrGrid grids[CAVES];
    uint8_t seen[CAVES][SIGHT_SIDE * SIGHT_SIDE];
} Views;

static void find_paths(Journeys *journeys) {
    WrPathfinder *finder = wr_pathfinder_new(PATH_SIDE, PATH_SIDE);
    WrPoint *path = allocate(PATH_SIDE * PATH_SIDE, sizeof *path);
    if (!finder) fail("out of memory");
    while (sample_wanted()) {
        double start = now_ms();
        for (int i = 0; i < PATHS; i++)
            journeys->steps[i] = wr_grid_path(&journeys->grid, WALL, journeys->from[i],
                                              journeys->to[i], finder, path, PATH_SIDE * PATH_SIDE);
        sample_done((now_ms() - start) / PATHS, 0);
    }
    free(path);
    wr_pathfinder_free(finder);
}

/* libtcod forgets the last view by itself, so ours is timed with the clearing. */
static void look(Views *views) {
    WrPoint eye = {SIGHT_RADIUS, SIGHT_RADIUS};
    while (sample_wanted()) {
        double start = now_ms();
        for (int i = 0; i < CAVES * LOOKS; i++) {
            uint8_t *seen = memset(views->seen[i % CAVES], 0, sizeof views->seen[0]);
            wr_grid_see(&views->grids[i % CAVES], WALL, eye, SIGHT_RADIUS, seen, 1);
        }
        sample_done((now_ms() - start) / (CAVES * LOOKS), 0);
    }
}

#ifdef HAVE_LIBTCOD
static TCOD_Map *tcod_map_new(const WrGrid *grid) {
    TCOD_Map *map = TCOD_map_new(grid->width, grid->height);
    if (!map) fail("out of memory");
    for (int i = 0; i < grid->width * grid->height; i++)
        TCOD_map_set_properties(map, i % grid->width, i / grid->width, !grid->tiles[i],
                                !grid->tiles[i]);
    return map;
}

static void tcod_find_paths(Journeys *journeys) {
    TCOD_Map *map = tcod_map_new(&journeys->grid);
    TCOD_path_t path = TCOD_path_new_using_map(map, 0); /* a cost of 0 forbids diagonal steps */
    while (sample_wanted()) {
        double start = now_ms();
        for (int i = 0; i < PATHS; i++) {
            WrPoint from = journeys->from[i], to = journeys->to[i];
            bool found = TCOD_path_compute(path, from.x, from.y, to.x, to.y);
            journeys->steps[i] = found ? TCOD_path_size(path) : WR_NO_PATH;
        }
        sample_done((now_ms() - start) / PATHS, 0);
    }
    TCOD_path_delete(path);
    TCOD_map_delete(map);
}

static void tcod_look(Views *views) {
    TCOD_Map *maps[CAVES];
    for (int i = 0; i < CAVES; i++) maps[i] = tcod_map_new(&views->grids[i]);
    while (sample_wanted()) {
        double start = now_ms();
        for (int i = 0; i < CAVES * LOOKS; i++)
            TCOD_map_compute_fov(maps[i % CAVES], SIGHT_RADIUS, SIGHT_RADIUS, SIGHT_RADIUS, true,
                                 FOV_SYMMETRIC_SHADOWCAST);
        sample_done((now_ms() - start) / (CAVES * LOOKS), 0);
    }
    for (int i = 0; i < CAVES; i++) {
        for (int tile = 0; tile < SIGHT_SIDE * SIGHT_SIDE; tile++)
            views->seen[i][tile] =
                TCOD_map_is_in_fov(maps[i], tile % SIGHT_SIDE, tile / SIGHT_SIDE);
        TCOD_map_delete(maps[i]);
    }
}
#else
#define tcod_find_paths(journeys) skip("libtcod is not installed")
#define tcod_look(views) skip("libtcod is not installed")
#endif

/* From near each corner in turn to near the opposite one. */
static void measure_paths(const Job *job, WrGrid grid) {
    enum { NEAR = 40, FAR = PATH_SIDE - NEAR };
    Journeys journeys = {grid};
    uint32_t random = 1;
    for (int i = 0; i < PATHS; i++) {
        WrPoint corner = {i % 2 * FAR, i / 2 % 2 * FAR};
        journeys.from[i] = floor_within(&grid, corner, NEAR, &random);
        journeys.to[i] =
            floor_within(&grid, (WrPoint){FAR - corner.x, FAR - corner.y}, NEAR, &random);
    }
    if (job_is(job, "libtcod"))
        tcod_find_paths(&journeys);
    else
        find_paths(&journeys);
    for (int i = 0; i < PATHS; i++) {
        if (journeys.steps[i] == WR_NO_PATH) fail("a journey has no path");
        printf("%d ", journeys.steps[i]);
    }
    free(grid.tiles);
}

void bench_path_maze(const Job *job) {
    WgMazeDesc desc = {.algorithm = WG_BACKTRACKER, .width = PATH_SIDE / 2, .seed = 1};
    WgMaze *maze = wg_maze_new(&desc, NULL);
    if (!maze) fail("out of memory");
    WrGrid grid = grid_new(PATH_SIDE);
    wg_maze_fill(maze, &grid, WALL, 0);
    wg_maze_free(maze);
    measure_paths(job, grid);
}

void bench_path_cave(const Job *job) {
    uint32_t random = 1;
    measure_paths(job, cave_new(PATH_SIDE, &random));
}

void bench_sight(const Job *job) {
    Views *views = allocate(1, sizeof *views);
    uint32_t random = 1;
    for (int i = 0; i < CAVES;) {
        views->grids[i] = cave_new(SIGHT_SIDE, &random);
        if (wr_grid_blocked(&views->grids[i], WALL, SIGHT_RADIUS, SIGHT_RADIUS))
            free(views->grids[i].tiles);
        else
            i++;
    }
    if (job_is(job, "libtcod"))
        tcod_look(views);
    else
        look(views);

    /* The two round the circle's edge differently, so the answer stops short of it. */
    for (int i = 0; i < CAVES; i++) {
        for (int tile = 0; tile < SIGHT_SIDE * SIGHT_SIDE; tile++) {
            int x = tile % SIGHT_SIDE - SIGHT_RADIUS, y = tile / SIGHT_SIDE - SIGHT_RADIUS;
            if (x * x + y * y < SIGHT_RADIUS * SIGHT_RADIUS) putchar(views->seen[i][tile]);
        }
        free(views->grids[i].tiles);
    }
    free(views);
}
