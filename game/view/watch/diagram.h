/* A maze as a textbook draws it: square cells parted by thin walls. It shows a finished maze as
 * well as one that an algorithm is working on. */
#ifndef VIEW_WATCH_DIAGRAM_H
#define VIEW_WATCH_DIAGRAM_H

#include "view/sketch.h"

#include <warren-gen/trace.h>

enum { DIAGRAM_LEAST_PITCH = 3 };

typedef struct {
    bool solving;  /* marks mean what they do to a solver */
    bool threaded; /* the active cells make one trail, so a line joins them */
} DiagramStyle;

typedef struct {
    Sketch sketch;
    WrRect area;    /* on the canvas */
    WrPoint cells;  /* how many are shown: of a maze too large to fit, its top left */
    WrPoint corner; /* of the outer wall, within the area */
    int pitch, wall;
    DiagramStyle style;
    int active_cells; /* of those shown */
} Diagram;

/* As sketch_open and sketch_close. */
bool diagram_open(Diagram *diagram, WrApp *app, WrRect area);
void diagram_close(Diagram *diagram);

void diagram_paint_maze(Diagram *diagram, const WgMaze *maze);

/* The step that the trace is at. */
void diagram_paint_trace(Diagram *diagram, const WgTrace *trace, DiagramStyle style);

/* What was painted last. */
void diagram_draw(const Diagram *diagram, WrApp *app);
void diagram_draw_ends(const Diagram *diagram, WrApp *app, const WgMaze *maze);

/* The inside of some cells, on the canvas. */
WrRect diagram_rect(const Diagram *diagram, WrRect cells);

/* The strip of wall, or passage, along one side of a rectangle that diagram_rect gave. */
WrRect diagram_side(const Diagram *diagram, WrRect inside, WgSide side);

/* One cell, for a legend. */
void diagram_draw_swatch(const Diagram *diagram, WrApp *app, WrRect rect, WgTraceCell cell);

#endif
