/* How what lies in a room looks: pick-ups, chests, offers and fixtures, with their tags. */
#ifndef VIEW_DUNGEON_WARES_H
#define VIEW_DUNGEON_WARES_H

#include "view/dungeon/cast.h"

void pickup_draw(const Figure *figure, const Painter *painter);
void offer_draw(const Figure *figure, const Painter *painter);
void fixture_draw(const Figure *figure, const Painter *painter); /* or a chest */

/* Over all that stands: its price, the pair that it would complete, where a stairway leads, and how
 * long it has been stood on. */
void ware_draw_tags(const Figure *figure, const Painter *painter);

/* On the ground: a chain between the offers of which only one can be taken. */
void wares_draw_choice(const Cast *cast, const Painter *painter);

#endif
