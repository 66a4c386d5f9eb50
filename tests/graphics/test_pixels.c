/* The software renderer: its loops, its pieces, and enlarging. */
#include "graphics/enlarge.h"
#include "graphics/scene.h"

#include <math.h>
#include <stdlib.h>

enum { STRIDE = 48, ROWS = 3, ROOM = 24 * STRIDE };

/* With runs of clear and of opaque pixels, for which the vector loops have short cuts. */
static void scribble(WrRng *rng, uint32_t *pixels, int count) {
    for (int i = 0, kind = 0; i < count; i++) {
        if (wr_rng_chance(rng, 15)) kind = wr_rng_range(rng, 0, 2);
        uint32_t pixel = (uint32_t)wr_rng_next(rng);
        pixels[i] = kind == 0 ? pixel : kind == 1 ? pixel | WR_OPAQUE : pixel & ~WR_OPAQUE;
    }
}

static void run_loop(const WrPixelLoops *loops, int which, uint32_t *to, const uint32_t *from,
                     WrRng rng) {
    int width = wr_rng_range(&rng, 0, STRIDE - 4), skip = wr_rng_range(&rng, 0, 3);
    WrBlock block = {to + skip, from + 1, STRIDE, wr_rng_chance(&rng, 50) ? STRIDE : 0,
                     width,     ROWS};
    uint32_t color = (uint32_t)wr_rng_next(&rng), shares[STRIDE];
    for (int i = 0; i < STRIDE; i++) shares[i] = wr_rng_below(&rng, 256) * 0x01010101U;
    switch (which) {
    case 0: loops->over(&block); break;
    case 1: loops->add(&block); break;
    case 2: loops->multiply(&block); break;
    case 3: loops->tint(&block, color % 2 ? ~WR_OPAQUE : 0, color); break;
    case 4: loops->fill(block.to, color, width); break;
    case 5: loops->widen(block.to, from, width, wr_rng_range(&rng, 1, 17)); break;
    default: loops->mix(block.to, from, from + STRIDE, shares, width); break;
    }
}

TEST(the_vector_loops_equal_the_plain_ones) {
    WrRng rng = wr_rng_stream(1, 0, 0);
    for (int round = 0; round < 7000; round++) {
        uint32_t from[ROWS * STRIDE], plain[ROOM], fast[ROOM];
        scribble(&rng, from, WR_COUNT(from));
        scribble(&rng, plain, ROOM);
        memcpy(fast, plain, sizeof fast);
        run_loop(&wr_plain_loops, round % 7, plain, from, rng);
        run_loop(wr_loops, round % 7, fast, from, rng);
        assert_memory_equal(plain, fast, sizeof fast);
    }
}

TEST(blending_rounds_to_the_nearest) {
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        for (uint32_t top = 0; top < 256; top += 5) {
            uint32_t under[256], pixels[256];
            for (uint32_t i = 0; i < 256; i++) under[i] = WR_OPAQUE | i << 8;
            wr_loops->fill(pixels, alpha << 24 | top << 8, 256);
            wr_loops->over(&(WrBlock){under, pixels, .width = 256, .rows = 1});
            for (uint32_t i = 0; i < 256; i++)
                if (under[i] != (WR_OPAQUE | (top * alpha + i * (255 - alpha) + 127) / 255 << 8))
                    fail_msg("%u over %u at %u", top, i, alpha);
        }
    }
}

/* Wider than the strips that the renderer works in, and at scales that are not whole. */
RIG_TEST(a_stretched_image_shows_the_pixel_under_each_centre) {
    static const float scales[] = {0.3F, 0.75F, 1.5F, 2.6F, 3, 17, 70, 90.5F};
    WrApp *app = rig_open(rig, (WrAppDesc){.headless = true, .width = 1300, .height = 40});
    WrImage *image = pattern_image(app, true);
    for (int i = 0; i < 2 * WR_COUNT(scales); i++) {
        bool flip = i % 2;
        int side = (int)lroundf(16 * scales[i / 2]);
        scene_wipe(app);
        wr_draw_image(app, image, -2, -1,
                      &(WrDrawStyle){scales[i / 2], .flip_x = flip, .flip_y = flip});
        for (int at = 0; at < 1300 * 40; at++) {
            int x = (at % 1300 * 2 + 5) * 8 / side, y = (at / 1300 * 2 + 3) * 8 / side;
            uint32_t expected = 0;
            if (x < 16 && y < 16)
                expected = flip ? pattern_color(15 - x, 15 - y) : pattern_color(x, y);
            if (scene_at(app, at % 1300, at / 1300) != expected)
                fail_msg("pixel %d at scale %g", at, scales[i / 2]);
        }
    }
    wr_image_free(image);
}

RIG_TEST(a_sprite_that_reaches_outside_its_image_is_trimmed) {
    WrApp *app = scene_open(rig);
    WrImage *image = pattern_image(app, true);
    wr_draw_sprite(app, &(WrSprite){image, {10, -4, 12, 30}}, 20, 20, NULL);
    assert_rect(scene_ink(app), 20, 24, 6, 16);
    assert_int_equal(scene_at(app, 20, 24), pattern_color(10, 0));
    wr_image_free(image);
}

RIG_TEST(tint_scale_and_text_can_reach_nothing) {
    WrApp *app = scene_open(rig);
    WrImage *image = pattern_image(app, true);
    WrColor gone = wr_faded(wr_rgb(0), 0);
    wr_draw_clear(app, wr_rgb(BLUE));
    wr_draw_image(app, image, 0, 0, &(WrDrawStyle){.tint = gone});
    wr_draw_image(app, image, 0, 0, &(WrDrawStyle){.scale = wr_exact(0)});
    wr_draw_image(app, image, 40, 40, &(WrDrawStyle){.scale = -2, .angle = 30});
    wr_draw_text(app, "Gone", 0, 0, &(WrTextStyle){.color = gone});
    wr_draw_text(app, "Gone", 40, 40, &(WrTextStyle){.scale = -1});
    assert_int_equal(scene_count(app, BLUE), SIDE * SIDE);

    wr_draw_image(app, image, 0, 0, &(WrDrawStyle){wr_exact(2), wr_faded(wr_rgb(0), 0.5F)});
    assert_int_equal(scene_count(app, 0x7f), 32 * 32);
    assert_int_equal(wr_faded(wr_rgba(RED, 100), 7).a, 100);
    wr_image_free(image);
}

/* How much of the window's pixel `place` the canvas's pixel `index` covers. */
static double cover(int place, int index, double scale) {
    return fmax(0, fmin(place + 1, (index + 1) * scale) - fmax(place, index * scale));
}

static double area_mean(WrPixels from, WrPixels to, int x, int y) {
    double sum = 0;
    for (int row = 0; row < from.height; row++)
        for (int column = 0; column < from.width; column++)
            sum += cover(x, column, (double)to.width / from.width) *
                   cover(y, row, (double)to.height / from.height) *
                   (from.pixels[row * from.stride + column] >> 8 & 255);
    return sum;
}

TEST(a_fitted_pixel_is_the_mean_of_what_it_covers) {
    static const WrPoint sizes[] = {{13, 7},  {14, 7},  {25, 13}, {26, 14},
                                    {37, 20}, {61, 33}, {120, 65}};
    WrRng rng = wr_rng_stream(2, 0, 0);
    uint32_t canvas[13 * 7];
    scribble(&rng, canvas, WR_COUNT(canvas));
    WrEnlarger enlarger = {0};
    for (int i = 0; i < WR_COUNT(sizes); i++) {
        int width = sizes[i].x, stride = width + 1;
        WrPixels from = {canvas, 13, 7, 13};
        WrPixels to = {calloc((size_t)stride * sizes[i].y, 4), width, sizes[i].y, stride};
        assert_true(wr_enlarge(&enlarger, from, to));
        for (int at = 0; at < stride * to.height; at++) {
            double expected =
                at % stride < width ? area_mean(from, to, at % stride, at / stride) : 0;
            assert_true(fabs((to.pixels[at] >> 8 & 255) - expected) < 2.5);
        }
        free(to.pixels);
    }
    wr_enlarger_free(&enlarger);
}

TEST(fitting_fills_the_window_unless_a_whole_scale_nearly_does) {
    static const struct {
        WrPoint window;
        SDL_Rect area;
    } cases[] = {
        {{1920, 1017}, {56, 0, 1808, 1017}}, {{1366, 705}, {56, 0, 1253, 705}},
        {{1280, 800}, {0, 40, 1280, 720}},   {{1300, 800}, {10, 40, 1280, 720}},
        {{1366, 768}, {0, 0, 1365, 768}},    {{320, 400}, {0, 110, 320, 180}},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrViewport viewport = {{640, 360}, cases[i].window, cases[i].window, .fit = true};
        SDL_Rect area = wr_viewport_area(viewport);
        assert_memory_equal(&area, &cases[i].area, sizeof area);
        WrPoint last = wr_viewport_to_canvas(viewport, (WrPoint){area.x + area.w - 1, area.y});
        assert_true(last.x >= 638 && last.x <= 639 && last.y == 0);
    }
}

static void draw_white(Rig *rig) {
    wr_draw_clear(rig->app, wr_rgb(WHITE));
}

RIG_TEST(the_scaling_can_change_while_the_app_runs) {
    for (int batched = 0; batched < 2; batched++) {
        WrAppDesc desc = {.scaling = WR_SCALING_FIT, .window.size = {176, 120}};
        WrApp *app = (batched ? rig_open_batched : rig_open)(rig, desc);
        rig->draw = draw_white;
        for (int whole = 0; whole < 2; whole++) {
            Picture window = rig_window(rig);
            assert_int_equal(picture_ink(window).w, whole ? 128 : 176);
            assert_int_equal(picture_ink(window).h, whole ? 72 : 99);
            free(window.pixels);
            wr_app_set_scaling(app, WR_SCALING_WHOLE);
        }
    }
}

/* As in a browser, and on a display of 16 bits. */
RIG_TEST(a_window_with_other_pixels_gets_the_same_colours) {
    static const Uint32 formats[] = {SDL_PIXELFORMAT_BGR888, SDL_PIXELFORMAT_RGBA8888,
                                     SDL_PIXELFORMAT_RGB565};
    WrApp *app = scene_open(rig);
    wr_draw_clear(app, wr_rgb(RED));
    WrScreen screen = {0};
    for (int i = 0; i < WR_COUNT(formats); i++) {
        SDL_Surface *window = SDL_CreateRGBSurfaceWithFormat(0, 170, 150, 0, formats[i]);
        wr_screen_show_pixels(&screen, &app->canvas, window, (SDL_Rect){10, 0, 150, 150});
        SDL_Surface *seen = SDL_ConvertSurfaceFormat(window, SDL_PIXELFORMAT_ARGB8888, 0);
        for (int at = 0; at < 170 * 150; at++)
            assert_int_equal(((uint32_t *)seen->pixels)[at] & WHITE,
                             at % 170 >= 10 && at % 170 < 160 ? RED : 0);
        SDL_FreeSurface(seen);
        SDL_FreeSurface(window);
    }
    wr_screen_free(&screen);
}

int run_pixel_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vector_loops_equal_the_plain_ones),
        cmocka_unit_test(blending_rounds_to_the_nearest),
        RIG_CASE(a_stretched_image_shows_the_pixel_under_each_centre),
        RIG_CASE(a_sprite_that_reaches_outside_its_image_is_trimmed),
        RIG_CASE(tint_scale_and_text_can_reach_nothing),
        cmocka_unit_test(a_fitted_pixel_is_the_mean_of_what_it_covers),
        cmocka_unit_test(fitting_fills_the_window_unless_a_whole_scale_nearly_does),
        RIG_CASE(the_scaling_can_change_while_the_app_runs),
        RIG_CASE(a_window_with_other_pixels_gets_the_same_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
