/* Shapes and sprites, pixel by pixel. */
#include "sdl/rig.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    WrSprite sprite;
    WrDrawStyle style;
    WrPoint at;
    uint32_t background;
} Stamp;

static void draw_stamp(Rig *rig) {
    const Stamp *stamp = rig->data;
    wr_draw_clear(rig->app, wr_rgb(stamp->background));
    wr_draw_sprite(rig->app, &stamp->sprite, stamp->at.x, stamp->at.y, &stamp->style);
}

static Picture stamp_picture(Rig *rig, Stamp stamp) {
    rig->draw = draw_stamp;
    rig->data = &stamp;
    Picture picture = rig_canvas(rig);
    rig->draw = NULL;
    rig->data = NULL;
    return picture;
}

static uint32_t stamp_pixel(Rig *rig, Stamp stamp, int x, int y) {
    Picture picture = stamp_picture(rig, stamp);
    uint32_t pixel = picture_at(picture, x, y);
    free(picture.pixels);
    return pixel;
}

/* What draw.h promises for an opaque pattern at a whole scale. */
static uint32_t promised(Stamp stamp, int x, int y) {
    WrRect rect = stamp.sprite.rect;
    int scale = (int)stamp.style.scale;
    WrPoint within = {x - stamp.at.x + stamp.sprite.origin.x * scale,
                      y - stamp.at.y + stamp.sprite.origin.y * scale};
    if (!wr_rect_contains((WrRect){0, 0, rect.w * scale, rect.h * scale}, within)) return 0;
    if (stamp.style.flash) return 0xffffff;
    int column = stamp.style.flip_x ? rect.w - 1 - within.x / scale : within.x / scale;
    int row = stamp.style.flip_y ? rect.h - 1 - within.y / scale : within.y / scale;
    return pattern_color(rect.x + column, rect.y + row);
}

RIG_TEST(scales_flips_and_flashes_are_exact_even_at_the_edge) {
    static const WrPoint places[] = {{20, 15}, {1, 2}, {61, 35}};
    WrImage *image = pattern_image(rig_open(rig, (WrAppDesc){.headless = true}), true);
    for (int i = 0; i < 8 * 4 * WR_COUNT(places); i++) {
        int scale = i / 8 % 4 + 1;
        Stamp stamp = {{image, {3, 1, 6, 9}, {2, 7}, 1, 1},
                       {.scale = scale, .flip_x = i & 1, .flip_y = i & 2, .flash = i & 4},
                       places[i / 32]};
        Picture picture = stamp_picture(rig, stamp);
        for (int y = 0; y < picture.height; y++)
            for (int x = 0; x < picture.width; x++)
                assert_int_equal(picture_at(picture, x, y), promised(stamp, x, y));
        free(picture.pixels);
    }
    wr_image_free(image);
}

static const WrRect RECT_CLIP = {0, 2, 1000, 30};

static void draw_clipped_rects(Rig *rig) {
    wr_draw_clip(rig->app, &RECT_CLIP);
    wr_draw_rect(rig->app, *(const WrRect *)rig->data, wr_rgb(0x123456));
    wr_draw_rect(rig->app, (WrRect){7, 7, 1, 1}, wr_rgb(0xfedcba));
}

RIG_TEST(rectangles_are_exact_at_any_size_and_under_a_clip) {
    static const WrRect rects[] = {
        {3, 4, 1, 1},   {3, 4, 9, 8},    {3, 4, 9, 17}, {-5, -5, 9, 20}, {-999, -999, 9999, 9999},
        {50, 9, 99, 3}, {999, 0, 9, 99}, {5, 5, -3, 9},
    };
    rig_open(rig, (WrAppDesc){.headless = true});
    for (int i = 0; i < WR_COUNT(rects); i++) {
        rig->draw = draw_clipped_rects;
        rig->data = (void *)&rects[i];
        Picture picture = rig_canvas(rig);
        for (int at = 0; at < picture.width * picture.height; at++) {
            WrPoint point = {at % picture.width, at / picture.width};
            bool inside = wr_rect_contains(rects[i], point) && wr_rect_contains(RECT_CLIP, point);
            uint32_t expected = inside ? 0x123456 : 0;
            if (point.x == 7 && point.y == 7) expected = 0xfedcba;
            assert_int_equal(picture_at(picture, point.x, point.y), expected);
        }
        free(picture.pixels);
    }
}

RIG_TEST(an_image_of_an_impossible_size_ends_the_app_with_the_limit) {
    static const WrPoint sizes[] = {{0, 1}, {1, -1}, {16385, 1}};
    for (int i = 0; i < WR_COUNT(sizes); i++) {
        WrApp *app = rig_open(rig, (WrAppDesc){.headless = true});
        assert_null(wr_image_new(app, sizes[i].x, sizes[i].y));
        rig_expect_failure(rig, "1 to 16384");
    }
}

RIG_TEST(frames_wrap_round_both_ways) {
    static const int frames[][2] = {{0, 0}, {2, 2}, {3, 0}, {-1, 2}, {INT32_MIN, 1}};
    WrImage *image = pattern_image(rig_open(rig, (WrAppDesc){.headless = true}), true);
    for (int i = 0; i < WR_COUNT(frames); i++) {
        Stamp stamp = {{image, {1, 0, 5, 5}, {0, 0}, 3, 1}, {.frame = frames[i][0]}};
        assert_int_equal(stamp_pixel(rig, stamp, 0, 0), pattern_color(1 + 5 * frames[i][1], 0));
    }
    wr_image_free(image);
}

RIG_TEST(a_quarter_turn_is_clockwise_about_the_origin) {
    WrImage *image = pattern_image(rig_open(rig, (WrAppDesc){.headless = true}), true);
    Stamp stamp = {{image, {0, 0, 8, 4}, {2, 1}, 1, 1}, {.angle = 90}, {30, 20}};
    assert_int_equal(stamp_pixel(rig, stamp, 30, 18), pattern_color(0, 0));
    assert_int_equal(stamp_pixel(rig, stamp, 27, 25), pattern_color(7, 3));
    wr_image_free(image);
}

RIG_TEST(tints_and_blends_mix_as_promised) {
    static const struct {
        WrColor pixel;
        WrDrawStyle style;
        uint32_t result; /* on 0x404040 */
    } cases[] = {
        {{255, 255, 0, 255}, {.tint = {0x80, 255, 255, 255}}, 0x80ff00},
        {{1, 2, 3, 255}, {.flash = true, .tint = {255, 0, 0, 255}}, 0xff0000},
        {{1, 2, 3, 0}, {.flash = true}, 0x404040},
        {{0x10, 0x20, 255, 255}, {.blend = WR_BLEND_ADD}, 0x5060ff},
        {{255, 0x80, 0, 255}, {.blend = WR_BLEND_MULTIPLY}, 0x402000},
        {{0, 0, 0, 0}, {.blend = WR_BLEND_MULTIPLY}, 0x404040},
        {{255, 255, 255, 255}, {.tint = {255, 255, 255, 0}}, 0x404040},
    };
    WrImage *image = wr_image_new(rig_open(rig, (WrAppDesc){.headless = true}), 1, 1);
    for (int i = 0; i < WR_COUNT(cases); i++) {
        wr_image_update(image, &cases[i].pixel);
        Stamp stamp = {{image, {0, 0, 1, 1}, {0, 0}, 1, 1}, cases[i].style, {0, 0}, 0x404040};
        assert_int_equal(stamp_pixel(rig, stamp, 0, 0), cases[i].result);
    }
    wr_image_free(image);
}

static void draw_one_image_twice(Rig *rig) {
    for (int x = 0; x < 2; x++) {
        wr_image_update(rig->data, &(WrColor){x ? 0 : 255, x ? 255 : 0, 0, 255});
        wr_draw_image(rig->app, rig->data, (float)x, 0, NULL);
    }
}

RIG_TEST(an_update_does_not_reach_back_to_earlier_draws) {
    for (int batched = 0; batched < 2; batched++) {
        rig->data =
            wr_image_new((batched ? rig_open_batched : rig_open)(rig, (WrAppDesc){0}), 1, 1);
        rig->draw = draw_one_image_twice;
        Picture picture = rig_canvas(rig);
        rig->draw = NULL;
        assert_int_equal(picture_at(picture, 0, 0), 0xff0000);
        assert_int_equal(picture_at(picture, 1, 0), 0x00ff00);
        free(picture.pixels);
        wr_image_free(rig->data);
    }
}

static void draw_nonsense(Rig *rig) {
    WrColor white = wr_rgb(0xffffff);
    wr_draw_image(rig->app, NULL, 0, 0, NULL);
    wr_draw_sprite(rig->app, NULL, 0, 0, NULL);
    wr_draw_image(rig->app, rig->data, 1e30F, NAN, NULL);
    wr_draw_image(rig->app, rig->data, 5, 5, &(WrDrawStyle){.scale = -1});
    wr_draw_rect(rig->app, (WrRect){9, 9, -4, 4}, white);
    wr_draw_clip(rig->app, &(WrRect){5, 5, 0, 0});
    wr_draw_rect(rig->app, (WrRect){0, 0, 64, 36}, white);
}

RIG_TEST(nonsense_draws_nothing) {
    rig->data = pattern_image(rig_open(rig, (WrAppDesc){.headless = true}), true);
    rig->draw = draw_nonsense;
    Picture picture = rig_canvas(rig);
    assert_int_equal(picture_ink(picture).w, 0);
    free(picture.pixels);
    wr_image_free(rig->data);
}

static void draw_clipped(Rig *rig) {
    wr_draw_clip(rig->app, &(WrRect){10, 10, 4, 4});
    wr_draw_rect(rig->app, (WrRect){0, 0, 64, 36}, wr_rgb(0xffffff));
}

static void draw_corner(WrApp *app) {
    wr_draw_rect(app, (WrRect){0, 0, 1, 1}, wr_rgb(0x00ff00));
}

RIG_TEST(a_clip_ends_with_its_scene_and_a_fade_lies_under_the_overlay) {
    WrApp *app = rig_open(rig, (WrAppDesc){.headless = true, .overlay = draw_corner});
    rig->draw = draw_clipped;
    wr_scene_fade(app);
    rig_frames(rig, WR_FADE_TICKS / 2);
    Picture picture = rig_canvas(rig);
    assert_int_equal(picture_at(picture, 0, 0), 0x00ff00);
    assert_in_range(picture_at(picture, 13, 13) & 255, 120, 135);
    assert_int_equal(picture_at(picture, 14, 13), 0);
    free(picture.pixels);
}

static void draw_crowd(Rig *rig) {
    for (int i = 0; i < 1000; i++) {
        WrDrawStyle style = {.scale = 1 + i % 2, .flip_x = i % 3, .tint = wr_rgb((uint32_t)i)};
        wr_draw_image(rig->app, rig->data, (float)(i % 64), 0, &style);
    }
    for (int i = 0; i < 1000; i++)
        wr_draw_rect(rig->app, (WrRect){i, 0, 1, 1}, wr_rgb((uint32_t)i));
    wr_draw_text(rig->app, "One call", 0, 0, &(WrTextStyle){.shadow = wr_rgb(0)});
}

RIG_TEST(a_gpu_gets_one_call_for_each_texture) {
    WrApp *app = rig_open_batched(rig, (WrAppDesc){0});
    rig->data = pattern_image(app, false);
    rig->draw = draw_crowd;
    rig_frames(rig, 2);
    assert_int_equal(app->canvas.draw_calls, 3);
    wr_image_free(rig->data);
}

static void draw_sampler(Rig *rig, bool blended) {
    WrApp *app = rig->app;
    WrSprite sprite = {rig->data, {3, 1, 6, 9}, {2, 7}, 2, 1};
    WrColor tint = blended ? (WrColor){250, 120, 30, 170} : (WrColor){255, 0, 255, 255};
    wr_draw_clear(app, wr_rgb(0x305070));
    for (int i = 0; i < 48; i++) {
        WrDrawStyle style = {
            .scale = 1 + i % 3, .flip_x = i & 1, .flip_y = i & 2, .flash = i & 4, .frame = i / 5};
        if (i & 8) style.tint = tint;
        if (blended) style.blend = (WrBlend)(i / 16);
        int row = i / 8;
        wr_draw_sprite(app, &sprite, (float)(i % 8) * 20.3F, (float)row * 29.6F, &style);
    }
    wr_draw_clip(app, &(WrRect){0, 165, 101, 30});
    wr_draw_text(app, "Sampler ←\xff", 3, 160, &(WrTextStyle){.scale = 2, .color = tint});
    wr_draw_clip(app, NULL);
    wr_draw_outline(app, (WrRect){110, 165, 20, 9}, tint);
    wr_draw_line(app, (WrPoint){150, 190}, (WrPoint){110, 190}, tint);
    wr_draw_line(app, (WrPoint){150, 160}, (WrPoint){133, 185}, tint);
    wr_draw_ring(app, 145, 178, 9, 3, tint);
}

static void draw_exact_sampler(Rig *rig) {
    draw_sampler(rig, false);
}

static void draw_blended_sampler(Rig *rig) {
    draw_sampler(rig, true);
    wr_light_begin(rig->app, wr_rgb(0x8080c0));
    wr_light_add(rig->app, &(WrLight){60, 60, 70});
    wr_light_end(rig->app);
    WrParticles *particles = wr_particles_new(rig->app, 50);
    WrEmitter sparks = {
        .count = 50, .radius = 60, .color = wr_rgba(0x804020, 200), .blend = WR_BLEND_ADD};
    wr_particles_emit(particles, &sparks, 80, 80);
    wr_draw_particles(rig->app, particles, 0);
    wr_particles_free(particles);
}

static Picture sampler(Rig *rig, RigOpen *open, void (*draw)(Rig *rig)) {
    WrApp *app =
        open(rig, (WrAppDesc){.width = 160, .height = 200, .renderer = WR_RENDERER_SOFTWARE});
    rig->data = pattern_image(app, false);
    rig->draw = draw;
    Picture picture = rig_window(rig);
    rig->draw = NULL;
    wr_image_free(rig->data);
    return picture;
}

void compare_with_software(Rig *rig, RigOpen *open) {
    Picture copies = sampler(rig, rig_open, draw_exact_sampler);
    assert_int_equal(picture_difference(copies, sampler(rig, open, draw_exact_sampler)), 0);

    /* Renderers round their blending differently. */
    copies = sampler(rig, rig_open, draw_blended_sampler);
    Picture batches = sampler(rig, open, draw_blended_sampler);
    assert_in_range(picture_difference(copies, batches), 0, 3);
}

int run_draw_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(scales_flips_and_flashes_are_exact_even_at_the_edge),
        RIG_CASE(rectangles_are_exact_at_any_size_and_under_a_clip),
        RIG_CASE(an_image_of_an_impossible_size_ends_the_app_with_the_limit),
        RIG_CASE(frames_wrap_round_both_ways),
        RIG_CASE(a_quarter_turn_is_clockwise_about_the_origin),
        RIG_CASE(tints_and_blends_mix_as_promised),
        RIG_CASE(an_update_does_not_reach_back_to_earlier_draws),
        RIG_CASE(nonsense_draws_nothing),
        RIG_CASE(a_clip_ends_with_its_scene_and_a_fade_lies_under_the_overlay),
        RIG_CASE(a_gpu_gets_one_call_for_each_texture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
