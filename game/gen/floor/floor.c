/* Making a floor: check the request, then grow, link and attach until the rules are met. */
#include "floor/plan.h"
#include "streams.h"

#include <string.h>

/* An attempt seldom fails. One that keeps failing asks for what the grid cannot hold. */
enum { MAX_ATTEMPTS = 100, MAX_WEIGHT = 1000000 };

static const struct {
    WgInfo info;
    bool (*grow)(WgPlan *plan);
} styles[WG_STYLE_COUNT] = {
    [WG_SPRAWL] = {{"sprawl", "Sprawl",
                    "Rooms pile up around the one placed last, and any two that touch get a door, "
                    "so there are loops."},
                   wg_grow_sprawl},
    [WG_BRANCH] = {{"branch", "Branch",
                    "Rooms spread out from the start without touching each other, so there is one "
                    "way to each."},
                   wg_grow_branch},
};

const WgInfo *wg_style_info(WgFloorStyle style) {
    return (unsigned)style < WG_STYLE_COUNT ? &styles[style].info : NULL;
}

bool wg_style_find(const char *name, WgFloorStyle *style) {
    for (WgFloorStyle i = 0; i < WG_STYLE_COUNT; i++)
        if (wg_name_matches(name, styles[i].info.name)) {
            *style = i;
            return true;
        }
    return false;
}

static bool check_size(WgRoomSize size, WrError *error) {
    if (!size.w && !size.h && !size.weight) return true;
    if (wr_min(size.w, size.h) < 1 || wr_max(size.w, size.h) > WG_MAX_ROOM_SIDE)
        return wr_fail(error, "a room's sides must be 1 to %d cells, not %dx%d", WG_MAX_ROOM_SIDE,
                       size.w, size.h);
    if (size.weight < 1 || size.weight > MAX_WEIGHT)
        return wr_fail(error, "a room size's weight must be 1 to %d, not %d", MAX_WEIGHT, size.weight);
    return true;
}

bool wg_floor_check(const WgFloorDesc *desc, WrError *error) {
    if (!wg_style_info(desc->style)) return wr_fail(error, "there is no floor style %d", desc->style);
    if (desc->depth < 0 || desc->depth > WG_MAX_DEPTH)
        return wr_fail(error, "the depth must be 1 to %d, not %d", WG_MAX_DEPTH, desc->depth);
    if (desc->rooms < 0 || desc->rooms == 1 || desc->rooms > WG_MAX_ROOMS)
        return wr_fail(error, "a floor has 2 to %d rooms, not %d", WG_MAX_ROOMS, desc->rooms);
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++)
        if (!check_size(desc->sizes[i], error)) return false;
    return true;
}

static WgFloorDesc with_defaults(WgFloorDesc desc) {
    static const WgRoomSize usual[WG_MAX_ROOM_SIZES] = {{1, 1, 70}, {2, 1, 10}, {1, 2, 10}, {2, 2, 10}};
    if (desc.depth == 0) desc.depth = 1;
    WrRng rng = wr_rng_stream(desc.seed, WG_STREAM_ROOM_COUNT, (uint32_t)desc.depth);
    if (desc.rooms == 0) desc.rooms = 3 * desc.depth + wr_rng_range(&rng, 3, 5);

    bool sizes_given = false;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) sizes_given |= desc.sizes[i].weight > 0;
    if (!sizes_given) memcpy(desc.sizes, usual, sizeof usual);
    return desc;
}

/* Returns NULL, or what could not be met. */
static const char *attempt(WgPlan *plan) {
    if (plan->trace) wg_trace_restart(plan->trace);
    wg_plan_clear(plan);
    if (!styles[plan->floor.desc.style].grow(plan)) return "so many rooms of these sizes";
    wg_link_rooms(plan);
    return wg_attach_special_rooms(plan);
}

static WgFloor *make(const WgFloorDesc *desc, WgTrace *trace, WrError *error) {
    WgPlan *plan = wg_plan_new(desc);
    if (!plan) {
        wr_fail(error, "out of memory");
        return NULL;
    }
    plan->rng = wr_rng_stream(desc->seed, WG_STREAM_FLOOR, (uint32_t)desc->depth);
    plan->trace = trace;
    const char *unmet = attempt(plan);
    for (int i = 1; unmet && i < MAX_ATTEMPTS; i++) unmet = attempt(plan);
    if (unmet) {
        wr_fail(error, "found no place for %s on a grid of %dx%d cells, in %d attempts", unmet,
                plan->floor.width, plan->floor.height, MAX_ATTEMPTS);
        wg_floor_free(&plan->floor);
        return NULL;
    }
    wg_plan_note(plan, (WgNote){WG_STEP_DONE, WG_NONE, {0}, WG_NONE, "Done: %d rooms and %d doors.",
                                {plan->floor.room_count, plan->floor.door_count}});
    return &plan->floor;
}

WgFloor *wg_floor_new(const WgFloorDesc *desc, WrError *error) {
    if (!wg_floor_check(desc, error)) return NULL;
    WgFloorDesc full = with_defaults(*desc);
    return make(&full, NULL, error);
}

WgTrace *wg_trace_floor(const WgFloorDesc *desc, WrError *error) {
    if (!wg_floor_check(desc, error)) return NULL;
    WgFloorDesc full = with_defaults(*desc);
    WgTrace *trace = wg_trace_begin(full.rooms + WG_SPECIAL_ROOMS, 1, error);
    return trace ? wg_trace_finish(trace, NULL, make(&full, trace, error), error) : NULL;
}
