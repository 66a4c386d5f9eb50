/* A floor while it is being made, and the stages that make it. */
#ifndef GEN_FLOOR_PLAN_H
#define GEN_FLOOR_PLAN_H

#include "trace/record.h"

#include <warren/rng.h>

enum { WG_SPECIAL_ROOMS = 4 };

typedef struct {
    WgFloor floor; /* first, so that a WgFloor leads back to its plan */
    WgRoom *rooms; /* the floor's arrays, writable */
    WgDoor *doors;
    WgPlace *places;

    /* The grid is vast and nearly empty, so a hash table says which room covers a cell. */
    struct WgCovered {
        int x, y;
        int room_after; /* the room's number plus one; 0 in an empty entry */
    } * covered;
    uint32_t covered_mask;

    WrRng rng;
    WgRoomSize next_size; /* kept through refusals, so that large rooms keep their share */
    int refusals;         /* since the last room was placed */
    int *work;            /* a stack or queue with space for every room */
    int places_decided;
    WgTrace *trace; /* or NULL */
} WgPlan;

/* `desc` has its defaults filled in. NULL when memory is short. */
WgPlan *wg_plan_new(const WgFloorDesc *desc);

/* Leaves only the start room. */
void wg_plan_clear(WgPlan *plan);

/* Returns the new room's number. */
int wg_plan_add(WgPlan *plan, WgRoomKind kind, WrRect area);

static inline WrRect wg_room_area(const WgRoom *room) {
    return (WrRect){room->x, room->y, room->w, room->h};
}

/* The area that the next normal room would take, against a door place and covering the cell that it
 * faces. */
WrRect wg_plan_propose(WgPlan *plan, const WgPlace *place);

/* Why a room cannot lie there, as a caption; NULL if it can. */
const char *wg_plan_obstacle(const WgPlan *plan, WrRect area);

/* How many of an area's door places would face a room. */
int wg_plan_contacts(const WgPlan *plan, WrRect area);

/* Places the proposed normal room and returns true, unless there is a `refusal`. The lines are
 * those of the pseudocode. */
bool wg_plan_decide(WgPlan *plan, WrRect area, const char *refusal, int refuse_line,
                    int place_line);

/* Ends a step of the trace, if there is one. */
void wg_plan_note(const WgPlan *plan, WgNote note);
void wg_plan_mark(const WgPlan *plan, int room, WgMark mark);

/* A style's first step: its pseudocode, and the start room. */
void wg_plan_start(const WgPlan *plan, const WgCode *code, int line);

/* Each places the normal rooms, and returns false if it ran out of space. */
bool wg_grow_sprawl(WgPlan *plan);
bool wg_grow_branch(WgPlan *plan);

/* Makes a door of a place, if it faces another room. */
bool wg_link_place(WgPlan *plan, int place, WgLock lock);

/* Decides every place of the ordinary rooms, and gives each room its distance. */
void wg_link_rooms(WgPlan *plan);

/* Whether a room has one door, leaving aside those to the secret room. */
bool wg_room_is_dead_end(const WgFloor *floor, int room);

/* Returns NULL, or what could not be met. */
const char *wg_attach_special_rooms(WgPlan *plan);

#endif
