/* Laying out text in lines, and drawing them glyph by glyph. */
#include "text/font.h"

#include <stdarg.h>
#include <stdio.h>

enum { ELLIPSIS = 0x2026, FORMAT_SIZE = 512 };

typedef struct {
    const char *start, *end;
    const char *next; /* where the following line starts; NULL after the last */
    int width;        /* in canvas pixels, with any ellipsis */
    bool cut;
} Line;

/* The style with its defaults filled in. The font is NULL if there is nothing to draw. */
static WrTextStyle complete(WrApp *app, const WrTextStyle *given) {
    WrTextStyle style = given ? *given : (WrTextStyle){0};
    if (!style.font) style.font = wr_context(app)->font;
    if (style.scale < 0) style.font = NULL;
    if (style.scale == 0) style.scale = 1;
    style.color = wr_color_or(style.color, wr_rgb(0xffffff));
    return style;
}

static uint32_t next_character(const char **text) {
    uint32_t character = wr_utf8_next(text);
    return character == '\t' ? ' ' : character;
}

static int next_advance(const WrTextStyle *style, const char **text) {
    return wr_font_advance(style->font, next_character(text)) * style->scale;
}

static const char *ellipsis(const WrTextStyle *style) {
    return wr_font_has(style->font, ELLIPSIS) ? "\xe2\x80\xa6" : "...";
}

static bool at_line_end(const char *text) {
    return text[0] == '\0' || text[0] == '\n' || (text[0] == '\r' && text[1] == '\n');
}

/* Sets where the next line starts: after any spaces and one line break that follow this one. */
static Line finish(Line line) {
    const char *next = line.end;
    while (*next == ' ') next++;
    if (*next == '\0') return line;
    if (at_line_end(next)) next += *next == '\r' ? 2 : 1;
    line.next = next;
    return line;
}

/* A line takes at least one character, so that wrapping always comes to an end. */
static Line take_line(const WrTextStyle *style, const char *text) {
    Line line = {.start = text, .end = text}, whole_words = line;
    while (!at_line_end(line.end)) {
        if (*line.end == ' ' && line.end > text && line.end[-1] != ' ') whole_words = line;
        const char *after = line.end;
        int width = line.width + next_advance(style, &after);
        if (style->wrap > 0 && width > style->wrap && line.end > text)
            return finish(whole_words.end > text ? whole_words : line);
        line.end = after;
        line.width = width;
    }
    return finish(line);
}

static Line shorten(const WrTextStyle *style, Line line) {
    if (style->max_width <= 0 || line.width <= style->max_width) return line;
    Line kept = {.start = line.start, .end = line.start, .next = line.next};
    for (const char *dots = ellipsis(style); *dots;) kept.width += next_advance(style, &dots);
    kept.cut = kept.width <= style->max_width;
    if (!kept.cut) kept.width = 0;

    while (kept.end < line.end) {
        const char *after = kept.end;
        int width = kept.width + next_advance(style, &after);
        if (width > style->max_width) break;
        kept.end = after;
        kept.width = width;
    }
    return kept;
}

/* Returns where the pen ends up. */
static int draw_run(const WrTextStyle *style, const char *text, const char *end, WrPoint pen,
                    const WrDrawStyle *ink) {
    while (text != end && *text) {
        const WrGlyph *glyph = wr_font_glyph(style->font, next_character(&text));
        WrPart part = {glyph->page,
                       glyph->rect,
                       {-glyph->offset.x, -glyph->offset.y},
                       wr_font_line_height(style->font)};
        wr_draw_part(&part, (float)pen.x, (float)pen.y, ink);
        pen.x += glyph->advance * style->scale;
    }
    return pen.x;
}

/* A shadow is moved by `drop`, but is sorted with the letters that cast it. */
static void draw_line(const WrTextStyle *style, Line line, WrPoint pen, WrColor color, int drop) {
    if (color.a == 0) return;
    WrDrawStyle ink = {.scale = (float)style->scale, .tint = color, .depth = (float)-drop};
    pen = (WrPoint){pen.x + drop, pen.y + drop};
    if (style->align == WR_ALIGN_CENTER) pen.x -= line.width / 2;
    if (style->align == WR_ALIGN_RIGHT) pen.x -= line.width;
    pen.x = draw_run(style, line.start, line.end, pen, &ink);
    if (line.cut) draw_run(style, ellipsis(style), NULL, pen, &ink);
}

const char *wr_text_first_line(WrApp *app, const char *text, const WrTextStyle *style,
                               const char **end) {
    WrTextStyle full = complete(app, style);
    Line line = full.font ? take_line(&full, text) : (Line){.end = text};
    *end = line.end;
    return line.next;
}

/* Measures the text, and draws it too unless `at` is NULL. */
static WrPoint lay_out(WrApp *app, const char *text, const WrPoint *at, const WrTextStyle *given) {
    WrTextStyle style = complete(app, given);
    WrPoint size = {0, 0};
    while (text && style.font) {
        Line line = shorten(&style, take_line(&style, text));
        if (at) {
            WrPoint pen = {at->x, at->y + size.y};
            draw_line(&style, line, pen, style.shadow, style.scale);
            draw_line(&style, line, pen, style.color, 0);
        }
        size.x = wr_max(size.x, line.width);
        size.y += wr_font_line_height(style.font) * style.scale;
        text = line.next;
    }
    return size;
}

WrPoint wr_text_size(WrApp *app, const char *text, const WrTextStyle *style) {
    return lay_out(app, text, NULL, style);
}

WrPoint wr_draw_text(WrApp *app, const char *text, int x, int y, const WrTextStyle *style) {
    return lay_out(app, text, &(WrPoint){x, y}, style);
}

WrPoint wr_draw_textf(WrApp *app, int x, int y, const WrTextStyle *style, const char *format, ...) {
    char text[FORMAT_SIZE + 1]; /* one byte more shows whether the cut falls inside a character */
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    wr_utf8_copy(text, FORMAT_SIZE, text);
    return wr_draw_text(app, text, x, y, style);
}
