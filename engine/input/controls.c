/* The names of controls, for settings files, and their labels, for players. */
#include "input/controls.h"

#include "text/font.h"

#include <string.h>
#include <warren/name.h>

enum { LONGEST_NAME = 48 };

/* In SDL's order. The labels are those of an Xbox pad, then the others' where they differ. */
static const struct {
    const char *name, *label, *playstation, *nintendo;
} pad_controls[WR_PAD_CONTROLS] = {
    {"a", "A", "Cross", "B"},
    {"b", "B", "Circle", "A"},
    {"x", "X", "Square", "Y"},
    {"y", "Y", "Triangle", "X"},
    {"back", "View", "Share", "-"},
    {"guide", "Guide", "PS", "Home"},
    {"start", "Start", "Options", "+"},
    {"leftstick", "LS", "L3"},
    {"rightstick", "RS", "R3"},
    {"leftshoulder", "LB", "L1", "L"},
    {"rightshoulder", "RB", "R1", "R"},
    {"dpup", "D-pad ↑"},
    {"dpdown", "D-pad ↓"},
    {"dpleft", "D-pad ←"},
    {"dpright", "D-pad →"},
    {"misc1", "Share", "Mute", "Capture"},
    {"paddle1", "P1"},
    {"paddle2", "P2"},
    {"paddle3", "P3"},
    {"paddle4", "P4"},
    {"touchpad", "Touchpad"},
    {"-leftx", "L-stick ←"},
    {"+leftx", "L-stick →"},
    {"-lefty", "L-stick ↑"},
    {"+lefty", "L-stick ↓"},
    {"-rightx", "R-stick ←"},
    {"+rightx", "R-stick →"},
    {"-righty", "R-stick ↑"},
    {"+righty", "R-stick ↓"},
    {NULL}, /* a trigger has no negative half */
    {"+lefttrigger", "LT", "L2", "ZL"},
    {NULL},
    {"+righttrigger", "RT", "R2", "ZR"},
};

static const char *const mouse_names[WR_FIRST_BUTTON - WR_MOUSE_LEFT] = {
    "Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5"};

/* Keys with a label of our own, which a binding may use as the name too. */
static const struct {
    WrControl key;
    const char *label;
} key_labels[] = {
    {SDL_SCANCODE_ESCAPE, "Esc"},   {SDL_SCANCODE_RETURN, "Enter"}, {SDL_SCANCODE_UP, "↑"},
    {SDL_SCANCODE_DOWN, "↓"},       {SDL_SCANCODE_LEFT, "←"},       {SDL_SCANCODE_RIGHT, "→"},
    {SDL_SCANCODE_LSHIFT, "Shift"}, {SDL_SCANCODE_LCTRL, "Ctrl"},   {SDL_SCANCODE_LALT, "Alt"},
};

const char *wr_control_name(WrControl control) {
    if (control >= WR_FIRST_BUTTON) return pad_controls[control - WR_FIRST_BUTTON].name;
    if (control >= WR_MOUSE_LEFT) return mouse_names[control - WR_MOUSE_LEFT];
    if (control == SDL_SCANCODE_COMMA) return "Comma"; /* a comma parts the names of a list */
    if (control == SDL_SCANCODE_KP_COMMA) return "Keypad Comma";
    const char *name = SDL_GetScancodeName((SDL_Scancode)control);
    return *name ? name : NULL;
}

static bool ends_in_minus(const char *name) {
    return *name && name[strlen(name) - 1] == '-';
}

/* At either end of a name a hyphen is a minus sign: "-leftx", "Keypad -". */
static bool same_name(const char *a, const char *b) {
    return wr_name_matches(a, b) && (*a == '-') == (*b == '-') &&
           ends_in_minus(a) == ends_in_minus(b);
}

static WrControl find_key(const char *name) {
    for (WrControl key = 1; key < WR_FIRST_BUTTON; key++)
        if (wr_control_name(key) && same_name(name, wr_control_name(key))) return key;
    for (int i = 0; i < WR_COUNT(key_labels); i++)
        if (same_name(name, key_labels[i].label)) return key_labels[i].key;
    return same_name(name, "Semicolon") ? SDL_SCANCODE_SEMICOLON : 0; /* ";" begins a comment */
}

static WrControl find_pad_control(const char *name) {
    for (WrControl control = WR_FIRST_BUTTON; control < WR_CONTROLS; control++) {
        const char *known = wr_control_name(control);
        if (!known) continue;
        bool sign_is_optional = strstr(known, "trigger") != NULL;
        if (same_name(name, known) || (sign_is_optional && same_name(name, known + 1)))
            return control;
    }
    return 0;
}

static WrControl find(WrDevice device, const char *name) {
    return device == WR_GAMEPAD ? find_pad_control(name) : find_key(name);
}

const char *wr_input_name(WrDevice device, const char *name) {
    WrControl control = name ? find(device, name) : 0;
    return control ? wr_control_name(control) : NULL;
}

bool wr_controls_parse(WrDevice device, const char *names, WrControl controls[WR_MAX_BINDINGS],
                       WrError *error) {
    const char *separators = ", \t";
    WrControl found[WR_MAX_BINDINGS] = {0};
    int count = 0;
    for (names += strspn(names, separators); *names; names += strspn(names, separators)) {
        size_t span = strcspn(names, ","), length = span;
        while (strchr(separators, names[length - 1])) length--;
        char name[LONGEST_NAME];
        wr_utf8_copy(name, length < sizeof name ? length + 1 : sizeof name, names);
        names += span;

        WrControl control = find(device, name);
        const char *kind = device == WR_GAMEPAD ? "gamepad input" : "key";
        if (!control) return wr_fail(error, "there is no %s named \"%s\"", kind, name);
        bool again = false;
        for (int i = 0; i < count; i++) again |= found[i] == control;
        if (again) continue;
        if (count == WR_MAX_BINDINGS)
            return wr_fail(error, "an action takes at most %d %ss", WR_MAX_BINDINGS, kind);
        found[count++] = control;
    }
    memcpy(controls, found, sizeof found);
    return true;
}

/* Keys bear capitals, but SDL knows only those of A to Z. This adds Latin-1 and Russian. */
static SDL_Keycode capital(SDL_Keycode letter) {
    bool small = (letter >= 0xe0 && letter <= 0xfe && letter != 0xf7) ||
                 (letter >= 0x430 && letter <= 0x44f);
    return small ? letter - 0x20 : letter;
}

static const char *key_label(WrControl key, const WrFont *font) {
    for (int i = 0; i < WR_COUNT(key_labels); i++)
        if (key_labels[i].key == key) return key_labels[i].label;

    /* A keyboard whose letters the font lacks has the Latin ones printed on it as well. */
    const char *label = SDL_GetKeyName(capital(SDL_GetKeyFromScancode((SDL_Scancode)key)));
    const char *first = label;
    bool legible = *label && (!font || wr_font_has(font, wr_utf8_next(&first)));
    return legible ? label : SDL_GetScancodeName((SDL_Scancode)key);
}

const char *wr_control_label(WrControl control, SDL_GameControllerType pad, const WrFont *font) {
    if (control == 0) return "";
    if (control < WR_MOUSE_LEFT) return key_label(control, font);
    if (control < WR_FIRST_BUTTON) return wr_control_name(control);

    int index = control - WR_FIRST_BUTTON;
    const char *label = NULL;
    switch (pad) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: label = pad_controls[index].playstation; break;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        label = pad_controls[index].nintendo;
        break;
    default: break;
    }
    return label ? label : pad_controls[index].label;
}
