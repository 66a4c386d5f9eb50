/* The working memory of all searches. */
#ifndef WARREN_CORE_PATHS_FINDER_H
#define WARREN_CORE_PATHS_FINDER_H

#include "core/paths/queue.h"

enum { WR_MARK_BITS = 2 };

struct WrPathfinder {
    size_t capacity;
    int search; /* numbers the searches, so that `marks` seldom needs clearing */

    /* For each tile, the search that reached it; and below that, WR_MARK_BITS for that search. */
    uint8_t *marks;

    /* A four-way search's two lists. A route's search keeps each marked tile's node in `now`. */
    uint32_t *now, *later;

    WrNode *nodes;
    uint8_t *lanes;
};

/* Takes the next number, which no mark has. */
void wr_pathfinder_begin(WrPathfinder *finder, const WrGrid *grid);

#endif
