/* Boxes and circles against each other, and against the solid shapes of a level.
 *
 *     WrCollider hero = {.at = start, .half = {WR_FIX(3, 10), WR_FIX(2, 10)}};
 *     wr_solids_move(walls, &hero, step);
 *     if (wr_collider_overlaps(&hero, &(WrCollider){.at = coin, .radius = WR_FIX(1, 4)})) ...
 *
 * All is in integers, so it gives the same result everywhere. 1.0 is one tile, as in grid.h, and
 * positions, sizes and moves are within ±WR_MAX_REACH tiles. Shapes that only touch do not overlap.
 * Only the ..._new functions allocate. */
#ifndef WARREN_COLLIDE_H
#define WARREN_COLLIDE_H

#include <warren/grid.h>
#include <warren/pool.h>

WR_BEGIN

enum { WR_MAX_REACH = 8000 };

/* A box has `half`, and a circle `radius`. With both it is a box with round corners, or a capsule;
 * with neither, a point. */
typedef struct {
    WrVec at;     /* its centre */
    WrVec half;   /* half its width and height */
    WrFix radius; /* added all round */

    /* For a broad phase: bits of your own that say what it is, and which groups it looks for. */
    uint32_t group, mask;
} WrCollider;

WR_API bool wr_collider_overlaps(const WrCollider *a, const WrCollider *b);

/* The shortest move that takes `a` out of `b`; zero if they do not overlap. */
WR_API WrVec wr_collider_separation(const WrCollider *a, const WrCollider *b);

typedef struct {
    WrVec at;       /* how far the ray, or the mover's centre, gets */
    WrFix distance; /* from the start to there */
    WrVec normal;   /* of length 1, out of what was hit */
} WrHit;

/* Whether `mover` meets `still` on its way by `delta`, however fast. If both move, give the
 * difference of their moves. Two that overlap already meet at distance 0. `hit` may be NULL. */
WR_API bool wr_collider_sweep(const WrCollider *mover, WrVec delta, const WrCollider *still,
                              WrHit *hit);

/* The same for the line from one point to another. */
WR_API bool wr_collider_ray(const WrCollider *target, WrVec from, WrVec to, WrHit *hit);

/* A broad phase finds what overlaps among a pool's items, in time that grows with their number.
 *
 *     wr_broadphase_start(phase, &things, offsetof(Thing, collider));
 *     for (WrContact contact; wr_broadphase_next(phase, &contact);) bump(contact.a, contact.b);
 *
 * Each pair comes once, if either's mask has the other's group. Meanwhile you may move, add and
 * remove items, but not sweep the pool; a pair that has parted or lost an item is passed over. */
typedef struct WrBroadphase WrBroadphase;

typedef struct {
    void *a, *b;     /* the items; a's mask has b's group */
    WrId a_id, b_id; /* their ids in the pool */
} WrContact;

/* For pools of up to `capacity` items. NULL when memory is short. */
WR_API WrBroadphase *wr_broadphase_new(int capacity);
WR_API void wr_broadphase_free(WrBroadphase *phase);

/* `offset` is where each item has its WrCollider. */
WR_API void wr_broadphase_start(WrBroadphase *phase, const WrPool *pool, size_t offset);
WR_API bool wr_broadphase_next(WrBroadphase *phase, WrContact *contact);

/* The shapes of a level that never move. wr_map_solids, in map.h, takes them from a Tiled map. */
typedef struct WrSolids WrSolids;

typedef struct {
    const WrVec *points; /* a polygon, which need not be convex */
    int count;           /* at least 2 */
    bool open;           /* a line through the points, with no inside */
    bool one_way;        /* stops only what comes from above */
} WrSolid;

/* Copies the shapes. NULL when memory is short. */
WR_API WrSolids *wr_solids_new(const WrSolid *shapes, int count);
WR_API void wr_solids_free(WrSolids *solids);

/* Whether the body overlaps nothing solid. One-way shapes do not count, here or for a ray. */
WR_API bool wr_solids_fit(const WrSolids *solids, const WrCollider *body);

/* Whether the line between two points crosses a shape's edge, and where first. `hit` may be NULL.
 */
WR_API bool wr_solids_ray(const WrSolids *solids, WrVec from, WrVec to, WrHit *hit);

/* Moves a body that is seen from above, sliding along walls at any slant. At no speed does it enter
 * or pass through a shape, though it may leave one that it was put in. The body is over 1/128 of
 * a tile wide and high. Returns the WR_HIT_ flags (grid.h) of the axes on which it was stopped. */
WR_API int wr_solids_move(const WrSolids *solids, WrCollider *body, WrVec delta);

enum { WR_ON_GROUND = 4 };

/* The same for a body that is seen from the side. It climbs slopes of up to 45 degrees at full
 * speed, stands still on them, and stays on the ground going down. With `drop` it falls through
 * one-way platforms. The result also has WR_ON_GROUND if the body now stands on something. */
WR_API int wr_solids_walk(const WrSolids *solids, WrCollider *body, WrVec delta, bool drop);

WR_END

#endif
