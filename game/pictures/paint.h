/* What the pictures share: colours that suit paper, and icons. */
#ifndef PICTURES_PAINT_H
#define PICTURES_PAINT_H

#include <warren/base.h>

typedef enum {
    PAINT_PAPER,
    PAINT_INK,
    PAINT_WAY,
    PAINT_START,
    PAINT_EXIT,
    PAINT_ROOM,
    PAINT_BOSS,
    PAINT_TREASURE,
    PAINT_SHOP,
    PAINT_SECRET,
    PAINT_BRICK,
    PAINT_COUNT
} Paint;

/* As 0xRRGGBB. */
unsigned paint_rgb(Paint paint);

typedef enum {
    ICON_START,
    ICON_EXIT,
    ICON_SKULL,
    ICON_CHEST,
    ICON_COIN,
    ICON_QUESTION,
    ICON_KEY,
    ICON_ONE, /* and the digits up to 8 */
    ICON_COUNT = ICON_ONE + 8
} Icon;

enum { ICON_SIDE = 7 };

/* Whether a dot of an icon is inked. None outside it is. */
bool icon_dot(Icon icon, int x, int y);

#endif
