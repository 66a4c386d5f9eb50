/* How shots look. The players' are round and light in the middle, and the enemies' are pointed and
 * dark there, so that no colour is needed to tell them apart.
 *
 * A player's takes its shape from the weapon, its colour from some effects and a mark from each of
 * the rest, so that any mix shows with any weapon. The more there are, the fainter they are. */
#ifndef VIEW_DUNGEON_SHOTS_H
#define VIEW_DUNGEON_SHOTS_H

#include "view/dungeon/cast.h"

enum { SHOT_SHAPES = 8, SHOT_HUES = 6, SHOT_MARKS = 15 };

/* The sprites, found once, as there may be hundreds of shots. */
typedef struct {
    const WrSprite *bodies[SHOT_SHAPES][SHOT_HUES], *marks[SHOT_MARKS], *enemy;
} ShotArt;

void shot_art_find(ShotArt *art, const Painter *painter);

/* The colour for these EFFECT_ flags. Where several have one, each `turn` takes the next. */
uint32_t shot_color(int effects, int turn);

/* From 1 down to about a half, as the players' shots crowd the room. */
float shots_opacity(const Cast *cast);

/* The players' shots, beams, swings and orbiters. */
void shots_draw(const Cast *cast, const Painter *painter, const ShotArt *art);
void shots_draw_hostile(const Cast *cast, const Painter *painter, const ShotArt *art);

#endif
