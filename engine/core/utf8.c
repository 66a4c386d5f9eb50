/* The little UTF-8 that text drawing and text fields need. */
#include "core/utf8.h"

#include <string.h>

static bool continues(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

uint32_t wr_utf8_next(const char **text) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000}; /* for each length */
    uint8_t first = (uint8_t) * (*text)++;
    if (first < 0x80) return first;
    if (first < 0xc0 || first >= 0xf8) return WR_NOT_A_CHARACTER;

    int more = first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
    uint32_t character = first & (0x3fU >> more);
    for (int i = 0; i < more; i++) {
        if (!continues((*text)[i])) return WR_NOT_A_CHARACTER;
        character = character << 6 | ((uint8_t)(*text)[i] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest[more] || character > 0x10ffff || surrogate) return WR_NOT_A_CHARACTER;
    *text += more;
    return character;
}

void wr_utf8_copy(char *out, size_t size, const char *text) {
    size_t length = strnlen(text, size - 1);
    while (length > 0 && continues(text[length])) length--;
    memmove(out, text, length);
    out[length] = '\0';
}
