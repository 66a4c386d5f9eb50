/* The groups of tests that test-tiled runs. */
#ifndef TESTS_TILED_GROUPS_H
#define TESTS_TILED_GROUPS_H

#include "unit.h"

int run_bad_map_tests(void);
int run_tilemap_tests(void);

#endif
