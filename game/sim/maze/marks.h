/* What the walker leaves on a maze's tiles: the lantern's light, the memory of it, footprints and
 * hints. Each change touches only the tiles nearby, so it costs the same on any size of maze. */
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
    WrGrid grid; /* MAZE_ flags */
    bool fog;
    WrRect lit;      /* holds every tile that is MAZE_LIT */
    uint64_t digest; /* of the lasting marks, kept up as they are made */
} Marks;

/* Lights and remembers what can be seen from a tile, and leaves a footprint on it. */
void marks_visit(Marks *marks, WrPoint tile);

/* The lasting marks: MAZE_SEEN and MAZE_TRODDEN. A hasher takes their digest instead. */
void marks_stream(Marks *marks, WrStream *stream);

#endif
