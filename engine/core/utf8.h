/* Stepping through UTF-8 that may be invalid. */
#ifndef WARREN_CORE_UTF8_H
#define WARREN_CORE_UTF8_H

#include <warren/base.h>

/* What wr_utf8_next gives for a byte that begins no character. No font has it. */
enum { WR_NOT_A_CHARACTER = 0x110000 };

/* Decodes a character and steps over it. */
uint32_t wr_utf8_next(const char **text);

/* Whether a file's bytes start with one of UTF-16's byte order marks. */
static inline bool wr_is_utf16(const char *bytes, size_t size) {
    return size >= 2 && ((bytes[0] == '\xff' && bytes[1] == '\xfe') ||
                         (bytes[0] == '\xfe' && bytes[1] == '\xff'));
}

/* Copies as many whole characters as fit in `size` bytes, with a zero after them. */
void wr_utf8_copy(char *out, size_t size, const char *text);

#endif
