/* The run that the autoplayer makes behind the title. It is no game in progress, and stores
 * nothing. */
#ifndef SCENES_MENUS_DEMO_H
#define SCENES_MENUS_DEMO_H

#include "view/stage.h"

/* Zero is ready to start. */
typedef struct {
    Game *game;
    Stage stage;
    ViewOptions options;
    int age;  /* ticks since this run came into view */
    int runs; /* so far */
} Demo;

void demo_tick(Demo *demo, WrApp *app);

/* Draws the room, framed, where `options.shift` puts it. */
void demo_draw(const Demo *demo, WrApp *app, float blend);

void demo_close(Demo *demo);

#endif
