/* Sparks, confetti and what drifts through the air. */
#ifndef VIEW_MAZE_EFFECTS_H
#define VIEW_MAZE_EFFECTS_H

#include "view/maze/pane.h"
#include "view/view.h"

/* For an event of the pane's own seat. */
void maze_effects_play(const MazeWorld *world, Pane *pane, WrApp *app, const Event *event,
                       const ViewOptions *options);

void maze_effects_drift(const MazeWorld *world, const Pane *pane, WrApp *app);

#endif
