/* Discs of ground that do something: a floor's hazard, an enemy's web or trail, an item's fire. */
#ifndef SIM_DUNGEON_ACTORS_PATCHES_H
#define SIM_DUNGEON_ACTORS_PATCHES_H

#include "sim/dungeon/common.h"

typedef struct {
    WrId id;
    const PatchKind *kind;
    int owner; /* NOBODY's act on the players */
    WrVec at;
    WrVec way; /* of its drift, or its roaming; of length 1 */
    int age;   /* in its present cycle; below 0 while it waits for its first */
} Patch;

/* What the patches under someone do to their walk. */
typedef struct {
    int speed; /* percent */
    WrVec drift;
    bool slippery;
} Footing;

Patch *patches_lay(Run *run, const PatchKind *kind, WrVec at, int owner);
/* Decides whether the fight that starts has the floor's hazard, and sets it out. */
void patches_start_hazard(Run *run);
void patches_step(Run *run);
/* Removes the hostile ones, as a fight ends. */
void patches_calm(Run *run);
/* Removes those that burn and are within `radius`. */
void patches_burn(Run *run, WrVec at, WrFix radius);

bool patch_is_active(const Patch *patch);
Footing patches_footing(const Run *run, WrVec at, bool for_player);
/* The velocity of a shot, after any prism that it is about to enter. */
WrVec patches_deflect(const Run *run, WrVec at, WrVec velocity);

#endif
