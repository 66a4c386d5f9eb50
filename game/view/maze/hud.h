/* The panel beside the maze: time, steps, what maze this is, what is carried, and a map. */
#ifndef VIEW_MAZE_HUD_H
#define VIEW_MAZE_HUD_H

#include "view/maze/diagram.h"
#include "view/maze/pane.h"

enum { MAZE_HUD_WIDTH = 140, RACE_BAR = 22 };

typedef struct {
    const Setup *setup;
    Diagram map;
    const MazeLook *mapped_in; /* NULL when the map is out of date */
    const char *news;          /* a few words on what has just happened */
    int news_ticks;
    bool card_read; /* a level's opening words have been put away */
} MazeHud;

/* As sketch_open and sketch_close. `setup` must outlive the panel. */
bool maze_hud_open(MazeHud *hud, WrApp *app, const Setup *setup);
void maze_hud_close(MazeHud *hud);

void maze_hud_tick(MazeHud *hud, const Sight *sight, const Frame *frame, bool jump);

/* A maze that is wholly in view needs no map, and gets a word on its algorithm instead. */
void maze_hud_draw(MazeHud *hud, WrApp *app, const Pane *pane, const MazeWorld *world);

/* In a race, each pane has a bar above it instead. */
void maze_hud_draw_race(WrApp *app, const Pane *pane);

/* For whoever is playing: the controls, a level's opening words, and news. */
void maze_hud_teach(const MazeHud *hud, WrApp *app, const Pane *pane);

#endif
