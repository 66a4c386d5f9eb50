/* What the set-up screens show, and what the next game starts with. The next launch remembers
 * it, and the window too, but for seeds, the starting floor, the number of players and what the
 * command line chose. */
#ifndef SCENES_SHARED_CHOICES_H
#define SCENES_SHARED_CHOICES_H

#include "saves/last_used.h"

#include <warren/app.h>

typedef struct {
    Setup setups[GAME_KINDS];
    bool seed_fixed; /* the player chose the seed, so the next game keeps it */

    LastUsed saved;

    /* As of the last look, to tell what the player has changed since. */
    uint64_t seen[GAME_KINDS];
    WrWindowShape window_seen;
} Choices;

/* Each setup that is not `given` takes what was last used, and keeps its own seed. */
void choices_recall(Choices *choices, Store *store, const Content *content,
                    const bool given[GAME_KINDS]);

/* Drops what the content does not have, as after a mod is switched off. */
void choices_fit(Choices *choices, const Content *content);

/* The window to open under this setting of its scale. */
WrWindowShape choices_window(const Choices *choices, int window_scale);

/* Saves what has changed since the last call. */
void choices_remember(Choices *choices, Store *store, WrWindowShape window, int window_scale);

#endif
