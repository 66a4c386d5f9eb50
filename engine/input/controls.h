/* Controls: every key, mouse button, pad button and half of a pad axis, under one numbering, and
 * their names. */
#ifndef WARREN_INPUT_CONTROLS_H
#define WARREN_INPUT_CONTROLS_H

#include <warren/input.h>
#include <warren/text.h>

#include <SDL.h>

/* A key's number is its scancode. 0 is no control. */
typedef int WrControl;

enum {
    WR_PAD_BUTTONS = SDL_CONTROLLER_BUTTON_TOUCHPAD + 1,
    WR_PAD_AXES = SDL_CONTROLLER_AXIS_TRIGGERRIGHT + 1,
    WR_MOUSE_LEFT = SDL_NUM_SCANCODES, /* the five in SDL's order */
    WR_MOUSE_MIDDLE,
    WR_MOUSE_RIGHT,
    WR_FIRST_BUTTON = WR_MOUSE_LEFT + SDL_BUTTON_X2,
    WR_FIRST_HALF_AXIS = WR_FIRST_BUTTON + WR_PAD_BUTTONS, /* each axis: negative, then positive */
    WR_CONTROLS = WR_FIRST_HALF_AXIS + 2 * WR_PAD_AXES,
    WR_PAD_CONTROLS = WR_CONTROLS - WR_FIRST_BUTTON,
    WR_DEVICES = WR_KEYS_4 + 1,
};

static inline WrDevice wr_control_device(WrControl control) {
    return control < WR_FIRST_BUTTON ? WR_KEYBOARD : WR_GAMEPAD;
}

/* Those that every app starts with, in the order of their actions. */
extern const WrBinding wr_standard_bindings[WR_BACK + 1];

/* NULL for a control without a name. */
const char *wr_control_name(WrControl control);

/* Reads a binding into `controls`, each once and padded with zeroes. On failure they are left as
 * they were. */
bool wr_controls_parse(WrDevice device, const char *names, WrControl controls[WR_MAX_BINDINGS],
                       WrError *error);

/* What is printed on a key in the user's layout, or on a button of this kind of pad. `font`, which
 * may be NULL, is the one that must be able to show it. */
const char *wr_control_label(WrControl control, SDL_GameControllerType pad, const WrFont *font);

#endif
