/* Binary space partitioning: cut a rectangle in two again and again, until each piece is one room,
 * and join the two halves of each cut by one door. So the floor is a tree, without gaps.
 *
 * Each piece knows how many rooms it is to become, which makes the count come out exactly. With
 * keys, each further zone is a strip along the rectangle so far: the first cuts, made in reverse.
 */
#include "floor/planner.h"

#include <assert.h>

enum { LINE_FILL, LINE_IF, LINE_PLACE, LINE_ELSE, LINE_CUT, LINE_FIRST, LINE_DOOR, LINE_SECOND };

/* Random doors in longer walls would put the farthest room inside, where no boss can be added. */
enum { LONGEST_RANDOM_WALL = 8 };

typedef struct {
    WrRect area;
    int rooms;
} Piece;

typedef struct {
    Piece first, second; /* the first has the way in */
    WgSide side;         /* of the first, on which the second lies */
} Halves;

static int divide_up(int amount, int by) {
    return (amount + by - 1) / by;
}

static int fewest_rooms(const WgPlanner *planner, WrRect area) {
    WrPoint largest = wg_largest_size(&planner->floor->desc);
    return divide_up(area.w, largest.x) * divide_up(area.h, largest.y);
}

static Halves cut_at(WrRect area, bool upright, int at) {
    Halves halves = {{area}, {area}, upright ? WG_RIGHT : WG_DOWN};
    *(upright ? &halves.first.area.w : &halves.first.area.h) = at;
    *(upright ? &halves.second.area.x : &halves.second.area.y) += at;
    *(upright ? &halves.second.area.w : &halves.second.area.h) -= at;
    return halves;
}

/* Cuts the longer side, somewhere in its middle half. Where rooms are too few to spare, the cut is
 * moved to where it wastes none. */
static Halves cut_area(WgPlanner *planner, Piece piece) {
    WrRect area = piece.area;
    WrPoint largest = wg_largest_size(&planner->floor->desc);
    bool upright = area.w == area.h ? wr_rng_chance(&planner->rng, 50) : area.w > area.h;
    bool narrow = upright ? area.w <= largest.x : area.h <= largest.y;
    if (narrow && piece.rooms < 2 * fewest_rooms(planner, area)) upright = !upright;

    int length = upright ? area.w : area.h, longest = upright ? largest.x : largest.y;
    int margin = wr_max(1, length / 4), at = wr_rng_range(&planner->rng, margin, length - margin);
    Halves halves = cut_at(area, upright, at);
    int needed =
        fewest_rooms(planner, halves.first.area) + fewest_rooms(planner, halves.second.area);
    return needed <= piece.rooms ? halves
                                 : cut_at(area, upright, wr_max(1, at / longest) * longest);
}

/* The rooms are shared by area, give or take one. `way_in` is a door place, or WG_NONE. */
static Halves cut(WgPlanner *planner, Piece piece, int way_in) {
    Halves halves = cut_area(planner, piece);
    WrRect a = halves.first.area, b = halves.second.area;
    int share = (int)((int64_t)piece.rooms * a.w * a.h / (a.w * a.h + b.w * b.h));
    share += wr_rng_range(&planner->rng, -1, 2);
    halves.first.rooms = wr_clamp(share, wr_max(fewest_rooms(planner, a), piece.rooms - b.w * b.h),
                                  wr_min(a.w * a.h, piece.rooms - fewest_rooms(planner, b)));
    halves.second.rooms = piece.rooms - halves.first.rooms;

    bool in_order = way_in == WG_NONE
                        ? wr_rng_chance(&planner->rng, 50)
                        : wr_rect_contains(a, wg_place_faces(&planner->floor->places[way_in]));
    return in_order ? halves : (Halves){halves.second, halves.first, wg_opposite(halves.side)};
}

/* The door place at the `index`th cell along one side of an area that is full of rooms. */
static int place_along(const WgFloor *floor, WrRect area, WgSide side, int index) {
    WrPoint cell = {side == WG_RIGHT ? area.x + area.w - 1 : area.x,
                    side == WG_DOWN ? area.y + area.h - 1 : area.y};
    *(side == WG_UP || side == WG_DOWN ? &cell.x : &cell.y) += index;
    return wg_room_place(&floor->rooms[wg_floor_room_at(floor, cell)], cell, side);
}

/* Of a zone's door places along that side, the nearest to the start (`sign` -1) or the farthest. */
static int place_by_distance(const WgFloor *floor, WrRect area, WgSide side, int zone, int sign) {
    int chosen = WG_NONE, best = 0;
    for (int i = 0; i < wg_side_length((WrPoint){area.w, area.h}, side); i++) {
        int place = place_along(floor, area, side, i);
        const WgRoom *room = &floor->rooms[floor->places[place].room];
        if (room->zone != zone || (chosen != WG_NONE && sign * room->distance <= best)) continue;
        best = sign * room->distance;
        chosen = place;
    }
    assert(chosen != WG_NONE);
    return chosen;
}

static int choose_door(WgPlanner *planner, WrRect area, WgSide side) {
    int length = wg_side_length((WrPoint){area.w, area.h}, side);
    if (length > LONGEST_RANDOM_WALL) {
        return place_by_distance(planner->floor, area, side, planner->zone, -1);
    }
    return place_along(planner->floor, area, side, wr_rng_range(&planner->rng, 0, length - 1));
}

static void place_room(WgPlanner *planner, WrRect area, int way_in) {
    WgLayout *layout = planner->layout;
    int room = wg_place_room(planner, (WgSpot){way_in, area});
    wg_floor_mark(planner, room, WG_MARK_DONE);
    if (room == planner->first) {
        wg_lock_zone(planner, way_in);
        return;
    }
    wg_layout_link(layout, way_in, WG_LOCK_NONE);
    layout->rooms[room].distance = layout->rooms[layout->places[way_in].room].distance + 1;
    WG_TELL_AREA(planner, LINE_PLACE, WG_STEP_BUILD, area,
                 "This piece of %dx%d is one room. That is %d of %d.", area.w, area.h, room + 1,
                 planner->floor->desc.rooms);
}

/* With no way in, the piece holds the start room, which is there already. */
static void fill(WgPlanner *planner, Piece piece, int way_in) {
    if (piece.rooms == 1) {
        if (way_in != WG_NONE) place_room(planner, piece.area, way_in);
        return;
    }
    WG_TELL_AREA(planner, LINE_FILL, WG_STEP_LOOK, piece.area,
                 "This piece of %dx%d is to hold %d rooms.", piece.area.w, piece.area.h,
                 piece.rooms);
    Halves halves = cut(planner, piece, way_in);
    WG_TELL_SIDE(planner, LINE_CUT, WG_STEP_LOOK, halves.first.area, halves.side,
                 "Cut it in two. This half gets %d of the rooms, and the other %d.",
                 halves.first.rooms, halves.second.rooms);
    fill(planner, halves.first, way_in);

    int door = choose_door(planner, halves.first.area, halves.side);
    WG_TELL_AREA(planner, LINE_DOOR, WG_STEP_LOOK, halves.second.area,
                 "One half is full. A door in the cut will lead on %s, into the other.",
                 wg_side_name(halves.side));
    fill(planner, halves.second, door);
}

/* The cells that so many rooms would cover, were their sizes in the shares asked for. */
static int cells_for(const WgFloorDesc *desc, int rooms) {
    int64_t cells = 0, weight = 0;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) {
        cells += (int64_t)desc->sizes[i].weight * desc->sizes[i].w * desc->sizes[i].h;
        weight += desc->sizes[i].weight;
    }
    assert(weight > 0);
    return (int)(cells * rooms / weight);
}

static WrRect draw_rectangle(WgPlanner *planner, int cells) {
    int root = 1;
    while ((root + 1) * (root + 1) <= cells) root++;
    int height = wr_rng_range(&planner->rng, root, 5 * root / 4);
    return (WrRect){0, 0, divide_up(cells, height), height};
}

/* The first room that the cuts make must be the start: one cell, at the centre of the grid. So try
 * the dice until it is one cell, wind them back, and lay the rectangle where that cell is the
 * centre. At worst the rectangle shrinks until every room is one cell. */
static Piece place_rectangle(WgPlanner *planner, int rooms) {
    const WgRoom *start = &planner->floor->rooms[0];
    for (int cells = cells_for(&planner->floor->desc, rooms);; cells = wr_max(rooms, cells - 1)) {
        Piece whole = {draw_rectangle(planner, cells), rooms}, piece = whole;
        if (fewest_rooms(planner, whole.area) > rooms) {
            cells -= cells / 16;
            continue;
        }
        WrRng dice = planner->rng;
        while (piece.rooms > 1) piece = cut(planner, piece, WG_NONE).first;
        if (piece.area.w * piece.area.h > 1) continue;
        planner->rng = dice;
        whole.area.x = start->x - piece.area.x;
        whole.area.y = start->y - piece.area.y;
        return whole;
    }
}

/* A strip along one side of the floor, of a depth that suits so many rooms. False if none does. */
static bool find_strip(const WgPlanner *planner, WgSide side, int rooms, WrRect *strip) {
    WrRect bounds = planner->floor->bounds;
    int length = side == WG_RIGHT ? bounds.h : bounds.w, least = divide_up(rooms, length);
    int usual = (cells_for(&planner->floor->desc, rooms) + length / 2) / length;
    for (int depth = wr_max(least, usual); depth >= least; depth--) {
        *strip = side == WG_RIGHT ? (WrRect){bounds.x + bounds.w, bounds.y, depth, length}
                                  : (WrRect){bounds.x, bounds.y + bounds.h, length, depth};
        if (fewest_rooms(planner, *strip) > rooms) continue;
        return wg_judge(planner->floor, *strip, WG_NONE, false) == WG_FITS;
    }
    return false;
}

/* Strips go on two sides only, so that every zone keeps a part of the outer wall. */
static void add_strip(WgPlanner *planner, int rooms) {
    const WgFloor *floor = planner->floor;
    WgSide side = floor->bounds.w <= floor->bounds.h ? WG_RIGHT : WG_DOWN;
    WrRect strip;
    if (!find_strip(planner, side, rooms, &strip)) side = side == WG_RIGHT ? WG_DOWN : WG_RIGHT;
    if (!find_strip(planner, side, rooms, &strip)) return;
    int gate = place_by_distance(floor, floor->bounds, side, planner->zone - 1, 1);
    fill(planner, (Piece){strip, rooms}, gate);
}

static bool grow(WgPlanner *planner) {
    int rooms = planner->wanted - planner->first;
    if (planner->zone > 0) {
        add_strip(planner, rooms);
    } else {
        wg_floor_mark(planner, 0, WG_MARK_DONE);
        fill(planner, place_rectangle(planner, rooms), WG_NONE);
    }
    return true;
}

const WgStyle wg_bsp = {
    .info = {"bsp", "BSP",
             "A rectangle is cut in two again and again, with one door through each cut."},
    .code = {"Space partitioning",
             NULL,
             {
                 [LINE_FILL] = "to fill a piece:",
                 [LINE_IF] = "  if it is to be one room:",
                 [LINE_PLACE] = "    place that room",
                 [LINE_ELSE] = "  else:",
                 [LINE_CUT] = "    cut its longer side in two",
                 [LINE_FIRST] = "    fill the half with the way in",
                 [LINE_DOOR] = "    choose a door in the cut",
                 [LINE_SECOND] = "    fill the other half",
             }},
    .places_gates = true,
    .grow = grow,
};
