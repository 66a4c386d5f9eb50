/* UTF-8 text. Glyphs are rendered once and cached, so text that changes every frame costs no more
 * than text that does not.
 *
 * A pixel font is built in, so text needs no asset. A character that a font lacks is taken from
 * that, or else from one of the system's fonts, on Windows or through fontconfig. Failing
 * both it shows as a box, as an invalid byte does. */
#ifndef WARREN_TEXT_H
#define WARREN_TEXT_H

#include <warren/scene.h>

WR_BEGIN

typedef struct WrFont WrFont;

typedef enum { WR_ALIGN_LEFT, WR_ALIGN_CENTER, WR_ALIGN_RIGHT } WrAlign;

typedef struct {
    WrFont *font;   /* WrAppDesc.font */
    WrColor color;  /* white. To fade to nothing, use wr_faded */
    WrColor shadow; /* none */
    int scale;      /* 1. Below zero nothing is drawn */
    WrAlign align;  /* where x is on each line */
    int wrap;       /* lines wider than this break, at a space if there is one */
    int max_width;  /* lines wider than this are cut, and end in an ellipsis */
} WrTextStyle;

/* A font asset (see draw.h) at a size of 1 to 512 pixels. */
WR_API WrFont *wr_font(WrApp *app, const char *path, int size);

/* Draws text with the top of its first line at y, and returns its size. `style` may be NULL. */
WR_API WrPoint wr_draw_text(WrApp *app, const char *text, int x, int y, const WrTextStyle *style);

/* The same for a printf format, whose result is cut at 511 bytes. */
WR_API WrPoint wr_draw_textf(WrApp *app, int x, int y, const WrTextStyle *style, const char *format,
                             ...) WR_PRINTF(5, 6);

WR_API WrPoint wr_text_size(WrApp *app, const char *text, const WrTextStyle *style);

WR_END

#endif
