/* A few rooms of the tests' own, so that their results do not move when the shipped rooms do. */
#ifndef TESTS_DUNGEON_SAMPLES_H
#define TESTS_DUNGEON_SAMPLES_H

#include "content/rooms/layout.h"

enum { SAMPLE_ROOMS = 10 };

/* Fills `layouts`, and returns a set of them. Each passes layout_check. */
LayoutSet sample_rooms(Layout layouts[SAMPLE_ROOMS]);

#endif
