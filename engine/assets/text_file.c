#include "assets/text_file.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

static char *copy_past_bom(const char *bytes, size_t *size) {
    size_t bom = *size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    *size -= bom;
    char *text = calloc(*size + 1, 1);
    return text ? memcpy(text, bytes + bom, *size) : NULL;
}

char *wr_text_decode(const char *bytes, size_t *size) {
    if (!wr_is_utf16(bytes, *size)) return copy_past_bom(bytes, size);

    /* SDL ends the text only if it is given the ending to convert. */
    size_t even = *size - *size % 2;
    char *wide = calloc(even + 2, 1);
    if (!wide) return NULL;
    memcpy(wide, bytes, even);
    char *narrow =
        SDL_iconv_string("UTF-8", *wide == '\xff' ? "UTF-16LE" : "UTF-16BE", wide, even + 2);
    *size = narrow ? strlen(narrow) : 0;
    char *text = narrow ? copy_past_bom(narrow, size) : NULL;
    SDL_free(narrow);
    free(wide);
    return text;
}

char *wr_file_read_text(const char *path, size_t limit, WrError *error) {
    size_t size = 0;
    char *bytes = wr_file_read(path, limit, &size, error);
    if (!bytes) return NULL;
    char *text = wr_text_decode(bytes, &size);
    if (!text) wr_fail(error, "cannot read %s: out of memory", path);
    free(bytes);
    return text;
}
