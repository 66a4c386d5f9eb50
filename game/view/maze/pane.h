/* One seat's window on the maze. A race has two, side by side. */
#ifndef VIEW_MAZE_PANE_H
#define VIEW_MAZE_PANE_H

#include "view/maze/fog.h"
#include "view/maze/ground.h"

#include <warren/camera.h>
#include <warren/tilemap.h>

/* What the panes share. */
typedef struct {
    WgMaze *plan;
    const MazeLook *look;
    WrTilemap *board; /* where the walls are tiles; */
    Ground *ground;   /* and where they are not */
    WrParticles *particles;
    bool high_contrast;
    int won_ticks; /* since the exit was reached */
    bool has_ghost;
    Figure ghost;
} MazeWorld;

typedef struct {
    Sight sight;
    Fog fog;
    WrCamera camera;
} Pane;

/* Points the camera at the seat's racer, as it is drawn at `blend`. */
void pane_aim(Pane *pane, WrApp *app, WrRect viewport, float blend);

/* The board's pixels that the camera has in view. */
WrRect pane_seen(const Pane *pane);

void pane_draw(Pane *pane, WrApp *app, const MazeWorld *world, float blend);

#endif
