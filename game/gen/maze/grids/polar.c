/* Rings round a centre. Ring y reaches from radius y to y + 1, and has as many cells as the ring
 * inside it, or twice as many, whichever leaves them nearer to square. */
#include "maze/grids/grids.h"

#include <stdlib.h>

enum { FIRST_RING = 6 };
enum { CLOCKWISE, INWARD, ANTICLOCKWISE, OTHER_SIDES }; /* they follow the outward sides */

/* Spokes are directions, of this length: a WrFix would be too coarse far from the centre. */
enum { UNIT = 1 << 30, QUARTER_TURN = 1686629713, TERMS = 16 };

static int next_ring(int cells, int y) {
    const int64_t billion = 1000000000, two_pi = 6283185307;
    return cells * (int)((two_pi * y + billion * cells / 2) / (billion * cells));
}

int64_t wg_polar_cell_count(int rings) {
    int64_t count = 1;
    for (int y = 1, cells = 1; y < rings; y++) count += cells = next_ring(cells, y);
    return count;
}

/* One to each corner and to each middle of the outermost ring's cells. */
static int spoke_count(const WgBoard *board) {
    return 2 * wr_max(board->maze.width, FIRST_RING);
}

/* `index` / `count` of a turn clockwise from the top, by the power series of sine and cosine. */
static WrPoint direction(int index, int count) {
    int64_t angle = (int64_t)(4 * index % count) * QUARTER_TURN / count;
    int64_t sums[2] = {0, 0}, term = UNIT;
    for (int power = 0; power < TERMS; power++) {
        sums[power % 2] += power % 4 < 2 ? term : -term;
        term = term * angle / UNIT / (power + 1);
    }
    WrPoint spoke = {(int)sums[1], (int)-sums[0]};
    for (int quarter = 0; quarter < 4 * index / count; quarter++) {
        spoke = (WrPoint){-spoke.y, spoke.x};
    }
    return spoke;
}

bool wg_polar_start(WgBoard *board) {
    WgMaze *maze = &board->maze;
    board->rings = malloc((size_t)maze->height * sizeof *board->rings);
    if (!board->rings) return false;
    board->rings[0] = 1;
    for (int y = 1; y < maze->height; y++) board->rings[y] = next_ring(board->rings[y - 1], y);
    maze->width = board->rings[maze->height - 1];
    maze->cell_count = (int)wg_polar_cell_count(maze->height);

    int count = spoke_count(board);
    board->spokes = malloc((size_t)count * sizeof *board->spokes);
    for (int i = 0; board->spokes && i < count; i++) board->spokes[i] = direction(i, count);
    return board->spokes != NULL;
}

static int outward_sides(const WgBoard *board, int y) {
    if (y == 0) return FIRST_RING;
    return y + 1 < board->maze.height ? board->rings[y + 1] / board->rings[y] : 1;
}

static int side_count(const WgBoard *board, WrPoint cell) {
    return outward_sides(board, cell.y) + (cell.y > 0 ? OTHER_SIDES : 0);
}

static WrPoint beside(const WgBoard *board, WrPoint cell, int side) {
    int outward = outward_sides(board, cell.y), cells = board->rings[cell.y];
    switch (side - outward) {
    case CLOCKWISE: return (WrPoint){(cell.x + 1) % cells, cell.y};
    case INWARD: return (WrPoint){cell.x / outward_sides(board, cell.y - 1), cell.y - 1};
    case ANTICLOCKWISE: return (WrPoint){(cell.x + cells - 1) % cells, cell.y};
    default: return (WrPoint){cell.x * outward + side, cell.y + 1};
    }
}

static const char *side_name(const WgBoard *board, WrPoint cell, int side) {
    static const char *const names[OTHER_SIDES] = {"clockwise", "inward", "anticlockwise"};
    int other = side - outward_sides(board, cell.y);
    return other < 0 ? "outward" : names[other];
}

static int least_steps(WrPoint from, WrPoint to) {
    return abs(to.y - from.y);
}

static WrVec extent(const WgBoard *board) {
    return (WrVec){2 * board->maze.height * WR_FIX_ONE, 2 * board->maze.height * WR_FIX_ONE};
}

/* Both are in halves: of a ring's depth, and of one of `parts` equal parts of a turn. */
static WrVec point(const WgBoard *board, int radius, int angle, int parts) {
    WrPoint spoke = board->spokes[angle % (2 * parts) * (spoke_count(board) / (2 * parts))];
    int64_t middle = (int64_t)board->maze.height * WR_FIX_ONE, length = radius * (WR_FIX_ONE / 2);
    return (WrVec){(WrFix)(middle + length * spoke.x / UNIT),
                   (WrFix)(middle + length * spoke.y / UNIT)};
}

static WrVec centre(const WgBoard *board, WrPoint cell) {
    return point(board, cell.y > 0 ? 2 * cell.y + 1 : 0, 2 * cell.x + 1, board->rings[cell.y]);
}

static WgCurve arc(const WgBoard *board, int radius, int from, int to, int parts) {
    return (WgCurve){point(board, 2 * radius, 2 * from, parts),
                     point(board, 2 * radius, from + to, parts),
                     point(board, 2 * radius, 2 * to, parts)};
}

static WgCurve ray(const WgBoard *board, int from, int to, int angle, int parts) {
    return wg_line(point(board, 2 * from, 2 * angle, parts),
                   point(board, 2 * to, 2 * angle, parts));
}

static WgCurve wall(const WgBoard *board, WrPoint cell, int side) {
    int x = cell.x, y = cell.y, outward = outward_sides(board, y), cells = board->rings[y];
    switch (side - outward) {
    case CLOCKWISE: return ray(board, y + 1, y, x + 1, cells);
    case INWARD: return arc(board, y, x + 1, x, cells);
    case ANTICLOCKWISE: return ray(board, y, y + 1, x, cells);
    default: return arc(board, y + 1, x * outward + side, x * outward + side + 1, cells * outward);
    }
}

/* The ring by the distance, then a binary search of the spokes in the position's half of it. */
static WrPoint cell_at(const WgBoard *board, WrVec at) {
    WrVec way = wr_vec_sub(at, point(board, 0, 0, 1));
    int y = wr_fix_floor(wr_vec_length(way));
    if (y == 0 || y >= board->maze.height) return (WrPoint){0, y};

    int cells = board->rings[y], spokes = spoke_count(board) / cells;
    int low = way.x < 0 ? cells / 2 : 0, high = low + cells / 2;
    while (high - low > 1) {
        int x = (low + high) / 2;
        WrPoint spoke = board->spokes[x * spokes];
        bool past = (int64_t)spoke.x * way.y >= (int64_t)spoke.y * way.x;
        low = past ? x : low;
        high = past ? high : x;
    }
    return (WrPoint){low, y};
}

const WgGrid wg_polar = {
    .info = {"polar", "Polar", "Rings round a centre, whose cells split as the rings grow."},
    .side_count = side_count,
    .beside = beside,
    .side_name = side_name,
    .least_steps = least_steps,
    .extent = extent,
    .centre = centre,
    .wall = wall,
    .cell_at = cell_at,
};
