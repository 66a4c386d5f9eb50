/* The maze's levels: one JSON file each, in levels/ of the assets or of a mod. docs/levels.md
 * describes the fields. */
#ifndef CONTENT_JOURNEY_H
#define CONTENT_JOURNEY_H

#include "content/level.h"

#include <warren-gen/maze.h>

typedef struct {
    Level level;
    const char *file, *chapter;
    const char *mask; /* the name of a file in masks/, or NULL */
    WgMazeDesc maze;
    bool fog;
    bool added; /* by a mod, so it is open from the start */
} JourneyLevel;

/* The shipped levels in the order of their files' names, and then each mod's. One whose name is
 * taken stands in the earlier one's place. */
typedef struct {
    int count;
    JourneyLevel *levels;
} Journey;

/* The index of the level of this name, or -1. */
int journey_find(const Journey *journey, const char *name);

#endif
