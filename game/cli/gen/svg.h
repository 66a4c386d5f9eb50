/* What the SVG writers share. */
#ifndef CLI_GEN_SVG_H
#define CLI_GEN_SVG_H

#include "pictures/paint.h"

#include <stdio.h>

/* Adds an icon to an SVG, with its top left at `at` and dots of `dot` units. */
void svg_icon(FILE *file, Icon icon, WrPoint at, int dot, Paint paint);

/* Starts an SVG of `size` units, on white. `title` is plain words and numbers. */
void svg_begin(FILE *file, WrPoint size, const char *title);

#endif
