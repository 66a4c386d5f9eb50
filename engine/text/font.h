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

/* Never NULL: what the font lacks is a box. */
const WrGlyph *wr_font_glyph(WrFont *font, uint32_t character);

bool wr_font_has(const WrFont *font, uint32_t character);
int wr_font_line_height(const WrFont *font);

#endif
