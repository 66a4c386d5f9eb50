/* A few rooms of the tests' own, so that their results do not move when the shipped rooms do. */
#ifndef TESTS_DUNGEON_SAMPLES_H
#define TESTS_DUNGEON_SAMPLES_H

#include "shipped.h"

/* The shipped entries, with those rooms. Each passes layout_check. */
const Content *sample_content(void);

#endif
