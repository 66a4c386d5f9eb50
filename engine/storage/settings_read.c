/* Settings from the text of their file. */
#include "storage/settings.h"

#include "storage/ini_lines.h"

#include <stdio.h>

enum { MAX_WARNINGS = 20 };

typedef struct {
    WrSettings *settings;
    int warnings;
    int lines[WR_STORED_DEVICES]
             [WR_MAX_ACTIONS]; /* the number of the line that binds each action, or 0 */
} Reader;

static void warn(Reader *reader, int line, const char *cause) {
    if (++reader->warnings <= MAX_WARNINGS)
        wr_storage_notify(reader->settings->storage, WR_SETTINGS_FILE ", line %d: %s", line, cause);
}

static bool apply(Reader *reader, const WrIniLine *line, WrError *error) {
    if (line->kind == WR_INI_BAD)
        return wr_fail(error, "expected \"name = value\" or \"[section]\"");
    if (line->kind == WR_INI_TOO_LONG) return wr_fail(error, "the line is too long");
    if (line->kind != WR_INI_PAIR) return true;

    const WrSettings *settings = reader->settings;
    int index = wr_settings_find(settings, line->section, line->name);
    if (index == WR_NO_ROW && wr_settings_find(settings, "keyboard", line->name) != WR_NO_ROW)
        return wr_fail(error, "%s belongs under [keyboard] or [gamepad]", line->name);
    if (index == WR_NO_ROW) return wr_fail(error, "no setting is called \"%s\"", line->name);
    const WrKey *key = &settings->keys[index];
    if (!wr_key_read(key, line->value, error)) return false;
    if (key->action_row != WR_NO_ROW) reader->lines[key->device][key->action_row] = line->number;
    return true;
}

static void give_way(const Reader *reader, const WrKey *key) {
    WrBindings *bindings = &reader->settings->bindings;
    if (!reader->lines[key->device][key->action_row] &&
        wr_bindings_give_way(bindings, key->action_row, key->device))
        wr_storage_notify(reader->settings->storage,
                          "\"%s\" is new. Its usual %s is in use, so it has: %s",
                          bindings->actions[key->action_row].title,
                          key->device == WR_KEYBOARD ? "key" : "button", wr_key_text(key).text);
}

/* Both actions stay bound: the player may have meant it. The warning goes to the one that was
 * changed, or to the later if both were. */
static void warn_of_conflicts(Reader *reader, const WrKey *key) {
    const WrBindings *bindings = &reader->settings->bindings;
    int row = key->action_row;
    if (wr_bindings_are_default(bindings, row, key->device)) return;
    WrInputs inputs = wr_bindings_get(bindings, row, key->device);
    for (int i = 0; i < wr_inputs_count(inputs); i++) {
        int rival = wr_bindings_rival(bindings, row, key->device, inputs.controls[i]);
        if (rival == WR_NO_ROW ||
            (rival > row && !wr_bindings_are_default(bindings, rival, key->device)))
            continue;
        char cause[WR_NOTE_SIZE];
        snprintf(cause, sizeof cause, "%s is bound to both %s and %s",
                 wr_control_name(inputs.controls[i]), key->setting.name,
                 bindings->actions[rival].name);
        warn(reader, reader->lines[key->device][row], cause);
    }
}

void wr_settings_parse(WrSettings *settings, const char *text) {
    Reader reader = {settings};
    for (WrIniLine line = {.next = text}; wr_ini_next_line(&line);) {
        WrError error;
        if (!apply(&reader, &line, &error)) warn(&reader, line.number, error.message);
    }
    wr_settings_skip(settings);

    /* The file's lines speak of unswapped hands. */
    const bool *swap_hands = settings->bindings.swap_hands;
    settings->bindings.swap_hands = NULL;
    const WrKey *end = settings->keys + settings->key_count;
    for (const WrKey *key = settings->keys; key < end; key++)
        if (key->action_row != WR_NO_ROW) give_way(&reader, key);
    for (const WrKey *key = settings->keys; key < end; key++)
        if (key->action_row != WR_NO_ROW) warn_of_conflicts(&reader, key);
    settings->bindings.swap_hands = swap_hands;

    if (reader.warnings > MAX_WARNINGS)
        wr_storage_notify(settings->storage, WR_SETTINGS_FILE " has %d more bad lines",
                          reader.warnings - MAX_WARNINGS);
}
