/* A floor's map, with true room shapes, doors and icons. */
#ifndef VIEW_MINIMAP_H
#define VIEW_MINIMAP_H

#include "sim/frame.h"

#include <warren-gen/floor.h>
#include <warren/scene.h>

/* The corner map: small cells, centred on the `current` room and clipped to `area`. */
void minimap_draw_corner(WrApp *app, const Chart *chart, int current, WrRect area);

/* All the known rooms, as large as fits `area`. `current` may be -1. */
void minimap_draw_full(WrApp *app, const Chart *chart, int current, WrRect area);

/* What the icons mean, from the top of `area` down. */
void minimap_draw_legend(WrApp *app, WrRect area);

/* The same without what only a run has: the kinds of room and lock alone, in 120 pixels' height. */
void minimap_draw_key(WrApp *app, WrRect area);

/* The parts that maps are made of, for drawing a floor that is still being built. */

typedef struct {
    WrPoint origin; /* where cell (0, 0) would lie */
    WrPoint pitch;  /* from one cell to the next */
    int gap;        /* between two rooms */
} MapScale;

/* The largest scale at which these cells fit in the middle of `area`. */
MapScale minimap_fit(WrRect cells, WrRect area);

/* Where a room that covers these cells lies. */
WrRect minimap_rect(MapScale scale, WrRect cells);

/* Where a door on one side of a cell lies. */
WrRect minimap_door_rect(MapScale scale, WrPoint cell, WgSide side);

void minimap_draw_room(WrApp *app, MapScale scale, const struct ChartRoom *room, bool current);
void minimap_draw_door(WrApp *app, MapScale scale, const struct ChartDoor *door);

/* A rectangle's outline in dashes. */
void minimap_draw_dashes(WrApp *app, WrRect rect, uint32_t rgb);

#endif
