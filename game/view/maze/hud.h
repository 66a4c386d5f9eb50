/* The panel beside the maze: time, steps, what maze this is, and a map of what has been seen. */
#ifndef VIEW_MAZE_HUD_H
#define VIEW_MAZE_HUD_H

#include "view/maze/sight.h"
#include "view/sketch.h"

enum { MAZE_HUD_WIDTH = 140 };

typedef struct {
    Setup setup;
    Sketch map;
    WrPoint mapped_from; /* the player's tile when the map was painted */
    bool map_is_current;
} MazeHud;

/* As sketch_open and sketch_close. */
bool maze_hud_open(MazeHud *hud, WrApp *app, const Setup *setup);
void maze_hud_close(MazeHud *hud);

void maze_hud_tick(MazeHud *hud, const Sight *sight, bool jump);

/* A maze that is wholly in view needs no map, and gets a word on its algorithm instead. */
void maze_hud_draw(MazeHud *hud, WrApp *app, const Sight *sight, bool with_map);

#endif
