/* The rules of a floor, checked by code that shares nothing with the generator. It reads only what
 * the JSON format also gives: the rooms' kinds and rectangles, and the doors' rooms, cells and
 * locks. */
#ifndef TESTS_GEN_FLOOR_RULES_H
#define TESTS_GEN_FLOOR_RULES_H

#include <warren-gen/floor.h>

/* The first rule that the floor breaks, or NULL. `request` is what was asked for. */
const char *floor_broken_rule(const WgFloor *floor, const WgFloorDesc *request);

/* The part of that for numbered keys. Counts in `zones`, zero at first, the locks before each room.
 */
const char *floor_broken_key_rule(const WgFloor *floor, int keys, int *zones);

#define REQUIRE(condition, rule)                                                                   \
    if (!(condition)) return rule

#endif
