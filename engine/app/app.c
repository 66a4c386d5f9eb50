/* Opening and closing an app, and its small public functions. The frame is in loop.c. */
#include "app/app.h"

#include "app/preload.h"
#include "platform/platform.h"
#include "text/font.h"

#include <SDL_image.h>

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

_Static_assert(offsetof(WrApp, context) == 0, "wr_context takes an app for its context");

static uint64_t real_now(void *user) {
    (void)user;
    return SDL_GetTicks64();
}

static void real_sleep(void *user, uint32_t milliseconds) {
    (void)user;
    SDL_Delay(milliseconds);
}

enum { USUAL_SCALE = 2 };

static WrAppDesc with_defaults(WrAppDesc desc) {
    if (!desc.title) desc.title = "";
    if (desc.width <= 0) desc.width = 640;
    if (desc.height <= 0) desc.height = 360;
    if (desc.scale <= 0) desc.scale = USUAL_SCALE;
    if (desc.font_size <= 0) desc.font_size = 8;
    return desc;
}

static bool open_window(WrApp *app, WrError *error) {
    /* Even a headless app needs events: they are how SDL reports SIGINT and SIGTERM. */
    if (SDL_Init(SDL_INIT_EVENTS) != 0)
        return wr_fail(error, "cannot start SDL: %s", SDL_GetError());
    wr_platform_watch_hangup(true);
    return wr_window_open(&app->window, &app->desc, error);
}

static bool open_parts(WrApp *app, WrError *error) {
    const WrAppDesc *desc = &app->desc;
    SDL_SetHint(SDL_HINT_APP_NAME, desc->title);
    app->context.audio = app->audio = wr_audio_new();
    if (!app->audio) return wr_fail(error, "out of memory");
    if (!wr_assets_open(&app->assets, desc->assets, error)) return false;

    SDL_Thread *preload = wr_preload_start(app);
    WrError why;
    bool opened = open_window(app, &why);
    SDL_WaitThread(preload, NULL);
    if (!opened) return wr_fail(error, "%s", why.message);
    WrPoint size = {desc->width, desc->height};
    return wr_canvas_open(&app->canvas, app->window.renderer, size, error) &&
           wr_input_open(app, desc->headless, desc->bindings, desc->binding_count, error);
}

static void start(WrApp *app) {
    const WrAppDesc *desc = &app->desc;
    app->context.font =
        desc->font ? wr_font(app, desc->font, desc->font_size) : wr_font_builtin(app);
    if (desc->icon && !desc->headless) wr_window_set_icon(&app->window, wr_image(app, desc->icon));
    if (app->context.failed) return;

    app->started = true;
    if (desc->first_scene) wr_scene_push(app, desc->first_scene, desc->first_args);
    if (desc->start) desc->start(app);
    if (!app->context.failed) wr_app_change_scenes(app);
}

WrApp *wr_app_open(const WrAppDesc *desc, WrError *error) {
    assert(desc->binding_count >= 0 && (desc->bindings || desc->binding_count == 0));
    WrApp *app = calloc(1, sizeof *app);
    if (!app) {
        wr_fail(error, "out of memory");
        return NULL;
    }
    app->context = (WrContext){
        .assets = &app->assets, .canvas = &app->canvas, .input = &app->input, .stack = &app->stack};
    app->desc = with_defaults(*desc);
    app->time = (WrTimeSource){real_now, real_sleep};
    app->clock = wr_clock_start(0);
    app->context.failed = !open_parts(app, &app->context.failure);
    if (!app->context.failed) start(app);
    if (!app->context.failed) return app;
    wr_app_close(app, error);
    return NULL;
}

static void close_graphics(void *user) {
    WrApp *app = user;
    wr_assets_close(&app->assets);
    wr_canvas_close(&app->canvas);
    wr_window_close(&app->window);
    IMG_Quit();
    SDL_Quit();
}

bool wr_app_close(WrApp *app, WrError *error) {
    if (!app) return false;
    if (app->started && app->desc.stop) app->desc.stop(app);
    wr_stack_clear(&app->stack, app);
    wr_pads_stop(&app->input);
    wr_audio_free(app->audio);
    if (!app->window.handle)
        close_graphics(app);
    else if (!app->display_lost)
        wr_platform_guard_display(close_graphics, app);
    wr_platform_watch_hangup(false);

    bool succeeded = !app->context.failed;
    if (!succeeded && error) *error = app->context.failure;
    free(app);
    return succeeded;
}

int wr_app_run(const WrAppDesc *desc) {
    WrError error;
    WrApp *app = wr_app_open(desc, &error);
    while (app && wr_app_frame(app)) continue;
    if (wr_app_close(app, &error)) return 0;
    wr_console_complain(desc->title ? desc->title : "error", error.message);
    return 1;
}

void *wr_app_user(const WrApp *app) {
    return app->desc.user;
}

void wr_app_set_speed(WrApp *app, int percent) {
    assert(percent > 0);
    app->clock.speed = percent;
}

bool wr_app_fullscreen(const WrApp *app) {
    return app->window.fullscreen;
}

void wr_app_set_fullscreen(WrApp *app, bool fullscreen) {
    wr_window_set_fullscreen(&app->window, fullscreen);
}

void wr_app_set_scale(WrApp *app, int scale) {
    wr_window_set_scale(&app->window, scale > 0 ? scale : USUAL_SCALE);
}

void wr_app_set_scaling(WrApp *app, WrScaling scaling) {
    app->window.viewport.fit = scaling == WR_SCALING_FIT;
}

WrWindowShape wr_app_window_shape(const WrApp *app) {
    return app->window.shape;
}

void wr_app_set_entity_count(WrApp *app, int count) {
    app->stats.entities = count;
}

bool wr_app_screenshot(WrApp *app, const char *path, WrError *error) {
    bool failed_before = app->context.failed;
    wr_app_draw(app, 1);
    if (app->context.failed && !failed_before)
        return wr_fail(error, "%s", app->context.failure.message);
    return wr_canvas_save_png(&app->canvas, path, error);
}
