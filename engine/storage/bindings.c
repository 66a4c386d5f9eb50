#include "storage/bindings.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static int find(WrInputs inputs, WrControl control) {
    for (int i = 0; i < WR_MAX_BINDINGS; i++)
        if (inputs.controls[i] == control) return i;
    return -1;
}

int wr_inputs_count(WrInputs inputs) {
    return find(inputs, 0) < 0 ? WR_MAX_BINDINGS : find(inputs, 0);
}

static void drop(WrInputs *inputs, int place) {
    int last = wr_inputs_count(*inputs) - 1;
    inputs->controls[place] = inputs->controls[last];
    inputs->controls[last] = 0;
}

void wr_inputs_join(WrInputs inputs, char text[WR_BINDING_TEXT]) {
    text[0] = '\0';
    for (int i = 0; i < wr_inputs_count(inputs); i++) {
        size_t used = strlen(text);
        snprintf(text + used, WR_BINDING_TEXT - used, "%s%s", i ? ", " : "",
                 wr_control_name(inputs.controls[i]));
    }
}

/* Of names that the programmer gave. */
static WrInputs parse(WrDevice device, const char *names) {
    WrInputs inputs = {0};
    bool known = !names || wr_controls_parse(device, names, inputs.controls, NULL);
    assert(known && "a default binding names no key or gamepad input");
    (void)known;
    return inputs;
}

static const char *default_names(const WrActionInfo *info, WrDevice device) {
    return device == WR_KEYBOARD ? info->keys : device == WR_GAMEPAD ? info->pad : info->keys2;
}

static WrInputs defaults_of(const WrActionInfo *info, WrDevice device) {
    return parse(device, default_names(info, device));
}

static int row_named(const WrBindings *bindings, const char *name) {
    int row = 0;
    while (row < bindings->count && strcmp(bindings->actions[row].name, name) != 0) row++;
    assert(row < bindings->count);
    return row;
}

void wr_bindings_init(WrBindings *bindings, const WrSettingsDesc *desc) {
    assert(desc->action_count >= 0 && desc->action_count <= WR_MAX_ACTIONS);
    *bindings = (WrBindings){.count = desc->action_count, .swap_hands = desc->swap_hands};
    for (int row = 0; row < bindings->count; row++) {
        WrActionInfo info = desc->actions[row];
        assert(info.name && info.title && info.action >= 0 && info.action < WR_MAX_ACTIONS);
        if (!info.scenes) info.scenes = 1;
        if (info.action <= WR_BACK) {
            info.scenes |= WR_BESIDE_MENUS;
            if (!info.keys) info.keys = wr_standard_bindings[info.action].keys;
            if (!info.pad) info.pad = wr_standard_bindings[info.action].pad;
        }
        bindings->actions[row] = info;
    }
    for (int device = 0; device < WR_STORED_DEVICES; device++) wr_bindings_reset(bindings, device);
}

void wr_bindings_reset(WrBindings *bindings, WrDevice device) {
    for (int row = 0; row < bindings->count; row++)
        bindings->stored[device][row] = defaults_of(&bindings->actions[row], device);
}

bool wr_bindings_offer(const WrBindings *bindings, int row, WrDevice device) {
    return default_names(&bindings->actions[row], device);
}

bool wr_bindings_are_default(const WrBindings *bindings, int row, WrDevice device) {
    WrInputs defaults = defaults_of(&bindings->actions[row], device);
    return memcmp(&defaults, &bindings->stored[device][row], sizeof defaults) == 0;
}

enum { STICK_HALVES = 4 }; /* the left stick's come first, then the right one's */

static bool is_stick(WrControl control) {
    return control >= WR_FIRST_HALF_AXIS && control < WR_FIRST_HALF_AXIS + 2 * STICK_HALVES;
}

static bool swapped(const WrBindings *bindings) {
    return bindings->swap_hands && *bindings->swap_hands;
}

/* Each of these two functions undoes itself, so they serve for storing as well as for fetching. */
static int stored_row(const WrBindings *bindings, int row, WrDevice device) {
    assert(row >= 0 && row < bindings->count);
    const char *twin = bindings->actions[row].twin;
    return twin && swapped(bindings) && device == WR_KEYBOARD ? row_named(bindings, twin) : row;
}

static WrInputs trade_sticks(const WrBindings *bindings, WrInputs inputs) {
    for (WrControl *it = inputs.controls; it < inputs.controls + WR_MAX_BINDINGS; it++)
        if (swapped(bindings) && is_stick(*it))
            *it += *it < WR_FIRST_HALF_AXIS + STICK_HALVES ? STICK_HALVES : -STICK_HALVES;
    return inputs;
}

WrInputs wr_bindings_get(const WrBindings *bindings, int row, WrDevice device) {
    return trade_sticks(bindings, bindings->stored[device][stored_row(bindings, row, device)]);
}

static void put(WrBindings *bindings, int row, WrDevice device, WrInputs inputs) {
    bindings->stored[device][stored_row(bindings, row, device)] = trade_sticks(bindings, inputs);
}

void wr_bindings_apply(const WrBindings *bindings, WrApp *app) {
    for (int device = 0; device < WR_STORED_DEVICES; device++) {
        for (int row = 0; row < bindings->count; row++) {
            if (!wr_bindings_offer(bindings, row, device)) continue;
            char names[WR_BINDING_TEXT];
            wr_inputs_join(wr_bindings_get(bindings, row, device), names);
            wr_input_bind(app, bindings->actions[row].action, device, names, NULL);
        }
    }
}

static int scenes_of(const WrActionInfo *info, WrDevice device) {
    return info->scenes | (device == WR_GAMEPAD ? 0 : info->key_scenes);
}

int wr_bindings_rival(const WrBindings *bindings, int row, WrDevice device, WrControl control) {
    assert(control != 0);
    int scenes = scenes_of(&bindings->actions[row], device);
    for (int other = 0; other < bindings->count; other++)
        if (other != row && scenes & scenes_of(&bindings->actions[other], device) &&
            find(wr_bindings_get(bindings, other, device), control) >= 0)
            return other;
    return WR_NO_ROW;
}

/* A standard action that is in the table is a rival like any other. The rest never change. */
static bool hinders_menus(const WrBindings *bindings, int row, WrDevice device, WrControl control) {
    if (!(bindings->actions[row].scenes & WR_BESIDE_MENUS) && device != WR_KEYS_2) return false;
    for (int action = WR_UP; action <= WR_BACK; action++) {
        const WrBinding *fixed = &wr_standard_bindings[action];
        bool listed = false;
        for (int i = 0; i < bindings->count; i++) listed |= bindings->actions[i].action == action;
        if (!listed &&
            find(parse(device, device == WR_GAMEPAD ? fixed->pad : fixed->keys), control) >= 0)
            return true;
    }
    return false;
}

static bool is_free(const WrBindings *bindings, int row, WrDevice device, WrControl control) {
    return control && !hinders_menus(bindings, row, device, control) &&
           wr_bindings_rival(bindings, row, device, control) == WR_NO_ROW;
}

/* Returns the control that it replaced, or 0. */
static WrControl replace_alike(WrInputs *inputs, WrControl control) {
    int place = 0;
    while (place < wr_inputs_count(*inputs) &&
           is_stick(inputs->controls[place]) != is_stick(control))
        place++;
    if (place == WR_MAX_BINDINGS) place = 0;
    WrControl replaced = inputs->controls[place];
    inputs->controls[place] = control;
    return replaced;
}

static bool take_from(WrBindings *bindings, int rival, WrDevice device, WrControl control,
                      WrControl spare, char note[WR_NOTE_SIZE]) {
    WrInputs inputs = wr_bindings_get(bindings, rival, device);
    const char *title = bindings->actions[rival].title;
    if (is_free(bindings, rival, device, spare) && find(inputs, spare) < 0) {
        inputs.controls[find(inputs, control)] = spare;
        snprintf(note, WR_NOTE_SIZE, "\"%s\" had that, so the two have traded.", title);
    } else if (wr_inputs_count(inputs) > 1) {
        drop(&inputs, find(inputs, control));
        snprintf(note, WR_NOTE_SIZE, "\"%s\" had that, and has given it up.", title);
    } else {
        snprintf(note, WR_NOTE_SIZE, "\"%s\" has only that. Give it another first.", title);
        return false;
    }
    put(bindings, rival, device, inputs);
    return true;
}

static bool is_bound(const WrBindings *bindings, WrDevice device, WrControl control) {
    for (int row = 0; row < bindings->count; row++)
        if (find(bindings->stored[device][row], control) >= 0) return true;
    return false;
}

static bool is_a_default(const WrBindings *bindings, WrDevice device, WrControl control) {
    for (int row = 0; row < bindings->count; row++)
        if (find(defaults_of(&bindings->actions[row], device), control) >= 0) return true;
    return false;
}

/* The second player's keys stop working for the first, whom the defaults leave others. */
static const char *refusal_of(const WrBindings *bindings, int row, WrDevice device,
                              WrControl control) {
    if (device == WR_KEYS_2 && is_a_default(bindings, device, control)) return "";
    if (device == WR_KEYS_2 && is_bound(bindings, WR_KEYBOARD, control))
        return "The first player has that.";
    return hinders_menus(bindings, row, device, control) ? "The menus need that." : "";
}

bool wr_bindings_rebind(WrBindings *bindings, int row, WrDevice device, WrControl control,
                        char note[WR_NOTE_SIZE]) {
    const char *refusal = refusal_of(bindings, row, device, control);
    snprintf(note, WR_NOTE_SIZE, "%s", refusal);
    if (*refusal) return false;

    WrBindings changed = *bindings;
    WrInputs inputs = wr_bindings_get(&changed, row, device);
    WrControl spare = find(inputs, control) < 0 ? replace_alike(&inputs, control) : 0;
    put(&changed, row, device, inputs);
    for (int rival; (rival = wr_bindings_rival(&changed, row, device, control)) != WR_NO_ROW;)
        if (!take_from(&changed, rival, device, control, spare, note)) return false;
    *bindings = changed;
    if (!*note && device == WR_KEYBOARD && is_bound(bindings, WR_KEYS_2, control))
        snprintf(note, WR_NOTE_SIZE, "A second player at the keyboard will take that.");
    return true;
}

bool wr_bindings_give_way(WrBindings *bindings, int row, WrDevice device) {
    const WrActionInfo *info = &bindings->actions[row];
    const char *spare_names = device == WR_GAMEPAD ? info->spare_pad : info->spare_keys;
    if (!spare_names || device == WR_KEYS_2) return false;
    WrInputs inputs = wr_bindings_get(bindings, row, device);
    int count = wr_inputs_count(inputs);
    for (int i = count - 1; i >= 0; i--)
        if (!is_free(bindings, row, device, inputs.controls[i])) drop(&inputs, i);
    if (wr_inputs_count(inputs) == count) return false;

    WrInputs spares = parse(device, spare_names);
    int spare = 0;
    while (spare < WR_MAX_BINDINGS && !is_free(bindings, row, device, spares.controls[spare]))
        spare++;
    if (spare < WR_MAX_BINDINGS) {
        inputs.controls[wr_inputs_count(inputs)] = inputs.controls[0];
        inputs.controls[0] = spares.controls[spare]; /* the first is the one that prompts show */
    }
    put(bindings, row, device, inputs);
    return true;
}
