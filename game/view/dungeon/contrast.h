/* The high-contrast setting, in place of the darkness: open ground is nearly black, and all that
 * stops or hurts a player has a bright edge. */
#ifndef VIEW_DUNGEON_CONTRAST_H
#define VIEW_DUNGEON_CONTRAST_H

#include "view/dungeon/tiling.h"

void contrast_draw(const RoomPlan *plan, const Painter *painter);

#endif
