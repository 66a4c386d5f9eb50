/* Fonts: each glyph is rendered by SDL_ttf when it is first needed, and packed into a page. */
#ifndef WARREN_TEXT_FONT_H
#define WARREN_TEXT_FONT_H

#include "core/utf8.h"
#include "graphics/image.h"

#include <warren/text.h>

typedef struct {
    const WrImage *page; /* NULL for a glyph without ink */
    WrRect rect;         /* white ink, within the page */
    WrPoint offset;      /* of the ink, from the pen at the top of the line */
    int advance;
} WrGlyph;

/* NULL if the app has failed. */
WrFont *wr_font_builtin(WrApp *app);

/* Never NULL: what no font has is a box. */
const WrGlyph *wr_font_glyph(WrFont *font, uint32_t character);

/* The glyph's advance. Ticks measure text, so this renders and stores nothing, unless the character
 * must be looked for in the system's fonts. */
int wr_font_advance(WrFont *font, uint32_t character);

/* Of its own. */
bool wr_font_has(const WrFont *font, uint32_t character);
int wr_font_line_height(const WrFont *font);

/* text.c: where the first line of a text ends, once wrapped. Returns where the next one starts, or
 * NULL after the last. */
const char *wr_text_first_line(WrApp *app, const char *text, const WrTextStyle *style,
                               const char **end);

#endif
