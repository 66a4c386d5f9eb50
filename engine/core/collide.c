/* Squares against tiles. A body covers at - half up to, but not including, at + half, and moves
 * along one axis at a time, which is what makes it slide along a wall. */
#include <warren/grid.h>

#include <stdlib.h>

typedef enum { AXIS_X, AXIS_Y } Axis;

typedef struct {
    int first, last;
} Span;

static WrFix *along(WrVec *vec, Axis axis) {
    return axis == AXIS_X ? &vec->x : &vec->y;
}

static Axis other(Axis axis) {
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static Span tiles_covered(WrFix center, WrFix half) {
    return (Span){wr_fix_floor(center - half), wr_fix_floor(center + half - 1)};
}

/* Whether anything blocks in column (or row) `line`, within the rows (or columns) `across`. */
static bool line_blocked(const WrGrid *grid, uint8_t mask, Axis axis, int line, Span across) {
    for (int i = across.first; i <= across.last; i++)
        if (axis == AXIS_X ? wr_grid_blocked(grid, mask, line, i)
                           : wr_grid_blocked(grid, mask, i, line))
            return true;
    return false;
}

bool wr_grid_fits(const WrGrid *grid, const WrBody *body) {
    Span columns = tiles_covered(body->at.x, body->half);
    Span rows = tiles_covered(body->at.y, body->half);
    for (int x = columns.first; x <= columns.last; x++)
        if (line_blocked(grid, body->mask, AXIS_X, x, rows)) return false;
    return true;
}

/* Moves up to the first wall, checking every line of tiles on the way. Returns what is left. */
static WrFix advance(const WrGrid *grid, WrBody *body, Axis axis, WrFix distance) {
    if (distance == 0) return 0;
    WrFix *center = along(&body->at, axis);
    Span across = tiles_covered(*along(&body->at, other(axis)), body->half);
    Span covered = tiles_covered(*center, body->half);
    int way = distance > 0 ? 1 : -1;

    for (int line = way > 0 ? covered.last + 1 : covered.first - 1;; line += way) {
        WrFix face = (way > 0 ? line : line + 1) * WR_FIX_ONE;
        WrFix gap = face - way * body->half - *center;
        if (way > 0 ? distance <= gap : distance >= gap) break;
        if (line_blocked(grid, body->mask, axis, line, across)) {
            *center += gap;
            return distance - gap;
        }
    }
    *center += distance;
    return 0;
}

/* How far to step sideways, toward `side`, to clear the corner in the way; 0 if that won't do. */
static WrFix way_round(const WrGrid *grid, WrBody body, Axis axis, int way, int side) {
    WrFix center = *along(&body.at, other(axis));
    Span across = tiles_covered(center, body.half);
    WrFix offset = side > 0 ? (across.first + 1) * WR_FIX_ONE - (center - body.half)
                            : across.last * WR_FIX_ONE - (center + body.half);
    if (abs(offset) > body.slide || advance(grid, &body, other(axis), offset) != 0) return 0;
    return advance(grid, &body, axis, way) == 0 ? offset : 0;
}

/* Spends the distance that a corner stopped on getting round it. Returns whether there was a way.
 */
static bool round_corner(const WrGrid *grid, WrBody *body, Axis axis, WrFix left) {
    int way = left > 0 ? 1 : -1;
    WrFix offset = way_round(grid, *body, axis, way, -1);
    if (offset == 0) offset = way_round(grid, *body, axis, way, 1);
    if (offset == 0) return false;

    WrFix step = wr_clamp(offset, -abs(left), abs(left));
    advance(grid, body, other(axis), step);
    advance(grid, body, axis, left - way * abs(step));
    return true;
}

int wr_grid_move(const WrGrid *grid, WrBody *body, WrVec delta) {
    WrFix left_x = advance(grid, body, AXIS_X, delta.x);
    WrFix left_y = advance(grid, body, AXIS_Y, delta.y);

    /* Only a body that heads mostly straight at the corner is helped; on a diagonal it is already
     * sliding the way it wants to. */
    if (body->slide > 0) {
        int64_t across = llabs(delta.x), down = llabs(delta.y);
        if (left_x && across > 2 * down && round_corner(grid, body, AXIS_X, left_x)) left_x = 0;
        if (left_y && down > 2 * across && round_corner(grid, body, AXIS_Y, left_y)) left_y = 0;
    }
    return (left_x ? WR_HIT_X : 0) | (left_y ? WR_HIT_Y : 0);
}

bool wr_grid_line_clear(const WrGrid *grid, uint8_t mask, WrVec from, WrVec to) {
    WrPoint tile = wr_tile_at(from), goal = wr_tile_at(to);
    int64_t run = llabs((int64_t)to.x - from.x), rise = llabs((int64_t)to.y - from.y);
    int step_x = to.x > from.x ? 1 : -1, step_y = to.y > from.y ? 1 : -1;

    while (!wr_grid_blocked(grid, mask, tile.x, tile.y)) {
        if (tile.x == goal.x && tile.y == goal.y) return true;
        /* Cross whichever tile edge the line meets first. */
        int64_t to_side = llabs((int64_t)(tile.x + (step_x > 0)) * WR_FIX_ONE - from.x);
        int64_t to_end = llabs((int64_t)(tile.y + (step_y > 0)) * WR_FIX_ONE - from.y);
        if (tile.y == goal.y || (tile.x != goal.x && to_side * rise < to_end * run))
            tile.x += step_x;
        else
            tile.y += step_y;
    }
    return false;
}
