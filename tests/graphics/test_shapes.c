/* Circles, polygons and lines, and drawing into an image. */
#include "graphics/scene.h"

#include <math.h>
#include <stdlib.h>

static const WrColor HALF = {255, 255, 255, 128};
enum { ONCE = 0x808080 }; /* what that leaves on black */

RIG_TEST(a_ring_covers_the_centres_between_its_radii_once) {
    static const float rings[][4] = {
        {40, 40, 20, 20}, {40.5F, 30.25F, 17.3F, 3}, {-3, 90, 30, 1}, {50, 50, 0.8F, 9}};
    WrApp *app = scene_open(rig);
    for (int i = 0; i < WR_COUNT(rings); i++) {
        const float *ring = rings[i];
        scene_wipe(app);
        if (i == 0) wr_draw_circle(app, ring[0], ring[1], ring[2], HALF);
        if (i != 0) wr_draw_ring(app, ring[0], ring[1], ring[2], ring[3], HALF);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double distance = hypot(x + 0.5 - ring[0], y + 0.5 - ring[1]);
                bool inside = distance < ring[2] && distance >= ring[2] - ring[3];
                assert_int_equal(scene_at(app, x, y), inside ? ONCE : 0);
            }
        }
    }
}

RIG_TEST(polygons_that_share_edges_cover_each_pixel_once) {
    static const WrPair rim[] = {{-5, -5},   {30.3, -9}, {120, -5}, {101, 47.5},
                                 {110, 110}, {48, 99},   {-7, 104}};
    WrApp *app = scene_open(rig);
    for (int i = 0; i < WR_COUNT(rim); i++)
        wr_draw_polygon(app, (WrPair[]){{48.5, 47.5}, rim[i], rim[(i + 1) % WR_COUNT(rim)]}, 3,
                        HALF);
    assert_int_equal(scene_count(app, ONCE), SIDE * SIDE);
}

RIG_TEST(a_polygon_may_be_hollow_or_cross_itself) {
    static const WrPair cup[] = {{0, 0}, {4, 0},  {4, 6},   {8, 6},
                                 {8, 0}, {12, 0}, {12, 10}, {0, 10}};
    static const WrPair star[] = {{50, 10}, {74, 82}, {12, 38}, {88, 38}, {26, 82}};
    WrApp *app = scene_open(rig);
    wr_draw_polygon(app, cup, WR_COUNT(cup), HALF);
    assert_int_equal(scene_count(app, ONCE), 12 * 10 - 4 * 6);
    wr_draw_polygon(app, star, WR_COUNT(star), HALF);
    assert_int_equal(scene_at(app, 50, 25), ONCE);
    assert_int_equal(scene_at(app, 50, 50), 0);
}

RIG_TEST(a_line_has_both_its_ends_and_a_pixel_for_each_step) {
    WrApp *app = scene_open(rig);
    for (int i = 0; i < 19 * 19; i++) {
        WrPoint from = {40, 40}, to = {40 + (i % 19 - 9) * 3, 40 + (i / 19 - 9) * 2};
        scene_wipe(app);
        wr_draw_line(app, from, to, HALF);
        int across = abs(to.x - from.x), down = abs(to.y - from.y);
        assert_int_equal(scene_count(app, ONCE), wr_max(across, down) + 1);
        assert_true(scene_at(app, from.x, from.y) && scene_at(app, to.x, to.y));
        assert_rect(scene_ink(app), wr_min(from.x, to.x), wr_min(from.y, to.y), across + 1,
                    down + 1);
    }
}

RIG_TEST(a_stroke_is_as_wide_as_asked) {
    WrApp *app = scene_open(rig);
    wr_draw_stroke(app, (WrPair){10, 20}, (WrPair){50, 20}, 6, HALF);
    assert_rect(scene_ink(app), 10, 17, 40, 6);
    scene_wipe(app);
    wr_draw_stroke(app, (WrPair){10, 10}, (WrPair){58, 74}, 5, HALF);
    assert_in_range(scene_count(app, ONCE), 390, 410);
}

RIG_TEST(huge_and_senseless_shapes_cost_only_what_is_in_view) {
    WrApp *app = scene_open(rig);
    wr_draw_circle(app, NAN, 5, 9, HALF);
    wr_draw_circle(app, 5, 5, -9, HALF);
    wr_draw_polygon(app, (WrPair[]){{NAN, NAN}, {INFINITY, -1}, {0, -INFINITY}}, 3, HALF);
    wr_draw_stroke(app, (WrPair){5, 5}, (WrPair){5, 5}, 4, HALF);
    assert_int_equal(scene_ink(app).w, 0);
    wr_draw_line(app, (WrPoint){INT32_MIN, INT32_MIN}, (WrPoint){INT32_MAX, INT32_MAX}, HALF);
    assert_int_equal(scene_count(app, ONCE), SIDE);
    wr_draw_circle(app, 0, 0, 1e30F, wr_rgb(RED));
    assert_int_equal(scene_count(app, RED), SIDE * SIDE);
    wr_draw_rect(app, (WrRect){-9, -9, INT32_MAX, INT32_MAX}, wr_rgb(BLUE));
    assert_int_equal(scene_count(app, BLUE), SIDE * SIDE);
}

RIG_TEST(an_image_takes_drawing_and_keeps_its_alpha) {
    WrApp *app = scene_open(rig);
    WrImage *image = wr_image_new(app, 4, 1);
    wr_draw_camera(app, &(WrCamera){.x = -10, .scale = 2, .viewport = {0, 0, 26, 50}});
    wr_draw_into(app, image);
    wr_draw_rect(app, (WrRect){0, 0, 2, 1}, wr_rgba(RED, 128));
    wr_draw_rect(app, (WrRect){1, 0, 2, 1}, wr_rgba(BLUE, 128));
    wr_draw_into(app, NULL);
    assert_int_equal(scene_ink(app).w, 0);

    WrColor pixels[4];
    wr_image_read(image, pixels);
    static const WrColor expected[] = {{255, 0, 0, 128}, {85, 0, 170, 192}, {0, 0, 255, 128}, {0}};
    assert_memory_equal(pixels, expected, sizeof pixels);
    wr_draw_image(app, image, 1, 0, NULL);
    assert_rect(scene_ink(app), 22, 0, 4, 2);
    assert_int_equal(scene_at(app, 22, 0), 0x800000);

    assert_true(wr_image_save(image, rig_path(rig, "saved.png"), NULL));
    wr_image_read(wr_image(app, rig->path), pixels);
    assert_memory_equal(pixels, expected, sizeof pixels);
    wr_image_free(image);
}

static void draw_by_way_of_an_image(Rig *rig) {
    for (int i = 0; i < 2; i++) {
        wr_draw_into(rig->app, rig->data);
        wr_draw_clear(rig->app, wr_rgb(i ? GREEN : RED));
        wr_draw_text(rig->app, "Hi", 2, 0, NULL);
        wr_draw_into(rig->app, NULL);
        wr_draw_image(rig->app, rig->data, (float)i * 20, 3, NULL);
    }
    wr_draw_into(rig->app, rig->data); /* and left so */
}

RIG_TEST(drawing_into_an_image_is_the_same_on_a_gpu) {
    Picture pictures[2];
    for (int batched = 0; batched < 2; batched++) {
        rig->data =
            wr_image_new((batched ? rig_open_batched : rig_open)(rig, (WrAppDesc){0}), 16, 16);
        rig->draw = draw_by_way_of_an_image;
        pictures[batched] = rig_canvas(rig);
        rig->draw = NULL;
        wr_image_free(rig->data);
    }
    assert_true(picture_at(pictures[1], 0, 3) == RED && picture_at(pictures[1], 20, 3) == GREEN);
    assert_int_equal(picture_difference(pictures[0], pictures[1]), 0);
}

int run_shape_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(a_ring_covers_the_centres_between_its_radii_once),
        RIG_CASE(polygons_that_share_edges_cover_each_pixel_once),
        RIG_CASE(a_polygon_may_be_hollow_or_cross_itself),
        RIG_CASE(a_line_has_both_its_ends_and_a_pixel_for_each_step),
        RIG_CASE(a_stroke_is_as_wide_as_asked),
        RIG_CASE(huge_and_senseless_shapes_cost_only_what_is_in_view),
        RIG_CASE(an_image_takes_drawing_and_keeps_its_alpha),
        RIG_CASE(drawing_into_an_image_is_the_same_on_a_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
