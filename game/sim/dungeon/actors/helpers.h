/* Pets, and decoys. Nothing hurts them, and no wall stops a pet. */
#ifndef SIM_DUNGEON_ACTORS_HELPERS_H
#define SIM_DUNGEON_ACTORS_HELPERS_H

#include "sim/dungeon/actors/gifts.h"

typedef struct {
    WrId id;
    int owner;
    const Blurb *source;
    Pet job; /* PET_NONE for a decoy */
    WrVec at, velocity;
    int timer; /* until a pet acts again, or a decoy is gone */
} Helper;

void helpers_add_pet(Run *run, const Player *player, Holding holding);
void helpers_add_decoy(Run *run, const Player *player, const Blurb *source, int ticks);
/* Leaves the pets of those who are present, each beside its owner, and nothing else. */
void helpers_gather(Run *run);
/* The one that enemies go for, or NULL. */
const Helper *helpers_decoy(const Run *run);
void helpers_step(Run *run);

#endif
