/* The settings' defaults, and their file in the store's folder. */
#include "settings/settings.h"

#include "saves/store_state.h"
#include "settings/bindings.h"
#include "settings/ini_lines.h"
#include "settings/text.h"

#include <stdlib.h>
#include <warren/file.h>

Settings settings_default(void) {
    Settings settings = {
        .dead_zone = 20,
        .master_volume = 100,
        .effects_volume = 100,
        .music_volume = 70,
        .shake = true,
        .flashes = true,
        .rumble = true,
        .game_speed = 100,
    };
    bindings_reset(&settings, WR_KEYBOARD);
    bindings_reset(&settings, WR_GAMEPAD);
    return settings;
}

static bool has_file(const Folder *folder, const char *name) {
    return folder->path[0] && wr_file_info(folder_path(folder, name, "").text).exists;
}

static char *read_text(const Folder *folder, WrError *error) {
    size_t size = 0;
    char *bytes = wr_file_read(folder_path(folder, SETTINGS_NAME, "").text, MEGABYTE, &size, error);
    if (!bytes) return NULL;
    char *text = ini_decode(bytes, size);
    if (!text) wr_fail(error, SETTINGS_NAME " is not UTF-8 or UTF-16 text");
    free(bytes);
    return text;
}

typedef struct {
    Folder *folder;
    Settings before, after;
} SettingsJob;

/* The file is read afresh, as the player may have edited it while the game ran. */
static void write_settings(void *data) {
    const SettingsJob *job = data;
    WrError error = {"out of memory"};
    WrStream file = {.failed = true};
    if (has_file(job->folder, SETTINGS_NAME)) {
        char *text = read_text(job->folder, &error);
        if (text) file = settings_rewrite(text, &job->before, &job->after);
        free(text);
    } else {
        file = settings_print(&job->after);
    }
    if (file.failed)
        folder_complain(job->folder, SETTINGS_NAME, error.message);
    else
        folder_write(job->folder, SETTINGS_NAME, file.data, file.size);
    wr_stream_free(&file);
}

void settings_save(Store *store, const Settings *before, const Settings *after) {
    if (!store->folder.writable) return;
    store_renew_complaint(store);
    worker_add(store->worker, write_settings, &(SettingsJob){&store->folder, *before, *after},
               sizeof(SettingsJob));
}

Settings settings_load(Store *store) {
    Settings settings = settings_default();
    Folder *folder = &store->folder;
    worker_wait(store->worker);
    if (!has_file(folder, SETTINGS_NAME)) {
        settings_save(store, &settings, &settings);
        return settings;
    }
    WrError error;
    char *text = read_text(folder, &error);
    if (text)
        settings_parse(&settings, text, &folder->mailbox);
    else
        mailbox_post(&folder->mailbox, "%s", error.message);
    free(text);
    return settings;
}

void settings_load_mappings(Store *store, WrApp *app) {
    static const char name[] = "gamecontrollerdb.txt";
    Folder *folder = &store->folder;
    WrError error;
    if (has_file(folder, name) &&
        !wr_input_load_mappings(app, folder_path(folder, name, "").text, &error))
        mailbox_post(&folder->mailbox, "%s", error.message);
}
