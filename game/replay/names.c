/* Every sprite's name is looked up in every tick, hence the hash table. */
#include "replay/names.h"

#include <string.h>

/* The slot that holds the name's number, or the empty one where it belongs. */
static uint16_t *slot_of(Names *names, const char *name) {
    uint32_t slot = 0;
    for (const char *letter = name; *letter; letter++) slot = slot * 31 + (uint8_t)*letter;
    for (;; slot++) {
        uint16_t *number = &names->slots[slot % NAME_SLOTS];
        if (*number == 0 || strcmp(names->texts[*number - 1], name) == 0) return number;
    }
}

int names_number(Names *names, const char *name) {
    if (!name) return 0;
    uint16_t *number = slot_of(names, name);
    if (*number == 0 && names->count < MAX_NAMES && strlen(name) < NAME_SIZE) {
        memcpy(names->texts[names->count], name, strlen(name) + 1);
        *number = (uint16_t)++names->count;
    }
    return *number;
}

const char *names_text(const Names *names, int number) {
    return number >= 1 && number <= names->count ? names->texts[number - 1] : NULL;
}

void names_stream(Names *names, WrStream *stream) {
    wr_stream_int(stream, &names->count, 0, MAX_NAMES);
    for (int i = 0; i < names->count; i++) wr_stream_text(stream, names->texts[i], NAME_SIZE);
    if (!wr_stream_reading(stream)) return;
    memset(names->slots, 0, sizeof names->slots);
    for (int i = 0; i < names->count; i++) *slot_of(names, names->texts[i]) = (uint16_t)(i + 1);
}
