/* The line of JSON that --report prints. */
#ifndef CLI_PLAY_REPORT_H
#define CLI_PLAY_REPORT_H

#include "scenes/scenes.h"

bool report_print(const Shell *shell, const WrScene *top, WrError *error);

#endif
