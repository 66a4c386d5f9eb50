/* Saves, loads and hashes a run, with one list of its fields.
 *
 * Content goes by name and the floor's rooms by value, so a save outlives added or reordered
 * content and a removed room file. The floor's plan comes from the seed. Every number has bounds
 * within which no later step can overflow or leave an array. */
#ifndef SIM_DUNGEON_SAVE_SAVE_H
#define SIM_DUNGEON_SAVE_SAVE_H

#include "sim/dungeon/common.h"

void run_save_or_load(Run *run, WrStream *stream);

#endif
