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
        RIG_CASE(any_layout_moves_by_place_and_prompts_by_letter),
        RIG_CASE(without_a_display_it_refuses_to_run_unseen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
