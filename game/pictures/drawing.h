/* A maze on any grid as a puzzle to print. It is drawn once, in strokes, for a pen that makes a
 * PNG, an SVG or a PDF. */
#ifndef PICTURES_DRAWING_H
#define PICTURES_DRAWING_H

#include "pictures/paint.h"

#include <warren-gen/shape.h>
#include <warren-gen/solve.h>

/* Lengths are in cells, from the top left of the drawing. */
typedef struct {
    double x, y;
} Spot;

/* A quadratic Bézier curve, or a straight line. Its ends are round. */
typedef struct {
    Spot from, control, to;
    bool straight;
    bool goes_on; /* from the end of the stroke before, in the same ink */
} Stroke;

typedef struct {
    const char *name; /* of what it draws: "walls", "solution" */
    Paint paint;
    double width;
} Ink;

typedef struct {
    void (*dip)(void *subject, Ink ink); /* for the strokes that follow */
    void (*stroke)(void *subject, const Stroke *stroke);
    void *subject;
} Pen;

typedef struct {
    const WgMaze *maze;
    const WgPath *solution; /* may be NULL */
    bool openings;          /* an end that is on the border has a gap in it */
} Drawing;

/* With the margin. */
Spot drawing_size(const WgMaze *maze);
void drawing_draw(const Drawing *drawing, const Pen *pen);

enum { DESCRIPTION_LENGTH = 100 };

/* "Wilson maze, hex 20x10, weave 50". */
void maze_describe(const WgMaze *maze, char text[DESCRIPTION_LENGTH]);

/* The same with the seed. */
void maze_title(const WgMaze *maze, char text[2 * DESCRIPTION_LENGTH]);

#endif
