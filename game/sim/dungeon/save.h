/* Saves, loads and hashes a run. */
#ifndef SIM_DUNGEON_SAVE_H
#define SIM_DUNGEON_SAVE_H

#include "sim/dungeon/common.h"

void run_save_or_load(Run *run, WrStream *stream);

#endif
