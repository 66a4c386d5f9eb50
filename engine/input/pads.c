/* Gamepads: plugging, dead zones and rumble. Beside each pad's own controls are those of all pads
 * as one, each pushed as far as it is on any of them. */
#include "input/input.h"

#include <warren/file.h>
#include <warren/stream.h>

#include <math.h>
#include <stdlib.h>

enum { LARGEST_DEAD_ZONE = 90 };

/* Worn sticks fall short of the rim, so this share of the travel counts as all of it. */
static const float FULL_TRAVEL = 0.95F;

static WrPad *find(WrInput *input, SDL_JoystickID id) {
    for (int i = 0; i < WR_MAX_PADS; i++)
        if (input->pads[i].controller && input->pads[i].id == id) return &input->pads[i];
    return NULL;
}

/* The dead zone is a circle, so it takes both axes of a stick to tell how far one is pushed. */
static float axis_value(const WrPad *pad, int axis, int dead_zone_percent) {
    bool trigger = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    float along = (float)pad->axes[axis] / SDL_JOYSTICK_AXIS_MAX;
    float across = trigger ? 0 : (float)pad->axes[axis ^ 1] / SDL_JOYSTICK_AXIS_MAX;
    float length = hypotf(along, across), dead_zone = (float)dead_zone_percent / 100;
    if (length <= dead_zone) return 0;
    return along / length * fminf((length - dead_zone) / (FULL_TRAVEL - dead_zone), 1);
}

static WrFix amount_of(const WrInput *input, const WrPad *pad, WrControl control) {
    if (control < WR_FIRST_HALF_AXIS) return pad->buttons[control - WR_FIRST_BUTTON] * WR_FIX_ONE;
    int half = control - WR_FIRST_HALF_AXIS;
    float value = axis_value(pad, half / 2, input->dead_zone);
    return (WrFix)((half % 2 ? value : -value) * WR_FIX_ONE);
}

/* Brings the controls up to date. Returns whether one was pressed. */
static bool merge_pads(WrInput *input) {
    bool pressed = false;
    for (WrControl control = WR_FIRST_BUTTON; control < WR_CONTROLS; control++) {
        WrFix amount = 0;
        for (WrPad *pad = input->pads; pad < input->pads + WR_MAX_PADS; pad++) {
            if (!pad->controller) continue;
            WrControlState *own = &pad->controls[control - WR_FIRST_BUTTON];
            wr_control_move(own, amount_of(input, pad, control));
            amount = wr_max(amount, own->amount);
        }
        pressed |= wr_input_move(input, control, amount);
    }
    return pressed;
}

/* Its model, and its serial number if it tells one. */
static uint64_t identity_of(SDL_GameController *controller) {
    SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
    WrStream hasher = wr_stream_hasher();
    wr_stream_bytes(&hasher, model.data, sizeof model.data);
    const char *serial = SDL_GameControllerGetSerial(controller);
    if (serial) wr_stream_bytes(&hasher, (char *)serial, SDL_strlen(serial));
    return hasher.hash | 1;
}

/* Only this event counts pads by their place in SDL's list; all others use the instance id. */
static void plug(WrInput *input, int device_index) {
    if (find(input, SDL_JoystickGetDeviceInstanceID(device_index))) return;
    for (int i = 0; i < WR_MAX_PADS; i++) {
        if (input->pads[i].controller) continue;
        SDL_GameController *controller = SDL_GameControllerOpen(device_index);
        if (!controller) return;
        input->pads[i] = (WrPad){controller, SDL_JoystickGetDeviceInstanceID(device_index),
                                 identity_of(controller)};
        wr_seats_pad_plugged(input, &input->pads[i]);
        return;
    }
}

static void unplug(WrInput *input, WrPad *pad) {
    if (!pad) return;
    SDL_GameControllerClose(pad->controller);
    pad->controller = NULL;
    merge_pads(input);
    wr_seats_pad_unplugged(input, pad);
    if (pad != input->pad_in_use) return;
    input->pad_in_use = NULL;
    input->news.interrupted |= input->device == WR_GAMEPAD;
    input->device = WR_KEYBOARD;
}

static void button_event(WrInput *input, const SDL_ControllerButtonEvent *event) {
    WrPad *pad = find(input, event->which);
    if (!pad || event->button >= WR_PAD_BUTTONS) return;
    pad->buttons[event->button] = event->type == SDL_CONTROLLERBUTTONDOWN;
    if (merge_pads(input)) input->pad_in_use = pad;
}

static void axis_event(WrInput *input, const SDL_ControllerAxisEvent *event) {
    WrPad *pad = find(input, event->which);
    if (!pad || event->axis >= WR_PAD_AXES) return;
    pad->axes[event->axis] = event->value;
    if (merge_pads(input)) input->pad_in_use = pad;
}

void wr_pads_event(WrInput *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: plug(input, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(input, find(input, event->cdevice.which)); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: button_event(input, &event->cbutton); break;
    case SDL_CONTROLLERAXISMOTION: axis_event(input, &event->caxis); break;
    default: break;
    }
}

SDL_GameControllerType wr_pad_type(const WrPad *pad) {
    enum { SONY = 0x054c, NINTENDO = 0x057e };
    if (!pad) return SDL_CONTROLLER_TYPE_UNKNOWN;
    SDL_GameControllerType type = SDL_GameControllerGetType(pad->controller);
    if (type != SDL_CONTROLLER_TYPE_UNKNOWN && type != SDL_CONTROLLER_TYPE_VIRTUAL) return type;

    /* A model that SDL does not know, or any virtual pad under sdl2-compat, goes by its maker. */
    switch (SDL_GameControllerGetVendor(pad->controller)) {
    case SONY: return SDL_CONTROLLER_TYPE_PS4;
    case NINTENDO: return SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO;
    default: return type;
    }
}

void wr_pads_plug_all(WrInput *input) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_IsGameController(i)) plug(input, i);
}

void wr_pads_start(WrInput *input) {
    if (input->pads_started) return;
    input->pads_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (input->pads_started) wr_pads_plug_all(input);
}

void wr_pads_stop(WrInput *input) {
    for (int i = 0; i < WR_MAX_PADS; i++)
        if (input->pads[i].controller) unplug(input, &input->pads[i]);
}

void wr_input_set_dead_zone(WrApp *app, int percent) {
    WrInput *input = wr_app_input(app);
    input->dead_zone = wr_clamp(percent, 0, LARGEST_DEAD_ZONE);
    merge_pads(input);
}

void wr_pad_rumble(const WrPad *pad, float strength, int milliseconds) {
    if (!pad) return;
    Uint16 level = (Uint16)(fminf(fmaxf(strength, 0), 1) * UINT16_MAX);
    SDL_GameControllerRumble(pad->controller, level, level, (Uint32)wr_max(milliseconds, 1));
}

void wr_input_rumble(WrApp *app, float strength, int milliseconds) {
    const WrInput *input = wr_app_input(app);
    if (input->device == WR_GAMEPAD) wr_pad_rumble(input->pad_in_use, strength, milliseconds);
}
