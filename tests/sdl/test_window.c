/* The window: how the canvas fills it, what survives a reset, and the choice of renderer. */
#include "app/gpu.h"
#include "sdl/rig.h"

#include <stdlib.h>

static void resize(Rig *rig, int width, int height) {
    SDL_SetWindowSize(rig->app->window.handle, width, height);
    rig_frames(rig, 1);
}

static void draw_tiles(Rig *rig) {
    wr_draw_clear(rig->app, wr_rgb(0xff00ff));
    float camera = (float)rig->ticks * 0.37F;
    for (int y = 0; y < 6; y++)
        for (int x = 0; x < 8; x++)
            wr_draw_image(rig->app, rig->data, (float)x * 16 - camera, (float)y * 16 - camera,
                          NULL);
}

RIG_TEST(every_window_size_shows_whole_pixels_between_black_bars) {
    rig->data = pattern_image(rig_open(rig, (WrAppDesc){0}), true);
    rig->draw = draw_tiles;
    for (int width = 64, height = 200; width < 330; width += 7, height = 36 + width * 13 % 170) {
        resize(rig, width, height);
        Picture canvas = rig_canvas(rig), window = rig_window(rig);
        int scale = wr_min(width / 64, height / 36);
        WrRect area = {(width - 64 * scale) / 2, (height - 36 * scale) / 2, 64 * scale, 36 * scale};
        for (int i = 0; i < width * height; i++) {
            WrPoint at = {i % width, i / width};
            uint32_t expected = 0;
            if (wr_rect_contains(area, at))
                expected = picture_at(canvas, (at.x - area.x) / scale, (at.y - area.y) / scale);
            if (window.pixels[i] != expected || expected == 0xff00ff)
                fail_msg("pixel %d, %d of %d by %d", at.x, at.y, width, height);
        }
        free(canvas.pixels);
        free(window.pixels);
    }
    wr_image_free(rig->data);
}

static void draw_border(Rig *rig) {
    wr_draw_outline(rig->app, (WrRect){0, 0, 64, 36}, wr_rgb(0xffffff));
}

RIG_TEST(a_window_smaller_than_the_canvas_shows_all_of_it) {
    rig_open(rig, (WrAppDesc){0});
    rig->draw = draw_border;
    resize(rig, 48, 51);
    Picture window = rig_window(rig);
    SDL_Rect ink = picture_ink(window);
    assert_memory_equal(&ink, &((SDL_Rect){0, 12, 48, 27}), sizeof ink);
    assert_true(picture_at(window, 47, 25) && picture_at(window, 24, 38));
    free(window.pixels);
    resize(rig, 1, 1);
}

RIG_TEST(the_scale_is_kept_within_the_desktop) {
    WrApp *app = rig_open(rig, (WrAppDesc){.scale = 3});
    assert_int_equal(app->window.viewport.points.x, 3 * 64);
    SDL_Rect desktop;
    SDL_GetDisplayUsableBounds(0, &desktop);
    wr_app_set_scale(app, 1000);
    rig_frames(rig, 1);
    assert_int_equal(app->window.viewport.points.x, wr_min(desktop.w / 64, desktop.h / 36) * 64);
    wr_app_set_scale(app, 0);
    rig_frames(rig, 1);
    assert_int_equal(wr_app_window_shape(app).size.x, 2 * 64);
}

TEST(the_mouse_is_right_on_a_hidpi_display) {
    /* Twice the pixels give room for a scale of 3, with bars of 40 and 60 pixels. */
    WrViewport dense = {.canvas = {640, 360}, .pixels = {2000, 1200}, .points = {1000, 600}};
    static const WrPoint cases[][2] = {{{20, 30}, {0, 0}},
                                       {{500, 300}, {320, 180}},
                                       {{979, 569}, {639, 359}},
                                       {{19, 29}, {-1, -1}}};
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrPoint at = wr_viewport_to_canvas(dense, cases[i][0]);
        assert_memory_equal(&at, &cases[i][1], sizeof at);
    }
}

static void draw_image_and_text(Rig *rig) {
    wr_draw_image(rig->app, rig->data, 2, 2, &(WrDrawStyle){.scale = 2, .flip_x = true});
    wr_draw_text(rig->app, "Kept", 36, 10, NULL);
}

/* What a lost device does, and the dummy driver never would. */
static void wipe(SDL_Texture *texture) {
    static const uint32_t nothing[16 * 16];
    assert_int_equal(SDL_UpdateTexture(texture, NULL, nothing, 16 * 4), 0);
}

RIG_TEST(the_picture_survives_a_lost_device) {
    static const Uint32 resets[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    WrImage *image = pattern_image(rig_open_batched(rig, (WrAppDesc){0}), false);
    rig->data = image;
    rig->draw = draw_image_and_text;
    for (int i = 0; i < WR_COUNT(resets); i++) {
        Picture before = rig_window(rig), canvas = rig_canvas(rig);
        wipe(image->textures[0]);
        assert_true(picture_difference(canvas, rig_canvas(rig)) > 0);
        push_event((SDL_Event){.type = resets[i]});
        rig_frames(rig, 1);
        assert_int_equal(picture_difference(before, rig_window(rig)), 0);
    }
    wr_image_free(image);
}

RIG_TEST(the_software_renderer_avoids_its_traps) {
    WrApp *app = rig_open(rig, (WrAppDesc){.renderer = WR_RENDERER_SOFTWARE});
    assert_true(app->canvas.software && !app->window.renderer);
    assert_string_equal(SDL_GetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION), "0");
    assert_string_equal(SDL_GetHint(SDL_HINT_RENDER_BATCHING), "1");
}

TEST(emulated_opengl_is_known_by_name) {
    assert_true(wr_gpu_name_is_emulator("llvmpipe (LLVM 15.0.6, 256 bits)"));
    assert_true(wr_gpu_name_is_emulator("Apple Software Renderer"));
    assert_false(wr_gpu_name_is_emulator("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
}

/* Leaves the environment as the other tests need it. */
static WrApp *open_with_driver(Rig *rig, const char *driver, bool headless, WrError *error) {
    SDL_setenv("SDL_VIDEODRIVER", driver, 1);
    WrAppDesc desc = rig_describe(rig, (WrAppDesc){.headless = headless});
    rig->app = wr_app_open(&desc, error);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    return rig->app;
}

RIG_TEST(no_display_is_an_error_unless_headless) {
    WrError error;
    assert_null(open_with_driver(rig, "no-such-driver", false, &error));
    assert_contains(error.message, "no display");
    assert_non_null(open_with_driver(rig, "no-such-driver", true, &error));
}

RIG_TEST(f3_shows_the_cost_of_a_frame) {
    WrApp *app = rig_open(rig, (WrAppDesc){.width = 200, .height = 100});
    Picture plain = rig_canvas(rig);
    assert_int_equal(picture_ink(plain).w, 0);
    rig_tap(rig, SDL_SCANCODE_F3);
    Picture few = rig_canvas(rig);
    wr_app_set_entity_count(app, 1234);
    assert_true(picture_difference(few, rig_canvas(rig)) > 0);
    rig_tap(rig, SDL_SCANCODE_F3);
    assert_int_equal(picture_difference(plain, rig_canvas(rig)), 0);
}

int run_window_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(every_window_size_shows_whole_pixels_between_black_bars),
        RIG_CASE(a_window_smaller_than_the_canvas_shows_all_of_it),
        RIG_CASE(the_scale_is_kept_within_the_desktop),
        cmocka_unit_test(the_mouse_is_right_on_a_hidpi_display),
        RIG_CASE(the_picture_survives_a_lost_device),
        RIG_CASE(the_software_renderer_avoids_its_traps),
        cmocka_unit_test(emulated_opengl_is_known_by_name),
        RIG_CASE(no_display_is_an_error_unless_headless),
        RIG_CASE(f3_shows_the_cost_of_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
