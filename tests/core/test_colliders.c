/* Colliders against each other, held to plain geometry in doubles; and the broad phase, held to
 * comparing every pair. */
#include "unit.h"

#include <warren/collide.h>
#include <warren/rng.h>

#include <math.h>
#include <stdlib.h>

enum { ONE = WR_FIX_ONE, ROUNDING = 6, TRIALS = 20000 };

static WrVec within(WrRng *rng, WrFix reach) {
    WrFix x = wr_rng_range(rng, -reach, reach);
    return (WrVec){x, wr_rng_range(rng, -reach, reach)};
}

/* A box, a circle or a rounded box. */
static WrCollider any_collider(WrRng *rng, WrFix reach) {
    WrCollider collider = {.at = within(rng, reach)};
    int kind = wr_rng_range(rng, 1, 3);
    if (kind & 1)
        collider.half = wr_vec_add(within(rng, ONE / 2), (WrVec){ONE * 3 / 4, ONE * 3 / 4});
    if (kind & 2) collider.radius = wr_rng_range(rng, ONE / 8, ONE);
    return collider;
}

/* How far apart two are, after `a` has gone a share of `delta`; below zero, how deep they overlap.
 */
static double gap_after(const WrCollider *a, WrVec delta, double share, const WrCollider *b) {
    double x = fabs(a->at.x + delta.x * share - b->at.x) - a->half.x - b->half.x;
    double y = fabs(a->at.y + delta.y * share - b->at.y) - a->half.y - b->half.y;
    return hypot(fmax(x, 0), fmax(y, 0)) + fmin(fmax(x, y), 0) - a->radius - b->radius;
}

static double gap(const WrCollider *a, const WrCollider *b) {
    return gap_after(a, (WrVec){0, 0}, 0, b);
}

/* The gap is convex along a line. */
static double least_gap(const WrCollider *a, WrVec delta, double until, const WrCollider *b) {
    double low = 0, high = until;
    for (int i = 0; i < 60; i++) {
        double third = (high - low) / 3;
        if (gap_after(a, delta, low + third, b) < gap_after(a, delta, high - third, b))
            high -= third;
        else
            low += third;
    }
    return gap_after(a, delta, low, b);
}

TEST(shapes_that_only_touch_do_not_overlap) {
    WrCollider box = {.half = {2 * ONE, ONE}}, ball = {{0, 2 * ONE}, .radius = ONE};
    WrCollider beside = {{3 * ONE, 0}, {ONE, ONE}};
    assert_false(wr_collider_overlaps(&box, &ball) || wr_collider_overlaps(&box, &beside));
    ball.at.y--;
    beside.at.x--;
    assert_true(wr_collider_overlaps(&box, &ball) && wr_collider_overlaps(&box, &beside));
}

TEST(separation_is_the_shortest_way_out) {
    WrRng rng = wr_rng_stream(1, 0, 0);
    int overlapping = 0;
    for (int i = 0; i < TRIALS; i++) {
        WrCollider a = any_collider(&rng, 2 * ONE), b = any_collider(&rng, 2 * ONE);
        double depth = -gap(&a, &b);
        assert_int_equal(wr_collider_overlaps(&a, &b), depth > 0);
        WrVec way = wr_collider_separation(&a, &b);
        assert_true(fabs(hypot(way.x, way.y) - fmax(depth, 0)) <= ROUNDING);
        a.at = wr_vec_add(a.at, way);
        assert_false(wr_collider_overlaps(&a, &b));
        overlapping += depth > 0;
    }
    assert_in_range(overlapping, TRIALS / 4, TRIALS * 3 / 4);
}

TEST(a_sweep_stops_at_the_first_touch) {
    WrRng rng = wr_rng_stream(2, 0, 0);
    int hits = 0;
    for (int i = 0; i < TRIALS; i++) {
        WrCollider a = any_collider(&rng, 6 * ONE), b = any_collider(&rng, ONE);
        WrVec delta = within(&rng, i % 2 ? 8 * ONE : WR_MAX_REACH * ONE);
        WrHit hit;
        if (!wr_collider_sweep(&a, delta, &b, &hit)) {
            assert_true(least_gap(&a, delta, 1, &b) > -ROUNDING);
        } else if (wr_collider_overlaps(&a, &b)) {
            assert_int_equal(hit.distance, 0);
        } else {
            assert_true(least_gap(&a, delta, hit.distance / hypot(delta.x, delta.y), &b) >
                        -ROUNDING);
            a.at = hit.at;
            assert_true(gap(&a, &b) >= 0 && gap(&a, &b) < 3 * ROUNDING);
            assert_true(fabs(gap_after(&a, hit.normal, 1, &b) - ONE) < 8 * ROUNDING);
            hits++;
        }
    }
    assert_true(hits > TRIALS / 10);
}

TEST(a_ray_gives_the_point_and_the_normal) {
    WrCollider box = {{5 * ONE, 0}, {ONE, 2 * ONE}}, ball = {{0, 0}, .radius = 5 * ONE};
    WrHit hit;
    assert_true(wr_collider_ray(&box, (WrVec){0, ONE}, (WrVec){9 * ONE, ONE}, &hit));
    WrHit on_box = {{4 * ONE, ONE}, 4 * ONE, {-ONE, 0}};
    assert_memory_equal(&hit, &on_box, sizeof hit);
    assert_false(wr_collider_ray(&box, (WrVec){0, ONE}, (WrVec){3 * ONE, ONE}, NULL));

    assert_true(wr_collider_ray(&ball, (WrVec){3 * ONE, 9 * ONE}, (WrVec){3 * ONE, 0}, &hit));
    WrHit on_ball = {{3 * ONE, 4 * ONE}, 5 * ONE, {WR_FIX(3, 5), WR_FIX(4, 5)}};
    assert_memory_equal(&hit, &on_ball, sizeof hit);
}

typedef struct {
    int number;
    WrCollider collider;
} Thing;

enum { THINGS = 200 };

static void fill(WrPool *pool, WrRng *rng) {
    int count = wr_rng_range(rng, 0, THINGS), reach = ONE << wr_rng_range(rng, 0, 6);
    wr_pool_clear(pool);
    for (int i = 0; i < count; i++) {
        Thing *thing = wr_pool_add(pool, NULL);
        *thing = (Thing){i, any_collider(rng, reach)};
        if (wr_rng_chance(rng, 2)) thing->collider.half.y = 4000 * ONE;
        if (wr_rng_chance(rng, 5)) thing->collider = (WrCollider){.at = thing->collider.at};
        thing->collider.group = wr_rng_below(rng, 4);
        thing->collider.mask = wr_rng_below(rng, 4);
    }
}

TEST(the_broad_phase_finds_each_pair_once) {
    WrRng rng = wr_rng_stream(3, 0, 0);
    WrPool pool;
    assert_true(wr_pool_init(&pool, sizeof(Thing), THINGS));
    WrBroadphase *phase = wr_broadphase_new(THINGS);
    for (int trial = 0; trial < 150; trial++) {
        static uint8_t found[THINGS][THINGS];
        memset(found, 0, sizeof found);
        fill(&pool, &rng);
        wr_broadphase_start(phase, &pool, offsetof(Thing, collider));
        for (WrContact contact; wr_broadphase_next(phase, &contact);) {
            const Thing *a = contact.a, *b = contact.b;
            assert_true(a->collider.mask & b->collider.group);
            assert_ptr_equal(wr_pool_get(&pool, contact.b_id), b);
            found[wr_max(a->number, b->number)][wr_min(a->number, b->number)]++;
        }
        const Thing *things = pool.items;
        for (int i = 0; i < pool.count; i++)
            for (int j = 0; j <= i; j++) {
                const WrCollider *a = &things[i].collider, *b = &things[j].collider;
                bool sought = i != j && ((a->mask & b->group) || (b->mask & a->group));
                assert_int_equal(found[i][j], sought && wr_collider_overlaps(a, b));
            }
    }
    wr_broadphase_free(phase);
    wr_pool_free(&pool);
}

TEST(an_item_that_is_removed_meets_nothing_more) {
    WrPool pool;
    assert_true(wr_pool_init(&pool, sizeof(WrCollider), 6));
    for (int i = 0; i < 6; i++)
        *(WrCollider *)wr_pool_add(&pool, NULL) =
            (WrCollider){.radius = ONE, .group = 1, .mask = 1};
    WrBroadphase *phase = wr_broadphase_new(6);
    wr_broadphase_start(phase, &pool, 0);
    int pairs = 0;
    for (WrContact contact; wr_broadphase_next(phase, &contact); pairs++)
        assert_true(wr_pool_remove(&pool, contact.a_id) && wr_pool_remove(&pool, contact.b_id));
    assert_int_equal(pairs, 3);
    wr_broadphase_free(phase);
    wr_pool_free(&pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_that_only_touch_do_not_overlap),
        cmocka_unit_test(separation_is_the_shortest_way_out),
        cmocka_unit_test(a_sweep_stops_at_the_first_touch),
        cmocka_unit_test(a_ray_gives_the_point_and_the_normal),
        cmocka_unit_test(the_broad_phase_finds_each_pair_once),
        cmocka_unit_test(an_item_that_is_removed_meets_nothing_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
