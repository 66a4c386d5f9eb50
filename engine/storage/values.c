/* Values are read as a person would mean them, and without the locale's help. */
#include "storage/values.h"

#include "core/utf8.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <warren/name.h>

#define NOT_A_VALUE INT64_MIN

static const char *const switches[] = {"no", "yes", "off", "on",       "false",   "true", "0",
                                       "1",  "n",   "y",   "disabled", "enabled", NULL};

static bool is_whole(const WrKey *key) {
    return key->action_row == WR_NO_ROW && key->setting.type != WR_SETTING_TEXT;
}

static int get(const WrSetting *setting) {
    if (setting->type == WR_SETTING_SWITCH) return *(const bool *)setting->value;
    return wr_clamp(*(const int *)setting->value, setting->low, setting->high);
}

static void set(const WrSetting *setting, int value) {
    assert(value >= setting->low && value <= setting->high);
    if (setting->type == WR_SETTING_SWITCH)
        *(bool *)setting->value = value;
    else
        *(int *)setting->value = value;
}

static int find_word(const char *text, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (*text != '-' && wr_name_matches(text, words[i])) return i;
    return -1;
}

enum { PARTS = 10000 };

typedef struct {
    int64_t parts; /* in PARTS of one, or NOT_A_VALUE */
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
    bool negative = *text == '-';
    if (*text == '+' || negative) text++;
    for (; is_digit(*text); text++, digits++)
        if (number.parts <= UINT_MAX) number.parts = number.parts * 10 + (*text - '0');
    number.parts *= PARTS;
    number.has_fraction = *text == '.' || *text == ',';
    if (number.has_fraction) text++;
    for (int place = PARTS / 10; is_digit(*text); text++, digits++, place /= 10)
        number.parts += (*text - '0') * place;
    number.unit = text + strspn(text, " \t");
    number.parts = digits == 0 ? NOT_A_VALUE : negative ? -number.parts : number.parts;
    return number;
}

/* "80", "80 %", "0.8" and "0,8" are all the same. */
static int64_t read_percent(const WrSetting *setting, Number number) {
    bool signed_percent = strcmp(number.unit, "%") == 0;
    if (number.parts < 0 || (*number.unit && !signed_percent)) return NOT_A_VALUE;
    bool share =
        !signed_percent && number.parts <= PARTS && (number.has_fraction || setting->low > 1);
    return ((share ? number.parts * 100 : number.parts) + PARTS / 2) / PARTS;
}

static int64_t read_whole(const WrSetting *setting, const char *text) {
    Number number = read_number(text);
    bool plain = !*number.unit;
    switch (setting->type) {
    case WR_SETTING_SWITCH: return find_word(text, switches) % 2;
    case WR_SETTING_CHOICE: return find_word(text, setting->choices);
    case WR_SETTING_PERCENT: return read_percent(setting, number);
    case WR_SETTING_SCALE:
        if (wr_name_matches(text, "auto")) return 0;
        plain |= wr_name_matches(number.unit, "x") || strcmp(number.unit, "×") == 0;
        break;
    default: break;
    }
    bool whole = number.parts != NOT_A_VALUE && number.parts % PARTS == 0;
    return plain && whole ? number.parts / PARTS : NOT_A_VALUE;
}

bool wr_key_read(const WrKey *key, const char *text, WrError *error) {
    const WrSetting *setting = &key->setting;
    if (key->action_row != WR_NO_ROW)
        return wr_controls_parse(key->device, wr_name_matches(text, "none") ? "" : text,
                                 ((WrInputs *)setting->value)->controls, error);
    if (setting->type == WR_SETTING_TEXT) {
        if (strlen(text) >= (size_t)setting->high)
            return wr_fail(error, "%s takes at most %d bytes", setting->name, setting->high - 1);
        memcpy(setting->value, text, strlen(text) + 1);
        return true;
    }
    int64_t number = read_whole(setting, text);
    if (number < setting->low || number > setting->high)
        return wr_fail(error, "%s takes %s, not \"%s\"", setting->name, wr_key_expects(key).text,
                       text);
    set(setting, (int)number);
    return true;
}

static void append_small(WrValueText *value, const char *text) {
    size_t used = strlen(value->text);
    wr_utf8_copy(value->text + used, sizeof value->text - used, text);
    for (char *letter = value->text + used; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z') *letter += 'a' - 'A';
}

WrValueText wr_key_text(const WrKey *key) {
    const WrSetting *setting = &key->setting;
    WrValueText value = {""};
    if (key->action_row != WR_NO_ROW) {
        wr_inputs_join(*(const WrInputs *)setting->value, value.text);
        if (!value.text[0]) append_small(&value, "none");
    } else if (setting->type == WR_SETTING_TEXT) {
        wr_utf8_copy(value.text, (size_t)setting->high, setting->value);
    } else if (setting->type == WR_SETTING_SWITCH || setting->type == WR_SETTING_CHOICE) {
        append_small(&value, (setting->choices ? setting->choices : switches)[get(setting)]);
    } else if (setting->type == WR_SETTING_SCALE && get(setting) == 0) {
        append_small(&value, "auto");
    } else {
        snprintf(value.text, sizeof value.text, "%d", get(setting));
    }
    return value;
}

WrValueText wr_key_expects(const WrKey *key) {
    const WrSetting *setting = &key->setting;
    WrValueText words = {""};
    if (!is_whole(key)) return words;
    switch (setting->type) {
    case WR_SETTING_SWITCH: return (WrValueText){"yes or no"};
    case WR_SETTING_CHOICE:
        for (int i = 0; i <= setting->high; i++) {
            append_small(&words, i == 0 ? "" : i < setting->high ? ", " : " or ");
            append_small(&words, setting->choices[i]);
        }
        break;
    case WR_SETTING_SCALE:
        snprintf(words.text, sizeof words.text, "auto, or 1 to %d", setting->high);
        break;
    default:
        snprintf(words.text, sizeof words.text, "%d to %d%s", setting->low, setting->high,
                 setting->type == WR_SETTING_PERCENT ? " percent" : "");
    }
    return words;
}

WrValueText wr_key_label(const WrKey *key) {
    const WrSetting *setting = &key->setting;
    if (!is_whole(key) || setting->type == WR_SETTING_NUMBER) return wr_key_text(key);
    int value = get(setting);
    WrValueText label = {"Auto"};
    if (setting->type == WR_SETTING_SWITCH || setting->type == WR_SETTING_CHOICE)
        wr_utf8_copy(label.text, sizeof label.text,
                     setting->choices ? setting->choices[value]
                     : value          ? "On"
                                      : "Off");
    else if (setting->type == WR_SETTING_PERCENT || value > 0)
        snprintf(label.text, sizeof label.text, "%d%s", value,
                 setting->type == WR_SETTING_PERCENT ? "%" : "×");
    return label;
}

/* Numbers stop at their ends, so that a held key cannot go from silence to full volume. */
bool wr_key_step(const WrKey *key, int step) {
    assert(is_whole(key));
    const WrSetting *setting = &key->setting;
    int before = get(setting);
    int64_t after = before + (int64_t)step * setting->step, count = (int64_t)setting->high + 1;
    if (setting->type == WR_SETTING_NUMBER || setting->type == WR_SETTING_PERCENT)
        after = after < setting->low ? setting->low : after > setting->high ? setting->high : after;
    else
        after = (after % count + count) % count;
    set(setting, (int)after);
    return after != before;
}
