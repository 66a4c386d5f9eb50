#include "scenes/maze/options.h"

#include "scenes/maze/levels.h"
#include "sim/maze/plan.h"
#include "view/maze/screens/words.h"
#include "view/ui.h"

#include <stdio.h>
#include <string.h>

enum { SIZES = 11, MOST_MASKS = 256 };

/* For each grid, sizes that come out about as wide and as high as a square grid's. */
static const WrPoint sizes[WG_GRID_COUNT][SIZES] = {
    [WG_SQUARE] = {{5, 5},
                   {8, 8},
                   {12, 12},
                   {20, 13},
                   {30, 20},
                   {45, 30},
                   {60, 40},
                   {90, 60},
                   {120, 80},
                   {200, 200},
                   {MAZE_MAX_SIDE, MAZE_MAX_SIDE}},
    [WG_HEX] = {{5, 5},
                {8, 9},
                {12, 13},
                {19, 15},
                {30, 23},
                {45, 34},
                {60, 46},
                {90, 66},
                {120, 92},
                {200, 200},
                {MAZE_MAX_SIDE, MAZE_MAX_SIDE}},
    [WG_TRIANGLE] = {{7, 4},
                     {11, 6},
                     {15, 8},
                     {22, 9},
                     {35, 14},
                     {51, 20},
                     {69, 28},
                     {103, 40},
                     {139, 54},
                     {231, 134},
                     {MAZE_MAX_SIDE, 290}},
    [WG_POLAR] = {{3, 3},
                  {4, 4},
                  {5, 5},
                  {7, 7},
                  {11, 11},
                  {16, 16},
                  {22, 22},
                  {30, 30},
                  {45, 45},
                  {100, 100},
                  {250, 250}},
};
static const int shares[] = {0, 10, 25, 50, 75, 100};

static void add(WrMenu *menu, MazeOption option, const char *label, const char *value) {
    wr_menu_add(menu, (WrMenuItem){option, label, value, .adjustable = true});
}

static void add_share(WrMenu *menu, MazeOption option, const char *label, int percent) {
    char text[16];
    snprintf(text, sizeof text, "%d%%", percent);
    add(menu, option, label, percent > 0 ? text : "None");
}

static bool can_weave(const Setup *setup) {
    return setup->maze.grid != WG_TRIANGLE;
}

void maze_options_add(WrMenu *menu, const Setup *setup) {
    static const char *const ends[] = {"Usual", "Corners", "Farthest", "On the border"};
    const WgMazeDesc *maze = &setup->maze;
    add(menu, OPTION_ALGORITHM, "Algorithm", wg_algorithm_info(maze->algorithm)->title);
    if (maze->algorithm == WG_GROWING_TREE)
        add(menu, OPTION_PICK, "It picks", wg_pick_info(maze->pick)->title);
    add(menu, OPTION_GRID, "Grid", wg_grid_info(maze->grid)->title);
    add(menu, OPTION_SHAPE, "Shape", setup->mask.width ? setup->mask.name : "Whole");
    add(menu, OPTION_SIZE, "Size", maze_size_words(setup).text);
    if (can_weave(setup)) add_share(menu, OPTION_BRIDGES, "Bridges", maze->weave);
    add_share(menu, OPTION_LOOPS, "Loops", maze->braid);
    add(menu, OPTION_ENDS, "Ends", ends[maze->ends]);
    add(menu, OPTION_FOG, "Fog", setup->fog ? "On" : "Off");
    add(menu, OPTION_PLAYERS, "Players", setup->players > 1 ? "Race for two" : "One");
}

/* The command line may have set a value that lies between two of a list's. `below` and `above`
 * count the entries on either side of it. With no step, it is the first that is not below. */
static int next_entry(int below, int above, int count, int step) {
    if (step == 0) return wr_min(below, count - 1);
    return step > 0 ? (count - above) % count : (below + count - 1) % count;
}

static int size_entry(const Setup *setup, int step) {
    const WrPoint *list = sizes[setup->maze.grid];
    WrPoint now = setup_maze_cells(setup);
    int cells = now.x * now.y, below = 0, above = 0;
    for (int i = 0; i < SIZES; i++) {
        below += list[i].x * list[i].y < cells;
        above += list[i].x * list[i].y > cells;
    }
    return next_entry(below, above, SIZES, step);
}

static void set_size(Setup *setup, int entry) {
    setup->maze.width = sizes[setup->maze.grid][entry].x;
    setup->maze.height = sizes[setup->maze.grid][entry].y;
}

static int next_share(int percent, int step) {
    int below = 0, above = 0;
    for (int i = 0; i < WR_COUNT(shares); i++) {
        below += shares[i] < percent;
        above += shares[i] > percent;
    }
    return shares[next_entry(below, above, WR_COUNT(shares), step)];
}

static void step_grid(Setup *setup, int step) {
    int entry = size_entry(setup, 0);
    setup->maze.grid = ui_cycle(setup->maze.grid, step, WG_GRID_COUNT);
    set_size(setup, entry);
    if (!can_weave(setup)) setup->maze.weave = 0;
}

/* A mask that cannot be read is passed over. A shape needs some cells to show. */
static void step_shape(Setup *setup, const Content *content, int step) {
    enum { SHAPELY_SIZE = 4 };
    char name[sizeof setup->mask.name];
    memcpy(name, setup->mask.name, sizeof name);
    if (setup->mask.width == 0 && size_entry(setup, 0) < SHAPELY_SIZE)
        set_size(setup, SHAPELY_SIZE);
    if (wg_algorithm_needs_rows(setup->maze.algorithm)) setup->maze.algorithm = WG_BACKTRACKER;
    for (int tries = 0; tries < MOST_MASKS; tries++) {
        mask_cycle(content, name, step);
        if (mask_choose(content, name, setup, NULL)) return;
    }
}

void maze_option_step(Setup *setup, const Content *content, MazeOption option, int step) {
    WgMazeDesc *maze = &setup->maze;
    switch (option) {
    case OPTION_ALGORITHM:
        maze->algorithm = maze_next_algorithm(setup, maze->algorithm, step);
        break;
    case OPTION_PICK: maze->pick = ui_cycle(maze->pick, step, WG_PICK_COUNT); break;
    case OPTION_GRID: step_grid(setup, step); break;
    case OPTION_SHAPE: step_shape(setup, content, step); break;
    case OPTION_SIZE: set_size(setup, size_entry(setup, step)); break;
    case OPTION_BRIDGES: maze->weave = next_share(maze->weave, step); break;
    case OPTION_LOOPS: maze->braid = next_share(maze->braid, step); break;
    case OPTION_ENDS: maze->ends = ui_cycle(maze->ends, step, WG_ENDS_BORDER + 1); break;
    case OPTION_FOG: setup->fog = !setup->fog; break;
    default: setup->players = setup->players > 1 ? 1 : 2; break;
    }
    if (!maze_suits(setup, maze->algorithm)) maze->algorithm = WG_BACKTRACKER;
}

const char *maze_option_help(const Setup *setup, MazeOption option) {
    switch (option) {
    case OPTION_ALGORITHM: return maze_about(setup);
    case OPTION_PICK: return wg_pick_info(setup->maze.pick)->about;
    case OPTION_GRID:
        return "Binary tree, sidewinder, Eller and division need whole rows of squares.";
    case OPTION_SHAPE: return "A mask, stretched to the maze's size. A mod can add your own.";
    case OPTION_SIZE: return "In cells. One that is larger than the screen scrolls.";
    case OPTION_BRIDGES:
        return "The share of straight corridors that another passage tunnels under.";
    case OPTION_LOOPS: return "The share of dead ends that are opened.";
    case OPTION_ENDS: return "Usual: farthest apart, but the corners on the classic board.";
    case OPTION_FOG: return "You see only what your lantern lights.";
    default: return "Two race side by side, with pads or at one keyboard.";
    }
}
