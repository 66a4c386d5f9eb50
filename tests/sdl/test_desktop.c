/* What only a real X server shows: OpenGL, keyboard layouts, and the lack of a display. Run these
 * under xvfb-run, as they change the server's layout. */
#include "app/gpu.h"
#include "platform/platform.h"
#include "sdl/rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* First, as the libraries may stay loaded once another test has used them. */
RIG_TEST(the_software_path_never_loads_opengl) {
    WrRenderer renderer = wr_platform_gpu_possible() ? WR_RENDERER_SOFTWARE : WR_RENDERER_AUTO;
    assert_true(rig_open(rig, (WrAppDesc){.renderer = renderer})->canvas.software);
    char *libraries = wr_file_read("/proc/self/maps", SIZE_MAX, NULL, NULL);
    if (!libraries) {
        skip();
        return;
    }
    assert_contains(libraries, "libSDL2");
    assert_null(strstr(libraries, "_dri.so"));
    assert_null(strstr(libraries, "libGLX"));
    free(libraries);
}

static WrApp *open_opengl(Rig *rig, WrAppDesc desc) {
    desc.renderer = WR_RENDERER_GPU;
    return rig_open(rig, desc);
}

RIG_TEST(opengl_draws_what_software_draws) {
    WrAppDesc desc = rig_describe(rig, (WrAppDesc){.renderer = WR_RENDERER_GPU});
    rig->app = wr_app_open(&desc, NULL);
    if (!rig->app) {
        skip();
        return;
    }
    assert_true(wr_gpu_is_emulated(rig->app->canvas.renderer)); /* as it always is in Xvfb */
    compare_with_software(rig, open_opengl);
}

/* A green sprite at every angle, from a sheet that is red all round it. */
static void draw_turned_sprites(Rig *rig) {
    const WrSprite *sprite = rig->data;
    for (int angle = 0; angle < 360; angle++) {
        int row = angle / 24;
        wr_draw_sprite(
            rig->app, sprite, (float)(angle % 24 * 64 + 46), (float)(row * 64 + 46),
            &(WrDrawStyle){.scale = (float)(1 + rig->draws % 4) / 2, .angle = (float)angle});
    }
}

RIG_TEST(a_turned_sprite_never_shows_its_neighbours) {
    WrAppDesc desc = {.width = 1600, .height = 1000, .renderer = WR_RENDERER_GPU};
    rig->app =
        wr_app_open(&(WrAppDesc){.first_scene = &rig_scene, .renderer = desc.renderer}, NULL);
    if (!rig->app) skip();
    WrApp *app = rig_open(rig, desc);
    WrImage *sheet = wr_image_new(app, 48, 48);
    wr_draw_into(app, sheet);
    wr_draw_clear(app, wr_rgb(0xff0000));
    wr_draw_rect(app, (WrRect){16, 16, 16, 16}, wr_rgb(0x00ff00));
    wr_draw_into(app, NULL);
    rig->data = &(WrSprite){sheet, {16, 16, 16, 16}};
    rig->draw = draw_turned_sprites;
    for (int scales = 0; scales < 4; scales++) {
        Picture picture = rig_canvas(rig);
        int green = 0, red = 0;
        for (int i = 0; i < picture.width * picture.height; i++) {
            green += picture.pixels[i] == 0x00ff00;
            red += picture.pixels[i] >> 16 != 0;
        }
        free(picture.pixels);
        assert_int_equal(red, 0);
        assert_true(green > 360 * 60);
    }
    wr_image_free(sheet);
}

static void draw_stripes(Rig *rig) {
    for (int x = 1; x < 64; x += 2) wr_draw_rect(rig->app, (WrRect){x, 0, 1, 36}, wr_rgb(0xffffff));
}

RIG_TEST(fitted_stripes_are_sharp_and_even_on_both_renderers) {
    static const WrRenderer renderers[] = {WR_RENDERER_SOFTWARE, WR_RENDERER_GPU};
    rig->app =
        wr_app_open(&(WrAppDesc){.first_scene = &rig_scene, .renderer = WR_RENDERER_GPU}, NULL);
    int count = rig->app ? 2 : 1;
    rig->draw = draw_stripes;
    for (int i = 0; i < count; i++) {
        rig_open(rig, (WrAppDesc){.renderer = renderers[i],
                                  .scaling = WR_SCALING_FIT,
                                  .window.size = {176, 99}});
        Picture window = rig_window(rig);
        for (int stripe = 0; stripe < 31; stripe++) {
            int light = 0, grey = 0;
            for (int x = (stripe * 22 + 5) / 4; x < (stripe * 22 + 27) / 4; x++) {
                int level = (int)(picture_at(window, x, 50) & 255);
                light += level;
                grey += level > 0 && level < 255;
            }
            assert_in_range(light, 255 * 11 / 4 - 20, 255 * 11 / 4 + 20);
            assert_in_range(grey, 0, 2);
        }
        free(window.pixels);
    }
}

static void wait_until_up_is(Rig *rig, bool held) {
    for (int i = 0; rig->seen.held[WR_UP] != held; i++) {
        assert_true(i < 6000);
        SDL_Delay(10);
        rig_frames(rig, 1);
    }
}

RIG_TEST(any_layout_moves_by_place_and_prompts_by_letter) {
    /* The game's font has no Thai, so there the prompt is the key's Latin letter. */
    static const char *const layouts[][2] = {
        {"setxkbmap fr", "Z"}, {"setxkbmap ru", "Ц"}, {"setxkbmap th", "W"}};
    for (int i = 0; i < WR_COUNT(layouts); i++) {
        assert_int_equal(system(layouts[i][0]), 0);
        WrApp *app = rig_open(rig, (WrAppDesc){.renderer = WR_RENDERER_SOFTWARE});
        assert_true(wr_input_bind(app, WR_UP, WR_KEYBOARD, "W", NULL));
        assert_string_equal(wr_input_prompt(app, WR_UP), layouts[i][1]);

        SDL_SetWindowInputFocus(app->window.handle);
        assert_int_equal(system("xdotool keydown 25"), 0);
        wait_until_up_is(rig, true);
        assert_int_equal(system("xdotool keyup 25"), 0);
        wait_until_up_is(rig, false);
    }
}

/* Last, as it gives up the display. SDL then tries drivers until it reaches `offscreen`. */
RIG_TEST(without_a_display_it_refuses_to_run_unseen) {
    unsetenv("DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("WAYLAND_DISPLAY", "none", 1);
    setenv("XDG_RUNTIME_DIR", rig->folder, 1);
    if (wr_platform_gpu_possible()) skip(); /* SDL could take over the console */
    WrAppDesc desc = rig_describe(rig, (WrAppDesc){0});
    WrError error;
    assert_null(wr_app_open(&desc, &error));
    assert_contains(error.message, "no display");

    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    rig_open(rig, (WrAppDesc){0});
}

int run_desktop_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(the_software_path_never_loads_opengl),
        RIG_CASE(opengl_draws_what_software_draws),
        RIG_CASE(a_turned_sprite_never_shows_its_neighbours),
        RIG_CASE(fitted_stripes_are_sharp_and_even_on_both_renderers),
        RIG_CASE(any_layout_moves_by_place_and_prompts_by_letter),
        RIG_CASE(without_a_display_it_refuses_to_run_unseen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
