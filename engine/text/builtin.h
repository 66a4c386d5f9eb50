/* The pixel font that the engine carries, so that text needs no asset. */
#ifndef WARREN_TEXT_BUILTIN_H
#define WARREN_TEXT_BUILTIN_H

#include <warren/base.h>

enum { WR_BUILTIN_SIZE = 12, WR_BUILTIN_ASCENT = 10 };

typedef struct {
    uint32_t character;
    const char
        *columns; /* three hexadecimal digits each, whose lowest bit is the top of the line */
} WrBuiltinGlyph;

/* The last has no columns. */
extern const WrBuiltinGlyph wr_builtin_glyphs[];

#endif
