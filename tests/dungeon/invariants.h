/* What must be true of a run after every tick. */
#ifndef TESTS_DUNGEON_INVARIANTS_H
#define TESTS_DUNGEON_INVARIANTS_H

#include "sim/dungeon/run.h"

/* What the checks remember from tick to tick. Start it zeroed. */
typedef struct {
    int health;
    int since_door; /* ticks, not counting the slide */
    struct {
        WrId id;
        int shown;      /* ticks in a row of winding up */
        bool attacking; /* at the last look */
    } enemies[MOST_ENEMIES];
} Watch;

/* Call after each step. The error names the broken rule. */
bool invariants_hold(const Run *run, Watch *watch, WrError *error);

const Content *with_rooms(const LayoutSet *rooms);

#endif
