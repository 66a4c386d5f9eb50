/* The picture of a won run: the climb home, past each floor's old lamp. */
#ifndef VIEW_FINALE_H
#define VIEW_FINALE_H

#include "content/content.h"
#include "sim/frame.h"

#include <warren/scene.h>

enum { FINALE_CLIMB_TICKS = 650, FINALE_TICKS = FINALE_CLIMB_TICKS + 420 };

/* From the run's last frame, `age` ticks in. Leaves the prompts' strip alone. */
void finale_draw(WrApp *app, const Content *content, const Frame *frame, float age);

#endif
