/* Draws the cast, in passes: under the darkness, as lights in it, and over it. */
#ifndef VIEW_DUNGEON_FIGURES_H
#define VIEW_DUNGEON_FIGURES_H

#include "view/dungeon/cast.h"

void figures_draw_shadows(const Cast *cast, const Painter *painter);
void figures_light(const Cast *cast, const Painter *painter);

/* Warnings on the ground, and then what stands on it, from the back to the front. */
void figures_draw_flat(const Cast *cast, const Painter *painter);
void figures_draw_standing(const Cast *cast, const Painter *painter);

/* What nothing that stands may hide: the players, and the tags of wares. */
void figures_draw_signs(const Cast *cast, const Painter *painter, const Frame *frame);

#endif
