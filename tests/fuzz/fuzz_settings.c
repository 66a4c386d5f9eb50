/* Whatever a settings file holds, a change that is written into it is read back. */
#include "fuzz/store_fuzz.h"

#include "settings/settings.h"
#include "storage/ini_lines.h"
#include "storage/settings.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static WrStorage *storage;
    if (!storage) storage = wr_storage_open(&(WrStorageDesc){0});
    char *text = wr_ini_decode((const char *)data, size);
    Settings edited, read;
    if (!text || !settings_open(&edited, storage) || !settings_open(&read, storage)) abort();
    WrSettings *file = edited.file;
    wr_settings_parse(file, text);
    edited.shake = !edited.shake;
    edited.music_volume = (edited.music_volume + 1) % 100;
    wr_key_read(&file->keys[wr_settings_find(file, "keyboard", "move_up")], "Keypad 8, ;", NULL);

    WrEdit *edits = calloc((size_t)file->key_count, sizeof *edits);
    if (!edits) abort();
    for (int i = 0; i < file->key_count; i++) {
        edits[i].value = wr_key_text(&file->keys[i]);
        edits[i].changed = strcmp(edits[i].value.text, file->keys[i].saved.text) != 0;
    }
    WrStream rewritten = wr_settings_rewrite(file, edits, text);
    wr_stream_bytes(&rewritten, "", 1);

    wr_settings_parse(read.file, (const char *)rewritten.data);
    for (int i = 0; i < file->key_count; i++)
        require(strcmp(read.file->keys[i].saved.text, edits[i].value.text) == 0);
    wr_stream_free(&rewritten);
    free(edits);
    free(text);
    settings_close(&edited);
    settings_close(&read);
    return 0;
}
