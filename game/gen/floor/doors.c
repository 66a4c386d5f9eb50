/* Turning door places into doors or wall, and counting the doors from the start to each room. */
#include "common/list.h"
#include "floor/planner.h"

enum { LINE_EACH, LINE_FACES, LINE_LINK, LINE_ELSE, LINE_WALL };

static const WgCode linking = {"Doors",
                               NULL,
                               {
                                   [LINE_EACH] = "for each door place:",
                                   [LINE_FACES] = "  if it faces another room:",
                                   [LINE_LINK] = "    link a door to both rooms",
                                   [LINE_ELSE] = "  else:",
                                   [LINE_WALL] = "    wall it up",
                               }};

static const WgCode walling = {"Doors",
                               NULL,
                               {
                                   [LINE_EACH] = "for each door place:",
                                   [LINE_FACES] = "  if a room grew through it:",
                                   [LINE_LINK] = "    keep that door",
                                   [LINE_ELSE] = "  else:",
                                   [LINE_WALL] = "    wall it up",
                               }};

void wg_decide_doors(WgPlanner *planner) {
    const WgFloor *floor = planner->floor;
    bool links_all = planner->style->links_all;
    wg_floor_code(planner, links_all ? &linking : &walling);
    for (int i = 0; i < floor->room_count; i++) wg_floor_mark(planner, i, WG_MARK_DONE);

    for (int i = floor->rooms[planner->first].first_place; i < floor->place_count; i++) {
        const WgPlace *place = &floor->places[i];
        planner->decided = i + 1;
        if (place->door != WG_NONE) continue;

        WrRect cell = {place->cell.x, place->cell.y, 1, 1};
        int faced = wg_floor_room_at(floor, wg_place_faces(place));
        if (faced >= planner->first && links_all) {
            wg_layout_link(planner->layout, i, WG_LOCK_NONE);
            WG_TELL_SIDE(planner, LINE_LINK, WG_STEP_LINK, cell, place->side,
                         "This door place faces a room: one door now links the two.");
        } else {
            WG_TELL_SIDE(planner, LINE_WALL, WG_STEP_WALL, cell, place->side, "%s",
                         faced == WG_NONE ? "This door place faces nothing, so it becomes wall."
                         : faced < planner->first
                             ? "A door here would lead round a lock, so this place becomes wall."
                             : "These rooms are connected already, so this place becomes wall.");
        }
    }
}

bool wg_measure_distances(WgPlanner *planner) {
    WgLayout *layout = planner->layout;
    WgList queue = {0};
    wg_list_push(&queue, planner->first);
    for (int head = 0; head < queue.count; head++) {
        int index = wg_list_get(&queue, head);
        const WgRoom *room = &layout->rooms[index];
        for (int i = 0; i < room->place_count; i++) {
            int door = layout->places[room->first_place + i].door;
            if (door == WG_NONE) continue;
            int next = wg_door_other(&layout->doors[door], index);
            if (layout->rooms[next].distance != WG_NONE) continue;
            layout->rooms[next].distance = room->distance + 1;
            wg_list_push(&queue, next);
        }
    }
    return wg_list_finish(&queue);
}

bool wg_is_dead_end(const WgFloor *floor, int index) {
    const WgRoom *room = &floor->rooms[index];
    int neighbour = WG_NONE;
    for (int i = 0; i < room->place_count; i++) {
        int door = floor->places[room->first_place + i].door;
        if (door == WG_NONE) continue;
        int other = wg_door_other(&floor->doors[door], index);
        if (neighbour != WG_NONE && other != neighbour) return false;
        neighbour = other;
    }
    return true;
}
