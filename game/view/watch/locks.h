/* A floor's numbered keys and locks, over its map. Each has its number, and its colour too. */
#ifndef VIEW_WATCH_LOCKS_H
#define VIEW_WATCH_LOCKS_H

#include "view/minimap.h"

/* Bit k of `locks` and of `keys` says that the one numbered k is in its place. The rooms behind a
 * lock get an edge in its colour. */
void locks_draw(WrApp *app, const WgFloor *floor, MapScale scale, int locks, int keys);

/* For a legend. */
void locks_draw_badge(WrApp *app, WrPoint middle, int number, bool key);

#endif
