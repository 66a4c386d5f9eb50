/* Matching the names that people type, on a command line or in a file. */
#ifndef WARREN_NAME_H
#define WARREN_NAME_H

#include <warren/base.h>

WR_BEGIN

/* Whether two names are the same but for ASCII case, hyphens, underscores and white space, no-break
 * spaces included: "Hunt and_KILL" is "hunt-and-kill", and "MaxDepth" is "max-depth". The locale
 * plays no part. */
WR_API bool wr_name_matches(const char *a, const char *b);

WR_END

#endif
