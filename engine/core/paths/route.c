/* Cheapest routes: A*, a step at a time where tiles have costs, and else by jump-point search.
 *
 * Among equally short routes there is always one that goes diagonally as early as it can, and
 * otherwise turns only round the end of a wall. So it is enough to jump from one such place to the
 * next. The search runs backward, which leaves parents that lead forward. */
#include "core/paths/finder.h"
#include "core/paths/lanes.h"

#include <stdlib.h>

/* The four straight ways, then the diagonal between each and the next. */
enum { DIAGONALS = 4, WAYS = 8, WAY_BITS = 3 };
static const WrPoint ways[WAYS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                   {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/* Making the lanes takes as long as stepping from one tile in this many. */
enum { TILES_A_STEP = 1024 };

typedef struct {
    WrGrid grid;
    WrRouteDesc desc;
    WrPathfinder memory;
    WrQueue queue;
    WrPoint goal;
    uint64_t best; /* the cost of the cheapest way to the goal so far */
    uint32_t node_count;
    WrLane lanes[WR_LANES];
} Search;

static inline WrPoint beyond(WrPoint tile, int way, int steps) {
    return (WrPoint){tile.x + ways[way].x * steps, tile.y + ways[way].y * steps};
}

static inline int least_left(const Search *search, WrPoint tile) {
    int across = abs(tile.x - search->goal.x), down = abs(tile.y - search->goal.y);
    int saving = search->desc.diagonal ? 2 * WR_STRAIGHT - WR_DIAGONAL : 0;
    return (across + down) * WR_STRAIGHT - wr_min(across, down) * saving;
}

/* A node keeps the way in below its cost. */
static inline void reach(Search *search, WrPoint tile, uint64_t cost, int way, uint32_t parent) {
    int index = tile.y * search->grid.width + tile.x, left = least_left(search, tile);
    uint8_t mark = (uint8_t)(search->memory.search << WR_MARK_BITS);
    WrNode *nodes = search->queue.nodes;
    uint32_t node;
    if (search->memory.marks[index] != mark) {
        search->memory.marks[index] = mark;
        node = search->memory.now[index] = search->node_count++;
    } else {
        node = search->memory.now[index];
        if (cost >= nodes[node].cost >> WAY_BITS) return;
        if (nodes[node].before) wr_queue_remove(&search->queue, node);
    }
    nodes[node] = (WrNode){cost << WAY_BITS | way, .parent = parent, tile.x, tile.y};
    wr_queue_add(&search->queue, node, cost + left);
    if (left == 0) search->best = cost;
}

static void step_from(Search *search, uint32_t node, WrPoint tile, uint64_t cost) {
    const uint8_t *costs = search->desc.costs;
    int price = costs ? wr_max(costs[tile.y * search->grid.width + tile.x], 1) : 1;
    bool open[WAYS];
    for (int way = 0; way < (search->desc.diagonal ? WAYS : DIAGONALS); way++) {
        WrPoint next = beyond(tile, way, 1);
        open[way] = (way < DIAGONALS || (open[way % 4] && open[(way + 1) % 4])) &&
                    !wr_grid_blocked(&search->grid, search->desc.mask, next.x, next.y);
        int length = way < DIAGONALS ? WR_STRAIGHT : WR_DIAGONAL;
        if (open[way]) reach(search, next, cost + price * length, way, node);
    }
}

static inline void jump_straight(Search *search, uint32_t node, WrPoint tile, uint64_t cost,
                                 int way) {
    const WrLane *lane = &search->lanes[way];
    int next = wr_lane_place(lane, tile) + 1;
    int gap =
        __builtin_ctzll(wr_lane_read(lane->stops, next) | UINT64_C(1) << (WR_LONGEST_JUMP - 1));
    if (wr_lane_read(lane->open, next) >> gap & 1)
        reach(search, beyond(tile, way, gap + 1), cost + (gap + 1) * WR_STRAIGHT, way, node);
}

/* From each tile on the diagonal, it looks along both of the ways that the diagonal lies between.
 */
static inline void jump_diagonally(Search *search, uint32_t node, WrPoint tile, uint64_t cost,
                                   int way) {
    const WrLane *lane = &search->lanes[way % 4];
    int place = wr_lane_place(lane, tile), step = wr_lane_place(lane, ways[way]) - lane->origin;
    for (int steps = 1;; steps++, place += step) {
        uint64_t beside = wr_lane_read(lane->open, place + step - 1);
        if (!(wr_lane_read(lane->open, place + 1) & beside & beside >> 1 & 1)) return;
        tile = beyond(tile, way, 1);
        cost += WR_DIAGONAL;
        if (steps == WR_LONGEST_JUMP || (tile.x == search->goal.x && tile.y == search->goal.y))
            break;
        jump_straight(search, node, tile, cost, way % 4);
        jump_straight(search, node, tile, cost, (way + 1) % 4);
    }
    reach(search, tile, cost, way, node);
}

/* A bit for each way in which a route that came by `way` may go on. */
static inline unsigned ways_on(const Search *search, WrPoint tile, int way) {
    if (way >= DIAGONALS) return 1 << way | 1 << way % 4 | 1 << (way + 1) % 4;
    const WrLane *lane = &search->lanes[way];
    int behind = wr_lane_place(lane, tile) - 1, right = (way + 1) % 4, left = (way + 3) % 4;
    int aside = wr_lane_place(lane, ways[right]) - lane->origin;
    unsigned opens_right = (wr_lane_read(lane->open, behind + aside) & 3) == 2;
    unsigned opens_left = (wr_lane_read(lane->open, behind - aside) & 3) == 2;
    return 1 << way | opens_right * (1 << right | 1 << (DIAGONALS + way)) |
           opens_left * (1 << left | 1 << (DIAGONALS + left));
}

static void jump_from(Search *search, uint32_t node, WrPoint tile, uint64_t cost, int way) {
    unsigned on = node == WR_FIRST_NODE ? 0xFF : ways_on(search, tile, way);
    for (unsigned rest = on & 0x0F; rest; rest &= rest - 1)
        jump_straight(search, node, tile, cost, __builtin_ctz(rest));
    for (unsigned rest = on & 0xF0; rest; rest &= rest - 1)
        jump_diagonally(search, node, tile, cost, __builtin_ctz(rest));
}

/* Returns false if it would have to look beyond more than `patience` tiles. */
static bool run(Search *search, WrPathfinder *finder, WrPoint start, bool jump, int64_t patience) {
    wr_pathfinder_begin(finder, &search->grid);
    search->memory = *finder;
    search->queue = wr_queue_empty(finder->nodes, least_left(search, start));
    search->node_count = WR_FIRST_NODE;
    search->best = UINT64_MAX;
    reach(search, start, 0, 0, 0);
    for (uint32_t index; (index = wr_queue_take(&search->queue, search->best));) {
        WrNode node = finder->nodes[index];
        WrPoint tile = {node.x, node.y};
        uint64_t cost = node.cost >> WAY_BITS;
        if (cost + least_left(search, tile) >= search->best) continue;
        if (patience-- == 0) return false;
        if (jump)
            jump_from(search, index, tile, cost, node.cost % WAYS);
        else
            step_from(search, index, tile, cost);
    }
    return true;
}

/* To its parent a node goes straight, and then diagonally. */
static int retrace(const WrNode *nodes, uint32_t node, WrPoint *path, int capacity) {
    WrPoint at = {nodes[node].x, nodes[node].y};
    int steps = 0;
    while ((node = nodes[node].parent))
        for (; at.x != nodes[node].x || at.y != nodes[node].y; steps++) {
            int across = nodes[node].x - at.x, down = nodes[node].y - at.y;
            if (abs(across) >= abs(down)) at.x += wr_clamp(across, -1, 1);
            if (abs(down) >= abs(across)) at.y += wr_clamp(down, -1, 1);
            if (steps < capacity) path[steps] = at;
        }
    return steps;
}

int wr_grid_route(const WrGrid *grid, const WrRouteDesc *desc, WrPoint from, WrPoint to,
                  WrPathfinder *finder, WrPoint *path, int capacity) {
    uint8_t mask = desc->mask;
    if (!desc->diagonal && !desc->costs)
        return wr_grid_path(grid, mask, from, to, finder, path, capacity);
    if (wr_grid_blocked(grid, mask, from.x, from.y) || wr_grid_blocked(grid, mask, to.x, to.y))
        return WR_NO_PATH;

    /* A short route is found by steps sooner than a large grid is read. */
    Search search = {*grid, *desc, .goal = from};
    int64_t patience = desc->costs ? INT64_MAX : grid->width * grid->height / TILES_A_STEP;
    if (least_left(&search, to) / WR_STRAIGHT > patience ||
        !run(&search, finder, to, false, patience)) {
        wr_lanes_make(search.lanes, finder->lanes, grid, mask, from);
        run(&search, finder, to, true, INT64_MAX);
    }
    if (search.best == UINT64_MAX) return WR_NO_PATH;
    return retrace(finder->nodes, finder->now[from.y * grid->width + from.x], path, capacity);
}
