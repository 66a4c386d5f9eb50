#include "sim/maze/par.h"

#include <warren/rng.h>

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    STREAM_SCOUTS = 1701,
    DAYLIGHT_STEPS = 16,   /* how far an eye follows a passage on the screen */
    HUNCH = 4,             /* steps of chance in each choice */
    LOOK_AROUND = 6,       /* steps beyond the nearest unknown cell that a plain maze is weighed */
    OIL_DETOUR = 4,        /* steps */
    WRONG_ZONE = 10000,    /* so many steps that any other cell comes first */
    SCOUTED_CELLS = 40000, /* a larger maze gets fewer scouts */

    TIME_SLACK = 2,      /* par time is this many times what walking par takes */
    LOOKING_SECONDS = 4, /* and this much more, to take in the board before the first step */
    OLD_FOG_SLACK = 5,
    LEVEL_SLACK = 10, /* percent more steps in a level, */
    STOAT_SLACK = 50, /* or in one where the shortest way is not always safe */
};

enum { UNKNOWN, KNOWN, STOOD_ON };

typedef struct {
    const Maze *maze;
    uint8_t *knows; /* of each cell */
    Pack pack;
    int cell, steps;
    WrRng rng;
} Scout;

static bool is_all_in_view(const Maze *maze) {
    WrPoint size = maze->paths.size;
    return !maze->fog && size.x <= DAYLIGHT_WIDTH && size.y <= DAYLIGHT_HEIGHT;
}

/* Among tiles the lantern shines straight, and is sure to show only the cells next door. */
static void look(Scout *scout) {
    const Maze *maze = scout->maze;
    if (scout->knows[scout->cell] == STOOD_ON && maze->things.count == 0) return;
    int steps = !maze->fog    ? DAYLIGHT_STEPS
                : maze->tiled ? 1
                              : pack_light(&scout->pack, &maze->things);
    Search *seen = maze->second_search;
    pack_look(&scout->pack, &maze->paths, scout->cell, steps, seen);
    for (int i = 0; i < seen->count; i++)
        if (scout->knows[seen->order[i]] == UNKNOWN) scout->knows[seen->order[i]] = KNOWN;
    scout->knows[scout->cell] = STOOD_ON;
}

/* In cells, as the crow flies. */
static int cells_apart(const Paths *paths, int a, int b) {
    return wr_vec_length(wr_vec_sub(paths->cells[a].at, paths->cells[b].at)) / (2 * WR_FIX_ONE);
}

/* The steps that it expects from an unknown cell to the nearest goal. The next key, and then the
 * exit, lie behind the last gate that it can open. */
static int guess(const Scout *scout, int cell) {
    const Things *things = &scout->maze->things;
    const Paths *paths = &scout->maze->paths;
    int keys = pack_count(&scout->pack, things, THING_KEY), least = WRONG_ZONE;
    if (things->zones[cell] == keys && keys < things->twists.keys)
        least = cells_apart(paths, cell, things->list[keys].cell);
    else if (things->zones[cell] == keys && pack_opens_exit(&scout->pack, things))
        least = cells_apart(paths, cell, paths->exit);
    for (int i = 0; i < things->count; i++)
        if (things->list[i].kind == THING_LAMP && !(scout->pack.taken >> i & 1))
            least = wr_min(least, cells_apart(paths, cell, things->list[i].cell));
    return 2 * least;
}

static bool wants(const Scout *scout, int cell, int steps) {
    const Things *things = &scout->maze->things;
    bool thirsty = steps <= OIL_DETOUR && scout->pack.oil < FULL_OIL / 2;
    return pack_wants(&scout->pack, things, &scout->maze->paths, cell) ||
           (thirsty && things_find(things, &scout->pack, cell) != NO_THING);
}

/* The nearest goal to which it knows a way, or else the unknown cell that promises most. */
static int choose(Scout *scout) {
    const Maze *maze = scout->maze;
    Search *search = maze->search;
    int best = NO_CELL, least = INT_MAX, horizon = INT_MAX;
    search_start(search, scout->cell);
    for (int cell; (cell = search_next(search)) != NO_CELL && search->steps[cell] <= horizon;) {
        int steps = search->steps[cell];
        if (scout->knows[cell] != UNKNOWN) {
            if (wants(scout, cell, steps)) return cell;
            EACH_LINK(link, &maze->paths, cell) {
                if (link_allows(link, scout->pack.taken)) search_add(search, cell, link->to);
            }
            continue;
        }
        if (best == NO_CELL && maze->things.count == 0) horizon = steps + LOOK_AROUND;
        int cost = steps + guess(scout, cell) + (int)wr_rng_below(&scout->rng, HUNCH);
        if (cost >= least) continue;
        least = cost;
        best = cell;
    }
    assert(best != NO_CELL);
    return best;
}

int scout_walk(const Maze *maze, int number, int32_t *trail, int capacity) {
    const Paths *paths = &maze->paths;
    Scout scout = {maze,
                   malloc((size_t)paths->count),
                   {.oil = FULL_OIL},
                   paths->entrance,
                   0,
                   wr_rng_stream(paths->plan->desc.seed, STREAM_SCOUTS, (uint32_t)number)};
    if (!scout.knows) return -1;
    memset(scout.knows, is_all_in_view(maze) ? KNOWN : UNKNOWN, (size_t)paths->count);

    look(&scout);
    while (scout.cell != paths->exit || !pack_opens_exit(&scout.pack, &maze->things)) {
        int goal = choose(&scout), length = search_route(maze->search, goal);
        bool exploring = scout.knows[goal] == UNKNOWN;
        for (int i = 0; i < length && (!exploring || scout.knows[goal] == UNKNOWN); i++) {
            scout.cell = maze->search->route[i];
            if (trail && scout.steps < capacity) trail[scout.steps] = scout.cell;
            scout.steps++;
            pack_enter(&scout.pack, &maze->things, scout.cell);
            look(&scout);
        }
    }
    free(scout.knows);
    return scout.steps;
}

/* The steps within which about three scouts in four come out; -1 when memory is short. */
static int scouted_steps(const Maze *maze) {
    int count = is_all_in_view(maze) ? 1 : wr_clamp(SCOUTED_CELLS / maze->paths.count, 1, SCOUTS);
    int sorted[SCOUTS] = {0};
    for (int number = 0; number < count; number++) {
        int steps = scout_walk(maze, number, NULL, 0), place = number;
        if (steps < 0) return -1;
        for (; place > 0 && sorted[place - 1] > steps; place--) sorted[place] = sorted[place - 1];
        sorted[place] = steps;
    }
    return sorted[count * 3 / 4];
}

bool par_set(Maze *maze, const Setup *setup) {
    int steps = setup->shortest_par ? maze->to_exit[maze->paths.entrance] : scouted_steps(maze);
    if (setup->level.number > 0)
        steps += steps * (maze->things.twists.stoat ? STOAT_SLACK : LEVEL_SLACK) / 100;
    int slack = setup->shortest_par && maze->fog ? OLD_FOG_SLACK : TIME_SLACK;
    maze->par = steps;
    maze->par_ticks = (slack * steps * CELL_STRIDES / WR_TICKS_PER_SECOND + LOOKING_SECONDS) *
                      WR_TICKS_PER_SECOND;
    return steps >= 0;
}
