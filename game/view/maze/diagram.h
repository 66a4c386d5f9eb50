/* A maze on any grid as a textbook draws it: flat cells parted by thin walls. Previews, maps and
 * watch mode each say how its cells are inked. */
#ifndef VIEW_MAZE_DIAGRAM_H
#define VIEW_MAZE_DIAGRAM_H

#include "view/maze/pen.h"
#include "view/palette.h"
#include "view/sketch.h"

/* Floors are dark and walls light, so that every eye can tell them apart. */
typedef struct {
    uint32_t floor;   /* 0xRRGGBB; with 0 the cell is left out */
    uint32_t wall;    /* with 0 its walls are */
    uint32_t stripes; /* across its floor; with 0 there are none */
    int sides, tunnel;
} Ink;

typedef Ink Inker(const void *user, WrPoint cell);

typedef struct {
    Sketch sketch;
    WrRect area; /* on the canvas */

    const WgMaze *maze;
    Lens lens; /* within the sketch */
    int wall;  /* its thickness */
    bool whole;

    int count; /* of the cells in view */
    struct DiagramCell {
        WrPoint place;
        Ink ink;
    } * cells;
    int32_t *owners; /* of each pixel: a place in `cells`, or WG_NONE */
} Diagram;

/* As sketch_open and sketch_close. */
bool diagram_open(Diagram *diagram, WrApp *app, WrRect area);
void diagram_close(Diagram *diagram);

/* Fits a maze, which must outlive its use here, into the area. Of one that is too large, the part
 * about `focus` is in view. */
void diagram_frame(Diagram *diagram, const WgMaze *maze, WrVec focus);

/* Paints what is in view. Add any lines, and then call sketch_finish. */
void diagram_paint(Diagram *diagram, Inker *inker, const void *user);
void diagram_curve(Diagram *diagram, WgCurve curve, double width, uint32_t rgb);
void diagram_dot(Diagram *diagram, WrVec at, double width, uint32_t rgb);

/* Frames and paints a finished maze. With no `wall`, only its shape shows. */
void diagram_show(Diagram *diagram, const WgMaze *maze, uint32_t floor, uint32_t wall);

void diagram_draw(const Diagram *diagram, WrApp *app);
void diagram_draw_ends(const Diagram *diagram, WrApp *app);

/* Where a place of shape.h lies on the canvas. */
WrPoint diagram_place(const Diagram *diagram, WrVec at);

/* The wall and floor of a plain maze. */
static inline uint32_t diagram_wall_rgb(bool high_contrast) {
    return high_contrast ? WHITE : POPPY;
}

static inline uint32_t diagram_floor_rgb(bool high_contrast) {
    return high_contrast ? INK : FERN;
}

#endif
