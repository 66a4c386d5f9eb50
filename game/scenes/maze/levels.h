/* From the content's levels and masks to a setup. */
#ifndef SCENES_MAZE_LEVELS_H
#define SCENES_MAZE_LEVELS_H

#include "content/content.h"
#include "sim/game.h"

/* For the level at an index of the journey. The error names its file. */
bool level_setup(const Content *content, int index, Setup *setup, WrError *error);

/* Whether it can be played: some faults show only once its maze is made. */
bool level_check(const Content *content, int index, WrError *error);

/* Where the mask of this name is, in masks/ of a mod or of the assets. False if there is none. */
bool mask_find(const Content *content, const char *name, ContentPath *path);

/* Gives a setup that mask, to be stretched to the maze's size. With an empty name, none. */
bool mask_choose(const Content *content, const char *name, Setup *setup, WrError *error);

/* The name of the mask after (1) or before (-1) this one. The empty name is among them. */
void mask_cycle(const Content *content, char name[sizeof((Mask *)0)->name], int step);

#endif
