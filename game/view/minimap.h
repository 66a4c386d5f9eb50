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

#endif
