/* From a run to the Frame that views draw and replays store. */
#ifndef SIM_DUNGEON_SHOW_H
#define SIM_DUNGEON_SHOW_H

#include "sim/dungeon/actors/enemies.h"

int enemy_sprite_id(const Enemy *enemy);
void run_show(const Run *run, Frame *frame);

#endif
