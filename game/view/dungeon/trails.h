/* The specks that need no event: what the cast sheds, and what hangs in a floor's air. */
#ifndef VIEW_DUNGEON_TRAILS_H
#define VIEW_DUNGEON_TRAILS_H

#include "view/dungeon/effects.h"

void trails_tick(Effects *effects, const Surroundings *around);

#endif
