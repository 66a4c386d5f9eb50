/* The line of JSON that --report prints. */
#ifndef CLI_PLAY_REPORT_H
#define CLI_PLAY_REPORT_H

#include "scenes/shared/shell.h"

#include <cJSON.h>

bool report_print(const Shell *shell, const WrScene *top, WrError *error);

/* Prints any JSON on one line, and deletes it. */
bool report_print_line(cJSON *json, WrError *error);

#endif
