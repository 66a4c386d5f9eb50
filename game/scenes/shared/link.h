/* A link to a game or a lesson, for the page: the options that would start it. */
#ifndef SCENES_SHARED_LINK_H
#define SCENES_SHARED_LINK_H

#include "sim/game.h"

typedef struct {
    char options[16][160];
    int count;
} Link;

/* The options of a setup, after that of a scene. */
Link link_to(const char *scene, const Setup *setup);

/* One more, as "name" or "name=value". */
void link_add(Link *link, const char *format, ...) WR_PRINTF(2, 3);

void link_copy(const Link *link);

#endif
