/* One collider against another. Growing one by the other's size leaves a single case: a point
 * against a box with round corners, which lies about the origin. */
#include "collision/geometry.h"

#include <assert.h>

enum { MISS = -1 };

typedef struct {
    WrVec point, half;
    WrFix radius;
} Problem;

static Problem problem_of(const WrCollider *a, const WrCollider *b) {
    Problem problem = {wr_vec_sub(a->at, b->at), wr_vec_add(a->half, b->half),
                       a->radius + b->radius};
    assert(problem.half.x >= 0 && problem.half.y >= 0 && problem.radius >= 0);
    return problem;
}

/* To the point from the nearest of the box without its rounding; zero inside that. */
static WrVec outside(Problem problem) {
    WrVec point = problem.point, half = problem.half;
    return (WrVec){point.x - wr_clamp(point.x, -half.x, half.x),
                   point.y - wr_clamp(point.y, -half.y, half.y)};
}

static bool inside(Problem problem) {
    if (problem.radius == 0)
        return abs(problem.point.x) < problem.half.x && abs(problem.point.y) < problem.half.y;
    WrVec gap = outside(problem);
    return wr_dot(gap, gap) < (int64_t)problem.radius * problem.radius;
}

static WrVec way_out(Problem problem) {
    WrVec gap = outside(problem), point = problem.point;
    if (gap.x != 0 || gap.y != 0) {
        /* Lengths round down, so a few units more are needed to be sure of getting out. */
        WrVec direction = wr_vec_resize(gap, WR_MAX_REACH * WR_FIX_ONE);
        int margin = gap.x != 0 && gap.y != 0 ? 2 : 0;
        return wr_vec_sub(wr_vec_resize(direction, problem.radius + margin), gap);
    }
    WrFix across = problem.half.x + problem.radius - abs(point.x);
    WrFix down = problem.half.y + problem.radius - abs(point.y);
    if (across < down) return (WrVec){point.x < 0 ? -across : across, 0};
    return (WrVec){0, point.y > 0 ? down : -down};
}

bool wr_collider_overlaps(const WrCollider *a, const WrCollider *b) {
    return inside(problem_of(a, b));
}

WrVec wr_collider_separation(const WrCollider *a, const WrCollider *b) {
    Problem problem = problem_of(a, b);
    return inside(problem) ? way_out(problem) : (WrVec){0, 0};
}

typedef struct {
    WrVec from, delta;
    int64_t length;
    int64_t distance; /* of the nearest hit so far, or MISS */
    WrVec normal;     /* of any length */
} Ray;

static void consider(Ray *ray, int64_t distance, WrVec normal) {
    if (distance >= ray->length || (ray->distance != MISS && distance >= ray->distance)) return;
    ray->distance = distance;
    ray->normal = normal;
}

/* The side of a box that faces the ray, `depth` from the origin along `axis`, and 2 * `span` wide.
 */
static void meet_side(Ray *ray, WrVec axis, WrFix depth, WrFix span) {
    int64_t speed = wr_dot(ray->delta, axis), way = speed > 0 ? 1 : -1;
    int64_t gap = -way * wr_dot(ray->from, axis) - depth;
    if (speed == 0 || gap < 0) return;

    /* Where it crosses the side's line, times the speed so that nothing is rounded. */
    int64_t drift = wr_cross(axis, ray->delta), limit = span * llabs(speed);
    int64_t across = wr_cross(axis, ray->from) * llabs(speed) + drift * gap;
    bool into_corner = llabs(across) == limit && drift != 0 && (drift < 0) == (across > 0);
    if (llabs(across) < limit || into_corner)
        consider(ray, gap * ray->length / llabs(speed), wr_part(axis, -way, 1));
}

static void meet_circle(Ray *ray, WrVec center, WrFix radius) {
    WrVec toward = wr_vec_sub(center, ray->from);
    int64_t along = wr_dot(toward, ray->delta) / ray->length;
    int64_t aside = wr_cross(toward, ray->delta) / ray->length;
    if (along <= 0 || llabs(aside) >= radius) return;

    int64_t square = (int64_t)radius * radius - aside * aside, chord = radius;
    while (chord * chord > square) chord = (chord + square / chord) / 2; /* Newton's root */
    int64_t distance = along > chord ? along - chord : 0;
    consider(ray, distance, wr_vec_sub(wr_part(ray->delta, distance, ray->length), toward));
}

static void meet_outline(Ray *ray, WrVec half, WrFix radius) {
    /* A side takes in its ends where a corner's circle goes on from them. */
    WrFix ends = radius > 0;
    meet_side(ray, (WrVec){1, 0}, half.x + radius, half.y + ends);
    meet_side(ray, (WrVec){0, 1}, half.y + radius, half.x + ends);
    for (int corner = 0; corner < 4 && radius > 0; corner++)
        meet_circle(ray, (WrVec){corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y},
                    radius);
}

/* Rounding may have ended the ray a hair inside. */
static void back_out(Ray *ray, Problem problem) {
    for (int64_t step = 1; ray->distance > 0; step *= 2) {
        problem.point = wr_vec_add(ray->from, wr_part(ray->delta, ray->distance, ray->length));
        if (!inside(problem)) return;
        ray->distance -= step < ray->distance ? step : ray->distance;
    }
}

bool wr_collider_sweep(const WrCollider *mover, WrVec delta, const WrCollider *still, WrHit *hit) {
    Problem problem = problem_of(mover, still);

    /* Most things are nowhere near, and need no roots. One unit more lets in what only touches. */
    WrCollider grown = {.half = problem.half, .radius = problem.radius + 1};
    WrBounds path = wr_line_bounds(problem.point, wr_vec_add(problem.point, delta));
    if (!wr_bounds_overlap(path, wr_collider_bounds(&grown))) return false;

    Ray ray = {problem.point, delta, wr_vec_length(delta), .distance = MISS};
    if (inside(problem)) {
        ray.distance = 0;
        ray.normal = way_out(problem);
    } else if (ray.length > 0) {
        meet_outline(&ray, problem.half, problem.radius);
        back_out(&ray, problem);
    }
    if (ray.distance == MISS) return false;
    if (hit)
        *hit = (WrHit){wr_vec_add(mover->at, wr_part(delta, ray.distance, ray.length)),
                       (WrFix)ray.distance, wr_vec_resize(ray.normal, WR_FIX_ONE)};
    return true;
}

bool wr_collider_ray(const WrCollider *target, WrVec from, WrVec to, WrHit *hit) {
    return wr_collider_sweep(&(WrCollider){.at = from}, wr_vec_sub(to, from), target, hit);
}
