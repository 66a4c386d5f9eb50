/* Draws the cast, in passes: under the darkness, as lights in it, and over it. */
#ifndef VIEW_DUNGEON_FIGURES_H
#define VIEW_DUNGEON_FIGURES_H

#include "view/dungeon/cast.h"
#include "view/dungeon/lighting.h"

void figures_draw_shadows(const Cast *cast, const Painter *painter);
void figures_light(const Cast *cast, const Painter *painter, Lighting *lighting);
void figures_draw(const Cast *cast, const Painter *painter);

/* What nothing may hide: the enemies' shots, and the player, who shows through whatever is in
 * front. */
void figures_draw_foremost(const Cast *cast, const Painter *painter);

#endif
