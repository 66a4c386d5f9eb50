/* What the game remembers without being asked: the window, and the set-up screens. */
#ifndef SAVES_LAST_USED_H
#define SAVES_LAST_USED_H

#include "saves/store.h"

typedef struct {
    WrPoint window_size;
    bool maximized;
    int window_scale; /* the setting at the time: another one overrules the shape */
    Setup setups[GAME_KINDS];
} LastUsed;

/* The defaults, if the store has nothing. */
LastUsed last_used_load(Store *store);
void last_used_save(Store *store, const LastUsed *last);

#endif
