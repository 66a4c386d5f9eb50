/* Growing tree: keep a list of active cells, and tunnel on from one of them.
 *
 * How that one is picked sets the texture. The newest gives the backtracker, a random one something
 * like Prim, and the oldest long straight rays. */
#include "maze/algorithms/algorithms.h"

enum { LINE_START, LINE_LOOP, LINE_PICK, LINE_IF, LINE_CARVE, LINE_ELSE, LINE_RETIRE };

/* The active cells are those from `oldest` on. */
typedef struct {
    WgList cells;
    int oldest;
} Active;

static int pick(WgWork *work, const Active *active, WgPick how) {
    if (how == WG_PICK_MIXED) how = wg_coin(work) ? WG_PICK_NEWEST : WG_PICK_RANDOM;
    switch (how) {
    case WG_PICK_NEWEST: return active->cells.count - 1;
    case WG_PICK_OLDEST: return active->oldest;
    default: return active->oldest + wg_random_below(work, active->cells.count - active->oldest);
    }
}

/* Another cell fills the gap: the oldest, if it matters which is the newest. */
static void retire(Active *active, int index, WgPick how) {
    if (how == WG_PICK_RANDOM || index == active->cells.count - 1) {
        wg_list_take(&active->cells, index);
    } else {
        ((int *)active->cells.items)[index] = wg_list_get(&active->cells, active->oldest++);
    }
}

static bool carve(WgWork *work) {
    if (!wg_work_clear(work)) return false;
    WgPick how = work->board.maze.desc.pick;
    Active active = {.oldest = 0};
    wg_list_push(&active.cells, wg_plant(work, WG_MARK_ACTIVE));
    while (active.cells.count > active.oldest) {
        int index = pick(work, &active, how);
        int cell = wg_list_get(&active.cells, index), choices = wg_new_sides(work, cell);
        if (choices) {
            wg_list_push(&active.cells,
                         wg_tunnel_on(work, cell, choices, LINE_CARVE, ", which is active too"));
        } else {
            retire(&active, index, how);
            wg_show_mark(work, cell, WG_MARK_DONE);
            WG_TELL(work, LINE_RETIRE, WG_STEP_LOOK, cell,
                    "The cell picked has no new neighbour, so it retires.");
        }
    }
    return wg_list_finish(&active.cells);
}

/* clang-format off */
#define CODE(how) {"Growing tree", "active cells", {                                               \
    [LINE_START] = "make a random cell active",                                                    \
    [LINE_LOOP] = "while any cell is active:",                                                     \
    [LINE_PICK] = ("  pick " how),                                                                 \
    [LINE_IF] = "  if it has a new neighbour:",                                                    \
    [LINE_CARVE] = "    tunnel to one, make it active",                                            \
    [LINE_ELSE] = "  else:",                                                                       \
    [LINE_RETIRE] = "    retire it",                                                               \
}}
/* clang-format on */

static const struct {
    WgInfo info;
    WgCode code;
} picks[WG_PICK_COUNT] = {
    {{"random", "Random", "Any active cell: corridors fan out from where it began."},
     CODE("one at random")},
    {{"newest", "Newest", "The newest active cell, which makes it the backtracker."},
     CODE("the newest")},
    {{"oldest", "Oldest", "The oldest active cell: every way leads straight to the beginning."},
     CODE("the oldest")},
    {{"mixed", "Mixed", "The newest or any, on a coin flip: winding ways with many branches."},
     CODE("the newest, or any")},
};

const WgInfo *wg_pick_info(WgPick how) {
    return (unsigned)how < WG_PICK_COUNT ? &picks[how].info : NULL;
}

const WgCode *wg_pick_code(WgPick how) {
    return &picks[how].code;
}

const WgMethod wg_growing_tree = {
    .info =
        {"growing-tree", "Growing tree",
         "It tunnels on from any cell that still can, so corridors fan out from where it began."},
    .run = carve,
};
