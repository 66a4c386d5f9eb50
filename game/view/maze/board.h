/* A maze's walls and lawn, as a tilemap. */
#ifndef VIEW_MAZE_BOARD_H
#define VIEW_MAZE_BOARD_H

#include "sim/frame.h"

#include <warren/tilemap.h>

/* As for wr_tilemap_new, NULL means that the app is ending. */
WrTilemap *board_new(WrApp *app, const Frame *frame, bool high_contrast);

#endif
