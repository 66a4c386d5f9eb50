/* What lies flat: patches, and the warning of a blow. They go over the darkness, which must not
 * hide them. */
#ifndef VIEW_DUNGEON_GROUND_H
#define VIEW_DUNGEON_GROUND_H

#include "view/dungeon/cast.h"

/* The sprite NAME-disc stretched to its size, with NAME strewn over it. One that hurts the players
 * has a toothed rim, and the players' own are faint. */
void patch_draw(const Figure *figure, const Painter *painter);

void warning_draw(const Figure *figure, const Painter *painter);

#endif
