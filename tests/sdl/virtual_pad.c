/* SDL's virtual joystick, set up as a game controller. */
#include "sdl/virtual_pad.h"

enum { BUTTONS = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1 };

static int SDLCALL record_rumble(void *user, Uint16 low, Uint16 high) {
    ((VirtualPad *)user)->rumble = SDL_max(low, high);
    return 0;
}

bool virtual_pad_plug_as(VirtualPad *pad, Uint16 vendor, Uint16 product) {
    *pad = (VirtualPad){0};
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) return false;
    int index = SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = BUTTONS,
        .vendor_id = vendor,
        .product_id = product,
        .userdata = pad,
        .Rumble = record_rumble,
    });
    pad->joystick = index < 0 ? NULL : SDL_JoystickOpen(index);
    if (!pad->joystick) return false;
    virtual_pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    virtual_pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    return true;
}

bool virtual_pad_plug(VirtualPad *pad) {
    return virtual_pad_plug_as(pad, 0, 0);
}

void virtual_pad_unplug(VirtualPad *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad->joystick);
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == id) SDL_JoystickDetachVirtual(i);
    SDL_JoystickClose(pad->joystick);
    pad->joystick = NULL;
    SDL_PumpEvents();
}

void virtual_pad_button(VirtualPad *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad->joystick, button, down);
    SDL_PumpEvents();
}

void virtual_pad_axis(VirtualPad *pad, SDL_GameControllerAxis axis, int value) {
    /* As a joystick's axis, a trigger rests at one end. */
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) value = 2 * value + SDL_JOYSTICK_AXIS_MIN;
    SDL_JoystickSetVirtualAxis(pad->joystick, axis, (Sint16)value);
    SDL_PumpEvents();
}
