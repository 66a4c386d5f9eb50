/* Making a floor: check the request, then run the stages until an attempt keeps every rule. */
#include "floor/planner.h"

#include <string.h>

enum {
    STREAM_COUNT = 0x57470001, /* far from the small numbers that a game gives its own streams */
    STREAM_LAYOUT,
    MAX_WEIGHT = 1000000,
    MAX_ATTEMPTS = 200,
    TRIES_PER_ROOM = 1000,
};

static const WgStyle *const styles[WG_STYLE_COUNT] = {&wg_sprawl, &wg_branch};

static const WgRoomSize usual_sizes[WG_MAX_ROOM_SIZES] = {
    {1, 1, 70},
    {2, 1, 10},
    {1, 2, 10},
    {2, 2, 10},
};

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

static bool is_unused(WgRoomSize size) {
    return size.w == 0 && size.h == 0 && size.weight == 0;
}

static bool check_sizes(const WgRoomSize *sizes, WrError *error) {
    int used = 0, total = 0;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) {
        WgRoomSize size = sizes[i];
        if (is_unused(size)) continue;
        if (wr_min(size.w, size.h) < 1 || wr_max(size.w, size.h) > WG_MAX_ROOM_SIDE) {
            return wr_fail(error, "a room's sides are 1 to %d cells, not %dx%d", WG_MAX_ROOM_SIDE,
                           size.w, size.h);
        }
        if (size.weight < 0 || size.weight > MAX_WEIGHT) {
            return wr_fail(error, "a room size's weight is 0 to %d, not %d", MAX_WEIGHT,
                           size.weight);
        }
        used++;
        total += size.weight;
    }
    return used == 0 || total > 0 || wr_fail(error, "no room size has a weight above 0");
}

bool wg_floor_check(const WgFloorDesc *desc, WrError *error) {
    if (!wg_style_info(desc->style)) {
        return wr_fail(error, "there is no floor style number %d", (int)desc->style);
    }
    if (desc->depth < 0 || desc->depth > WG_MAX_DEPTH) {
        return wr_fail(error, "the depth is 1 to %d, not %d", WG_MAX_DEPTH, desc->depth);
    }
    if (desc->rooms != 0 && (desc->rooms < 2 || desc->rooms > WG_MAX_ROOMS)) {
        return wr_fail(error, "a floor has 2 to %d ordinary rooms, not %d", WG_MAX_ROOMS,
                       desc->rooms);
    }
    return check_sizes(desc->sizes, error);
}

static WgFloorDesc with_defaults(WgFloorDesc desc) {
    if (desc.depth == 0) desc.depth = 1;
    if (desc.rooms == 0) {
        WrRng rng = wr_rng_stream(desc.seed, STREAM_COUNT, (uint32_t)desc.depth);
        desc.rooms = wr_rng_range(&rng, 3 * desc.depth + 3, 3 * desc.depth + 5);
    }
    bool any_size = false;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) any_size |= !is_unused(desc.sizes[i]);
    if (!any_size) memcpy(desc.sizes, usual_sizes, sizeof usual_sizes);
    return desc;
}

/* Starts again from the start room alone. A trace shows only the attempt that succeeds. */
static void begin_attempt(WgPlanner *planner, const WgStyle *style) {
    const WgFloor *floor = planner->floor;
    wg_layout_clear(planner->layout);
    planner->tries_left = (int64_t)TRIES_PER_ROOM * floor->desc.rooms;
    planner->decided = 0;
    if (planner->trace) {
        wg_record_clear(planner->trace);
        wg_record_code(planner->trace, &style->code);
    }
    WG_TELL_AREA(planner, WG_NONE, WG_STEP_LOOK, (WrRect){0},
                 "An empty grid. This floor wants %d ordinary rooms.", floor->desc.rooms);

    WrRect centre = {floor->width / 2, floor->height / 2, 1, 1};
    wg_floor_mark(planner, wg_layout_add_room(planner->layout, WG_ROOM_START, centre),
                  WG_MARK_ACTIVE);
    WG_TELL_AREA(planner, 0, WG_STEP_BUILD, centre, "The start room goes at the centre.");
    wg_draw_size(planner);
}

static const char *const short_of_memory = "there is not enough memory for the floor";

/* Returns NULL, or what could not be met. */
static const char *attempt(WgPlanner *planner) {
    const WgFloor *floor = planner->floor;
    const WgStyle *style = styles[floor->desc.style];
    begin_attempt(planner, style);
    if (!style->grow(planner)) return short_of_memory;
    if (floor->room_count < floor->desc.rooms) return "no place for all of its ordinary rooms";
    wg_decide_doors(planner, style->links_all);
    if (!wg_measure_distances(planner->layout)) return short_of_memory;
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
    WgPlanner planner = {.layout = layout, .floor = floor, .trace = trace};
    planner.rng = wr_rng_stream(desc->seed, STREAM_LAYOUT, (uint32_t)desc->depth);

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
    WgFloorDesc full = with_defaults(*desc);
    return make_floor(&full, NULL, error);
}

WgTrace *wg_trace_floor(const WgFloorDesc *desc, WrError *error) {
    if (!wg_floor_check(desc, error)) return NULL;
    WgFloorDesc full = with_defaults(*desc);
    WgTrace *trace = wg_record_new(full.rooms + WG_SPECIAL_ROOMS, error);
    return trace ? wg_record_finish(trace, NULL, make_floor(&full, trace, error), error) : NULL;
}
