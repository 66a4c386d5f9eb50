/* A maze of every shape, by every algorithm that suits them all. */
#ifndef TESTS_GEN_SHAPES_H
#define TESTS_GEN_SHAPES_H

#include <warren-gen/maze.h>

enum { SHAPE_COUNT = 19, GRAPH_ALGORITHMS = 7 };

/* A notch at the top left, a cleft from the top, and a hole. */
static const WrGrid ring_mask = {9, 6,
                                 (uint8_t[]){
                                     1, 0, 0, 0, 0, 0, 1, 0, 0, /**/
                                     0, 0, 0, 0, 0, 0, 1, 0, 0, /**/
                                     0, 0, 0, 1, 0, 0, 1, 0, 0, /**/
                                     0, 0, 0, 1, 0, 0, 1, 0, 0, /**/
                                     0, 0, 0, 0, 0, 0, 0, 0, 0, /**/
                                     0, 0, 0, 0, 0, 0, 0, 0, 0, /**/
                                 }};

/* A wheel of seven spokes and a tail. */
static const WgEdge wheel_edges[] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {0, 6}, {0, 7}, {1, 2},
                                     {2, 3}, {3, 4}, {4, 5}, {5, 6}, {6, 7}, {7, 1}, {8, 4}};
static const WgGraph wheel = {9, WR_COUNT(wheel_edges), wheel_edges}, lone_cell = {1};

static inline WgAlgorithm graph_algorithm(int index) {
    static const WgAlgorithm algorithms[GRAPH_ALGORITHMS] = {
        WG_BACKTRACKER, WG_HUNT_AND_KILL, WG_KRUSKAL,     WG_PRIM,
        WG_WILSON,      WG_ALDOUS_BRODER, WG_GROWING_TREE};
    return algorithms[index % GRAPH_ALGORITHMS];
}

/* The two counts share no factor, so any SHAPE_COUNT * GRAPH_ALGORITHMS in a row hold every pair.
 */
static inline WgMazeDesc shaped_maze(int index) {
    static const WgMazeDesc shapes[SHAPE_COUNT] = {
        {.grid = WG_HEX, .width = 1},
        {.grid = WG_HEX, .width = 1, .height = 6},
        {.grid = WG_HEX, .width = 9, .height = 7},
        {.grid = WG_HEX, .width = 8, .weave = 80},
        {.grid = WG_HEX, .mask = &ring_mask},
        {.grid = WG_TRIANGLE, .width = 1, .height = 2},
        {.grid = WG_TRIANGLE, .width = 2, .height = 7},
        {.grid = WG_TRIANGLE, .width = 11, .height = 6},
        {.grid = WG_TRIANGLE, .width = 18, .height = 6, .mask = &ring_mask},
        {.grid = WG_POLAR, .width = 1},
        {.grid = WG_POLAR, .width = 2},
        {.grid = WG_POLAR, .width = 7},
        {.grid = WG_POLAR, .width = 6, .weave = 100},
        {.grid = WG_POLAR, .width = 8, .mask = &ring_mask},
        {.mask = &ring_mask},
        {.mask = &ring_mask, .width = 18, .height = 12, .weave = 100},
        {.width = 9, .weave = 50},
        {.graph = &wheel},
        {.graph = &lone_cell},
    };
    WgMazeDesc desc = shapes[index % SHAPE_COUNT];
    desc.algorithm = graph_algorithm(index);
    desc.pick = (WgPick)(index % WG_PICK_COUNT);
    desc.seed = (uint64_t)index;
    return desc;
}

#endif
