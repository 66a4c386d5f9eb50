/* What the stages of a floor share. A style places the ordinary rooms, and doors.c decides every
 * door place; with keys they do so once for each zone. Then special.c attaches the special rooms.
 */
#ifndef GEN_PLANNER_H
#define GEN_PLANNER_H

#include "common/names.h"
#include "common/recorder.h"
#include "floor/layout.h"

#include <warren/rng.h>

/* Far from the small numbers that a game gives its own streams. */
enum { WG_STREAM_COUNT = 0x57470001, WG_STREAM_LAYOUT };

/* `desc` is within the limits. */
WgFloorDesc wg_floor_with_defaults(WgFloorDesc desc);

typedef struct {
    WgLayout *layout;
    const WgFloor *floor; /* the layout's */
    const struct WgStyle *style;
    WrRng rng;
    int zone, first, wanted;  /* the zone being made, its first room, and the count at its end */
    const WgSpecial *special; /* the caller's kind that is being attached */
    WrPoint size;             /* of the next room */
    int64_t tries_left;       /* so that even a freak run of the dice ends */

    WgTrace *trace;  /* NULL unless someone is watching */
    int decided;     /* door places, for the trace */
    int locks, keys; /* as WgStep has them */
} WgPlanner;

typedef struct WgStyle {
    WgInfo info;
    WgCode code;
    bool links_all;    /* every two door places that face each other become a door */
    bool places_gates; /* it places each zone's first room itself, and calls wg_lock_zone */

    /* Adds as many of the zone's normal rooms as it can. False when memory is short. */
    bool (*grow)(WgPlanner *planner);
} WgStyle;

extern const WgStyle wg_sprawl, wg_branch, wg_bsp;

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

/* Whether the next room can go beyond a door place and touch no other room; and if so, where. */
WgVerdict wg_fit_alone(const WgPlanner *planner, const WgPlace *place, WrRect *area);

/* A score says how good a door place is for a new room. It may give up and return WG_UNFIT as soon
 * as it knows that the place cannot beat `best`. */
typedef int WgScore(WgPlanner *planner, const WgPlace *place, int best);
enum { WG_UNFIT = -1, WG_PERFECT = INT32_MAX };

/* The best of the ordinary rooms' walled door places, or WG_NONE. A random start breaks ties, and
 * the search ends at a score of WG_PERFECT. */
int wg_best_place(WgPlanner *planner, WgScore *score);

/* Puts the next room on a spot, draws the size of the one after, and returns its index. */
int wg_place_room(WgPlanner *planner, WgSpot spot);

/* Places a zone's first room, behind its lock. False if there is no place for it. */
bool wg_place_gate(WgPlanner *planner);

/* Makes `place`, which faces a zone's first room, that zone's lock, and hides its key. */
void wg_lock_zone(WgPlanner *planner, int place);

/* These two are for the zone being made. The second is false when memory is short. */
void wg_decide_doors(WgPlanner *planner);
bool wg_measure_distances(WgPlanner *planner);

/* Whether all of a room's doors, which may be several, lead to one neighbour. */
bool wg_is_dead_end(const WgFloor *floor, int index);

/* Returns NULL, or what could not be met. */
const char *wg_attach_special_rooms(WgPlanner *planner);

/* Tracing. Each of these does nothing unless someone is watching. */

static inline void wg_floor_code(WgPlanner *planner, const WgCode *code) {
    if (planner->trace) wg_record_code(planner->trace, code);
}

static inline void wg_floor_mark(WgPlanner *planner, int room, WgMark mark) {
    if (planner->trace) wg_record_mark(planner->trace, room, mark);
}

static inline WgNote wg_floor_note(const WgPlanner *planner, int line, WgStepKind kind, WrRect area,
                                   int side) {
    const WgFloor *floor = planner->floor;
    return (WgNote){kind,
                    line,
                    area,
                    side,
                    floor->room_count,
                    floor->door_count,
                    planner->decided,
                    planner->locks,
                    planner->keys};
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
