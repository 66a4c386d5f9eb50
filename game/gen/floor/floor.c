/* Making a floor: run the stages until an attempt keeps every rule. */
#include "floor/planner.h"

enum { MAX_ATTEMPTS = 200, TRIES_PER_ROOM = 1000 };

static const WgStyle *const styles[WG_STYLE_COUNT] = {&wg_sprawl, &wg_branch, &wg_bsp};

const WgInfo *wg_style_info(WgFloorStyle style) {
    return (unsigned)style < WG_STYLE_COUNT ? &styles[style]->info : NULL;
}

bool wg_style_find(const char *name, WgFloorStyle *style) {
    for (WgFloorStyle i = 0; i < WG_STYLE_COUNT; i++) {
        if (!wg_name_matches(name, styles[i]->info.name)) continue;
        *style = i;
        return true;
    }
    return false;
}

/* Starts again from the start room alone. A trace shows only the attempt that succeeds. */
static void begin_attempt(WgPlanner *planner) {
    const WgFloor *floor = planner->floor;
    wg_layout_clear(planner->layout);
    planner->tries_left = (int64_t)TRIES_PER_ROOM * floor->desc.rooms;
    planner->decided = planner->locks = planner->keys = 0;
    if (planner->trace) wg_record_clear(planner->trace);
    wg_floor_code(planner, &planner->style->code);
    WG_TELL_AREA(planner, WG_NONE, WG_STEP_LOOK, (WrRect){0},
                 "An empty grid. This floor wants %d ordinary rooms.", floor->desc.rooms);

    WrRect centre = {floor->width / 2, floor->height / 2, 1, 1};
    wg_floor_mark(planner, wg_layout_add_room(planner->layout, WG_ROOM_START, centre),
                  WG_MARK_ACTIVE);
    planner->layout->rooms[0].distance = 0;
    WG_TELL_AREA(planner, 0, WG_STEP_BUILD, centre, "The start room goes at the centre.");
    wg_draw_size(planner);
}

static const char *const short_of_memory = "there is not enough memory for the floor";

/* These two return NULL, or what could not be met. Without keys, the floor is all one zone. */
static const char *make_zone(WgPlanner *planner) {
    const WgFloor *floor = planner->floor;
    planner->first = planner->zone > 0 ? floor->room_count : 0;
    planner->wanted = floor->desc.rooms * (planner->zone + 1) / (floor->desc.keys + 1);
    wg_floor_code(planner, &planner->style->code);
    if (planner->zone > 0 && !planner->style->places_gates && !wg_place_gate(planner)) {
        return "no place for a lock";
    }
    if (!planner->style->grow(planner)) return short_of_memory;
    if (floor->room_count < planner->wanted) return "no place for all of its ordinary rooms";
    wg_decide_doors(planner);
    return wg_measure_distances(planner) ? NULL : short_of_memory;
}

static const char *attempt(WgPlanner *planner) {
    begin_attempt(planner);
    for (planner->zone = 0; planner->zone <= planner->floor->desc.keys; planner->zone++) {
        const char *problem = make_zone(planner);
        if (problem) return problem;
    }
    return wg_attach_special_rooms(planner);
}

/* `desc` has been checked, and has its defaults. */
static WgFloor *make_floor(const WgFloorDesc *desc, WgTrace *trace, WrError *error) {
    WgLayout *layout = wg_layout_new(desc);
    if (!layout) {
        wr_fail(error, "%s", short_of_memory);
        return NULL;
    }
    WgFloor *floor = &layout->floor;
    WgPlanner planner = {
        .layout = layout, .floor = floor, .style = styles[desc->style], .trace = trace};
    planner.rng = wr_rng_stream(desc->seed, WG_STREAM_LAYOUT, (uint32_t)desc->depth);

    const char *problem = attempt(&planner);
    for (int i = 1; i < MAX_ATTEMPTS && problem && problem != short_of_memory; i++) {
        problem = attempt(&planner);
    }
    if (!problem) {
        WG_TELL_AREA(&planner, WG_NONE, WG_STEP_DONE, (WrRect){0}, "Done: %d rooms and %d door%s.",
                     floor->room_count, floor->door_count, wg_plural(floor->door_count));
        return floor;
    }
    if (problem == short_of_memory) {
        wr_fail(error, "%s", problem);
    } else {
        wr_fail(error, "none of %d attempts at a floor of %d rooms kept the rules; the last had %s",
                MAX_ATTEMPTS, desc->rooms, problem);
    }
    wg_floor_free(floor);
    return NULL;
}

WgFloor *wg_floor_new(const WgFloorDesc *desc, WrError *error) {
    if (!wg_floor_check(desc, error)) return NULL;
    WgFloorDesc full = wg_floor_with_defaults(*desc);
    return make_floor(&full, NULL, error);
}

WgTrace *wg_trace_floor(const WgFloorDesc *desc, WrError *error) {
    if (!wg_floor_check(desc, error)) return NULL;
    WgFloorDesc full = wg_floor_with_defaults(*desc);
    WgTrace *trace = wg_record_new(wg_room_limit(&full), error);
    return trace ? wg_record_finish(trace, NULL, make_floor(&full, trace, error), error) : NULL;
}
