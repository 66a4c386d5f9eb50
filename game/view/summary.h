/* What the pause and end screens say of a game. */
#ifndef VIEW_SUMMARY_H
#define VIEW_SUMMARY_H

#include "sim/game.h"

#include <warren/scene.h>

/* A panel of the game's figures and its seed. It takes the height that it needs, if `area` gives
 * less. */
void summary_draw_figures(WrApp *app, const Content *content, const Setup *setup,
                          const Frame *frame, WrRect area);

/* A panel of the items held, each with its effect. `page` wraps round. */
void summary_draw_items(WrApp *app, const Content *content, const Frame *frame, int page,
                        WrRect area);

/* "The Burrows". A frame of version 1 has only the depth to go by. */
const char *floor_title(const Content *content, const Frame *frame);

#endif
