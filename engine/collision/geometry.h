/* Wide arithmetic on WrVecs. Within WR_MAX_REACH, none of it overflows. */
#ifndef WARREN_COLLISION_GEOMETRY_H
#define WARREN_COLLISION_GEOMETRY_H

#include <warren/collide.h>

#include <stdlib.h>

typedef struct {
    WrVec low, high;
} WrBounds;

static inline int64_t wr_dot(WrVec a, WrVec b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Above zero when `b` lies clockwise of `a`, as seen on the screen. */
static inline int64_t wr_cross(WrVec a, WrVec b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

/* The part of `delta`, which is `length` long, that ends `distance` along it. */
static inline WrVec wr_part(WrVec delta, int64_t distance, int64_t length) {
    if (length == 0) return delta;
    return (WrVec){(WrFix)(delta.x * distance / length), (WrFix)(delta.y * distance / length)};
}

static inline WrBounds wr_collider_bounds(const WrCollider *collider) {
    WrVec reach = {collider->half.x + collider->radius, collider->half.y + collider->radius};
    return (WrBounds){wr_vec_sub(collider->at, reach), wr_vec_add(collider->at, reach)};
}

static inline WrBounds wr_bounds_join(WrBounds a, WrBounds b) {
    return (WrBounds){{wr_min(a.low.x, b.low.x), wr_min(a.low.y, b.low.y)},
                      {wr_max(a.high.x, b.high.x), wr_max(a.high.y, b.high.y)}};
}

static inline WrBounds wr_line_bounds(WrVec from, WrVec to) {
    return wr_bounds_join((WrBounds){from, from}, (WrBounds){to, to});
}

static inline bool wr_bounds_overlap(WrBounds a, WrBounds b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

/* Whether an edge passes to the right of a point. Inside a polygon an odd number do; that gives it
 * its top and left edges, and not the other two. */
static inline bool wr_edge_lies_right(WrVec from, WrVec to, WrVec point) {
    if ((from.y > point.y) == (to.y > point.y)) return false;
    int64_t side = wr_cross(wr_vec_sub(to, from), wr_vec_sub(point, from));
    return to.y > from.y ? side > 0 : side < 0;
}

#endif
