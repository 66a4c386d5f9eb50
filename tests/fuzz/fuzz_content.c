/* A mod's file is refused with a message, or gives a game that keeps the rules and can be saved. */
#include "content/mod.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    if (!text) return 0;
    WrError error;
    Content *content = mod_load(memcpy(text, data, size), &error);
    if (content->mod_count == 0 ? !error.message[0] : !mod_play(content, 120, &error)) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    content_free(content);
    free(text);
    return 0;
}
