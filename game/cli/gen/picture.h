/* What the PNG and SVG writers share: colours that suit paper, icons, and writing a PNG. */
#ifndef CLI_GEN_PICTURE_H
#define CLI_GEN_PICTURE_H

#include "cli/gen/output.h"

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
    ICON_COUNT
} Icon;

enum { ICON_SIDE = 7 };

/* Whether a dot of an icon is inked. None outside it is. */
bool icon_dot(Icon icon, int x, int y);

/* Adds an icon to an SVG, with its top left at `at` and dots of `dot` units. */
void svg_icon(FILE *file, Icon icon, WrPoint at, int dot, Paint paint);

/* Starts an SVG of `size` units, on white. `title` is plain words and numbers. */
void svg_begin(FILE *file, WrPoint size, const char *title);

/* A picture that is painted a row at a time, from the top down, so that it is never all in memory.
 * Each row starts as PAINT_PAPER. */
typedef struct {
    WrPoint size;
    void (*paint_row)(void *subject, int y, uint8_t *paints);
    void *subject;
    const char *title; /* may be NULL */
} Picture;

bool picture_write_png(Output *output, const Picture *picture, WrError *error);

#endif
