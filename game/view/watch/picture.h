/* The picture of a track's current step, and the legend that goes with it. */
#ifndef VIEW_WATCH_PICTURE_H
#define VIEW_WATCH_PICTURE_H

#include "view/maze/diagram.h"
#include "view/watch/lesson.h"

/* A maze at a step: painted once, and drawn until the step changes. */
typedef struct {
    Diagram diagram;
    bool high_contrast;
    int counts[WG_MARK_PATH + 1]; /* of the cells with each mark */
} MazePicture;

void picture_paint_maze(MazePicture *picture, Topic topic, const Track *track);
void picture_draw_maze(WrApp *app, const MazePicture *picture, Topic topic, const Track *track);
void picture_draw_maze_legend(WrApp *app, const MazePicture *picture, Topic topic,
                              const Track *track, WrRect area);

/* The scale of a finished maze's colours, from the entrance to the farthest cell. */
void picture_draw_heat_scale(WrApp *app, WrRect bar);

void picture_draw_floor(WrApp *app, const Track *track, WrRect area);
void picture_draw_floor_legend(WrApp *app, const Track *track, WrRect area);

/* Labels the legend's next entry, in rows of two, and returns the square for its sample. */
typedef struct {
    WrRect area;
    int count;
} Legend;

WrRect legend_add(WrApp *app, Legend *legend, const char *label);

/* The frame around what a step is about. Its colour says what the step did, as its caption does. */
void picture_draw_focus(WrApp *app, WrRect rect, WgStepKind kind);

#endif
