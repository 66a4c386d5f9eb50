/* What the set-up screens show, and what the next game starts with. */
#ifndef SCENES_SHARED_CHOICES_H
#define SCENES_SHARED_CHOICES_H

#include "sim/game.h"

typedef struct {
    Setup setups[GAME_KINDS];
    bool seed_fixed; /* the player chose the seed, so the next game keeps it */
} Choices;

#endif
