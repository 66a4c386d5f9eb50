/* The default look of the widgets, and the pieces that they are drawn from. */
#include "ui/style.h"

#include "graphics/pixels.h"

WrMenuStyle wr_menu_style_complete(WrApp *app, WrMenuStyle style) {
    style.text.color = wr_color_or(style.text.color, wr_rgb(0xc8ccd8));
    style.text.scale = wr_max(style.text.scale, 1);
    style.text.wrap = style.text.max_width = 0;
    style.selected = wr_color_or(style.selected, wr_rgb(0xffffff));
    style.highlight = wr_color_or(style.highlight, wr_rgba(0xffffff, 56));
    style.disabled = wr_color_or(style.disabled, wr_rgb(0x686c80));
    if (style.row_height <= 0) style.row_height = wr_text_size(app, "", &style.text).y + 4;
    return style;
}

void wr_draw_pill(WrApp *app, WrRect rect, WrColor color) {
    wr_draw_rect(app, (WrRect){rect.x + 1, rect.y, rect.w - 2, 1}, color);
    wr_draw_rect(app, (WrRect){rect.x, rect.y + 1, rect.w, rect.h - 2}, color);
    wr_draw_rect(app, (WrRect){rect.x + 1, rect.y + rect.h - 1, rect.w - 2, 1}, color);
}

void wr_draw_label(WrApp *app, const char *text, WrRect box, WrTextStyle style, WrAlign align) {
    if (box.w <= 0) return;
    style.align = align;
    style.max_width = box.w;
    int x = box.x + (align == WR_ALIGN_RIGHT ? box.w : align == WR_ALIGN_CENTER ? box.w / 2 : 0);
    wr_draw_text(app, text, x, box.y + (box.h - wr_text_size(app, "", &style).y) / 2, &style);
}
