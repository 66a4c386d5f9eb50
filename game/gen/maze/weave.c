/* Weaving: tunnels under straight corridors, which become bridges.
 *
 * Each tunnel makes a loop, so for each a passage must be walled up. Kruskal's algorithm finds
 * which: it is given the bridges and the tunnels first, then the other passages in random order,
 * and turns down one passage of every loop. So any algorithm's maze can be woven, and stays a tree.
 */
#include "maze/algorithms/algorithms.h"

#include <stdlib.h>

enum { LINE_CORRIDORS, LINE_CHOOSE, LINE_DIG, LINE_PASSAGES, LINE_LOOP, LINE_CLOSE };

static const WgCode code = {"Weaving",
                            "bridges",
                            {
                                [LINE_CORRIDORS] = "for each straight corridor:",
                                [LINE_CHOOSE] = "  by chance, make it a bridge",
                                [LINE_DIG] = "tunnel under each bridge",
                                [LINE_PASSAGES] = "for other passages, at random:",
                                [LINE_LOOP] = "  if it completes a loop:",
                                [LINE_CLOSE] = "    wall it up",
                            }};

enum { MOUTH = WG_IN, BRIDGE = WG_ARROW }; /* states; a bridge's has its tunnel's side added */

static bool is_bridge(const WgWork *work, int cell) {
    return work->state[cell] >= BRIDGE && work->state[cell] != WG_NEW;
}

static bool can_be_mouth(const WgWork *work, int cell) {
    return work->state[cell] == WG_NEW || work->state[cell] == MOUTH;
}

/* If the cell is a straight corridor, a side for each way that a tunnel could pass under it. */
static int ways_under(const WgWork *work, int cell) {
    int count = wg_side_count(&work->board, cell), half = count / 2, ways = 0;
    int open = wg_open_sides(&work->board, cell);
    if (count % 2 || wg_count_sides(open) != 2 || !(open & open >> half)) return 0;
    for (int side = 0; side < half; side++) {
        ways |= (can_be_mouth(work, wg_next(work, cell, side)) &&
                 can_be_mouth(work, wg_next(work, cell, side + half)))
                << side;
    }
    return ways & ~open;
}

/* False if they were in one set already. */
static bool join(int *sets, int cell, int other) {
    int set = wg_set_find(sets, cell), other_set = wg_set_find(sets, other);
    wg_set_unite(sets, set, other_set);
    return set != other_set;
}

static void choose_bridges(WgWork *work, int *sets, int percent) {
    for (int cell = 0; cell < work->board.size; cell++) {
        int ways = work->state[cell] == WG_NEW ? ways_under(work, cell) : 0;
        if (!ways || !wr_rng_chance(&work->rng, percent)) continue;
        int under = wg_random_side(work, ways);
        work->state[cell] = (uint8_t)(BRIDGE + under);
        work->state[wg_next(work, cell, under)] = MOUTH;
        work->state[wg_next(work, cell, wg_facing(&work->board, cell, under))] = MOUTH;
        WG_EACH_SIDE (side, wg_open_sides(&work->board, cell)) {
            join(sets, cell, wg_next(work, cell, side));
        }
        wg_show_mark(work, cell, WG_MARK_ACTIVE);
        WG_TELL(work, LINE_CHOOSE, WG_STEP_LOOK, cell, "This straight corridor is to be a bridge.");
    }
}

static void dig_under(WgWork *work, int *sets, int cell) {
    WgBoard *board = &work->board;
    int side = work->state[cell] - BRIDGE, facing = wg_facing(board, cell, side);
    WgLink mouth = wg_across(board, cell, side);
    wg_show_mark(work, cell, WG_MARK_DONE);
    if (!join(sets, mouth.cell, wg_next(work, cell, facing))) {
        WG_TELL(work, LINE_DIG, WG_STEP_REJECT, cell,
                "No tunnel here: it would make a loop of bridges and tunnels alone.");
        return;
    }
    wg_set_passage(board, cell, side, true);
    wg_set_passage(board, cell, facing, true);
    board->tunnels[cell] = (uint8_t)(1 << side | 1 << facing);
    if (!work->trace) return;

    WgSlot slot = wg_record_get(work->trace, cell);
    slot.tunnel = board->tunnels[cell];
    wg_record_set(work->trace, cell, slot);
    wg_trace_passage(work, mouth.cell, mouth.back, true);
    WG_TELL(work, LINE_DIG, WG_STEP_BUILD, cell, "Tunnel under this bridge. That makes a loop.");
}

static void break_loops(WgWork *work, int *sets, const WgList *walls) {
    for (int i = 0; i < walls->count; i++) {
        WgWall wall = ((const WgWall *)walls->items)[i];
        int other = wg_next(work, wall.cell, wall.side);
        if (is_bridge(work, wall.cell) || is_bridge(work, other)) continue;
        if (!(wg_open_sides(&work->board, wall.cell) >> wall.side & 1)) continue;
        wg_advance(work, 1);
        if (join(sets, wall.cell, other)) continue;
        wg_set_passage(&work->board, wall.cell, wall.side, false);
        if (work->trace) wg_trace_passage(work, wall.cell, wall.side, false);
        WG_TELL_WALL(work, LINE_CLOSE, WG_STEP_BUILD, wall.cell, wall.side,
                     "This passage completes a loop through a tunnel, so wall it up.");
    }
}

bool wg_weave(WgWork *work, int percent) {
    if (percent == 0) return true;
    int *sets = wg_work_clear(work) ? wg_sets_new(work->board.size) : NULL;
    if (!sets) return false;
    wg_show_code(work, &code);
    WgList walls = wg_shuffled_walls(work);

    wg_begin_stage(work, "weaving");
    choose_bridges(work, sets, percent);
    for (int cell = 0; cell < work->board.size; cell++) {
        if (is_bridge(work, cell)) dig_under(work, sets, cell);
    }
    break_loops(work, sets, &walls);
    free(sets);
    return wg_list_finish(&walls);
}
