/* A picture made of computed pixels, for what would take thousands of rectangles a frame to draw:
 * paint it when it changes, then draw its image. */
#ifndef VIEW_SKETCH_H
#define VIEW_SKETCH_H

#include <warren/draw.h>

typedef struct {
    int width, height;
    WrColor *pixels; /* row by row */
    WrImage *image;
} Sketch;

/* A clear sketch. When memory is short, ends the app and returns false. */
bool sketch_open(Sketch *sketch, WrApp *app, int width, int height);

/* Accepts a sketch that is all zero. */
void sketch_close(Sketch *sketch);

/* What lies outside the sketch is left out. */
void sketch_rect(Sketch *sketch, WrRect rect, WrColor color);

/* Makes the image show what has been painted. */
void sketch_finish(Sketch *sketch);

#endif
