/* Values are read as a person would mean them, and without the locale's help. */
#include "settings/keys.h"

#include "settings/bindings.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>
#include <warren/name.h>

#define FIELD(name) #name, offsetof(Settings, name)

static const Key plain_keys[PLAIN_KEYS] = {
    {"display", FIELD(fullscreen), "yes or no", TYPE_SWITCH, 0, 1},
    {"display", FIELD(window_scale), "auto, or 1 to 8", TYPE_SCALE, 0, MAX_WINDOW_SCALE},
    {"display", FIELD(renderer), "auto, gpu or software", TYPE_RENDERER, 0, WR_RENDERER_SOFTWARE},
    {"sound", FIELD(master_volume), "0 to 100 percent", TYPE_PERCENT, 0, 100},
    {"sound", FIELD(effects_volume), "0 to 100 percent", TYPE_PERCENT, 0, 100},
    {"sound", FIELD(music_volume), "0 to 100 percent", TYPE_PERCENT, 0, 100},
    {"comfort", FIELD(shake), "yes or no", TYPE_SWITCH, 0, 1},
    {"comfort", FIELD(flashes), "yes or no", TYPE_SWITCH, 0, 1},
    {"comfort", FIELD(rumble), "yes or no", TYPE_SWITCH, 0, 1},
    {"comfort", FIELD(game_speed), "50 to 100 percent", TYPE_PERCENT, MIN_GAME_SPEED, 100},
    {"controls", FIELD(swap_hands), "yes or no", TYPE_SWITCH, 0, 1},
    {"controls", FIELD(dead_zone), "0 to 90 percent", TYPE_PERCENT, 0, MAX_DEAD_ZONE},
};

static const char *const renderers[] = {"auto", "gpu", "software"}; /* as in WrRenderer */
static const char *const switches[] = {"no", "yes", "off", "on", "false",    "true",
                                       "0",  "1",   "n",   "y",  "disabled", "enabled"};

Key key_at(int index) {
    if (index < PLAIN_KEYS) return plain_keys[index];
    index -= PLAIN_KEYS;
    WrDevice device = index / GAME_ACTIONS;
    return (Key){
        .section = device == WR_KEYBOARD ? "keyboard" : "gamepad",
        .name = action_info(WR_FIRST_ACTION + index % GAME_ACTIONS)->key,
        .type = TYPE_BINDING,
        .offset = offsetof(Settings, bindings) + index * sizeof(Binding),
        .device = device,
    };
}

int key_find(const char *section, const char *name) {
    for (int index = 0; index < KEY_COUNT; index++) {
        Key key = key_at(index);
        if (wr_name_matches(key.name, name) &&
            (key.type != TYPE_BINDING || wr_name_matches(key.section, section)))
            return index;
    }
    return NO_KEY;
}

static int find_word(const char *value, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (SDL_strcasecmp(value, words[i]) == 0) return i;
    return -1;
}

enum { PARTS = 10000, MAX_WHOLE = 10000 };

typedef struct {
    int parts; /* in PARTS of one; -1 if there was no number */
    bool has_fraction;
    const char *unit; /* what follows it */
} Number;

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/* Takes a decimal point or a decimal comma. */
static Number read_number(const char *text) {
    Number number = {0};
    int digits = 0;
    int whole = 0;
    if (*text == '+') text++;
    for (; is_digit(*text); text++, digits++) whole = wr_min(whole * 10 + (*text - '0'), MAX_WHOLE);
    number.parts = whole * PARTS;
    number.has_fraction = *text == '.' || *text == ',';
    if (number.has_fraction) text++;
    for (int place = PARTS / 10; is_digit(*text); text++, digits++, place /= 10)
        number.parts += (*text - '0') * place;
    number.unit = text + strspn(text, " \t");
    if (digits == 0) number.parts = -1;
    return number;
}

/* "80", "80 %", "0.8" and "0,8" are all the same. -1 for what is none of these. */
static int read_percent(const Key *key, const char *value) {
    Number number = read_number(value);
    bool signed_percent = strcmp(number.unit, "%") == 0;
    if (number.parts < 0 || (*number.unit && !signed_percent)) return -1;
    bool share = !signed_percent && number.parts <= PARTS && (number.has_fraction || key->low > 1);
    return ((share ? number.parts * 100 : number.parts) + PARTS / 2) / PARTS;
}

static int read_scale(const char *value) {
    if (SDL_strcasecmp(value, "auto") == 0) return 0;
    Number number = read_number(value);
    bool plain =
        !*number.unit || SDL_strcasecmp(number.unit, "x") == 0 || strcmp(number.unit, "×") == 0;
    return plain && number.parts % PARTS == 0 ? number.parts / PARTS : -1;
}

static int read_value(const Key *key, const char *value) {
    switch (key->type) {
    case TYPE_SWITCH: return find_word(value, switches, WR_COUNT(switches)) % 2;
    case TYPE_RENDERER: return find_word(value, renderers, WR_COUNT(renderers));
    case TYPE_SCALE: return read_scale(value);
    default: return read_percent(key, value);
    }
}

int key_get(const Key *key, const Settings *settings) {
    const void *field = (const char *)settings + key->offset;
    return key->type == TYPE_SWITCH ? *(const bool *)field : *(const int *)field;
}

void key_set(const Key *key, Settings *settings, int value) {
    void *field = (char *)settings + key->offset;
    if (key->type == TYPE_SWITCH)
        *(bool *)field = value;
    else
        *(int *)field = value;
}

bool key_read(const Key *key, const char *value, Settings *settings, WrError *error) {
    if (key->type == TYPE_BINDING) {
        Inputs inputs;
        if (!inputs_parse(value, key->device, &inputs, error)) return false;
        *(Binding *)((char *)settings + key->offset) = inputs_join(&inputs);
        return true;
    }
    int number = read_value(key, value);
    if (number < key->low || number > key->high)
        return wr_fail(error, "%s takes %s, not \"%s\"", key->name, key->help, value);
    key_set(key, settings, number);
    return true;
}

/* After a space, ; and # would begin a comment. */
static KeyText binding_text(const Binding *binding) {
    KeyText value = {"none"};
    if (!strpbrk(binding->text, ";#'")) {
        if (binding->text[0]) snprintf(value.text, sizeof value.text, "%s", binding->text);
        return value;
    }
    char *end = value.text;
    *end++ = '"';
    for (const char *letter = binding->text; *letter; letter++)
        if (letter[0] != ' ' || letter[1] != ';') *end++ = *letter;
    memcpy(end, "\"", 2);
    return value;
}

KeyText key_text(const Key *key, const Settings *settings) {
    if (key->type == TYPE_BINDING)
        return binding_text((const Binding *)((const char *)settings + key->offset));
    int number = key_get(key, settings);
    KeyText value = {"auto"};
    if (key->type == TYPE_SWITCH || key->type == TYPE_RENDERER)
        snprintf(value.text, sizeof value.text, "%s",
                 (key->type == TYPE_SWITCH ? switches : renderers)[number]);
    else if (key->type == TYPE_PERCENT || number > 0)
        snprintf(value.text, sizeof value.text, "%d", number);
    return value;
}
