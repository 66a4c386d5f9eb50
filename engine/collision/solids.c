/* A level's shapes, filed in square buckets, and what overlaps or crosses them. */
#include "collision/solids.h"

#include <assert.h>
#include <string.h>

enum { SMALLEST_BUCKET = 17 }; /* as a shift: two tiles */

typedef struct {
    WrSolid solid;
    WrBounds bounds;
} Shape;

struct WrSolids {
    Shape *shapes;
    WrVec *points;
    WrBounds bounds;
    int shift, columns, rows; /* a bucket is 1 << shift wide and high */
    int *starts;              /* of each bucket's list in `filed`, and of one more */
    int *filed;
};

static WrPoint bucket_at(const WrSolids *solids, WrVec at) {
    WrVec from_corner = wr_vec_sub(at, solids->bounds.low);
    return (WrPoint){wr_min(wr_max(from_corner.x, 0) >> solids->shift, solids->columns - 1),
                     wr_min(wr_max(from_corner.y, 0) >> solids->shift, solids->rows - 1)};
}

/* Makes the buckets so large that their number, and their lists, go with the number of shapes.
 * Returns the length of all the lists. */
static size_t size_buckets(WrSolids *solids, int count) {
    WrVec size = wr_vec_sub(solids->bounds.high, solids->bounds.low);
    for (solids->shift = SMALLEST_BUCKET;; solids->shift++) {
        solids->columns = (size.x >> solids->shift) + 1;
        solids->rows = (size.y >> solids->shift) + 1;
        int64_t listed = 0;
        for (const Shape *shape = solids->shapes; shape < solids->shapes + count; shape++) {
            WrPoint low = bucket_at(solids, shape->bounds.low);
            WrPoint high = bucket_at(solids, shape->bounds.high);
            listed += (int64_t)(high.x - low.x + 1) * (high.y - low.y + 1);
        }
        if (listed + (int64_t)solids->columns * solids->rows <= 16 * (int64_t)count + 1024)
            return (size_t)listed;
    }
}

static bool file_shapes(WrSolids *solids, int count) {
    solids->filed = calloc(size_buckets(solids, count) + 1, sizeof(int));
    int buckets = solids->columns * solids->rows;
    int *starts = solids->starts = calloc((size_t)buckets + 1, sizeof(int));
    if (!solids->filed || !starts) return false;

    /* The first pass finds where each list ends, and the second fills it from there. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            WrPoint low = bucket_at(solids, solids->shapes[i].bounds.low);
            WrPoint high = bucket_at(solids, solids->shapes[i].bounds.high);
            for (int y = low.y; y <= high.y; y++)
                for (int x = low.x; x <= high.x; x++)
                    if (pass == 0)
                        starts[y * solids->columns + x]++;
                    else
                        solids->filed[--starts[y * solids->columns + x]] = i;
        }
        for (int i = 0; i < buckets && pass == 0; i++) starts[i + 1] += starts[i];
    }
    return true;
}

static bool copy_shapes(WrSolids *solids, const WrSolid *shapes, int count) {
    size_t total = 0;
    for (int i = 0; i < count; i++) total += (size_t)shapes[i].count;
    solids->shapes = calloc((size_t)count + 1, sizeof(Shape));
    WrVec *points = solids->points = calloc(total + 1, sizeof(WrVec));
    if (!solids->shapes || !points) return false;

    for (int i = 0; i < count; points += shapes[i++].count) {
        assert(shapes[i].count >= 2);
        Shape shape = {shapes[i], wr_line_bounds(shapes[i].points[0], shapes[i].points[0])};
        shape.solid.points = memcpy(points, shapes[i].points, shapes[i].count * sizeof(WrVec));
        for (int p = 0; p < shapes[i].count; p++) {
            assert(wr_max(abs(points[p].x), abs(points[p].y)) <= WR_MAX_REACH * WR_FIX_ONE);
            shape.bounds = wr_bounds_join(shape.bounds, (WrBounds){points[p], points[p]});
        }
        solids->shapes[i] = shape;
        solids->bounds = i > 0 ? wr_bounds_join(solids->bounds, shape.bounds) : shape.bounds;
    }
    return true;
}

WrSolids *wr_solids_new(const WrSolid *shapes, int count) {
    assert(count >= 0);
    WrSolids *solids = calloc(1, sizeof *solids);
    if (solids && copy_shapes(solids, shapes, count) && file_shapes(solids, count)) return solids;
    wr_solids_free(solids);
    return NULL;
}

void wr_solids_free(WrSolids *solids) {
    if (!solids) return;
    free(solids->shapes);
    free(solids->points);
    free(solids->starts);
    free(solids->filed);
    free(solids);
}

/* The shapes near some bounds. One that lies in several buckets comes several times. */
typedef struct {
    const WrSolids *solids;
    WrPoint low, high;
    int row, next, end; /* a row's buckets have their lists side by side */
} Near;

static Near shapes_near(const WrSolids *solids, WrBounds bounds) {
    Near found = {solids, bucket_at(solids, bounds.low), bucket_at(solids, bounds.high)};
    found.row = found.low.y;
    return found;
}

static const Shape *next_shape(Near *found) {
    const WrSolids *solids = found->solids;
    while (found->next == found->end) {
        if (found->row > found->high.y) return NULL;
        int first = found->row++ * solids->columns;
        found->next = solids->starts[first + found->low.x];
        found->end = solids->starts[first + found->high.x + 1];
    }
    return &solids->shapes[solids->filed[found->next++]];
}

typedef struct {
    WrVec from, to;
} Edge;

static int edge_count(const Shape *shape) {
    return shape->solid.count - shape->solid.open;
}

static Edge edge_of(const Shape *shape, int index) {
    return (Edge){shape->solid.points[index],
                  shape->solid.points[(index + 1) % shape->solid.count]};
}

/* How far the body reaches across a line, times the length of `along`. */
static int64_t reach_across(const WrCollider *body, WrVec along) {
    int64_t round = body->radius > 0 ? (int64_t)body->radius * wr_vec_length(along) : 0;
    return round + body->half.x * llabs(along.y) + body->half.y * llabs(along.x);
}

static bool edge_overlaps(Edge edge, const WrCollider *body) {
    WrVec along = wr_vec_sub(edge.to, edge.from), center = wr_vec_sub(body->at, edge.from);
    if (!wr_bounds_overlap(wr_line_bounds(edge.from, edge.to), wr_collider_bounds(body)) ||
        llabs(wr_cross(along, center)) >= reach_across(body, along))
        return false;

    /* What is left to part them is a round corner, with an end of the edge as the nearest point. */
    for (int end = 0; end < 2 && body->radius > 0; end++) {
        WrVec tip = end ? edge.to : edge.from, away = end ? wr_part(along, -1, 1) : along;
        WrVec gap = wr_vec_sub(tip, body->at);
        gap.x -= wr_clamp(gap.x, -body->half.x, body->half.x);
        gap.y -= wr_clamp(gap.y, -body->half.y, body->half.y);
        if ((gap.x != 0 || gap.y != 0) && wr_dot(gap, away) >= 0)
            return wr_dot(gap, gap) < (int64_t)body->radius * body->radius;
    }
    return true;
}

static bool shape_overlaps(const Shape *shape, const WrCollider *body) {
    if (!wr_bounds_overlap(shape->bounds, wr_collider_bounds(body))) return false;
    bool inside = false;
    for (int i = 0; i < edge_count(shape); i++) {
        Edge edge = edge_of(shape, i);
        if (edge_overlaps(edge, body)) return true;
        inside ^= wr_edge_lies_right(edge.from, edge.to, body->at);
    }
    return inside && !shape->solid.open;
}

static bool is_above(const WrCollider *body, Edge edge) {
    if (edge.from.x == edge.to.x) return false;
    if (edge.from.x > edge.to.x) edge = (Edge){edge.to, edge.from};
    WrVec along = wr_vec_sub(edge.to, edge.from);
    return wr_collider_bounds(body).high.y <= wr_min(edge.from.y, edge.to.y) ||
           wr_cross(wr_vec_sub(body->at, edge.from), along) >= reach_across(body, along);
}

static bool lands_on(const Shape *shape, const WrCollider *before, const WrCollider *after) {
    for (int i = 0; i < edge_count(shape); i++) {
        Edge edge = edge_of(shape, i);
        if (edge_overlaps(edge, after) && is_above(before, edge)) return true;
    }
    return false;
}

bool wr_solids_block(const WrSolids *solids, const WrCollider *body, WrVec to, bool drop) {
    WrCollider moved = *body;
    moved.at = to;
    Near found = shapes_near(solids, wr_collider_bounds(&moved));
    for (const Shape *shape; (shape = next_shape(&found));) {
        bool stops = shape->solid.one_way ? !drop && lands_on(shape, body, &moved)
                                          : shape_overlaps(shape, &moved);
        if (stops && !shape_overlaps(shape, body)) return true;
    }
    return false;
}

bool wr_solids_fit(const WrSolids *solids, const WrCollider *body) {
    Near found = shapes_near(solids, wr_collider_bounds(body));
    for (const Shape *shape; (shape = next_shape(&found));)
        if (!shape->solid.one_way && shape_overlaps(shape, body)) return false;
    return true;
}

/* Brings `hit` nearer if the line crosses the edge before it. */
static void cross_edge(Edge edge, WrVec from, WrVec delta, WrFix length, WrHit *hit) {
    WrVec along = wr_vec_sub(edge.to, edge.from), gap = wr_vec_sub(edge.from, from);
    int64_t way = wr_cross(delta, along) < 0 ? -1 : 1, whole = way * wr_cross(delta, along);
    int64_t on_ray = way * wr_cross(gap, along), on_edge = way * wr_cross(gap, delta);
    if (whole == 0 || on_ray < 0 || on_ray > whole || on_edge < 0 || on_edge > whole) return;

    for (; whole > INT32_MAX; whole /= 2) on_ray /= 2;
    WrFix distance = (WrFix)(on_ray * length / whole);
    if (distance >= hit->distance) return;
    *hit = (WrHit){wr_vec_add(from, wr_part(delta, on_ray, whole)), distance,
                   wr_vec_resize((WrVec){-along.y, along.x}, (WrFix)way * WR_FIX_ONE)};
}

bool wr_solids_ray(const WrSolids *solids, WrVec from, WrVec to, WrHit *hit) {
    WrVec delta = wr_vec_sub(to, from);
    WrFix length = wr_vec_length(delta);
    WrHit nearest = {.distance = INT32_MAX};
    Near found = shapes_near(solids, wr_line_bounds(from, to));
    for (const Shape *shape; (shape = next_shape(&found));)
        for (int i = 0; i < edge_count(shape) && !shape->solid.one_way; i++)
            cross_edge(edge_of(shape, i), from, delta, length, &nearest);
    if (nearest.distance == INT32_MAX) return false;
    if (hit) *hit = nearest;
    return true;
}
