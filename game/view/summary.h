/* What the pause and end screens say of a game. */
#ifndef VIEW_SUMMARY_H
#define VIEW_SUMMARY_H

#include "sim/game.h"

#include <warren/scene.h>

/* A panel of the game's figures and its seed. It takes the height that it needs, if `area` gives
 * less. */
void summary_draw_figures(WrApp *app, const Setup *setup, const Frame *frame, WrRect area);

/* A panel of the items held, each with its effect. `page` wraps round. */
void summary_draw_items(WrApp *app, const Frame *frame, int page, WrRect area);

#endif
