/* Sticks and buttons on the screen, for a player who touches a web page. A touch elsewhere on the
 * picture is the mouse. A program that never asks for a control gets a stick for the standard
 * directions, and a button for each other action that has a gamepad binding. */
#ifndef WARREN_TOUCH_H
#define WARREN_TOUCH_H

#include <warren/scene.h>

WR_BEGIN

/* Call it from a scene's draw: the top scene's controls are shown, for as long as it asks for them.
 * A control drives `span` actions of the first seat, from `action` on: 1 is a button, 2 a pair of
 * them, and 4 a stick (up, down, left, right). The first stick is the left one, and the first
 * buttons lie nearest to the right thumb. Buttons with one label are one button. Returns whether
 * the player is using touch. */
WR_API bool wr_touch_control(WrApp *app, int action, int span, const char *label);

WR_END

#endif
