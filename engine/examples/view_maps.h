/* The maps that warren-view shows: a single one, or those of a world that are in view. */
#ifndef VIEW_MAPS_H
#define VIEW_MAPS_H

#include <warren/warren.h>

typedef struct {
    const char *path;
    WrRect rect;        /* as the world states it */
    WrTilemap *tilemap; /* NULL while it is out of view */
    uint64_t files_hash;
    WrError trouble; /* why the last load failed; empty if it did not */
} Shown;

typedef struct {
    const char *path;
    WrWorld *world; /* NULL for a single map */
    uint64_t world_hash;
    Shown *list;
    int count;
} Maps;

/* Warnings, and errors that come later, go to standard error. */
bool maps_open(WrApp *app, Maps *maps, const char *path, WrError *error);
void maps_close(Maps *maps);

/* Once a tick: loads what has come into view or has been saved, and frees what is far away. */
void maps_update(WrApp *app, Maps *maps, WrRect view);

/* The pixels that one map covers, and all together. */
WrRect shown_area(const Shown *shown);
WrRect maps_area(const Maps *maps);

bool maps_screenshot(WrApp *app, Maps *maps, bool hide_objects, const char *path, WrError *error);

#endif
