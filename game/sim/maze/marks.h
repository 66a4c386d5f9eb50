/* What walkers leave on a maze's tiles: the lantern's light, the memory of it, footprints and
 * chalk. Each change touches only the tiles nearby, so it costs the same on any size of maze. */
#ifndef SIM_MAZE_MARKS_H
#define SIM_MAZE_MARKS_H

#include "sim/frame.h"

#include <warren/grid.h>
#include <warren/stream.h>

enum {
    LANTERN_RADIUS = 7,  /* in tiles */
    DAYLIGHT_WIDTH = 43, /* the tiles that count as seen when there is no fog: about a screenful */
    DAYLIGHT_HEIGHT = 29,
};

typedef struct {
    WrGrid grid;               /* MAZE_ flags */
    WrRect lit[FRAME_PLAYERS]; /* between them they hold every tile that is MAZE_LIT */
    uint64_t digest;           /* of the lasting marks, kept up as they are made */
} Marks;

static inline uint8_t *marks_at(const Marks *marks, WrPoint tile) {
    return &marks->grid.tiles[tile.y * marks->grid.width + tile.x];
}

/* Makes or wipes one lasting mark: MAZE_SEEN, MAZE_TRODDEN or MAZE_CHALK. */
void marks_set(Marks *marks, WrPoint tile, uint8_t flag, bool on);

void marks_see_daylight(Marks *marks, WrPoint tile);

/* Puts every lantern out. Each of the next two then lights, and remembers, more for one seat. */
void marks_darken(Marks *marks);

/* What is in view from a tile, among walls that are tiles. */
void marks_light_view(Marks *marks, int seat, WrPoint tile);

/* The tiles whose centres are within `radius` of a place. */
void marks_light_disc(Marks *marks, int seat, WrVec at, WrFix radius);

/* The lasting marks. A hasher takes their digest instead. */
void marks_stream(Marks *marks, WrStream *stream);

#endif
