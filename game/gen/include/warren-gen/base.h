/* What mazes and floors share: the sides of a cell, and names.
 *
 * The generator follows the conventions of <warren/base.h>. It has no globals, so threads may each
 * make their own mazes and floors, and it uses no floats: a descriptor gives the same result on
 * every compiler, platform and release. */
#ifndef WARREN_GEN_BASE_H
#define WARREN_GEN_BASE_H

#include <warren/base.h>

WR_BEGIN

/* The index of no room, door or place. */
enum { WG_NONE = -1 };

/* Clockwise. A set of sides has the bit 1 << side for each. */
typedef enum { WG_UP, WG_RIGHT, WG_DOWN, WG_LEFT, WG_SIDES } WgSide;

static inline WgSide wg_opposite(WgSide side) {
    return (WgSide)((side + 2) % WG_SIDES);
}

/* The cell or tile next to `at` on that side. */
static inline WrPoint wg_beside(WrPoint at, WgSide side) {
    WrPoint next = {at.x + (side == WG_RIGHT) - (side == WG_LEFT),
                    at.y + (side == WG_DOWN) - (side == WG_UP)};
    return next;
}

/* What to call an algorithm, a solver or a floor style. */
typedef struct {
    const char *name;  /* for files and options: "hunt-and-kill" */
    const char *title; /* for menus: "Hunt and kill" */
    const char *about; /* one sentence */
} WgInfo;

/* The same as wr_name_matches, of <warren/name.h>. */
WR_API bool wg_name_matches(const char *typed, const char *name);

WR_END

#endif
