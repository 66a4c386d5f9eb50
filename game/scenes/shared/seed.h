/* Choosing a seed. */
#ifndef SCENES_SHARED_SEED_H
#define SCENES_SHARED_SEED_H

#include "sim/game.h"

#include <warren/app.h>

/* Asks for a seed in an overlay, and puts it in `setup`, which must outlive the overlay. */
void seed_ask(WrApp *app, Setup *setup);

/* Gives a setup a fresh seed, which the next visit to the title need not keep. */
void seed_reroll(WrApp *app, Setup *setup);

#endif
