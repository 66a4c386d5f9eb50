/* From the programmer's tables to keys, and their file in the storage's folder. */
#include "storage/settings.h"

#include "assets/text_file.h"
#include "storage/ini_lines.h"
#include "storage/storage.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>
#include <warren/name.h>

enum { FILE_LIMIT = 1 << 20 };

static WrSetting with_defaults(WrSetting setting) {
    assert(setting.section && setting.name && setting.value);
    assert((setting.type == WR_SETTING_CHOICE) == (setting.choices != NULL));
    if (setting.type == WR_SETTING_SWITCH) setting.high = 1;
    if (setting.type == WR_SETTING_PERCENT && !setting.high) setting.high = 100;
    if (setting.choices)
        for (setting.high = -1; setting.choices[setting.high + 1];) setting.high++;
    if (!setting.step) setting.step = 1;
    assert(setting.low < setting.high || (setting.choices && setting.high == 0));
    assert(setting.type != WR_SETTING_TEXT || setting.high <= WR_SETTING_TEXT_SIZE);
    return setting;
}

static void add_key(WrSettings *settings, WrKey key) {
    key.initial = key.saved = wr_key_text(&key);
    settings->keys[settings->key_count++] = key;
}

static void add_keys(WrSettings *settings, const WrSettingsDesc *desc) {
    static const char *const sections[WR_STORED_DEVICES] = {"keyboard", "gamepad", "keyboard2"};
    WrBindings *bindings = &settings->bindings;
    for (int i = 0; i < desc->setting_count; i++)
        add_key(settings, (WrKey){with_defaults(desc->settings[i]), WR_NO_ROW});
    for (int device = 0; device < WR_STORED_DEVICES; device++) {
        for (int row = 0; row < bindings->count; row++) {
            WrSetting setting = {.section = sections[device],
                                 .name = bindings->actions[row].name,
                                 .value = &bindings->stored[device][row]};
            if (wr_bindings_offer(bindings, row, device))
                add_key(settings, (WrKey){setting, row, device});
        }
    }
}

int wr_settings_find(const WrSettings *settings, const char *section, const char *name) {
    int stray = WR_NO_ROW;
    for (int i = 0; i < settings->key_count; i++) {
        const WrKey *key = &settings->keys[i];
        if (!wr_name_matches(name, key->setting.name)) continue;
        if (wr_name_matches(section, key->setting.section)) return i;
        if (key->action_row == WR_NO_ROW && stray == WR_NO_ROW) stray = i;
    }
    return stray;
}

static bool has_file(const WrStorage *storage) {
    return wr_storage_folder(storage) &&
           wr_file_info(wr_storage_path(storage, WR_SETTINGS_FILE, "").text).exists;
}

static char *read_text(const WrStorage *storage, bool *converted, WrError *error) {
    size_t size = 0;
    char *bytes =
        wr_file_read(wr_storage_path(storage, WR_SETTINGS_FILE, "").text, FILE_LIMIT, &size, error);
    if (!bytes) return NULL;
    *converted = wr_is_utf16(bytes, size);
    char *text = wr_ini_decode(bytes, size);
    if (!text) wr_fail(error, "cannot read " WR_SETTINGS_FILE ": out of memory");
    free(bytes);
    return text;
}

typedef struct {
    WrSettings *settings;
    WrEdit *edits;
} Job;

/* The file is read afresh, as the player may have edited it while the game ran. One that is turned
 * into UTF-8 is kept as a backup. */
static void write_file(void *data) {
    const Job *job = data;
    WrStorage *storage = job->settings->storage;
    WrKey *keys = job->settings->keys;
    for (int i = 0; i < job->settings->key_count; i++) job->edits[i].changed |= keys[i].unwritten;
    WrError error = {"out of memory"};
    WrStream file = {.failed = true};
    bool converted = false;
    if (has_file(storage)) {
        char *text = read_text(storage, &converted, &error);
        if (text) file = wr_settings_rewrite(job->settings, job->edits, text);
        free(text);
    } else {
        file = wr_settings_print(job->settings, job->edits);
    }
    storage->complained = false;
    bool written = file.failed ? wr_storage_complain(storage, WR_SETTINGS_FILE, error.message)
                               : wr_storage_replace(storage, WR_SETTINGS_FILE, &file, converted);
    for (int i = 0; i < job->settings->key_count; i++)
        keys[i].unwritten = job->edits[i].changed && !written;
    wr_stream_free(&file);
    free(job->edits);
}

static void save(WrSettings *settings, bool even_unchanged) {
    if (!wr_storage_can_save(settings->storage)) return;
    WrEdit *edits = calloc((size_t)settings->key_count + 1, sizeof *edits);
    if (!edits) return;
    bool due = even_unchanged;
    for (int i = 0; i < settings->key_count; i++) {
        WrKey *key = &settings->keys[i];
        edits[i].value = wr_key_text(key);
        due |= edits[i].changed = strcmp(edits[i].value.text, key->saved.text) != 0;
        key->saved = edits[i].value;
    }
    if (due)
        wr_storage_later(settings->storage, write_file, &(Job){settings, edits}, sizeof(Job));
    else
        free(edits);
}

WrSettings *wr_settings_open(WrStorage *storage, const WrSettingsDesc *desc) {
    assert(desc->setting_count >= 0);
    size_t keys = (size_t)desc->setting_count + (size_t)WR_STORED_DEVICES * desc->action_count;
    WrSettings *settings = calloc(1, sizeof *settings + keys * sizeof(WrKey));
    if (!settings) return NULL;
    settings->storage = storage;
    wr_bindings_init(&settings->bindings, desc);
    add_keys(settings, desc);

    wr_storage_wait(storage);
    bool found = has_file(storage), converted = false;
    WrError error;
    char *text = found ? read_text(storage, &converted, &error) : NULL;
    if (text) wr_settings_parse(settings, text);
    if (found && !text) wr_storage_notify(storage, "%s", error.message);
    free(text);
    save(settings, !found);
    return settings;
}

void wr_settings_close(WrSettings *settings) {
    if (!settings) return;
    wr_storage_wait(settings->storage);
    free(settings);
}

void wr_settings_save(WrSettings *settings) {
    save(settings, false);
}

void wr_settings_skip(WrSettings *settings) {
    for (int i = 0; i < settings->key_count; i++)
        settings->keys[i].saved = wr_key_text(&settings->keys[i]);
}

void wr_settings_reset(WrSettings *settings) {
    for (int i = 0; i < settings->key_count; i++)
        wr_key_read(&settings->keys[i], settings->keys[i].initial.text, NULL);
}

static const WrKey *key_of(const WrSettings *settings, const void *value) {
    int i = 0;
    while (i < settings->key_count && settings->keys[i].setting.value != value) i++;
    assert(i < settings->key_count && "no setting has this value");
    return &settings->keys[i];
}

const char *wr_settings_label(WrSettings *settings, const void *value) {
    settings->label = wr_key_label(key_of(settings, value));
    return settings->label.text;
}

bool wr_settings_step(WrSettings *settings, const void *value, int step) {
    return wr_key_step(key_of(settings, value), step);
}

void wr_settings_bind(const WrSettings *settings, WrApp *app) {
    wr_bindings_apply(&settings->bindings, app);
}
