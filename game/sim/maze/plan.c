#include "sim/maze/plan.h"

#include <warren-gen/shape.h>

#include <stdio.h>

const WgMazeDesc *maze_order(MazeOrder *order, const Setup *setup) {
    const Mask *mask = &setup->mask;
    order->desc = setup->maze;
    order->desc.seed = setup->seed;
    order->desc.mask = mask->width > 0 ? &order->mask : NULL;
    order->mask = (WrGrid){mask->width, mask->height, order->tiles};
    for (int i = 0; i < mask->width * mask->height; i++) order->tiles[i] = mask_lacks(mask, i);
    return &order->desc;
}

static WgMaze *plan_of(const WgMazeDesc *desc, WrError *error) {
    WgMazeDesc whole = wg_maze_with_defaults(*desc);
    if (wr_max(whole.width, whole.height) <= maze_largest_side(whole.grid))
        return wg_maze_new(desc, error);
    wr_fail(error, "a maze to play can be at most %d cells on a side, or %d rings", MAZE_MAX_SIDE,
            maze_largest_side(WG_POLAR));
    return NULL;
}

WgMaze *maze_plan(const Setup *setup, WrError *error) {
    MazeOrder order;
    return plan_of(maze_order(&order, setup), error);
}

/* The mask that has a finished maze's cells. On a polar grid it is a picture, fine enough for each
 * cell's centre to have a pixel to itself. */
static bool trace_mask(Mask *mask, const WgMaze *plan, WrError *error) {
    bool polar = plan->desc.grid == WG_POLAR;
    mask->height = polar ? 4 * plan->height : plan->height;
    mask->width = polar ? mask->height : plan->width;
    if (mask->width * mask->height > MASK_CELLS)
        return wr_fail(error,
                       "a maze to play can be cut to a mask of %d cells, or of 128 rings, at "
                       "most: give it a smaller size",
                       MASK_CELLS);

    for (int i = 0; i < mask->width * mask->height; i++) mask_remove(mask, i);
    WrVec extent = wg_maze_extent(plan);
    for (WrPoint cell = {0, 0}; cell.y < plan->height; cell.y++) {
        for (cell.x = 0; cell.x < plan->width; cell.x++) {
            if (!wg_maze_has(plan, cell)) continue;
            WrVec centre = wg_maze_centre(plan, cell);
            int x = polar ? (int)((int64_t)centre.x * mask->width / extent.x) : cell.x;
            int y = polar ? (int)((int64_t)centre.y * mask->height / extent.y) : cell.y;
            int index = y * mask->width + x;
            mask->absent[index / 8] &= (uint8_t) ~(1 << index % 8);
        }
    }
    return true;
}

bool maze_set_mask(Setup *setup, const WrGrid *mask, const char *name, WrError *error) {
    Mask kept = {.width = mask->width, .height = mask->height};
    snprintf(kept.name, sizeof kept.name, "%s", name);
    WgMazeDesc desc = setup->maze;
    desc.mask = mask;
    if ((int64_t)mask->width * mask->height <= MASK_CELLS) {
        for (int i = 0; i < mask->width * mask->height; i++)
            if (mask->tiles[i]) mask_remove(&kept, i);
    } else {
        WgMaze *plan = plan_of(&desc, error);
        bool traced = plan && trace_mask(&kept, plan, error);
        wg_maze_free(plan);
        if (!traced) return false;
    }
    desc = wg_maze_with_defaults(desc);
    setup->maze.width = desc.width;
    setup->maze.height = desc.height;
    setup->mask = kept;
    return true;
}

WrPoint maze_board(const WgMaze *plan) {
    WrVec extent = wg_maze_extent(plan);
    return (WrPoint){wr_fix_floor(2 * extent.x - 1) + 2, wr_fix_floor(2 * extent.y - 1) + 2};
}

WrPoint maze_board_bound(const Setup *setup) {
    WrPoint cells = setup_maze_cells(setup);
    if (setup->maze.grid == WG_SQUARE) return (WrPoint){2 * cells.x + 1, 2 * cells.y + 1};
    return (WrPoint){(setup->maze.grid == WG_POLAR ? 4 : 2) * cells.x + 8, 4 * cells.y + 8};
}

static void stream_mask(Mask *mask, WrStream *stream) {
    wr_stream_int(stream, &mask->width, 0, MASK_CELLS);
    if (mask->width == 0) return;
    wr_stream_int(stream, &mask->height, 1, MASK_CELLS / mask->width);
    wr_stream_bytes(stream, mask->absent, (size_t)(mask->width * mask->height + 7) / 8);
    if (stream->mode != WR_STREAM_HASH) wr_stream_text(stream, mask->name, sizeof mask->name);
}

static void stream_level(Level *level, WrStream *stream) {
    Twists *twists = &level->twists;
    enum { FREE_PLAY, SHIPPED, MODDED };
    int origin = level->number == 0 ? FREE_PLAY : level->modded ? MODDED : SHIPPED;
    origin = wr_stream_value(stream, origin, FREE_PLAY, MODDED);
    if (origin == FREE_PLAY) return;
    level->modded = origin == MODDED;
    wr_stream_text(stream, level->name, sizeof level->name);
    wr_stream_int(stream, &twists->keys, 0, MOST_KEYS);
    wr_stream_int(stream, &twists->lamps, 0, MOST_LAMPS);
    wr_stream_int(stream, &twists->flasks, 0, MOST_FLASKS);
    wr_stream_int(stream, &twists->drops, 0, MOST_ONE_WAYS);
    wr_stream_int(stream, &twists->stoat, 0, FASTEST_STOAT);

    /* Its place, its words and its looks make no difference to the game. */
    if (stream->mode == WR_STREAM_HASH) return;
    wr_stream_int(stream, &level->number, 1, MOST_LEVELS);
    wr_stream_text(stream, level->title, sizeof level->title);
    wr_stream_text(stream, level->advice, sizeof level->advice);
    level->scenery = wr_stream_value(stream, level->scenery, 0, SCENERY_COUNT - 1);
}

void maze_setup_stream(Setup *setup, WrStream *stream) {
    WgMazeDesc *maze = &setup->maze;
    char algorithm[32];
    snprintf(algorithm, sizeof algorithm, "%s", wg_algorithm_info(maze->algorithm)->name);
    wr_stream_text(stream, algorithm, sizeof algorithm);
    if (!wg_algorithm_find(algorithm, &maze->algorithm)) stream->failed = true;
    wr_stream_int(stream, &maze->width, 0, MAZE_MAX_SIDE);
    wr_stream_int(stream, &maze->height, 0, MAZE_MAX_SIDE);
    wr_stream_int(stream, &maze->braid, 0, 100);
    maze->ends = wr_stream_value(stream, maze->ends, 0, WG_ENDS_BORDER);
    wr_stream_bool(stream, &setup->fog);
    if (!wr_stream_since(stream, 2)) {
        setup->shortest_par = true;
        return;
    }
    wr_stream_bool(stream, &setup->shortest_par);
    maze->grid = wr_stream_value(stream, maze->grid, 0, WG_GRID_COUNT - 1);
    maze->pick = wr_stream_value(stream, maze->pick, 0, WG_PICK_COUNT - 1);
    wr_stream_int(stream, &maze->weave, 0, 100);
    stream_mask(&setup->mask, stream);
    stream_level(&setup->level, stream);
    if (setup->level.number > 0 && wr_max(maze->width, maze->height) > LEVEL_MAX_SIDE)
        stream->failed = true;
}

bool maze_suits(const Setup *setup, WgAlgorithm algorithm) {
    return !wg_algorithm_needs_rows(algorithm) ||
           (setup->maze.grid == WG_SQUARE && setup->mask.width == 0);
}

WgAlgorithm maze_next_algorithm(const Setup *setup, WgAlgorithm from, int step) {
    do from = (from + WG_ALGORITHM_COUNT + step) % WG_ALGORITHM_COUNT;
    while (!maze_suits(setup, from));
    return from;
}
