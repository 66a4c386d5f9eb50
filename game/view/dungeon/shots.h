/* How shots look. A player's shot takes its colour from one effect, its shape from another and a
 * mark from each of the rest, so that any mix of effects shows. */
#ifndef VIEW_DUNGEON_SHOTS_H
#define VIEW_DUNGEON_SHOTS_H

#include "view/dungeon/cast.h"

/* The colour for these EFFECT_ flags. Where several have one, each `turn` takes the next. */
uint32_t shot_color(int effects, int turn);

void shot_draw(const Figure *shot, const Painter *painter);

#endif
