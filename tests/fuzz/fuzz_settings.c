/* Whatever a settings file holds, a change that is written into it is read back. */
#include "fuzz/store_fuzz.h"

#include "settings/ini_lines.h"
#include "settings/keys.h"
#include "settings/text.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Mailbox warnings;
    char *text = ini_decode((const char *)data, size);
    if (!text) return 0;
    Settings before = settings_default();
    settings_parse(&before, text, &warnings);

    Settings after = before;
    after.shake = !before.shake;
    after.music_volume = (before.music_volume + 1) % 100;
    after.bindings[WR_KEYBOARD][0] = (Binding){"Q, ;"};
    WrStream file = settings_rewrite(text, &before, &after);
    wr_stream_bytes(&file, "", 1);

    Settings read = settings_default();
    settings_parse(&read, (const char *)file.data, &warnings);
    for (int index = 0; index < KEY_COUNT; index++) {
        Key key = key_at(index);
        require(strcmp(key_text(&key, &read).text, key_text(&key, &after).text) == 0);
    }
    wr_stream_free(&file);
    free(text);
    return 0;
}
