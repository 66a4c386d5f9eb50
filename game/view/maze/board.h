/* A maze's walls and lawn, as a tilemap. */
#ifndef VIEW_MAZE_BOARD_H
#define VIEW_MAZE_BOARD_H

#include <warren/tilemap.h>

/* `tiles` are MAZE_ flags, row by row. As for wr_tilemap_new, NULL means that the app is ending. */
WrTilemap *board_new(WrApp *app, const uint8_t *tiles, WrPoint size);

#endif
