/* The set-up screen's picture of a maze, with its figures. */
#ifndef VIEW_MAZE_SCREENS_PREVIEW_H
#define VIEW_MAZE_SCREENS_PREVIEW_H

#include "sim/game.h"
#include "view/maze/diagram.h"

#include <warren-gen/solve.h>

typedef struct {
    WrRect panel;
    Diagram diagram;
    WgMaze *maze; /* NULL when it could not be made; `error` says why */
    WgMazeStats stats;
    WrError error;
} Preview;

/* As sketch_open and sketch_close. */
bool preview_open(Preview *preview, WrApp *app, WrRect panel);
void preview_close(Preview *preview);

void preview_show(Preview *preview, const Setup *setup, bool high_contrast);

/* `best_ticks` is 0 when there is no best time. A `stale` picture is dimmed. */
void preview_draw(const Preview *preview, WrApp *app, int best_ticks, bool stale);

#endif
