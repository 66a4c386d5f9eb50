/* What the maze's view offers its own scene, beyond what every view does. */
#ifndef VIEW_MAZE_VIEW_H
#define VIEW_MAZE_VIEW_H

#include "view/view.h"

/* Shows where an earlier walk was at this tick; with NULL, no longer. */
void maze_view_haunt(void *view, const Sprite *ghost);

/* How many tiles from a seat's racer a point of the canvas lies. False if it is not in that seat's
 * part of the picture. */
bool maze_view_tiles_to(const void *view, int seat, WrPoint point, WrPoint *tiles);

#endif
