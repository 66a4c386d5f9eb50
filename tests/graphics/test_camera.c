/* Cameras: following, shaking, and drawing through one. */
#include "graphics/scene.h"

#include <math.h>
#include <stdlib.h>

RIG_TEST(the_target_moves_alone_in_the_dead_zone) {
    WrApp *app = scene_open(rig);
    WrCamera camera = {.scale = 2, .dead_zone = {20, 10}};
    wr_camera_follow(app, &camera, 500, 300);
    assert_true(camera.x == 476 && camera.y == 276);
    wr_camera_follow(app, &camera, 510, 295);
    assert_true(camera.x == 476 && camera.y == 276);
    wr_camera_follow(app, &camera, 513, 291);
    assert_true(camera.x == 479 && camera.y == 272);
    wr_camera_follow(app, &camera, -900, 291);
    assert_true(camera.x == -924 && camera.y == 272);
}

RIG_TEST(bounds_stop_the_camera_and_centre_a_small_world) {
    WrApp *app = scene_open(rig);
    WrCamera camera = {.viewport = {6, 6, 80, 60}, .bounds = {-100, 0, 300, 40}};
    wr_camera_follow(app, &camera, -90, 0);
    assert_true(camera.x == -100 && camera.y == -10);
    wr_camera_follow(app, &camera, 1e9, 1e9);
    assert_true(camera.x == 120 && camera.y == -10);
}

RIG_TEST(a_followed_sprite_does_not_tremble) {
    static const double scales[] = {1, 1.5, 2, 3};
    WrApp *app = scene_open(rig);
    WrImage *image = pattern_image(app, true);
    for (int i = 0; i < WR_COUNT(scales); i++) {
        WrCamera camera = {.scale = scales[i], .viewport = {0, 0, 95, 95}};
        for (int step = -60; step < 60; step++) {
            float at = (float)step * 0.125F;
            scene_wipe(app);
            wr_camera_follow(app, &camera, at, -at);
            wr_draw_camera(app, &camera);
            wr_draw_image(app, image, at, -at, NULL);
            assert_true(scene_at(app, 47, 47) && !scene_at(app, 46, 47) && !scene_at(app, 47, 46));
        }
    }
    wr_image_free(image);
}

RIG_TEST(maps_sprites_shapes_and_the_mouse_agree_on_where_things_are) {
    WrApp *app = scene_open(rig);
    WrImage *image = pattern_image(app, true);
    WrTilemap *map = wr_tilemap_new(app, &(WrTilemapDesc){.width = 9, .height = 9, .image = image});
    wr_tilemap_set(map, 0, 5, 4, 1);
    for (int step = 0; step < 24; step++) {
        int scale = 1 + step % 3;
        WrCamera camera = {76 - step * 0.37, 61 - step * 0.11, {5, 7, 90, 80}, scale};
        WrPoint corner = wr_camera_to_canvas(&camera, 80, 64);
        for (int kind = 0; kind < 3; kind++) {
            scene_wipe(app);
            wr_draw_camera(app, &camera);
            if (kind == 0) wr_draw_tilemap(app, map, NULL);
            if (kind == 1) wr_draw_image(app, image, 80, 64, NULL);
            if (kind == 2) wr_draw_rect(app, (WrRect){80, 64, 16, 16}, wr_rgb(RED));
            assert_rect(scene_ink(app), corner.x, corner.y, 16 * scale, 16 * scale);
        }
        WrPair back = wr_camera_to_world(&camera, corner);
        assert_true(fabs(back.x - 80) < 1e-9 && fabs(back.y - 64) < 1e-9);
    }
    wr_tilemap_free(map);
    wr_image_free(image);
}

static void draw_through_a_camera(Rig *rig) {
    wr_draw_clip(rig->app, &(WrRect){0, 0, 20, 30});
    wr_draw_camera(rig->app, &(WrCamera){.viewport = {10, 10, 20, 10}, .scale = 4});
    wr_draw_rect(rig->app, (WrRect){-99, -99, 999, 999}, wr_rgb(RED));
}

static void draw_corner(WrApp *app) {
    wr_draw_rect(app, (WrRect){0, 0, 1, 1}, wr_rgb(GREEN));
}

RIG_TEST(a_camera_keeps_to_its_viewport_and_ends_with_the_scene) {
    for (int batched = 0; batched < 2; batched++) {
        (batched ? rig_open_batched : rig_open)(rig, (WrAppDesc){.overlay = draw_corner});
        rig->draw = draw_through_a_camera;
        Picture picture = rig_canvas(rig);
        for (int at = 0; at < picture.width * picture.height; at++) {
            WrPoint point = {at % picture.width, at / picture.width};
            bool inside = wr_rect_contains((WrRect){10, 10, 10, 10}, point);
            assert_int_equal(picture.pixels[at], at == 0 ? GREEN : inside ? RED : 0);
        }
        free(picture.pixels);
    }
}

static int jolt_of(WrApp *app, const WrCamera *camera) {
    scene_wipe(app);
    wr_draw_camera(app, camera);
    wr_draw_rect(app, (WrRect){20, 20, 1, 1}, wr_rgb(RED));
    WrRect ink = scene_ink(app);
    return wr_max(abs(ink.x - 40), abs(ink.y - 40));
}

RIG_TEST(a_shake_dies_away_and_a_weaker_one_does_not_cut_it_short) {
    static const int jolts[] = {6, 5, 4, 3, 2, 1, 0, 0};
    WrApp *app = scene_open(rig);
    WrCamera camera = {.scale = 2};
    wr_camera_shake(app, &camera, 6, 6);
    wr_camera_shake(app, &camera, 2, 60);
    for (int i = 0; i < WR_COUNT(jolts); i++) {
        rig_frames(rig, 1);
        assert_int_equal(jolt_of(app, &camera), jolts[i]);
    }
    assert_true(camera.x == 0 && camera.y == 0);
}

int run_camera_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(the_target_moves_alone_in_the_dead_zone),
        RIG_CASE(bounds_stop_the_camera_and_centre_a_small_world),
        RIG_CASE(a_followed_sprite_does_not_tremble),
        RIG_CASE(maps_sprites_shapes_and_the_mouse_agree_on_where_things_are),
        RIG_CASE(a_camera_keeps_to_its_viewport_and_ends_with_the_scene),
        RIG_CASE(a_shake_dies_away_and_a_weaker_one_does_not_cut_it_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
