/* A map of what has been seen of a maze: small in the panel, or large over the game. */
#ifndef VIEW_MAZE_OVERVIEW_H
#define VIEW_MAZE_OVERVIEW_H

#include "view/maze/diagram.h"
#include "view/maze/look.h"
#include "view/maze/sight.h"

/* Of a maze that is too large, it paints the part around the sight's racer. */
void overview_paint(Diagram *map, const WgMaze *plan, const MazeLook *look, Tiles tiles,
                    const Sight *sight);

/* With a pin for each figure that is known. One that lies beyond the map is put at its edge. */
void overview_draw(const Diagram *map, WrApp *app, Tiles tiles, const Sight *sight);

#endif
