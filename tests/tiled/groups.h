/* The groups of tests that test-tiled runs. */
#ifndef TESTS_TILED_GROUPS_H
#define TESTS_TILED_GROUPS_H

#include "unit.h"

#include <warren/map.h>

/* The map of a file in bundles/, which must load. */
WrMap *bundle_named(const char *name);

int run_bad_map_tests(void);
int run_solid_tests(void);
int run_orientation_tests(void);
int run_world_tests(void);
int run_tilemap_file_tests(void);
int run_tilemap_tests(void);

#endif
