/* From controls to actions. */
#include "input/input.h"

#include "core/utf8.h"

#include <assert.h>
#include <string.h>

enum { DEFAULT_DEAD_ZONE = 20, REPEAT_DELAY = 20, REPEAT_INTERVAL = 5 };

/* The gap keeps a stick that trembles at the edge from pressing again and again. */
enum { PRESS_AT = WR_FIX(50, 100), RELEASE_AT = WR_FIX(30, 100) };

const WrBinding wr_standard_bindings[WR_BACK + 1] = {
    {WR_UP, "Up, W", "dpup, -lefty"},
    {WR_DOWN, "Down, S", "dpdown, +lefty"},
    {WR_LEFT, "Left, A", "dpleft, -leftx"},
    {WR_RIGHT, "Right, D", "dpright, +leftx"},
    {WR_CONFIRM, "Return, Space, Keypad Enter", "a"},
    {WR_BACK, "Escape", "b"},
};

static const WrAction *action_of(const WrApp *app, int action) {
    assert(action >= 0 && action < WR_MAX_ACTIONS);
    return &wr_app_input(app)->actions[action];
}

bool wr_input_bind(WrApp *app, int action, WrDevice device, const char *names, WrError *error) {
    assert(action >= 0 && action < WR_MAX_ACTIONS);
    assert(device == WR_KEYBOARD || device == WR_GAMEPAD);
    WrControl *controls = wr_app_input(app)->actions[action].bindings[device];
    return wr_controls_parse(device, names ? names : "", controls, error);
}

static bool bind_all(WrApp *app, const WrBinding *bindings, int count, WrError *error) {
    for (int i = 0; i < count; i++) {
        WrBinding binding = bindings[i];
        if (binding.keys && !wr_input_bind(app, binding.action, WR_KEYBOARD, binding.keys, error))
            return false;
        if (binding.pad && !wr_input_bind(app, binding.action, WR_GAMEPAD, binding.pad, error))
            return false;
    }
    return true;
}

bool wr_input_open(WrApp *app, bool headless, const WrBinding *bindings, int count,
                   WrError *error) {
    WrInput *input = wr_app_input(app);
    input->headless = headless;
    input->dead_zone = DEFAULT_DEAD_ZONE;
    input->mouse.at = (WrPoint){-1, -1};
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); /* "a" is south on every pad */
    if (!headless) SDL_StopTextInput(); /* an input method would swallow W A S D */
    return bind_all(app, wr_standard_bindings, WR_BACK + 1, error) &&
           bind_all(app, bindings, count, error);
}

bool wr_input_move(WrInput *input, WrControl control, WrFix amount) {
    assert(control > 0 && control < WR_CONTROLS);
    WrControlState *state = &input->controls[control];
    bool was_down = state->down;
    state->amount = amount;
    state->down = amount >= (was_down ? RELEASE_AT : PRESS_AT);
    if (!state->down) state->ignored = false;
    if (!state->down || was_down) return false;

    input->device = wr_control_device(control);
    input->news.tapped[control] = true;
    if (!input->news.first[input->device]) input->news.first[input->device] = control;
    return true;
}

static void add_control(WrAction *action, const WrInput *input, WrControl control) {
    WrControlState state = input->controls[control];
    if (state.ignored) return;
    bool tapped = input->news.tapped[control];
    action->pressed |= tapped;
    action->held |= tapped || state.down;

    /* A tap that is already over counts in full, for one tick. */
    action->amount = wr_max(action->amount, tapped && !state.down ? WR_FIX_ONE : state.amount);
}

void wr_input_begin_tick(WrInput *input) {
    for (int i = 0; i < WR_MAX_ACTIONS; i++) {
        WrAction *action = &input->actions[i];
        action->amount = 0;
        action->held = action->pressed = false;
        for (int device = WR_KEYBOARD; device <= WR_GAMEPAD; device++)
            for (int slot = 0; slot < WR_MAX_BINDINGS && action->bindings[device][slot]; slot++)
                add_control(action, input, action->bindings[device][slot]);
        action->held_ticks = action->held && !action->pressed ? action->held_ticks + 1 : 0;
    }
}

void wr_input_end_tick(WrInput *input) {
    input->news = (WrInputNews){0};
    bool active = input->mouse.moved || input->mouse.held || input->mouse.pressed;
    input->mouse_idle_ticks = active ? 0 : wr_min(input->mouse_idle_ticks + 1, WR_MOUSE_IDLE_TICKS);
    input->mouse = (WrMouse){.at = input->mouse.at, .held = input->mouse.held};
    wr_keyboard_update_typing(input);
}

void wr_input_ignore_held(WrInput *input) {
    for (int i = 0; i < WR_CONTROLS; i++) input->controls[i].ignored = input->controls[i].down;
    input->mouse.held = false;
}

bool wr_input_held(const WrApp *app, int action) {
    return action_of(app, action)->held;
}

bool wr_input_pressed(const WrApp *app, int action) {
    return action_of(app, action)->pressed;
}

bool wr_input_repeated(const WrApp *app, int action) {
    int late = action_of(app, action)->held_ticks - REPEAT_DELAY;
    return wr_input_pressed(app, action) || (late >= 0 && late % REPEAT_INTERVAL == 0);
}

int wr_input_step(const WrApp *app, int backward, int forward) {
    return wr_input_repeated(app, forward) - wr_input_repeated(app, backward);
}

WrVec wr_input_direction(const WrApp *app, int up) {
    WrVec direction = {
        action_of(app, up + WR_RIGHT)->amount - action_of(app, up + WR_LEFT)->amount,
        action_of(app, up + WR_DOWN)->amount - action_of(app, up + WR_UP)->amount,
    };
    return wr_vec_limit(direction, WR_FIX_ONE);
}

WrMouse wr_input_mouse(const WrApp *app) {
    WrMouse mouse = wr_app_input(app)->mouse;
    mouse.held |= mouse.pressed;
    return mouse;
}

WrDevice wr_input_device(const WrApp *app) {
    return wr_app_input(app)->device;
}

static const char *label_of(const WrApp *app, WrControl control) {
    const WrInput *input = wr_app_input(app);
    return wr_control_label(control, wr_pad_type(input->pad_in_use), wr_context(app)->font);
}

const char *wr_input_label(const WrApp *app, WrDevice device, const char *name) {
    WrControl controls[WR_MAX_BINDINGS] = {0};
    if (name) wr_controls_parse(device, name, controls, NULL);
    return label_of(app, controls[0]);
}

const char *wr_input_prompt(WrApp *app, int action) {
    WrInput *input = wr_app_input(app);
    WrControl control = action_of(app, action)->bindings[input->device][0];
    char *prompt = input->actions[action].prompt;
    wr_utf8_copy(prompt, WR_PROMPT_SIZE, label_of(app, control));
    return prompt;
}

const char *wr_input_any(const WrApp *app, WrDevice device) {
    assert(device == WR_KEYBOARD || device == WR_GAMEPAD);
    WrControl control = wr_app_input(app)->news.first[device];
    return control ? wr_control_name(control) : NULL;
}

bool wr_input_interrupted(const WrApp *app) {
    return wr_app_input(app)->news.interrupted;
}
