/* How players, enemies and helpers look. */
#ifndef VIEW_DUNGEON_CREATURES_H
#define VIEW_DUNGEON_CREATURES_H

#include "view/dungeon/cast.h"

void player_draw(const Figure *figure, const Painter *painter);

/* Over everything: the player shows through whatever is in front, with a shield, the charge of the
 * weapon and, in `company`, a number. */
void player_draw_signs(const Figure *figure, const Painter *painter, const FramePlayer *player,
                       bool company);

void creature_draw(const Figure *figure, const Painter *painter);

/* On the ground: the line of a rush that is about to come. */
void creature_draw_threat(const Figure *figure, const Painter *painter);

void bomb_draw(const Figure *figure, const Painter *painter);

#endif
