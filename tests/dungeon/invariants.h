/* What must be true of a run after every tick. */
#ifndef TESTS_DUNGEON_INVARIANTS_H
#define TESTS_DUNGEON_INVARIANTS_H

#include "sim/dungeon/run.h"

/* What the checks remember from tick to tick. Start it zeroed. */
typedef struct {
    bool whole;     /* it has watched from the start, and no test has meddled */
    int since_door; /* ticks, not counting the slide */
    struct {
        WrId id;
        int shown; /* ticks in a row of winding up */
        bool attacking, roaming;
        int age; /* at the last look */
    } enemies[MOST_ENEMIES];
} Watch;

/* Call after each step. The error names the broken rule. */
bool invariants_hold(const Run *run, Watch *watch, WrError *error);

#endif
