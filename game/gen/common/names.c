/* Matching the names that people type. */
#include "common/names.h"

/* Not tolower, which follows the locale. */
static int fold(char letter) {
    if (letter >= 'A' && letter <= 'Z') return letter - 'A' + 'a';
    return letter == '_' || letter == ' ' ? '-' : letter;
}

bool wg_name_matches(const char *typed, const char *name) {
    for (; fold(*typed) == fold(*name); typed++, name++) {
        if (!*typed) return true;
    }
    return false;
}

const char *wg_side_name(WgSide side) {
    static const char *const names[WG_SIDES] = {"up", "right", "down", "left"};
    return names[side];
}
