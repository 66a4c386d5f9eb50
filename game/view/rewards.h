/* Pictures of what milestones unlock. */
#ifndef VIEW_REWARDS_H
#define VIEW_REWARDS_H

#include "sim/progress.h"

#include <warren/scene.h>

enum { REWARD_HEIGHT = 38 };

/* A milestone: what it gave, or else its task and how far along that is. */
void rewards_draw_milestone(WrApp *app, const Content *content, int index, const Tally *totals,
                            const Unlocks *unlocks, WrRect area);

/* The same for the locked milestone that is nearest to its goal. */
void rewards_draw_next(WrApp *app, const Content *content, const Tally *totals,
                       const Unlocks *unlocks, WrRect area);

/* A panel with an explorer's portrait and strengths, or with what unlocks them. */
void rewards_draw_character(WrApp *app, const Content *content, const char *name,
                            const Unlocks *unlocks, WrRect area);

#endif
