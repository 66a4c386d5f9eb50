/* From a run to the Frame that views draw and replays store. */
#ifndef SIM_DUNGEON_SHOW_SHOW_H
#define SIM_DUNGEON_SHOW_SHOW_H

#include "sim/dungeon/actors/enemies.h"

void run_show(const Run *run, Frame *frame);

/* sprites.c */
int enemy_sprite_id(const Enemy *enemy);
void show_sprites(const Run *run, Frame *frame);

#endif
