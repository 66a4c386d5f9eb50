/* Text files, in the encodings that editors save them in. */
#ifndef WARREN_ASSETS_TEXT_FILE_H
#define WARREN_ASSETS_TEXT_FILE_H

#include "core/utf8.h"

#include <warren/file.h>

/* A file's bytes as UTF-8 without a BOM, and a zero, for free(). `size` becomes the text's. NULL
 * when memory is short. */
char *wr_text_decode(const char *bytes, size_t *size);

#endif
