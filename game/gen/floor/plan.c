/* The grid of a floor: which room is where, and whether another fits. */
#include "floor/plan.h"

#include <stdlib.h>
#include <string.h>

/* After this many refusals the next room's size is drawn again, in case it fits nowhere. */
enum { PATIENCE = 32 };

WgPlan *wg_plan_new(const WgFloorDesc *desc) {
    WgPlan *plan = calloc(1, sizeof *plan);
    if (!plan) return NULL;
    size_t rooms = (size_t)desc->rooms + WG_SPECIAL_ROOMS, cells = 1, places = WG_SIDES;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) {
        cells = (size_t)wr_max((int)cells, desc->sizes[i].w * desc->sizes[i].h);
        places = (size_t)wr_max((int)places, 2 * (desc->sizes[i].w + desc->sizes[i].h));
    }
    size_t entries = 1;
    while (entries <= rooms * cells * 5 / 4) entries *= 2;

    plan->floor.desc = *desc;
    plan->floor.width = plan->floor.height = wr_max(2 * desc->rooms, 16);
    plan->floor.rooms = plan->rooms = calloc(rooms, sizeof *plan->rooms);
    plan->floor.places = plan->places = calloc(rooms * places, sizeof *plan->places);
    plan->floor.doors = plan->doors = calloc(rooms * places / 2, sizeof *plan->doors);
    plan->covered = calloc(entries, sizeof *plan->covered);
    plan->covered_mask = (uint32_t)entries - 1;
    plan->work = calloc(rooms, sizeof *plan->work);
    if (plan->rooms && plan->places && plan->doors && plan->covered && plan->work) return plan;
    wg_floor_free(&plan->floor);
    return NULL;
}

void wg_floor_free(WgFloor *floor) {
    WgPlan *plan = (WgPlan *)floor;
    if (!plan) return;
    free(plan->rooms);
    free(plan->places);
    free(plan->doors);
    free(plan->covered);
    free(plan->work);
    free(plan);
}

/* The cell's entry, or the empty one where it would go. */
static struct WgCovered *entry_for(const WgPlan *plan, WrPoint cell) {
    uint64_t key = (uint64_t)(uint32_t)cell.y << 32 | (uint32_t)cell.x;
    for (uint32_t i = (uint32_t)(key * 0x9e3779b97f4a7c15U >> 36);; i++) {
        struct WgCovered *entry = &plan->covered[i & plan->covered_mask];
        if (!entry->room_after || (entry->x == cell.x && entry->y == cell.y)) return entry;
    }
}

int wg_floor_room_at(const WgFloor *floor, WrPoint cell) {
    return entry_for((const WgPlan *)floor, cell)->room_after - 1;
}

static void draw_size(WgPlan *plan) {
    const WgRoomSize *size = plan->floor.desc.sizes;
    int total = 0;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) total += size[i].weight;
    for (int pick = wr_rng_range(&plan->rng, 0, total - 1); pick >= size->weight; size++)
        pick -= size->weight;
    plan->next_size = *size;
}

void wg_plan_clear(WgPlan *plan) {
    WgFloor *floor = &plan->floor;
    if (floor->room_count > 0)
        memset(plan->covered, 0, (plan->covered_mask + 1) * sizeof *plan->covered);
    floor->room_count = floor->door_count = floor->place_count = 0;
    plan->places_decided = plan->refusals = 0;
    floor->bounds = (WrRect){floor->width / 2, floor->height / 2, 1, 1};
    wg_plan_add(plan, WG_ROOM_START, floor->bounds);
    draw_size(plan);
}

/* An area's door places, numbered clockwise from the top left. */
static WgPlace place_of(WrRect area, int number, int room) {
    WgPlace place = {room, {area.x, area.y}, WG_UP, WG_NONE};
    for (;; place.side++) {
        int length = place.side % 2 ? area.h : area.w, steps = wr_min(number, length - 1);
        WrPoint along = wg_beside((WrPoint){0, 0}, (WgSide)((place.side + 1) % WG_SIDES));
        place.cell = (WrPoint){place.cell.x + steps * along.x, place.cell.y + steps * along.y};
        if (number < length) return place;
        number -= length;
    }
}

static WrRect enclosing(WrRect a, WrRect b) {
    int x = wr_min(a.x, b.x), y = wr_min(a.y, b.y);
    return (WrRect){x, y, wr_max(a.x + a.w, b.x + b.w) - x, wr_max(a.y + a.h, b.y + b.h) - y};
}

int wg_plan_add(WgPlan *plan, WgRoomKind kind, WrRect area) {
    WgFloor *floor = &plan->floor;
    int room = floor->room_count++, places = 2 * (area.w + area.h);
    plan->rooms[room] =
        (WgRoom){kind, area.x, area.y, area.w, area.h, WG_NONE, floor->place_count, places};
    for (int i = 0; i < places; i++) plan->places[floor->place_count++] = place_of(area, i, room);
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            *entry_for(plan, (WrPoint){x, y}) = (struct WgCovered){x, y, room + 1};
    floor->bounds = enclosing(floor->bounds, area);
    return room;
}

WrRect wg_plan_propose(WgPlan *plan, const WgPlace *place) {
    WrPoint faced = wg_beside(place->cell, place->side);
    WrRect area = {faced.x, faced.y, plan->next_size.w, plan->next_size.h};
    if (place->side == WG_UP) area.y -= area.h - 1;
    if (place->side == WG_LEFT) area.x -= area.w - 1;
    if (place->side == WG_UP || place->side == WG_DOWN)
        area.x -= wr_rng_range(&plan->rng, 0, area.w - 1);
    else
        area.y -= wr_rng_range(&plan->rng, 0, area.h - 1);
    return area;
}

const char *wg_plan_obstacle(const WgPlan *plan, WrRect area) {
    if (area.x < 0 || area.y < 0 || area.x + area.w > plan->floor.width ||
        area.y + area.h > plan->floor.height)
        return "No: a %dx%d room there would stick out of the grid.";
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            if (wg_floor_room_at(&plan->floor, (WrPoint){x, y}) != WG_NONE)
                return "No: a %dx%d room there would overlap another.";
    return NULL;
}

int wg_plan_contacts(const WgPlan *plan, WrRect area) {
    int contacts = 0;
    for (int i = 0; i < 2 * (area.w + area.h); i++) {
        WgPlace place = place_of(area, i, WG_NONE);
        contacts += wg_floor_room_at(&plan->floor, wg_beside(place.cell, place.side)) != WG_NONE;
    }
    return contacts;
}

bool wg_plan_decide(WgPlan *plan, WrRect area, const char *refusal, int refuse_line,
                    int place_line) {
    if (refusal) {
        wg_plan_note(
            plan, (WgNote){WG_STEP_REJECT, refuse_line, area, WG_NONE, refusal, {area.w, area.h}});
        if (++plan->refusals % PATIENCE == 0) draw_size(plan);
        return false;
    }
    int room = wg_plan_add(plan, WG_ROOM_NORMAL, area);
    wg_plan_mark(plan, room, WG_MARK_ACTIVE);
    wg_plan_note(plan, (WgNote){WG_STEP_BUILD,
                                place_line,
                                area,
                                WG_NONE,
                                "It fits: room %d of %d.",
                                {room + 1, plan->floor.desc.rooms}});
    plan->refusals = 0;
    draw_size(plan);
    return true;
}

void wg_plan_note(const WgPlan *plan, WgNote note) {
    if (!plan->trace) return;
    wg_trace_count(plan->trace, plan->floor.room_count, plan->floor.door_count,
                   plan->places_decided);
    wg_trace_note(plan->trace, note);
}

void wg_plan_mark(const WgPlan *plan, int room, WgMark mark) {
    if (plan->trace) wg_trace_mark(plan->trace, (WrPoint){room, 0}, mark);
}

void wg_plan_start(const WgPlan *plan, const WgCode *code, int line) {
    if (!plan->trace) return;
    wg_trace_stage(plan->trace, code);
    wg_plan_mark(plan, 0, WG_MARK_ACTIVE);
    wg_plan_note(plan, (WgNote){WG_STEP_BUILD,
                                line,
                                wg_room_area(plan->rooms),
                                WG_NONE,
                                "The start room. This floor is to have %d rooms.",
                                {plan->floor.desc.rooms}});
}
