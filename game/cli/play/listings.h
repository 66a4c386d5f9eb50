/* The lines of JSON that --content and --profile print. */
#ifndef CLI_PLAY_LISTINGS_H
#define CLI_PLAY_LISTINGS_H

#include "scenes/shared/shell.h"

bool listing_print_content(const Shell *shell, WrError *error);
bool listing_print_profile(const Shell *shell, WrError *error);

#endif
