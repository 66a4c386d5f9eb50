/* The game's app with a fake clock, so that each frame is one tick and takes no time. */
#ifndef TESTS_MAZE_DESK_H
#define TESTS_MAZE_DESK_H

#include "mazes.h"

#include "scenes/dungeon/floor.h"
#include "scenes/maze/setup.h"
#include "scenes/menus/title.h"
#include "scenes/shared/shell.h"
#include "view/stage.h"
#include "view/ui.h"

typedef struct {
    Shell shell; /* first, so that the app's user data is the Desk too */
    WrApp *app;
    uint64_t now;
    uint32_t pixels[CANVAS_HEIGHT][CANVAS_WIDTH]; /* 0xRRGGBB, as of desk_look */
} Desk;

/* Both setups have seed 7. */
Desk *desk_open(const WrScene *scene, const void *args);
void desk_close(Desk *desk);

void desk_wait(Desk *desk, int ticks);

/* Draws the scenes into `pixels`. */
void desk_look(Desk *desk);

/* The same for a stage, in place of the scenes. */
void desk_show(Desk *desk, const Stage *stage);

void desk_click(Desk *desk, int x, int y);

/* Of `pixels`, within `area`. */
int desk_count(const Desk *desk, WrRect area, uint32_t rgb);

int run_view_tests(void);
int run_scene_tests(void);
int run_contrast_tests(void);

#endif
