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

static WrAction *action_of(const WrApp *app, int action) {
    assert(action >= 0 && action < WR_MAX_ACTIONS);
    return &wr_app_input(app)->actions[action];
}

static WrActionState state_of(const WrApp *app, int action) {
    assert(action >= 0 && action < WR_MAX_ACTIONS);
    return wr_app_input(app)->states[action];
}

static WrControl *bindings_of(const WrApp *app, int action, WrDevice device) {
    assert(device >= WR_KEYBOARD && (int)device < WR_DEVICES);
    return action_of(app, action)->bindings[device];
}

bool wr_input_bind(WrApp *app, int action, WrDevice device, const char *names, WrError *error) {
    return wr_controls_parse(device, names ? names : "", bindings_of(app, action, device), error);
}

const char *wr_input_binding(const WrApp *app, int action, WrDevice device, int slot) {
    assert(slot >= 0);
    WrControl control = slot < WR_MAX_BINDINGS ? bindings_of(app, action, device)[slot] : 0;
    return control ? wr_control_name(control) : NULL;
}

static bool bind_all(WrApp *app, const WrBinding *bindings, int count, WrError *error) {
    for (const WrBinding *row = bindings; count-- > 0; row++) {
        const char *names[WR_DEVICES] = {row->keys, row->pad, row->keys2, row->keys3, row->keys4};
        for (int device = 0; device < WR_DEVICES; device++)
            if (names[device] && !wr_input_bind(app, row->action, device, names[device], error))
                return false;
    }
    return true;
}

bool wr_input_open(WrApp *app, bool headless, const WrBinding *bindings, int count,
                   WrError *error) {
    WrInput *input = wr_app_input(app);
    input->headless = headless;
    input->seats[0].taken = true;
    input->dead_zone = DEFAULT_DEAD_ZONE;
    input->mouse.at = (WrPoint){-1, -1};
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); /* "a" is south on every pad */
    if (!headless) SDL_StopTextInput(); /* an input method would swallow W A S D */
    return bind_all(app, wr_standard_bindings, WR_BACK + 1, error) &&
           bind_all(app, bindings, count, error);
}

bool wr_control_move(WrControlState *state, WrFix amount) {
    bool was_down = state->down;
    state->amount = amount;
    state->down = amount >= (was_down ? RELEASE_AT : PRESS_AT);
    if (!state->down) state->ignored = false;
    state->tapped |= state->down && !was_down;
    return state->down && !was_down;
}

bool wr_input_move(WrInput *input, WrControl control, WrFix amount) {
    assert(control > 0 && control < WR_CONTROLS);
    if (!wr_control_move(&input->controls[control], amount)) return false;
    input->device = wr_control_device(control);
    WrControl *first = &input->news.first[input->device];
    if (!*first && control != WR_MOUSE_LEFT) *first = control;
    return true;
}

void wr_input_touch(WrInput *input, int action, WrFix amount) {
    assert(action >= 0 && action < WR_MAX_ACTIONS);
    wr_control_move(&input->actions[action].touch, amount);
}

void wr_action_add(WrActionState *action, WrControlState control) {
    if (control.ignored) return;
    action->pressed |= control.tapped;
    action->held |= control.tapped || control.down;

    /* A tap that is already over counts in full, for one tick. */
    bool over = control.tapped && !control.down;
    action->amount = wr_max(action->amount, over ? WR_FIX_ONE : control.amount);
}

void wr_input_begin_tick(WrInput *input) {
    for (int i = 0; i < WR_MAX_ACTIONS; i++) {
        WrAction *action = &input->actions[i];
        WrActionState *state = &input->states[i];
        *state = (WrActionState){.was_held = state->held};
        for (int device = WR_KEYBOARD; device <= WR_GAMEPAD; device++)
            for (int slot = 0; slot < WR_MAX_BINDINGS && action->bindings[device][slot]; slot++)
                wr_action_add(state, input->controls[action->bindings[device][slot]]);
    }
    wr_seats_begin_tick(input);
    for (int i = 0; i < WR_MAX_ACTIONS; i++) {
        wr_action_add(&input->states[i], input->actions[i].touch);
        wr_action_add(&input->seats[0].actions[i], input->actions[i].touch);
        input->actions[i].touch.tapped = false;
        bool stays = input->states[i].held && !input->states[i].pressed;
        input->actions[i].held_ticks = stays ? input->actions[i].held_ticks + 1 : 0;
    }
    for (int i = 0; i < WR_COUNT(input->buttons); i++) {
        input->buttons[i] = (WrActionState){.was_held = input->buttons[i].held};
        wr_action_add(&input->buttons[i], input->controls[WR_MOUSE_LEFT + i]);
    }
}

void wr_input_end_tick(WrInput *input) {
    bool active = input->mouse.moved;
    for (int i = 0; i < WR_COUNT(input->buttons); i++) active |= input->buttons[i].held;
    input->mouse_idle_ticks = active ? 0 : wr_min(input->mouse_idle_ticks + 1, WR_MOUSE_IDLE_TICKS);
    input->mouse = (WrMouse){.at = input->mouse.at};

    input->news = (WrInputNews){0};
    for (int i = 0; i < WR_CONTROLS; i++) input->controls[i].tapped = false;
    for (WrPad *pad = input->pads; pad < input->pads + WR_MAX_PADS; pad++)
        for (int i = 0; i < WR_PAD_CONTROLS && pad->controller; i++)
            pad->controls[i].tapped = false;
    wr_keyboard_update_typing(input);
}

void wr_input_ignore_held(WrInput *input) {
    for (int i = 0; i < WR_CONTROLS; i++) input->controls[i].ignored = input->controls[i].down;
    for (WrPad *pad = input->pads; pad < input->pads + WR_MAX_PADS; pad++)
        for (int i = 0; i < WR_PAD_CONTROLS; i++) pad->controls[i].ignored = pad->controls[i].down;
    for (WrAction *action = input->actions; action < input->actions + WR_MAX_ACTIONS; action++)
        action->touch.ignored = action->touch.down;

    /* The next scene never saw the press, so it gets no release. */
    memset(input->states, 0, sizeof input->states);
    memset(input->buttons, 0, sizeof input->buttons);
    wr_seats_scene_changed(input);
}

bool wr_input_held(const WrApp *app, int action) {
    return state_of(app, action).held;
}

bool wr_input_pressed(const WrApp *app, int action) {
    return state_of(app, action).pressed;
}

static WrButton button_of(WrActionState state) {
    return (WrButton){state.held, state.pressed, state.was_held && !state.held};
}

bool wr_input_released(const WrApp *app, int action) {
    return button_of(state_of(app, action)).released;
}

bool wr_input_repeated(const WrApp *app, int action) {
    int late = action_of(app, action)->held_ticks - REPEAT_DELAY;
    return wr_input_pressed(app, action) || (late >= 0 && late % REPEAT_INTERVAL == 0);
}

int wr_input_step(const WrApp *app, int backward, int forward) {
    return wr_input_repeated(app, forward) - wr_input_repeated(app, backward);
}

WrVec wr_actions_direction(const WrActionState states[WR_MAX_ACTIONS], int up) {
    assert(up >= 0 && up + WR_RIGHT < WR_MAX_ACTIONS);
    WrVec direction = {states[up + WR_RIGHT].amount - states[up + WR_LEFT].amount,
                       states[up + WR_DOWN].amount - states[up + WR_UP].amount};
    return wr_vec_limit(direction, WR_FIX_ONE);
}

WrVec wr_input_direction(const WrApp *app, int up) {
    return wr_actions_direction(wr_app_input(app)->states, up);
}

WrMouse wr_input_mouse(const WrApp *app) {
    const WrInput *input = wr_app_input(app);
    WrMouse mouse = input->mouse;
    WrButton left = button_of(input->buttons[0]);
    mouse.held = left.held;
    mouse.pressed = left.pressed;
    mouse.released = left.released;
    mouse.middle = button_of(input->buttons[WR_MOUSE_MIDDLE - WR_MOUSE_LEFT]);
    mouse.right = button_of(input->buttons[WR_MOUSE_RIGHT - WR_MOUSE_LEFT]);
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
    if (input->touching && input->actions[action].touch_label[0])
        return input->actions[action].touch_label;
    char *prompt = input->actions[action].prompt;
    wr_utf8_copy(prompt, WR_PROMPT_SIZE, label_of(app, control));
    return prompt;
}

const char *wr_input_any(const WrApp *app, WrDevice device) {
    WrControl control = wr_app_input(app)->news.first[device == WR_GAMEPAD];
    return control ? wr_control_name(control) : NULL;
}

bool wr_input_interrupted(const WrApp *app) {
    return wr_app_input(app)->news.interrupted;
}
