/* How enemies attack. */
#ifndef SIM_DUNGEON_ACTORS_ATTACKS_H
#define SIM_DUNGEON_ACTORS_ATTACKS_H

#include "sim/dungeon/actors/enemies.h"

/* What differs from one pattern of attack to the next. */
typedef struct {
    bool (*ready)(const Run *run, const Enemy *enemy); /* whether it is worth starting */
    void (*begin)(Run *run, Enemy *enemy);             /* a round; may be NULL */
    void (*carry_on)(Run *run, Enemy *enemy);          /* each tick of it; may be NULL */
    bool warns_each_round;
    bool keeps_its_line; /* it goes the way that it faced while winding up */
} PatternRules;

extern const PatternRules patterns[PATTERN_COUNT];

/* Of length 1, even from the very same spot. */
WrVec attacks_way_to_goal(const Run *run, const Enemy *enemy);
void attacks_step(Run *run, Enemy *enemy);

#endif
