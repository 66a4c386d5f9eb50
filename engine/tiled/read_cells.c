/* The cells of a tile layer: one rectangle in a finite map, and chunks in an infinite one. */
#include "tiled/read.h"

#include <stdlib.h>
#include <string.h>

enum { BOUNDS_STEP = 16 };      /* Tiled measures an infinite layer in squares of this many cells */
enum { STALE_CELLS_NAMED = 8 }; /* in each layer */

/* Empties cells that hold only flips, or a tile that is not there. `stale` counts the latter. */
static void check_gids(WrLoader *loader, const WrNode *where, WrRect area, WrGid *gids,
                       int *stale) {
    uint32_t checked = 0;
    for (int i = 0; i < area.w * area.h && !loader->failed; i++) {
        uint32_t number = wr_gid_number(gids[i]);
        if (number != 0 && (number == checked || wr_use_tile(loader, number))) {
            checked = number;
            continue;
        }
        gids[i] = 0;
        if (number == 0 || loader->failed || ++*stale > STALE_CELLS_NAMED) continue;
        wr_loader_fail(loader, where, "the tile id %u at (%d, %d) is out of range", number,
                       area.x + i % area.w, area.y + i / area.w);
        wr_loader_forgive(loader, "the cell is left empty");
    }
}

/* The cells that a layer or a chunk covers. */
static WrRect read_area(WrLoader *loader, const WrNode *node) {
    const WrMap *map = loader->map;
    int reach = wr_map_reach(map);
    int side = wr_min(reach, WR_MAP_MAX_SIDE);
    WrRect area;
    area.x = wr_node_int(loader, node, "x", 0, -reach, reach);
    area.y = wr_node_int(loader, node, "y", 0, -reach, reach);
    area.w = wr_node_int(loader, node, "width", map->bounds.w, 0, side);
    area.h = wr_node_int(loader, node, "height", map->bounds.h, 0, side);
    return area;
}

/* `holder` has the text, and `format` says how it is encoded. With no layer, it only counts. */
static void read_rectangle(WrLoader *loader, const WrNode *format, const WrNode *holder,
                           WrRect area, WrLayer *layer, int *stale) {
    int64_t count = (int64_t)area.w * area.h;
    if (!layer) {
        wr_loader_spend(loader, holder, &loader->cells, count, WR_MAP_MAX_CELLS, "cells");
        wr_loader_spend(loader, holder, &loader->rows, area.h, WR_MAP_MAX_ROWS, "rows of cells");
        wr_loader_within_memory(loader, holder);
    }
    if (!layer || count == 0 || loader->failed) return;
    WrGid *gids = wr_loader_check(loader, wr_layer_add_cells(loader->map, layer, area));
    if (!gids) return;
    const char *text = wr_node_text(holder, "data", holder->text);
    wr_read_gids(loader, format, holder, text, gids, (size_t)count);
    check_gids(loader, holder, area, gids, stale);
}

static int compare_runs(const void *first, const void *second) {
    const WrCellRun *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static void sort_runs(WrLoader *loader, const WrNode *where, WrLayer *layer) {
    if (layer->run_count == 0) return;
    qsort(layer->runs, (size_t)layer->run_count, sizeof *layer->runs, compare_runs);
    for (int i = 1; i < layer->run_count; i++) {
        const WrCellRun *left = &layer->runs[i - 1], *right = &layer->runs[i];
        if (left->y == right->y && left->x + left->length > right->x)
            wr_loader_fail(loader, where, "chunks overlap at (%d, %d)", right->x, right->y);
    }
}

static int round_down(int cell) {
    return cell - (cell & (BOUNDS_STEP - 1));
}

static WrRect occupied_bounds(const WrLayer *layer) {
    WrRect bounds = {0};
    for (int i = 0; i < layer->run_count; i++) {
        const WrCellRun *run = &layer->runs[i];
        for (int j = 0; j < run->length; j++) {
            WrRect square = {round_down(run->x + j), round_down(run->y), BOUNDS_STEP, BOUNDS_STEP};
            if (run->gids[j]) bounds = wr_rect_union(bounds, square);
        }
    }
    return bounds;
}

static bool holds_cells(const WrNode *data) {
    const char *text = wr_node_text(data, "data", data->text);
    return text[strspn(text, " \t\r\n")] != '\0';
}

/* Returns whether the layer is one plain rectangle. */
static bool read_rectangles(WrLoader *loader, const WrNode *node, WrLayer *layer) {
    /* XML has an element for the data; JSON keeps it in the layer. */
    const WrNode *data = wr_node_child(node, "data");
    if (!data) data = node;
    const WrNode *chunk = wr_node_child(data, "chunk");
    bool plain = !loader->map->infinite && !chunk;
    int stale = 0;

    /* An empty layer of an infinite map has a size, but no data. */
    if (plain || (!chunk && holds_cells(data)))
        read_rectangle(loader, data, data, read_area(loader, node), layer, &stale);
    for (; chunk && !loader->failed; chunk = wr_node_again(chunk))
        read_rectangle(loader, data, chunk, read_area(loader, chunk), layer, &stale);
    if (stale > STALE_CELLS_NAMED)
        wr_loader_warn(loader, node, "%d more cells have tile ids that are out of range",
                       stale - STALE_CELLS_NAMED);
    return plain;
}

void wr_count_cells(WrLoader *loader, const WrNode *node) {
    for (node = node->first_child; node && !loader->failed; node = node->next) {
        if (strcmp(node->name, "layer") == 0) read_rectangles(loader, node, NULL);
        if (strcmp(node->name, "group") == 0) wr_count_cells(loader, node);
    }
}

void wr_read_cells(WrLoader *loader, const WrNode *node, WrLayer *layer) {
    if (read_rectangles(loader, node, layer)) {
        layer->bounds = read_area(loader, node);
    } else if (!loader->failed) {
        sort_runs(loader, node, layer);
        layer->bounds = occupied_bounds(layer);
    }
}
