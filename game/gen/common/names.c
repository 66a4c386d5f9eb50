/* Matching the names that people type. */
#include "common/names.h"

#include <warren/name.h>

#include <assert.h>

bool wg_name_matches(const char *typed, const char *name) {
    return wr_name_matches(typed, name);
}

const char *wg_side_name(WgSide side) {
    static const char *const names[WG_SIDES] = {"up", "right", "down", "left"};
    assert((unsigned)side < WG_SIDES);
    return names[side];
}
