/* What to call the dungeon's things on screen. */
#ifndef SIM_CATALOG_H
#define SIM_CATALOG_H

#include "content/blurb.h"

/* An item, character, enemy, boss or cause of death. One that this version does not know gets its
 * name as its title. */
Blurb catalog_find(const char *name);

/* The starting characters. The first is the default; past the last, the name is NULL. */
Blurb catalog_character(int index);

/* "The Burrows", for depth 1 to LAST_DEPTH. */
const char *catalog_floor_title(int depth);

#endif
