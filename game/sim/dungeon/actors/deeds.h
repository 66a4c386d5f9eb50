/* What items do when something happens, and what tools do when used. */
#ifndef SIM_DUNGEON_ACTORS_DEEDS_H
#define SIM_DUNGEON_ACTORS_DEEDS_H

#include "sim/dungeon/common.h"

void deeds_trigger(Run *run, Player *player, Trigger trigger, WrVec at);

/* In oil; 0 with no tool. */
int deeds_tool_cost(const Run *run, const Player *player);
/* Whether the tool would do anything now. If not, using it costs nothing. */
bool deeds_tool_is_of_use(const Run *run, const Player *player);
void deeds_use_tool(Run *run, Player *player);

#endif
