/* Watch mode, as the maze's set-up screen and the minimap open it. */
#ifndef SCENES_WATCH_H
#define SCENES_WATCH_H

#include "scenes/scenes.h"
#include "view/watch/lesson.h"

/* Watches the Shell's setup for a maze or a floor, and changes its algorithm, style or seed when
 * the watcher does. */
void watch_start(WrApp *app, Topic topic);

#endif
