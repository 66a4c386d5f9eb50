/* A gamepad without hardware. Under the dummy video driver its input is dropped unless
 * SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS is 1. Each change reaches the app in its next frame. */
#ifndef TESTS_VIRTUAL_PAD_H
#define TESTS_VIRTUAL_PAD_H

#include <SDL.h>

#include <stdbool.h>

typedef struct {
    SDL_Joystick *joystick;
    int rumble; /* the strength last asked for, 0 to 65535 */
} VirtualPad;

/* Call these while the app is open. `pad` must stay where it is until it is unplugged. */
bool virtual_pad_plug(VirtualPad *pad);
void virtual_pad_unplug(VirtualPad *pad);

/* Plugs in a pad that claims to be this USB product. */
bool virtual_pad_plug_as(VirtualPad *pad, Uint16 vendor, Uint16 product);

void virtual_pad_button(VirtualPad *pad, SDL_GameControllerButton button, bool down);

/* Sticks go from -32768 to 32767, and triggers from 0 to 32767. */
void virtual_pad_axis(VirtualPad *pad, SDL_GameControllerAxis axis, int value);

#endif
