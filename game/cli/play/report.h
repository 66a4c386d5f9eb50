/* The line of JSON that --report prints. */
#ifndef CLI_PLAY_REPORT_H
#define CLI_PLAY_REPORT_H

#include "scenes/shared/current.h"

#include <warren/scene.h>

bool report_print(const Current *current, const WrScene *top, WrError *error);

#endif
