/* What the pause and end screens say of a game. */
#ifndef VIEW_SUMMARY_H
#define VIEW_SUMMARY_H

#include "sim/game.h"

#include <warren/scene.h>

/* A panel of the game's figures and its seed. It takes the height that it needs, if `area` gives
 * less. */
void summary_draw_figures(WrApp *app, const Content *content, const Setup *setup,
                          const Frame *frame, WrRect area);

/* A panel of a player's damage, fire rate and speed, and of all that is carried. The second
 * player's pages follow the first's, and `page` wraps round. */
void summary_draw_pack(WrApp *app, const Content *content, const Frame *frame, int page,
                       WrRect area);

/* "The Burrows". A frame of version 1 has only the depth to go by. */
const char *floor_title(const Content *content, const Frame *frame);

#endif
