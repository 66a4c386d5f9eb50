/* The full map of a maze: all that has been seen of it, as large as it fits. */
#ifndef VIEW_MAZE_OVERVIEW_H
#define VIEW_MAZE_OVERVIEW_H

#include "sim/frame.h"
#include "view/sketch.h"

typedef struct {
    WrRect area;
    Sketch picture;
    WrRect tiles;         /* the part of the board that is shown */
    WrPoint size;         /* of that part, in pixels */
    WrPoint player, exit; /* tiles */
} Overview;

/* Fails as sketch_open does. */
bool overview_open(Overview *overview, WrApp *app, const Frame *frame, WrRect area);
void overview_close(Overview *overview);

void overview_draw(const Overview *overview, WrApp *app);

/* How the maps show a tile with these MAZE_ flags. */
WrColor overview_color(uint8_t flags);

#endif
