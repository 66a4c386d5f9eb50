/* Bodies among a level's shapes, seen from above and from the side. */
#include "unit.h"

#include <warren/collide.h>
#include <warren/rng.h>

#include <stdlib.h>

enum { ONE = WR_FIX_ONE, HALF = ONE / 2, STEP = ONE / 8 };

#define AT(x, y) ((WrVec){WR_FIX((x)*4, 4), WR_FIX((y)*4, 4)})
#define POINTS(...) (WrVec[]){__VA_ARGS__}, WR_COUNT(((WrVec[]){__VA_ARGS__}))
#define BOX(left, top, right, bottom)                                                              \
    POINTS(AT(left, top), AT(right, top), AT(right, bottom), AT(left, bottom))
#define SOLIDS(...) wr_solids_new((WrSolid[]){__VA_ARGS__}, WR_COUNT(((WrSolid[]){__VA_ARGS__})))

static WrCollider box_at(WrVec at) {
    return (WrCollider){at, {ONE / 4, HALF}};
}

TEST(a_body_slides_over_the_seams_of_a_wall) {
    WrSolids *solids = SOLIDS({BOX(0, 0, 1, 1)}, {BOX(1, 0, 2, 1)}, {BOX(2, 0, 9, 1)});
    WrCollider bodies[] = {box_at(AT(0.5, 2)), {AT(0.5, 2), .radius = HALF}};
    for (int i = 0; i < WR_COUNT(bodies); i++) {
        assert_int_equal(wr_solids_move(solids, &bodies[i], AT(4, -4)), WR_HIT_Y);
        assert_memory_equal(&bodies[i].at, &AT(4.5, 1.5), sizeof(WrVec));
    }
    wr_solids_free(solids);
}

TEST(a_slanted_wall_turns_a_body_aside_and_a_square_one_stops_it) {
    WrSolids *solids = SOLIDS({POINTS(AT(0, 0), AT(4, 4), AT(4, 0))}, {BOX(8, -9, 9, 9)});
    WrCollider body = {AT(-2, 1), .radius = HALF};
    for (int tick = 0; tick < 200; tick++) wr_solids_move(solids, &body, (WrVec){STEP, 0});
    assert_int_equal(body.at.x, AT(7.5, 0).x);
    assert_in_range(body.at.y, AT(0, 4.25).y, AT(0, 4.75).y);
    assert_int_equal(wr_solids_move(solids, &body, (WrVec){STEP, 0}), WR_HIT_X);
    wr_solids_free(solids);
}

TEST(a_hollow_in_a_polygon_is_free_and_a_body_may_leave_a_shape) {
    WrSolids *solids = SOLIDS(
        {POINTS(AT(0, 0), AT(2, 0), AT(2, 4), AT(4, 4), AT(4, 0), AT(6, 0), AT(6, 6), AT(0, 6))});
    WrCollider body = box_at(AT(3, 2));
    assert_true(wr_solids_fit(solids, &body));
    body.at = AT(1, 2);
    assert_false(wr_solids_fit(solids, &body));
    assert_int_equal(wr_solids_move(solids, &body, AT(-3, 0)), 0);
    assert_int_equal(wr_solids_move(solids, &body, AT(3, 0)), WR_HIT_X);
    wr_solids_free(solids);
}

static WrVec within(WrRng *rng, WrFix reach) {
    WrFix x = wr_rng_range(rng, -reach, reach);
    return (WrVec){x, wr_rng_range(rng, -reach, reach)};
}

TEST(no_move_enters_a_shape_or_crosses_a_line) {
    enum { SHAPES = 30 };
    WrRng rng = wr_rng_stream(1, 0, 0);
    for (int trial = 0; trial < 40; trial++) {
        WrVec corners[SHAPES][3];
        WrSolid shapes[SHAPES] = {
            {POINTS(AT(-9, -9), AT(9, -9), AT(9, 9), AT(-9, 9), AT(-9, -9)), .open = true}};
        for (int i = 1; i < SHAPES; i++) {
            WrVec middle = within(&rng, 9 * ONE);
            for (int c = 0; c < 3; c++) corners[i][c] = wr_vec_add(middle, within(&rng, 2 * ONE));
            shapes[i] = (WrSolid){corners[i], 3, .open = i % 4 == 0};
        }
        WrSolids *solids = wr_solids_new(shapes, SHAPES);
        WrCollider body = {.half = {trial % 3 * STEP, trial % 3 * STEP},
                           .radius = trial % 3 < 2 ? HALF : 0};
        while (!wr_solids_fit(solids, &body)) body.at = within(&rng, 8 * ONE);
        for (int move = 0; move < 100; move++) {
            WrVec delta = within(&rng, move % 10 ? HALF : 30 * ONE);
            if (trial % 2)
                wr_solids_move(solids, &body, delta);
            else
                wr_solids_walk(solids, &body, delta, false);
            assert_true(wr_solids_fit(solids, &body));
            assert_true(abs(body.at.x) < 9 * ONE && abs(body.at.y) < 9 * ONE);
        }
        wr_solids_free(solids);
    }
}

TEST(a_walker_crosses_a_hill_at_full_speed_and_never_leaves_the_ground) {
    WrSolids *solids = SOLIDS({BOX(-4, 0, 20, 1)}, {POINTS(AT(0, 0), AT(2, -2), AT(2, 0))},
                              {POINTS(AT(2, -2), AT(3, -2), AT(7, 0), AT(2, 0))});
    WrCollider bodies[] = {box_at(AT(-2, -0.5)), {AT(-2, -0.5), .radius = HALF}};
    for (WrCollider *body = bodies; body < bodies + WR_COUNT(bodies); body++)
        for (int tick = 0; tick < 176; tick++) {
            WrFix step = tick < 88 ? STEP : -STEP, goal = body->at.x + step;
            int hits = wr_solids_walk(solids, body, (WrVec){step, ONE / 64}, false);
            assert_int_equal(hits, WR_ON_GROUND | WR_HIT_Y);
            assert_int_equal(body->at.x, goal);

            WrVec before = body->at;
            wr_solids_walk(solids, body, (WrVec){0, STEP}, false);
            assert_memory_equal(&body->at, &before, sizeof before);
        }
    wr_solids_free(solids);
}

TEST(a_steep_slope_is_a_wall) {
    WrSolids *solids = SOLIDS({BOX(-4, 0, 9, 1)}, {POINTS(AT(0, 0), AT(1, -3), AT(1, 0))});
    WrCollider body = box_at(AT(-2, -0.5));
    int hits = 0;
    for (int tick = 0; tick < 300; tick++)
        hits = wr_solids_walk(solids, &body, (WrVec){STEP, ONE / 64}, false);
    assert_true(hits & WR_HIT_X);
    assert_true(body.at.y > AT(0, -0.75).y);
    wr_solids_free(solids);
}

TEST(a_one_way_platform_holds_only_what_comes_from_above) {
    WrSolids *solids = SOLIDS({BOX(-9, 0, 9, 1)}, {BOX(-1, -3, 1, -2), .one_way = true});
    WrCollider body = box_at(AT(-3, -2.5));
    assert_int_equal(wr_solids_walk(solids, &body, AT(6, 0), false), 0);
    body = box_at(AT(0, -0.5));
    assert_int_equal(wr_solids_walk(solids, &body, AT(0, -2.75), false), 0);
    wr_solids_walk(solids, &body, AT(0, 50), false);
    assert_int_equal(body.at.y, AT(0, -0.5).y); /* its feet had not cleared the top */

    wr_solids_walk(solids, &body, AT(0, -5), false);
    assert_int_equal(wr_solids_walk(solids, &body, AT(0, 50), false), WR_ON_GROUND | WR_HIT_Y);
    assert_int_equal(body.at.y, AT(0, -3.5).y);

    assert_int_equal(wr_solids_walk(solids, &body, (WrVec){0, STEP}, true), 0);
    wr_solids_walk(solids, &body, AT(0, 50), false);
    assert_int_equal(body.at.y, AT(0, -0.5).y);
    wr_solids_free(solids);
}

TEST(a_ray_meets_the_nearest_edge) {
    WrSolids *solids = SOLIDS({BOX(40, -1, 41, 9)}, {BOX(1, 0, 2, 4), .one_way = true},
                              {POINTS(AT(20, 4), AT(23, 0), AT(23, 4))});
    WrHit hit;
    assert_true(wr_solids_ray(solids, AT(0, 2), AT(64, 2), &hit));
    assert_in_range(hit.distance, AT(21.5, 0).x - 2, AT(21.5, 0).x);
    assert_memory_equal(&hit.normal, (&(WrVec){-WR_FIX(4, 5), -WR_FIX(3, 5)}), sizeof(WrVec));
    assert_true(wr_solids_ray(solids, AT(64, 2), AT(0, 2), &hit));
    assert_memory_equal(&hit, (&(WrHit){AT(41, 2), 23 * ONE, {ONE, 0}}), sizeof hit);
    assert_false(wr_solids_ray(solids, AT(0, 2), AT(21, 2), NULL));
    wr_solids_free(solids);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_slides_over_the_seams_of_a_wall),
        cmocka_unit_test(a_slanted_wall_turns_a_body_aside_and_a_square_one_stops_it),
        cmocka_unit_test(a_hollow_in_a_polygon_is_free_and_a_body_may_leave_a_shape),
        cmocka_unit_test(no_move_enters_a_shape_or_crosses_a_line),
        cmocka_unit_test(a_walker_crosses_a_hill_at_full_speed_and_never_leaves_the_ground),
        cmocka_unit_test(a_steep_slope_is_a_wall),
        cmocka_unit_test(a_one_way_platform_holds_only_what_comes_from_above),
        cmocka_unit_test(a_ray_meets_the_nearest_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
