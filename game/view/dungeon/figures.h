/* Draws the cast, in passes: under the darkness, as lights in it, and over it. */
#ifndef VIEW_DUNGEON_FIGURES_H
#define VIEW_DUNGEON_FIGURES_H

#include "view/dungeon/cast.h"
#include "view/dungeon/lighting.h"

void figures_draw_shadows(const Cast *cast, const Painter *painter);
void figures_light(const Cast *cast, const Painter *painter, Lighting *lighting);
void figures_draw(const Cast *cast, const Painter *painter, const Lighting *lighting);

/* The enemies' shots, which come last so that nothing hides them. */
void figures_draw_dangers(const Cast *cast, const Painter *painter);

#endif
