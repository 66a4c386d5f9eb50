/* The line of JSON that --report prints. */
#ifndef CLI_PLAY_REPORT_H
#define CLI_PLAY_REPORT_H

#include <warren/scene.h>

bool report_print(const WrApp *app, WrError *error);

#endif
