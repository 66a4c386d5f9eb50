/* Kruskal: go through all the walls in random order, and open each one whose two cells are not yet
 * connected. Disjoint sets answer that question in nearly constant time. */
#include "maze/algorithms/algorithms.h"

#include <stdlib.h>

enum { LINE_SETS, LINE_EACH, LINE_SAME, LINE_KEEP, LINE_ELSE, LINE_JOIN };

static bool carve(WgWork *work) {
    int *sets = wg_work_clear(work) ? wg_sets_new(work->board.size) : NULL;
    if (!sets) return false;
    WG_TELL(work, LINE_SETS, WG_STEP_LOOK, WG_NONE, "Each cell is a set of its own.");

    WgList walls = wg_shuffled_walls(work);
    for (int i = 0, set_count = work->cells; i < walls.count && set_count > 1; i++) {
        WgWall wall = ((const WgWall *)walls.items)[i];
        int other = wg_next(work, wall.cell, wall.side);
        int set = wg_set_find(sets, wall.cell), other_set = wg_set_find(sets, other);
        if (set == other_set) {
            WG_TELL_WALL(
                work, LINE_KEEP, WG_STEP_REJECT, wall.cell, wall.side,
                "These cells are in one set already. Opening this wall would make a loop.");
        } else {
            wg_show_join(work, wall.cell, other);
            wg_carve(work, wall.cell, wall.side);
            wg_set_unite(sets, set, other_set);
            set_count--;
            WG_TELL_WALL(
                work, LINE_JOIN, WG_STEP_BUILD, wall.cell, wall.side,
                "These cells were in different sets. Open the wall, and the sets become one.");
        }
    }
    free(sets);
    return wg_list_finish(&walls);
}

const WgMethod wg_kruskal = {
    .info =
        {"kruskal", "Kruskal",
         "Random walls fall unless that would make a loop, so many small mazes merge into one."},
    .code = {"Kruskal",
             NULL,
             {
                 [LINE_SETS] = "give each cell its own set",
                 [LINE_EACH] = "for each wall, in random order:",
                 [LINE_SAME] = "  if both sides are in one set:",
                 [LINE_KEEP] = "    keep the wall",
                 [LINE_ELSE] = "  else:",
                 [LINE_JOIN] = "    open it, and merge the sets",
             }},
    .run = carve,
};
