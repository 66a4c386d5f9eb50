/* The picture of a lesson's current step, and the legend that goes with it. */
#ifndef VIEW_WATCH_PICTURE_H
#define VIEW_WATCH_PICTURE_H

#include "view/watch/diagram.h"
#include "view/watch/lesson.h"

/* Paints the step on a diagram, which the next two then draw from until the step changes. */
void picture_paint_maze(const Lesson *lesson, Diagram *diagram);
void picture_draw_maze(WrApp *app, const Lesson *lesson, const Diagram *diagram);
void picture_draw_maze_legend(WrApp *app, const Lesson *lesson, const Diagram *diagram,
                              WrRect area);

void picture_draw_floor(WrApp *app, const Lesson *lesson, WrRect area);
void picture_draw_floor_legend(WrApp *app, const Lesson *lesson, WrRect area);

/* Labels the legend's next entry, in rows of two, and returns the square for its sample. */
typedef struct {
    WrRect area;
    int count;
} Legend;

WrRect legend_add(WrApp *app, Legend *legend, const char *label);

/* The frame around what a step is about. Its colour says what the step did, as its caption does. */
void picture_draw_focus(WrApp *app, WrRect rect, WgStepKind kind);

#endif
