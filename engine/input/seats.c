/* Which player has which device, and each one's actions. */
#include "core/utf8.h"
#include "input/input.h"

#include <string.h>

enum { KEY_SETS = 4, SOURCES = KEY_SETS + WR_MAX_PADS, PRESSES_TO_OWN = 8 };

static WrSeat *seat_at(const WrApp *app, int seat) {
    assert(seat >= 0 && seat < WR_MAX_SEATS);
    return &wr_app_input(app)->seats[seat];
}

/* The further sets of keys come first: a key that is in one of them means that set. */
static WrSource source_at(WrInput *input, int index) {
    static const WrDevice key_sets[KEY_SETS] = {WR_KEYS_2, WR_KEYS_3, WR_KEYS_4, WR_KEYBOARD};
    if (index < KEY_SETS) return (WrSource){key_sets[index]};
    return (WrSource){WR_GAMEPAD, &input->pads[index - KEY_SETS]};
}

static bool is_further_keys(WrSource source) {
    return source.device >= WR_KEYS_2;
}

static int owner_of(const WrInput *input, WrSource source) {
    for (int i = 0; i < WR_MAX_SEATS; i++) {
        const WrSeat *seat = &input->seats[i];
        if (seat->has_source && seat->source.device == source.device &&
            seat->source.pad == source.pad)
            return i;
    }
    return WR_NO_SEAT;
}

static bool set_has_key(const WrInput *input, WrDevice set, WrControl key) {
    for (int action = 0; action < WR_MAX_ACTIONS; action++)
        for (int slot = 0; slot < WR_MAX_BINDINGS; slot++)
            if (input->actions[action].bindings[set][slot] == key) return true;
    return false;
}

static WrControlState *control_of(WrInput *input, WrSource source, WrControl control) {
    return source.pad ? &source.pad->controls[control - WR_FIRST_BUTTON]
                      : &input->controls[control];
}

static bool is_lent(const WrInput *input, WrControl key) {
    for (const WrSeat *seat = input->seats; seat < input->seats + WR_MAX_SEATS; seat++)
        if (seat->has_source && is_further_keys(seat->source) &&
            set_has_key(input, seat->source.device, key))
            return true;
    return false;
}

static void add_source(WrInput *input, WrSource source, int action, WrActionState *state) {
    if (source.pad && !source.pad->controller) return;
    const WrControl *bindings = input->actions[action].bindings[source.device];
    for (int slot = 0; slot < WR_MAX_BINDINGS && bindings[slot]; slot++) {
        WrControlState control = *control_of(input, source, bindings[slot]);
        bool lent = source.device == WR_KEYBOARD && (control.down || control.tapped) &&
                    is_lent(input, bindings[slot]);
        if (!lent) wr_action_add(state, control);
    }
}

static bool has_pressed(WrInput *input, WrSource source, int action) {
    WrActionState state = {0};
    add_source(input, source, action, &state);
    return state.pressed;
}

static bool has_pressed_any(WrInput *input, WrSource source) {
    if (source.pad && !source.pad->controller) return false;
    for (int action = 0; action < WR_MAX_ACTIONS; action++)
        if (has_pressed(input, source, action)) return true;
    return source.device == WR_KEYBOARD && input->controls[WR_MOUSE_LEFT].tapped;
}

static void give(WrSeat *seat, WrSource source) {
    seat->taken = seat->has_source = true;
    seat->source = source;
}

/* A device that nobody has, and on which something was pressed. */
static void offer(WrInput *input, WrSource source) {
    for (int i = is_further_keys(source); i < WR_MAX_SEATS; i++) {
        if (!input->seats[i].taken || input->seats[i].has_source) continue;
        give(&input->seats[i], source);
        return;
    }
}

static void sum_up(WrInput *input, WrSource source) {
    int owner = owner_of(input, source);
    if (source.pad ? !source.pad->controller : is_further_keys(source) && owner == WR_NO_SEAT)
        return;
    for (int action = 0; action < WR_MAX_ACTIONS; action++) {
        add_source(input, source, action, &input->seats[wr_max(owner, 0)].actions[action]);
        if (is_further_keys(source)) add_source(input, source, action, &input->states[action]);
    }
}

/* A player who has gone over to another device must not join with it as well. */
static void note_first_seat(WrInput *input, WrSource source) {
    if (source.pad != input->first_seat_used.pad) input->presses_running = 0;
    input->presses_running = wr_min(input->presses_running + 1, PRESSES_TO_OWN);
    if (input->presses_running == PRESSES_TO_OWN) give(&input->seats[0], source);
    input->first_seat_used = source;
    input->news.first_seat_pressed = true;
}

void wr_seats_begin_tick(WrInput *input) {
    for (WrSeat *seat = input->seats; seat < input->seats + WR_MAX_SEATS; seat++)
        for (int i = 0; i < WR_MAX_ACTIONS && seat->taken; i++)
            seat->actions[i] = (WrActionState){.was_held = seat->actions[i].held};

    for (int i = 0; i < SOURCES; i++) {
        WrSource source = source_at(input, i);
        bool used = has_pressed_any(input, source);
        if (used && owner_of(input, source) == WR_NO_SEAT) offer(input, source);
        if (used && !is_further_keys(source) && owner_of(input, source) <= 0)
            note_first_seat(input, source);
        sum_up(input, source);
    }
}

void wr_seats_scene_changed(WrInput *input) {
    if (input->news.first_seat_pressed) give(&input->seats[0], input->first_seat_used);
    for (WrSeat *seat = input->seats; seat < input->seats + WR_MAX_SEATS; seat++)
        memset(seat->actions, 0, sizeof seat->actions);
}

void wr_seats_pad_plugged(WrInput *input, WrPad *pad) {
    for (WrSeat *seat = input->seats; seat < input->seats + WR_MAX_SEATS; seat++) {
        if (seat->lost_pad != pad->identity) continue;
        seat->lost_pad = 0;
        give(seat, (WrSource){WR_GAMEPAD, pad});
        return;
    }
}

void wr_seats_pad_unplugged(WrInput *input, const WrPad *pad) {
    if (input->first_seat_used.pad == pad) input->first_seat_used = (WrSource){WR_KEYBOARD};
    int players = 0;
    for (int i = 0; i < WR_MAX_SEATS; i++) players += input->seats[i].taken;
    for (WrSeat *seat = input->seats; seat < input->seats + WR_MAX_SEATS; seat++) {
        if (seat->source.pad != pad) continue;
        seat->has_source = false;
        seat->source = (WrSource){WR_KEYBOARD};
        seat->lost_pad = pad->identity;
        input->news.interrupted |= players > 1;
    }
}

/* Takes back a press from every action that it has counted toward. */
static void swallow(WrInput *input, WrSource source, int action) {
    const WrControl *bindings = input->actions[action].bindings[source.device];
    int hearer = source.pad ? 0 : wr_max(owner_of(input, (WrSource){WR_KEYBOARD}), 0);
    for (int slot = 0; slot < WR_MAX_BINDINGS && bindings[slot]; slot++) {
        WrControlState *own = control_of(input, source, bindings[slot]);
        if (!own->tapped) continue;
        own->ignored = input->controls[bindings[slot]].ignored = own->down;
        WrDevice device = wr_control_device(bindings[slot]);
        for (int other = 0; other < WR_MAX_ACTIONS; other++)
            for (int i = 0; i < WR_MAX_BINDINGS; i++)
                if (input->actions[other].bindings[device][i] == bindings[slot])
                    input->states[other] = input->seats[hearer].actions[other] = (WrActionState){0};
    }
}

int wr_seat_join(WrApp *app, int action) {
    assert(action >= 0 && action < WR_MAX_ACTIONS);
    WrInput *input = wr_app_input(app);
    int seat = 1;
    while (seat < WR_MAX_SEATS && input->seats[seat].taken) seat++;
    for (int i = 0; i < SOURCES && seat < WR_MAX_SEATS; i++) {
        WrSource source = source_at(input, i);
        if (owner_of(input, source) != WR_NO_SEAT || !has_pressed(input, source, action)) continue;
        swallow(input, source, action);
        give(&input->seats[seat], source);
        input->first_seat_used = input->seats[0].source;
        input->presses_running = 0;
        return seat;
    }
    return WR_NO_SEAT;
}

void wr_seat_take(WrApp *app, int seat) {
    seat_at(app, seat)->taken = true;
}

void wr_seat_leave(WrApp *app, int seat) {
    assert(seat != 0);
    *seat_at(app, seat) = (WrSeat){0};
}

bool wr_seat_taken(const WrApp *app, int seat) {
    return seat_at(app, seat)->taken;
}

bool wr_seat_waiting(const WrApp *app, int seat) {
    return seat > 0 && seat_at(app, seat)->taken && !seat_at(app, seat)->has_source;
}

static WrActionState state_of(const WrApp *app, int seat, int action) {
    assert(action >= 0 && action < WR_MAX_ACTIONS);
    return seat_at(app, seat)->actions[action];
}

bool wr_seat_held(const WrApp *app, int seat, int action) {
    return state_of(app, seat, action).held;
}

bool wr_seat_pressed(const WrApp *app, int seat, int action) {
    return state_of(app, seat, action).pressed;
}

bool wr_seat_released(const WrApp *app, int seat, int action) {
    return state_of(app, seat, action).was_held && !state_of(app, seat, action).held;
}

WrVec wr_seat_direction(const WrApp *app, int seat, int up) {
    return wr_actions_direction(seat_at(app, seat)->actions, up);
}

static WrSource source_in_use(const WrApp *app, int seat) {
    return seat == 0 ? wr_app_input(app)->first_seat_used : seat_at(app, seat)->source;
}

WrDevice wr_seat_device(const WrApp *app, int seat) {
    return source_in_use(app, seat).pad ? WR_GAMEPAD : WR_KEYBOARD;
}

void wr_seat_rumble(WrApp *app, int seat, float strength, int milliseconds) {
    wr_pad_rumble(source_in_use(app, seat).pad, strength, milliseconds);
}

const char *wr_seat_prompt(WrApp *app, int seat, int action) {
    assert(action >= 0 && action < WR_MAX_ACTIONS);
    if (seat == 0 && wr_app_input(app)->touching) return wr_input_prompt(app, action);
    WrSource source = source_in_use(app, seat);
    WrControl control = wr_app_input(app)->actions[action].bindings[source.device][0];
    char *prompt = seat_at(app, seat)->prompt;
    wr_utf8_copy(prompt, WR_PROMPT_SIZE,
                 wr_control_label(control, wr_pad_type(source.pad), wr_context(app)->font));
    return prompt;
}

int wr_seat_with_mouse(const WrApp *app) {
    return wr_max(owner_of(wr_app_input(app), (WrSource){WR_KEYBOARD}), 0);
}
