/* Names, for look-ups and captions. */
#ifndef GEN_NAMES_H
#define GEN_NAMES_H

#include <warren-gen/base.h>

/* "up", "right", "down" or "left". */
const char *wg_side_name(WgSide side);

/* The ending of a noun of which there are `count`. */
static inline const char *wg_plural(int count) {
    return count == 1 ? "" : "s";
}

#endif
