/* Finding and judging the spots where a room might go. */
#include "floor/planner.h"

#include <assert.h>

static bool touches_another(const WgFloor *floor, WrRect area, int host) {
    for (int i = 0; i < 2 * (area.w + area.h); i++) {
        WgPlace place = wg_area_place(area, i);
        int room = wg_floor_room_at(floor, wg_place_faces(&place));
        if (room != WG_NONE && room != host) return true;
    }
    return false;
}

WgVerdict wg_judge(const WgFloor *floor, WrRect area, int host, bool alone) {
    int right = area.x + area.w, bottom = area.y + area.h;
    if (area.x < 0 || area.y < 0 || right > floor->width || bottom > floor->height) {
        return WG_OFF_GRID;
    }
    for (int y = area.y; y < bottom; y++) {
        for (int x = area.x; x < right; x++) {
            if (wg_floor_room_at(floor, (WrPoint){x, y}) != WG_NONE) return WG_TAKEN;
        }
    }
    return alone && touches_another(floor, area, host) ? WG_CROWDED : WG_FITS;
}

const char *wg_verdict_reason(WgVerdict verdict) {
    static const char *const reasons[] = {
        [WG_FITS] = "it fits",
        [WG_OFF_GRID] = "it would leave the grid",
        [WG_TAKEN] = "that place is taken",
        [WG_CROWDED] = "it would touch a second room",
    };
    return reasons[verdict];
}

/* A size is kept until it has been placed. Were it drawn again after each rejection, large rooms
 * would come out rarer than their weights say. */
void wg_draw_size(WgPlanner *planner) {
    const WgRoomSize *size = planner->floor->desc.sizes;
    int total = 0;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) total += size[i].weight;
    assert(total > 0);
    int draw = wr_rng_range(&planner->rng, 0, total - 1);
    for (; draw >= size->weight; size++) draw -= size->weight;
    planner->size = (WrPoint){size->w, size->h};
}

bool wg_keep_growing(const WgPlanner *planner) {
    return planner->floor->room_count < planner->wanted && planner->tries_left > 0;
}

void wg_shuffle_sides(WgPlanner *planner, WgSide sides[WG_SIDES]) {
    for (int i = 0; i < WG_SIDES; i++) {
        int other = wr_rng_range(&planner->rng, 0, i);
        sides[i] = (WgSide)i;
        WgSide displaced = sides[other];
        sides[other] = sides[i];
        sides[i] = displaced;
    }
}

/* The next room's area if it covers the cell beyond `place`, slid `shift` cells along the wall. */
static WrRect area_beyond(const WgPlanner *planner, const WgPlace *place, int shift) {
    WrPoint cell = wg_place_faces(place), size = planner->size;
    switch (place->side) {
    case WG_UP: return (WrRect){cell.x - shift, cell.y - size.y + 1, size.x, size.y};
    case WG_DOWN: return (WrRect){cell.x - shift, cell.y, size.x, size.y};
    case WG_LEFT: return (WrRect){cell.x - size.x + 1, cell.y - shift, size.x, size.y};
    default: return (WrRect){cell.x, cell.y - shift, size.x, size.y};
    }
}

WgSpot wg_random_spot(WgPlanner *planner, int room, WgSide side) {
    const WgRoom *host = &planner->floor->rooms[room];
    int place = host->first_place;
    while (planner->floor->places[place].side != side) place++;
    place += wr_rng_range(&planner->rng, 0, wg_side_length((WrPoint){host->w, host->h}, side) - 1);
    int shift = wr_rng_range(&planner->rng, 0, wg_side_length(planner->size, side) - 1);
    planner->tries_left--;
    return (WgSpot){place, area_beyond(planner, &planner->floor->places[place], shift)};
}

bool wg_boxed_in(const WgPlanner *planner, int room, bool alone) {
    const WgRoom *host = &planner->floor->rooms[room];
    for (int i = 0; i < host->place_count; i++) {
        const WgPlace *place = &planner->floor->places[host->first_place + i];
        for (int shift = 0; shift < wg_side_length(planner->size, place->side); shift++) {
            WrRect area = area_beyond(planner, place, shift);
            if (wg_judge(planner->floor, area, room, alone) == WG_FITS) return false;
        }
    }
    return true;
}

WgVerdict wg_fit_alone(const WgPlanner *planner, const WgPlace *place, WrRect *area) {
    WgVerdict verdict = WG_TAKEN;
    for (int shift = 0; verdict != WG_FITS && shift < wg_side_length(planner->size, place->side);
         shift++) {
        *area = area_beyond(planner, place, shift);
        verdict = wg_judge(planner->floor, *area, place->room, true);
    }
    return verdict;
}

int wg_best_place(WgPlanner *planner, WgScore *score) {
    const WgFloor *floor = planner->floor;
    const WgRoom *last = &floor->rooms[wr_min(floor->room_count, floor->desc.rooms) - 1];
    int count = last->first_place + last->place_count;
    int start = wr_rng_range(&planner->rng, 0, count - 1);
    int chosen = WG_NONE, best = WG_UNFIT;
    for (int i = 0; i < count && best < WG_PERFECT; i++) {
        int place = (start + i) % count;
        if (floor->places[place].door != WG_NONE) continue;
        int value = score(planner, &floor->places[place], best);
        if (value <= best) continue;
        best = value;
        chosen = place;
    }
    return chosen;
}

int wg_place_room(WgPlanner *planner, WgSpot spot) {
    int room = wg_layout_add_room(planner->layout, WG_ROOM_NORMAL, spot.area);
    planner->layout->rooms[room].zone = planner->zone;
    wg_floor_mark(planner, room, WG_MARK_ACTIVE);
    wg_draw_size(planner);
    return room;
}
