#include "core/paths/finder.h"

#include "core/paths/lanes.h"

#include <assert.h>
#include <stdlib.h>

WrPathfinder *wr_pathfinder_new(int width, int height) {
    assert(width >= 0 && height >= 0);
    if (wr_min(width, height) == 0 || wr_max(width, height) > WR_MAX_GRID_SIDE) return NULL;
    WrPathfinder *finder = calloc(1, sizeof *finder);
    if (!finder) return NULL;
    size_t tiles = finder->capacity = (size_t)width * (size_t)height;
    finder->marks = calloc(tiles, 1);
    finder->now = calloc(tiles, sizeof(uint32_t));
    finder->later = calloc(tiles, 2 * sizeof(uint32_t)); /* one for each pair of neighbours */
    finder->nodes = calloc(WR_FIRST_NODE + tiles, sizeof(WrNode));
    finder->lanes = malloc(wr_lanes_size(tiles));
    if (finder->marks && finder->now && finder->later && finder->nodes && finder->lanes)
        return finder;
    wr_pathfinder_free(finder);
    return NULL;
}

void wr_pathfinder_free(WrPathfinder *finder) {
    if (!finder) return;
    free(finder->marks);
    free(finder->now);
    free(finder->later);
    free(finder->nodes);
    free(finder->lanes);
    free(finder);
}

void wr_pathfinder_begin(WrPathfinder *finder, const WrGrid *grid) {
    assert((size_t)grid->width * (size_t)grid->height <= finder->capacity);
    if (++finder->search <= UINT8_MAX >> WR_MARK_BITS) return;
    memset(finder->marks, 0, finder->capacity);
    finder->search = 1;
}
