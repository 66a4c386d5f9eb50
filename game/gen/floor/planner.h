/* What the stages of a floor share. A style places the ordinary rooms; then doors.c decides every
 * door place, and special.c attaches the special rooms. */
#ifndef GEN_PLANNER_H
#define GEN_PLANNER_H

#include "common/names.h"
#include "common/recorder.h"
#include "floor/layout.h"

#include <warren/rng.h>

typedef struct {
    WgLayout *layout;
    const WgFloor *floor; /* the layout's */
    WrRng rng;
    WrPoint size;       /* of the next normal room */
    int64_t tries_left; /* so that even a freak run of the dice ends */

    WgTrace *trace; /* NULL unless someone is watching */
    int decided;    /* door places, for the trace */
} WgPlanner;

typedef struct {
    WgInfo info;
    WgCode code;
    bool links_all; /* every two door places that face each other become a door */

    /* Adds as many of the normal rooms as it can. False when memory is short. */
    bool (*grow)(WgPlanner *planner);
} WgStyle;

extern const WgStyle wg_sprawl, wg_branch;

/* Where a room might go: beyond one door place of a room that is already there. */
typedef struct {
    int place;
    WrRect area;
} WgSpot;

typedef enum { WG_FITS, WG_OFF_GRID, WG_TAKEN, WG_CROWDED } WgVerdict;

/* Whether a room can go on `area`. If it must be `alone`, it may touch no room but `host`. */
WgVerdict wg_judge(const WgFloor *floor, WrRect area, int host, bool alone);

/* The end of a sentence that says why not. */
const char *wg_verdict_reason(WgVerdict verdict);

/* Draws the size of the next normal room. */
void wg_draw_size(WgPlanner *planner);

/* Whether rooms are still wanted, and there are tries left. */
bool wg_keep_growing(const WgPlanner *planner);

void wg_shuffle_sides(WgPlanner *planner, WgSide sides[WG_SIDES]);

/* A random spot for the next room, against one side of `room`. Uses up a try. */
WgSpot wg_random_spot(WgPlanner *planner, int room, WgSide side);

/* Whether the next room fits nowhere against `room`. */
bool wg_boxed_in(const WgPlanner *planner, int room, bool alone);

/* Puts the next room on a spot, draws the size of the one after, and returns its index. */
int wg_place_room(WgPlanner *planner, WgSpot spot);

void wg_decide_doors(WgPlanner *planner, bool links_all);

/* Fills in each room's distance. False when memory is short. */
bool wg_measure_distances(WgLayout *layout);

/* Returns NULL, or what could not be met. */
const char *wg_attach_special_rooms(WgPlanner *planner);

/* Tracing. Each of these does nothing unless someone is watching. */

static inline void wg_floor_mark(WgPlanner *planner, int room, WgMark mark) {
    if (planner->trace) wg_record_mark(planner->trace, room, mark);
}

static inline WgNote wg_floor_note(const WgPlanner *planner, int line, WgStepKind kind, WrRect area,
                                   int side) {
    const WgFloor *floor = planner->floor;
    return (WgNote){kind, line, area, side, floor->room_count, floor->door_count, planner->decided};
}

/* Closes a step that concerns an area, with a printf caption. */
#define WG_TELL_AREA(planner, line, kind, area, ...)                                               \
    WG_TELL_SIDE(planner, line, kind, area, WG_NONE, __VA_ARGS__)

#define WG_TELL_SIDE(planner, line, kind, area, side, ...)                                         \
    ((planner)->trace                                                                              \
         ? wg_record_step((planner)->trace, wg_floor_note(planner, line, kind, area, side),        \
                          __VA_ARGS__)                                                             \
         : (void)0)

#endif
