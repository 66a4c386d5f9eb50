/* Watch mode, as the maze's set-up screen and the minimap open it. */
#ifndef SCENES_WATCH_WATCH_H
#define SCENES_WATCH_WATCH_H

#include "view/watch/lesson.h"

#include <warren/app.h>

/* Watches the chosen setup for a maze or a floor, and changes its algorithm, style or seed when
 * the watcher does. */
void watch_start(WrApp *app, Syllabus syllabus);

#endif
