/* Making mazes and floors. A sample is the mean time of making and freeing one, from new seeds. */
#include "bench.h"

#include <warren-gen/floor.h>
#include <warren-gen/maze.h>
#include <warren-gen/shape.h>

#include <stdio.h>
#include <stdlib.h>

enum { SHORTEST_SAMPLE_MS = 20 };

typedef void Make(const Job *job, uint64_t seed);

static void measure(const Job *job, Make *make) {
    uint64_t seed = 0;
    while (sample_wanted()) {
        heap_peak_megabytes();
        double start = now_ms(), made = 0;
        for (; made == 0 || now_ms() - start < SHORTEST_SAMPLE_MS; made++) make(job, ++seed);
        sample_done((now_ms() - start) / made, heap_peak_megabytes());
    }
}

/* The answer of every maze maker. In a spanning tree all the cells are reached, and there is one
 * passage fewer. */
static void print_tree(const WrGrid *grid) {
    size_t count = (size_t)grid->width * grid->height;
    int32_t *steps = allocate(count, sizeof *steps);
    WrPathfinder *finder = wr_pathfinder_new(grid->width, grid->height);
    if (!finder) fail("out of memory");
    wr_grid_distances(grid, WALL, (WrPoint){1, 1}, finder, steps);

    int cells = 0, passages = 0;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if (x % 2 && y % 2)
                cells += steps[y * grid->width + x] != WR_NO_PATH;
            else
                passages += !wr_grid_blocked(grid, WALL, x, y);
        }
    }
    printf("%d cells, %d passages", cells, passages);
    wr_pathfinder_free(finder);
    free(steps);
}

static WgMaze *maze_new(const Job *job, uint64_t seed, WgEnds ends, WgGridKind grid) {
    WgMazeDesc desc = {.width = job->size, .seed = seed, .ends = ends, .grid = grid};
    if (!wg_algorithm_find(job->side, &desc.algorithm)) fail("no such algorithm");
    WrError error;
    WgMaze *maze = wg_maze_new(&desc, &error);
    if (!maze) fail(error.message);
    return maze;
}

static void print_maze(const Job *job, WgEnds ends) {
    enum { LARGEST_COMPARED = 1000 };
    if (job->size > LARGEST_COMPARED) return;
    WgMaze *maze = maze_new(job, 1, ends, WG_SQUARE);
    WrGrid grid = grid_new(wg_maze_tiles(maze).x);
    wg_maze_fill(maze, &grid, WALL, 0);
    print_tree(&grid);
    free(grid.tiles);
    wg_maze_free(maze);
}

static void make_maze(const Job *job, uint64_t seed) {
    wg_maze_free(maze_new(job, seed, WG_ENDS_CORNERS, WG_SQUARE));
}

void bench_maze(const Job *job) {
    measure(job, make_maze);
    print_maze(job, WG_ENDS_CORNERS);
}

static void make_maze_farthest(const Job *job, uint64_t seed) {
    wg_maze_free(maze_new(job, seed, WG_ENDS_FARTHEST, WG_SQUARE));
}

void bench_maze_farthest(const Job *job) {
    measure(job, make_maze_farthest);
    print_maze(job, WG_ENDS_FARTHEST);
}

static void make_maze_hex(const Job *job, uint64_t seed) {
    wg_maze_free(maze_new(job, seed, WG_ENDS_CORNERS, WG_HEX));
}

/* The answer is print_tree's, by a walk through the open sides. */
void bench_maze_hex(const Job *job) {
    measure(job, make_maze_hex);
    WgMaze *maze = maze_new(job, 1, WG_ENDS_CORNERS, WG_HEX);
    WrGrid seen = grid_new(job->size);
    WrPoint *queue = allocate((size_t)job->size * job->size, sizeof *queue);
    int cells = 1, openings = 0;
    seen.tiles[0] = 1;
    for (int i = 0; i < cells; i++) {
        for (int side = 0; side < wg_maze_side_count(maze, queue[i]); side++) {
            if (!(wg_maze_sides(maze, queue[i].x, queue[i].y) >> side & 1)) continue;
            WrPoint next = wg_maze_neighbour(maze, queue[i], side).cell;
            openings++;
            if (!seen.tiles[next.y * seen.width + next.x]++) queue[cells++] = next;
        }
    }
    printf("%d cells, %d passages", cells, openings / 2);
    free(queue);
    free(seen.tiles);
    wg_maze_free(maze);
}

/* The binary tree as it is usually written: one pass lays the walls, and one flips the coins. */
static void carve_classic(int *tiles, int side) {
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) tiles[y * side + x] = x % 2 && y % 2 ? 0 : WALL;

    for (int y = 1; y < side; y += 2) {
        for (int x = 1; x < side; x += 2) {
            bool right = x < side - 2, down = y < side - 2;
            if (right && (!down || rand() % 2))
                tiles[y * side + x + 1] = 0;
            else if (down)
                tiles[(y + 1) * side + x] = 0;
        }
    }
}

void bench_maze_classic(const Job *job) {
    WrGrid grid = grid_new(2 * job->size + 1);
    int count = grid.width * grid.height, *tiles = allocate((size_t)count, sizeof *tiles);
    while (sample_wanted()) {
        double start = now_ms();
        carve_classic(tiles, grid.width);
        sample_done(now_ms() - start, 0);
    }
    for (int i = 0; i < count; i++) grid.tiles[i] = (uint8_t)tiles[i];
    print_tree(&grid);
    free(tiles);
    free(grid.tiles);
}

static void make_floor(const Job *job, uint64_t seed) {
    WgFloorDesc desc = {.seed = seed, .rooms = job->size};
    if (!wg_style_find(job->side, &desc.style)) fail("no such style");
    WrError error;
    WgFloor *floor = wg_floor_new(&desc, &error);
    if (!floor) fail(error.message);
    wg_floor_free(floor);
}

void bench_floor(const Job *job) {
    measure(job, make_floor);
}
