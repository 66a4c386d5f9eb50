/* Watch mode's buttons. Each answers to an action and to a click. */
#ifndef VIEW_WATCH_CONTROLS_H
#define VIEW_WATCH_CONTROLS_H

#include "view/watch/lesson.h"

#include <warren/scene.h>

typedef enum {
    CONTROL_REWIND,
    CONTROL_STEP_BACK,
    CONTROL_PLAY,
    CONTROL_STEP_ON,
    CONTROL_SLOWER,
    CONTROL_FASTER,
    CONTROL_NEXT,
    CONTROL_REROLL,
    CONTROL_PLAY_THIS,
    CONTROL_PICTURE,
    CONTROL_LEAVE,
    CONTROL_LINK, /* on a page */
    CONTROL_NONE,
} Control;

/* The control that was worked in this tick. */
Control watch_controls_read(const WrApp *app, const Lesson *lesson);

/* Lets the mouse drag the progress bar, and step with its wheel. `dragging` is kept by the caller
 * from tick to tick. */
void watch_controls_scrub(const WrApp *app, Transport *transport, bool *dragging);

/* Whether CONTROL_PLAY goes on from making a maze to solving it. */
bool watch_controls_offer_solving(const Lesson *lesson);

void watch_controls_draw(WrApp *app, const Lesson *lesson);

#endif
