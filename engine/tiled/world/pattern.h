/* The regular expressions of a world's patterns. C has none on Windows, and POSIX's lack \d.
 *
 * It knows characters, `.`, `[a-z]`, `[^a-z]`, `\d \w \s` and their capitals, `^ $`, `|`, `( )` and
 * `(?: )`, and the repeats `* + ? {n} {n,} {n,m}`, which a `?` makes lazy. It works on bytes. */
#ifndef WARREN_TILED_WORLD_PATTERN_H
#define WARREN_TILED_WORLD_PATTERN_H

#include <warren/base.h>

enum { WR_PATTERN_CAPTURES = 2 };

typedef struct {
    const char *start, *end; /* NULL for a group that took no part */
} WrCapture;

/* Whether it is a pattern that is known here, and has two captures. The error gives the cause. */
bool wr_pattern_check(const char *pattern, WrError *why);

/* Looks for a checked pattern anywhere in `text`. Each step of the search is taken from `steps`,
 * and it gives up when that goes below zero. */
bool wr_pattern_find(const char *pattern, const char *text, WrCapture captures[WR_PATTERN_CAPTURES],
                     int *steps);

#endif
