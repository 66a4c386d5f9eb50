/* The sprites of mazes, maps and watch mode. */
#ifndef VIEW_MAZE_ART_H
#define VIEW_MAZE_ART_H

#include "view/ui.h"

static inline const WrSprite *maze_sprite(WrApp *app, const char *name) {
    return wr_sheet_find(wr_sheet(app, "sprites/maze.json"), name);
}

static inline void maze_sprite_draw(WrApp *app, const char *name, WrPoint at, int scale) {
    ui_draw_animated(app, maze_sprite(app, name), at, scale);
}

#endif
