/* The view's own copy of a frame. Frames may come from a damaged or later replay, so every number
 * is brought into range here, once, and the rest of the view can trust it. */
#ifndef VIEW_DUNGEON_SNAPSHOT_H
#define VIEW_DUNGEON_SNAPSHOT_H

#include "content/rooms/layout.h"
#include "sim/frame.h"

enum { ROOM_MAX_WIDTH = 2 * CELL_WIDTH, ROOM_MAX_HEIGHT = 2 * CELL_HEIGHT };

typedef struct {
    Frame frame; /* whose names are never NULL, and whose `tiles` are those below */
    uint8_t tiles[ROOM_TILES];
} Snapshot;

void snapshot_take(Snapshot *snapshot, const Frame *frame);

#endif
