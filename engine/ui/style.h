/* What the menu and the text field share. */
#ifndef WARREN_UI_STYLE_H
#define WARREN_UI_STYLE_H

#include <warren/draw.h>
#include <warren/input.h>
#include <warren/menu.h>

/* The style with its defaults filled in. */
WrMenuStyle wr_menu_style_complete(WrApp *app, WrMenuStyle style);

/* A rectangle without its four corner pixels. */
void wr_draw_pill(WrApp *app, WrRect rect, WrColor color);

/* One line of text, cut to the width of `box`, centred in its height and placed by `align`. */
void wr_draw_label(WrApp *app, const char *text, WrRect box, WrTextStyle style, WrAlign align);

#endif
